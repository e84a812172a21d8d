import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.ndimage import label

from bot.channels.printer.encoder import encode_rows
from bot.channels.printer.layout import Row
from tests.fixtures.destinations import PrintedTicket


def print_text(text, is_rtl=False):
    return PrintedTicket.parse(encode_rows([Row(text)], 384, is_rtl=is_rtl))


def get_black_dots(text, is_rtl=False):
    [image] = print_text(text, is_rtl).images
    return ~np.asarray(image)


@settings(max_examples=25)
@given(
    st.text(
        st.characters(max_codepoint=0xFF) | st.characters(min_codepoint=0x621, max_codepoint=0x63A)
    )
)
@example("\x1bp\x00\x19\xfa \x1dV\x00 \x10\x14\x01\x00\x01")
@example("é $\\frac{$ \x1b@\u202e\ud800")
def test_text_never_becomes_a_command(text):
    ticket = print_text(text)
    assert ticket.cut_count == 1
    for image in ticket.images:
        assert set(image.tobytes("raw", "1;I")).isdisjoint(b"\x10\x1b\x1c\x1d")


def test_a_line_break_cannot_start_a_row():
    first_line, *other_lines = print_text("Note: " + "x" * 24 + "\n9 x Lamb").text.splitlines()
    assert first_line.startswith("Note")
    assert other_lines
    assert all(line.startswith("  ") for line in other_lines)


def test_arabic_letters_are_joined():
    _, component_count = label(get_black_dots("محمص"), np.ones((3, 3)))
    assert component_count == 1


@pytest.mark.parametrize(("text", "is_rtl"), [("2 × شاورما", False), ("2 × Kebab", True)])
def test_a_row_is_aligned_by_the_direction_of_the_ticket(text, is_rtl):
    left_half, right_half = np.hsplit(get_black_dots(text, is_rtl), 2)
    assert (left_half.any(), right_half.any()) == (not is_rtl, is_rtl)
