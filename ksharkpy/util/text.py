"""Text that came from a trace or from a file name, made safe and readable."""

from collections.abc import Container, Iterable, Sequence
from itertools import count


def decode(raw: bytes) -> str:
    """Decode UTF-8, keeping any other bytes visible as escapes."""
    return raw.decode(errors="backslashreplace")


def printable(text: str, keep: str = "") -> str:
    """Escape what a terminal would obey, or could not show, but for the characters in `keep`."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text
    )


def suggest(name: str, known: Iterable[str]) -> str:
    """Write a sentence that offers the nearest known names, or "" if none is near."""
    import difflib

    near = difflib.get_close_matches(name, list(known), n=3)
    return f" Did you mean {' or '.join(map(repr, near))}?" if near else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration_text(nanoseconds: float) -> str:
    """Write a duration to four digits, in the unit that suits it."""
    for unit, size in (("s", 1e9), ("ms", 1e6), ("us", 1e3)):
        if abs(nanoseconds) >= size:
            value = nanoseconds / size
            return f"{value:.{max(4 - len(str(int(abs(value)))), 0)}f} {unit}"
    return f"{nanoseconds:.0f} ns"


def seconds_text(ts: int) -> str:
    """Write a time in seconds, exactly, in the form that `Trace.select` takes."""
    seconds, nanoseconds = divmod(abs(ts), 10**9)
    sign = "-" if ts < 0 else ""
    return f"{sign}{seconds}.{nanoseconds:09}s"


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Lay out rows of cells as right-aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)


def html_text(lines: str) -> str:
    """Show plain text as it is. A notebook would otherwise take a pair of dollars for a formula."""
    import html

    return f'<pre class="tex2jax_ignore mathjax_ignore">{html.escape(lines)}</pre>'


def html_table(caption: str, rows: Sequence[Sequence[str]], notes: Iterable[str] = ()) -> str:
    """Write a table whose first row is its header. Its class stops Jupyter from typesetting `$`."""
    from html import escape

    def line(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    foot = "".join(f'<tr><td colspan="{len(rows[0])}">{escape(note)}</td></tr>' for note in notes)
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><caption>{escape(caption)}</caption>'
        f"<thead>{line(rows[0], 'th')}</thead>"
        f"<tbody>{''.join(line(row, 'td') for row in rows[1:])}</tbody>"
        f"{foot and f'<tfoot>{foot}</tfoot>'}</table>"
    )


def unused_name(name: str, *taken: Container[str]) -> str:
    """Give `name` if it is free, or else the first free one of `name_2`, `name_3` and so on."""
    candidates = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return next(each for each in candidates if not any(each in names for names in taken))
