"""Sentences are model-written and model-labelled."""

import pytest

from restaurant.nlu.multilingual.screening import Screening, screen_languages


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "ponme dos hamburguesas sin cebolla"),
        ("es", "quiero falafel"),
        ("es", "sin cebolla"),
        ("ur", "mujhe do chicken biryani chahiye"),
        ("bn", "amake duita biryani den"),
        ("ko", "치킨 두 마리 주세요"),
        ("", "Здравствуйте, можно две шаурмы"),
        ("", "haluaisin tilata kaksi kebabia sipulilla"),
    ],
)
def test_order_in_an_unsupported_language_is_unreadable(language, text):
    assert screen_languages(text) == Screening(
        "", language, is_unsupported=True, is_unreadable=True
    )


@pytest.mark.parametrize(
    "text",
    [
        "im alergic to penuts",
        "2 chiken shwarma n a coke plz",
        "aloo gobi, saag paneer, keema naan",
        "chili con carne and pollo asado",
        "salam bhai one nasi goreng pls",
        "kimchi jjigae bibimbap tteokbokki",
        "Tran Thi Mai",
        "gracias",
        "perfct",
    ],
)
def test_english_is_left_unchanged(text):
    assert screen_languages(text) == Screening(text)
