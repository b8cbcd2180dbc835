"""Finds fonts for the letters that Matplotlib's own lacks, such as those of Chinese or Japanese."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, wraps
from typing import ParamSpec

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

Arguments = ParamSpec("Arguments")

_written: ContextVar[list[str] | None] = ContextVar("written", default=None)


@cache
def _installed() -> list[tuple[str, FT2Font]]:
    """Matplotlib's own list of fonts may be older than these. Plain faces come first."""
    fonts = []
    for path in sorted(font_manager.findSystemFonts()):
        with suppress(OSError, RuntimeError):
            if (font := FT2Font(path)).scalable:
                fonts.append((path, font))
    return sorted(fonts, key=lambda each: each[1].style_name not in ("Regular", "Book"))


@cache
def _family_in(path: str) -> str:
    font_manager.fontManager.addfont(path)
    return FT2Font(path).family_name


def fallbacks(text: str) -> list[str]:
    """List the further families that this text needs, as far as any are installed."""
    if text.isascii():
        return []
    usual = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    lacking, families = {code for code in map(ord, text) if not usual.get_char_index(code)}, []
    for path, font in _installed() if lacking else ():
        if found := set(filter(font.get_char_index, lacking)):
            families.append(_family_in(path))
            lacking -= found
    return families


def note_written(text: str) -> None:
    if not text.isascii() and (written := _written.get()) is not None:
        written.append(text)


def with_fonts(draw: Callable[Arguments, Axes]) -> Callable[Arguments, Axes]:
    """Give a plot's texts the fonts that they need. Matplotlib's settings stay as they are."""

    @wraps(draw)
    def drawn(*arguments: Arguments.args, **options: Arguments.kwargs) -> Axes:
        written: list[str] = []
        token = _written.set(written)
        try:
            ax = draw(*arguments, **options)
        finally:
            _written.reset(token)
        if families := fallbacks("".join(written)):
            for text in ax.findobj(Text):
                assert isinstance(text, Text)
                text.set_fontfamily([*dict.fromkeys([*text.get_fontfamily(), *families])])
        return ax

    return drawn
