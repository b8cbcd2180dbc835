"""The engine's reading of counters, against a regular expression for their grammar."""

import math
import random
import re

from ksharkpy.engine import _engine
from ksharkpy.engine.constants import TEXT_COUNTER
from ksharkpy.engine.memory import wrap

NUMBER = r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\s*"
GRAMMAR = re.compile(rf"C\|\s*(\d*)\|(.*?)\|({NUMBER}(?=\||$)|[^|]*$)")
WORDS = [*"|||-+.e 07é", "12", "name", "nan", "1e999", "2.5", str(2**63), str(2**63 - 1)]


def test_any_message_is_read_as_the_grammar_says():
    rng = random.Random(0)
    heads = ["C|7|", "C||", "C| 12|", "C|x|", "B|7|", "C|7|n|", "C|7|n|-", "C", ""]
    texts = [
        rng.choice(heads) + "".join(rng.choices(WORDS, k=rng.randrange(5))) for _ in range(9999)
    ]
    texts = [text for text in texts if not re.match(r"C\|\s*(\d{10}|\d+ )", text)]
    found, names = _engine.read_counters([text + rng.choice(["", "\n", "\r\n"]) for text in texts])
    for text, counter in zip(texts, wrap(found, TEXT_COUNTER), strict=True):
        match = GRAMMAR.match(text)
        assert (counter["name"] >= 0) == bool(match), text
        if not match:
            continue
        tgid, name, value = match.groups()
        assert (counter["tgid"], names[counter["name"]]) == (int(tgid or -1), name), text
        if not re.fullmatch(NUMBER, value):
            assert math.isnan(counter["real"]), text
            continue
        assert counter["real"] == float(value), text
        is_whole = bool(re.fullmatch(r"\s*[-+]?\d+\s*", value)) and -(2**63) <= int(value) < 2**63
        assert counter["is_whole"] == is_whole, text
        assert not is_whole or counter["whole"] == int(value), text
