import pytest

from restaurant.nlu.contact.addresses import (
    could_be_address,
    is_address,
    merge_restated_street,
    trim_address,
)

STORED_ADDRESS = "Flat 2, 40 Kiln Road, Ely CB7 4AA"


@pytest.mark.parametrize(
    "text",
    [
        "wren cottage, church lane",
        "The Laurels, Great Snoring",
        "Lindenallee 7",
        "Via Roma 10, 00184 Roma",
        "Plot 9, Block I, Gulberg",
        "大阪市北区梅田3-1-1",
        "88 w 3rd st, tulsa ok 74103",
    ],
)
def test_addresses_of_many_forms_are_recognized(text):
    assert is_address(text)


@pytest.mark.parametrize(
    "text", ["we're up the road", "good point", "my office", "two minutes", "home", "is it far?"]
)
def test_a_remark_cannot_be_an_address(text):
    assert not could_be_address(text)


@pytest.mark.parametrize("text", ["3 Pizzas", "the road", "acha theek, bhai", "9 brookmead"])
def test_a_phrase_without_evidence_is_not_an_address(text):
    assert not is_address(text)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("4 Elm Road and a soup", "4 Elm Road"),
        ("4 Elm Road E1 7QX can you hurry", "4 Elm Road E1 7QX"),
        ("4 Elm Road, it's the red gate", "4 Elm Road, it's the red gate"),
        ("Flat 1, 4 Soup Lane, Ely", "Flat 1, 4 Soup Lane, Ely"),
    ],
)
def test_an_address_ends_where_the_next_request_starts(text, address):
    assert trim_address(text, lambda words: "soup" in words.lower()) == address


@pytest.mark.parametrize(
    ("restated", "address"),
    [
        ("42 Kiln Road", "Flat 2, 42 Kiln Road, Ely CB7 4AA"),
        ("Flat 3, 42 Kiln Rd", "Flat 3, 42 Kiln Rd, Ely CB7 4AA"),
        ("42 Kiln Lane", "42 Kiln Lane"),
        ("40 Elm Road", "40 Elm Road"),
    ],
)
def test_only_the_same_street_keeps_its_town_and_postcode(restated, address):
    assert merge_restated_street(STORED_ADDRESS, restated) == address
