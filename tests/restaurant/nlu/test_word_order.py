"""Word order patterns, applied to English words so that the expected spans are easy to read."""

import pytest
from msgspec import structs

from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.menu import Dish, Menu
from restaurant.text.locale import DEFAULT_LOCALE, activate_locale
from restaurant.text.tokenizer import quote_tokens

MENU = Menu("USD", (Dish(id="soup", name="Soup"), Dish(id="tea", name="Tea")))


def rewrite_spans(text, *patterns):
    classes = {"counted": "NUMBER FULL_DISH"}
    locale = structs.replace(DEFAULT_LOCALE, word_order=list(patterns), span_classes=classes)
    with activate_locale(locale):
        return tag_spans(text, MENU)


def test_a_span_with_several_labels_does_not_backtrack_exponentially():
    """Without atomic groups and bounded repeats, this would take 3 ** 60 steps."""
    spans = rewrite_spans("tea " * 60, "{(DISH|FULL_DISH|NAME)+} {NUMBER}")
    assert len(spans) == 60


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("{DISH} COMMA {NUMBER}", "soup, 2", "2 , soup"),
        ("{DISH} {NUMBER} => 2 1 and", "soup 2 tea 3", "2 soup and 3 tea and"),
        ("<counted> | {DISH} {NUMBER}", "2 soup 3 tea", "2 soup 3 tea"),
        ("(?<!NOT|WITH) {DISH} {FILLER} => 1", "no tea please soup please", "no tea please soup"),
        ("{NUMBER} {DISH} {SIZE}? => 1 3 2 or 2", "2 tea", "2 tea or tea"),
    ],
)
def test_pattern_rewrites_each_match(pattern, text, expected):
    assert " ".join(span.text for span in rewrite_spans(text, pattern)) == expected


def test_template_retags_a_part_and_anchors_an_inserted_cue():
    text = "soup thanks"
    spans = rewrite_spans(text, "{DISH} {FILLER} => 2:REMOVE instead_of 1")
    assert [(span.role.name, quote_tokens(text, span.tokens)) for span in spans] == [
        ("REMOVE", "thanks"),
        ("INSTEAD_OF", "soup"),
        ("NAME", "soup"),
    ]


@pytest.mark.parametrize("separator", [".", ","])
def test_long_message_is_split_only_at_separators(separator):
    spans = rewrite_spans(f"soup 2{separator} " * 80, "{DISH} {NUMBER}")
    assert [span.text for span in spans] == ["2", "soup", separator] * 80
