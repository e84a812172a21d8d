"""Rasterises a row with Matplotlib, whose wheels bundle shaping, bidi and font fallback."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

import numpy as np
import regex
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontEntry, FontProperties, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font
from numpy.typing import NDArray

from bot.channels.printer.layout import Row, is_right_to_left

COLUMN_DOTS = 12  # The width of a character in ESC/POS font A.
HANGING_INDENT = 2  # In columns, so that a wrapped note cannot imitate the start of a row.
_FONT_DOTS, _LINE_DOTS, _BASELINE_DOTS = 24, 36, 26
_DPI = 72  # One point is then one dot.
_BUNDLED_FAMILY = "DejaVu Sans"  # Has Latin, Greek, Cyrillic, Arabic and Hebrew.


def rasterize_row(row: Row, width_dots: int, *, is_rtl: bool) -> NDArray[np.bool_]:
    """Returns a (height, `width_dots`) array that is true for each black dot."""
    font = FontProperties(
        _select_families(row.text),
        weight="bold" if row.is_bold else "normal",
        size=_FONT_DOTS * row.scale,
    )
    is_text_rtl = is_right_to_left(row.text) if row.has_own_direction else is_rtl
    direction_mark = "\u200f" if is_text_rtl else "\u200e"  # Sets each line's base direction.
    measurer = RendererAgg(1, 1, _DPI)

    def measure_width(text: str) -> float:
        size = measurer.get_text_width_height_descent(direction_mark + text, font, ismath=False)
        return float(size[0])

    max_width = width_dots - (row.indent + HANGING_INDENT + 1) * COLUMN_DOTS
    lines = list(_wrap_words(row.text, lambda text: measure_width(text) <= max_width))
    renderer = RendererAgg(width_dots, len(lines) * _LINE_DOTS * row.scale, _DPI)
    for index, line in enumerate(lines):
        indent = (row.indent + HANGING_INDENT * bool(index)) * COLUMN_DOTS
        x = width_dots - indent - COLUMN_DOTS / 2 - measure_width(line) if is_rtl else indent
        y = (index * _LINE_DOTS + _BASELINE_DOTS) * row.scale
        renderer.draw_text(renderer.new_gc(), x, y, direction_mark + line, font, angle=0)
    return np.asarray(renderer.buffer_rgba())[..., 3] > 100


def _wrap_words(text: str, is_fitting: Callable[[str], bool]) -> Iterator[str]:
    """Breaks at spaces, and between the graphemes of a word that is longer than a line."""
    line = ""
    for word in text.split():
        pieces = [word] if is_fitting(word) else regex.findall(r"\X", word)
        for piece in (f" {pieces[0]}", *pieces[1:]):
            if line and not is_fitting(line + piece):
                yield line
                line = ""
            line = (line + piece).lstrip()
    yield line


def _select_families(text: str) -> list[str]:
    """Selects one family for each script, since letters from different fonts do not join."""
    code_points: dict[str, set[int]] = defaultdict(set)
    for character in text:
        script = unicodedata.name(character, "").partition(" ")[0]
        code_points[script].add(ord(character))
    families = {_find_family(frozenset(each)) for each in code_points.values()}
    return [*sorted(families - {_BUNDLED_FAMILY}), _BUNDLED_FAMILY]


@lru_cache(maxsize=256)
def _find_family(code_points: frozenset[int]) -> str:
    for entry in _list_fonts():
        with suppress(OSError):  # Matplotlib's font cache may list an uninstalled font.
            font = FT2Font(entry.fname, face_index=entry.index)
            if all(map(font.get_char_index, code_points)):
                return entry.name
    return _BUNDLED_FAMILY


@cache
def _list_fonts() -> list[FontEntry]:
    """Returns the regular fonts, best first, including those newer than Matplotlib's cache."""
    for path in set(findSystemFonts()) - {entry.fname for entry in fontManager.ttflist}:
        with suppress(OSError, RuntimeError):  # Bitmap fonts, such as colour emoji, are unusable.
            fontManager.addfont(path)
    entries = [
        entry
        for entry in fontManager.ttflist
        # Last Resort has only placeholder glyphs.
        if (entry.weight, entry.style) == (400, "normal") and "Last Resort" not in entry.name
    ]
    return sorted(
        entries, key=lambda e: (e.name != _BUNDLED_FAMILY, "Noto Sans" not in e.name, e.name)
    )
