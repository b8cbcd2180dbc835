"""Parses the filters of `trace-cmd report -F`: `event, event: expression`."""

import re
from dataclasses import dataclass

from ksharkpy.errors import FilterError

MAX_DEPTH = 100
LOGICAL = ("&&", "||")
TEXT_MATCHES = ("~", "=~", "!~")
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", *TEXT_MATCHES)
# From the loosest. && and || share a rank, as they may only be mixed where that changes nothing.
RANKS = (LOGICAL, COMPARISONS, ("|",), ("^",), ("&",), ("<<", ">>"), ("+", "-"), ("*", "/", "%"))
RANK_OF = {operator: rank for rank, operators in enumerate(RANKS) for operator in operators}
AMBIGUOUS = (
    "add parentheses: the kernel reads a || b && c as a || (b && c), and trace-cmd as (a || b) && c"
)
TOKEN = re.compile(
    r"""\s*(?: (?P<number>\d\w*) | (?P<name>[A-Za-z_]\w*)
             | (?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
             | (?P<operator>&&|\|\||[=!<>]=|[=!]~|<<|>>|[-+*/%&|^<>~!()])
             | (?P<end>\Z) | (?P<other>.) )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)


@dataclass(frozen=True)
class Term:
    """A token, or an operator with its operands."""

    kind: str
    text: str
    position: int
    operands: tuple["Term", ...] = ()
    depth: int = 0


@dataclass(frozen=True)
class Filter:
    text: str
    events: tuple[Term, ...]
    expression: Term | None

    def mistake(self, term: Term, cause: str) -> FilterError:
        return FilterError(self.text, term.position, cause)


class _Parser:
    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position
        self.token = self._scan()

    def _scan(self) -> Term:
        match = TOKEN.match(self.text, self.position)
        assert match
        assert match.lastgroup
        self.position = match.end()
        token = Term(match.lastgroup, match[match.lastgroup], match.start(match.lastgroup))
        if token.kind == "other":
            hints = {
                "=": "use == to compare",
                '"': "this string has no end",
                "'": "this string has no end",
            }
            raise self.mistake(token, hints.get(token.text, f"unexpected {token.text!r}"))
        return token

    def mistake(self, token: Term, cause: str) -> FilterError:
        return FilterError(self.text, token.position, cause)

    def take(self) -> Term:
        token, self.token = self.token, self._scan()
        return token

    def apply(self, operator: Term, *operands: Term) -> Term:
        if (
            operator.text in LOGICAL
            and operands[0].kind == "operator"
            and operands[0].text == operator.text
        ):
            operands = (*operands[0].operands, *operands[1:])
        depth = 1 + max(operand.depth for operand in operands)
        self.check_depth(operator, depth)
        return Term("operator", operator.text, operator.position, operands, depth)

    def check_depth(self, token: Term, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self.mistake(token, f"the filter nests deeper than the limit of {MAX_DEPTH}")

    def operand(self, depth: int) -> Term:
        token = self.take()
        self.check_depth(token, depth)
        if token.kind in ("number", "name", "text"):
            return token
        if token.text in ("!", "-"):
            return self.apply(token, self.operand(depth + 1))
        if token.text != "(":
            raise self.mistake(token, "expected a field, a number or a string")
        inner = self.expression(0, depth + 1)
        if self.token.text != ")":
            raise self.mistake(
                self.token, f"expected ) to close the ( at column {token.position + 1}"
            )
        self.take()
        return inner

    def expression(self, least_rank: int, depth: int) -> Term:
        left = self.operand(depth)
        has_compared = has_or = False
        while RANK_OF.get(self.token.text, -1) >= least_rank:
            operator = self.take()
            if has_compared and operator.text in COMPARISONS:
                raise self.mistake(operator, "comparisons do not chain; join them with &&")
            if has_or and operator.text == "&&":
                raise self.mistake(operator, AMBIGUOUS)
            has_compared = operator.text in COMPARISONS
            has_or = has_or or operator.text == "||"
            left = self.apply(
                operator, left, self.expression(RANK_OF[operator.text] + 1, depth + 1)
            )
        return left


def parse_filter(text: str) -> Filter:
    if not isinstance(text, str):
        raise TypeError(f"a filter is a str, not {type(text).__name__}")
    if "\0" in text:
        raise FilterError(text, text.index("\0"), "a filter cannot hold a NUL")
    head, colon, _ = text.partition(":")
    events = []
    for match in re.finditer(r"(?:^|,)\s*([^,]*?)\s*(?=,|\Z)", head):
        if not match[1] or re.search(r"[\s=<>!&~\"']", match[1]):
            cause = "a filter starts with its events, as in 'sched_switch: prev_pid == 0'"
            raise FilterError(text, match.start(1), cause)
        events.append(Term("name", match[1], match.start(1)))
    if not colon:
        return Filter(text, tuple(events), None)
    parser = _Parser(text, len(head) + 1)
    expression = parser.expression(0, 0)
    if parser.token.kind != "end":
        raise parser.mistake(parser.token, f"unexpected {parser.token.text!r}; expected && or ||")
    return Filter(text, tuple(events), expression)
