import pytest

from tests.restaurant.nlu.orders.helpers import parse_messages


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("a flat white filled to the brim", "filled to the brim"),
        ("a flat white in my own mug", "in my own mug"),
        ("a goat karahi off the bone", "off the bone"),
        ("a flatbread. Edges blistered please", "Edges blistered"),
        ("a flatbread, I'm famished", ""),
        ("busy evening here. A flatbread please mate", ""),
    ],
)
def test_unknown_words_after_a_dish_are_a_note_unless_they_are_small_talk(text, note):
    assert [line.note for line in parse_messages(text).lines] == [note]
