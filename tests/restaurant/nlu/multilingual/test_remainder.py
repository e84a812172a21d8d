"""Sentences are model-written and model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from restaurant.nlu.multilingual.screening import screen_languages


@pytest.mark.parametrize(
    ("text", "expected_allergy", "expected_rest"),
    [
        ("2 wraps crevettes je suis allergique aux œufs", "eggs", "2 wraps crevettes"),
        (
            "allergique au lait, je voudrais deux tacos au thon",
            "milk",
            "je voudrais deux tacos au thon",
        ),
    ],
)
def test_foods_of_an_order_are_not_allergies(text, expected_allergy, expected_rest):
    screening = screen_languages(text)
    assert (screening.statements.allergies, screening.rest) == ({expected_allergy}, expected_rest)


FRAGMENTS = [
    "alergi",
    "dan",
    "udang",
    "tapi",
    "tidak",
    "halal",
    "saja",
    "2",
    ",",
    "?",
    "\n",
    "لا",
    "\u064e",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=10).map(" ".join))
def test_rest_has_only_words_of_the_message(text):
    assert all(word.strip(",?") in text for word in screen_languages(text).rest.split())
