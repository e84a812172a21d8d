"""Encodes rows as ESC/POS.

Printable ASCII is sent as text, and all else as a raster image, so no text can be a command.
"""

import textwrap
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from escpos.printer import Dummy
from numpy.typing import NDArray
from PIL import Image

from bot.channels.printer.layout import Row
from bot.channels.printer.raster import COLUMN_DOTS, HANGING_INDENT, rasterize_row

# For a profile without a paper width, python-escpos writes a notice to standard output.
_PROFILE = "TM-T20II"
_JOINERS = "\u200c\u200d"  # They change the shape of letters, in Persian for example.
_ASCII_PUNCTUATION = str.maketrans("×·−–—“”‘’⚠", "x----\"\"''!")
# A printer obeys DLE even within an image, and ESC, FS and GS if it has lost the image's header.
# Each replacement differs by one dot.
_COMMAND_PREFIX_REPLACEMENTS = bytes.maketrans(b"\x10\x1b\x1c\x1d", b"\x18\x1f\x1e\x1f")


def encode_rows(rows: Iterable[Row], width_dots: int, *, is_rtl: bool) -> bytes:
    """`is_rtl` aligns all rows to the right, so that an option stays below its dish."""
    printer = Dummy(profile=_PROFILE)
    printer.hw("INIT")
    for row in rows:
        text = _remove_control_characters(row.text)
        if (ascii_text := text.translate(_ASCII_PUNCTUATION)).isascii() and not (is_rtl and text):
            printer.set(bold=row.is_bold, custom_size=True, width=row.scale, height=row.scale)
            printer.textln(_wrap_text(replace(row, text=ascii_text), width_dots))
        else:
            dots = rasterize_row(replace(row, text=text), width_dots, is_rtl=is_rtl)
            printer.image(_create_image(dots))
    printer.cut()
    return bytes(printer.output)


def _remove_control_characters(text: str) -> str:
    """Also removes bidi overrides and emoji selectors, and collapses whitespace."""
    characters = unicodedata.normalize("NFC", " ".join(text.split())).replace("\ufe0f", "")
    return "".join(each for each in characters if each.isprintable() or each in _JOINERS)


def _wrap_text(row: Row, width_dots: int) -> str:
    return textwrap.fill(
        row.text,
        width_dots // (COLUMN_DOTS * row.scale),
        initial_indent=" " * row.indent,
        subsequent_indent=" " * (row.indent + HANGING_INDENT),
    )


def _create_image(dots: NDArray[np.bool_]) -> Image.Image:
    data = np.packbits(dots).tobytes().translate(_COMMAND_PREFIX_REPLACEMENTS)
    return Image.frombytes("1", dots.shape[::-1], data, "raw", "1;I")
