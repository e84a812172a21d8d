import pytest

from restaurant.nlu.contact.corrections import correct_address_part, correct_spelling, correct_word

STORED_ADDRESS = "Flat 2, 40 Kiln Road, Ely CB7 4AA"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("sorry, 44 not 40", "Flat 2, 44 Kiln Road, Ely CB7 4AA"),
        ("flat 3, not 2", "Flat 3, 40 Kiln Road, Ely CB7 4AA"),
        ("lane not road", "Flat 2, 40 Kiln Lane, Ely CB7 4AA"),
        ("the house number should be 4", "Flat 2, 4 Kiln Road, Ely CB7 4AA"),
        ("postcode is cb7 5bb", "Flat 2, 40 Kiln Road, Ely CB7 5BB"),
        ("3 not 2", ""),
        ("my number is 020 7946 0123", ""),
        ("a soup not 40", ""),
    ],
)
def test_one_part_of_an_address_can_be_corrected(text, address):
    assert (
        correct_word(STORED_ADDRESS, text, [2]) or correct_address_part(STORED_ADDRESS, text)
    ) == address


@pytest.mark.parametrize(
    ("text", "expected"),
    [("it's spelt Sara", "Sara Khan"), ("Kahn with an h", "Sarah Kahn"), ("it's spelt wrong", "")],
)
def test_a_respelling_replaces_the_most_similar_word(text, expected):
    assert correct_spelling("Sarah Khan", text) == expected
