import pytest

from restaurant.nlu.yes_no import is_pause_request, is_plain_no, is_plain_yes, is_switch_consent


@pytest.mark.parametrize(
    "text",
    [
        "Yes!",
        "yep, all correct, thanks",
        "go ahead",
        "that looks good to me",
        "👍🏽",
        "yesss",
        "yes, that is what I want",
        "yes I'm good",
        "yes that is it",
    ],
)
def test_a_plain_yes_is_consent(text):
    assert is_plain_yes(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks",
        "yes but no olives",
        "ok?",
        "is that right",
        "not ok",
        "yes 3",
        "I'm good thanks",
        "ok is that everything",
        "right, do I confirm",
        "ok so what now",
        "I don't want it",
    ],
)
def test_anything_more_or_less_is_not_consent(text):
    assert not is_plain_yes(text)


def test_a_plain_no_contains_no_instruction():
    assert is_plain_no("no, not yet thanks")
    assert not is_plain_no("no olives")


def test_a_verb_of_the_question_is_consent_only_to_switching():
    assert is_switch_consent("empty the cart, thanks")
    assert not is_switch_consent("don't switch")
    assert not is_plain_yes("empty the cart, thanks")


def test_a_pause_request_contains_no_instruction():
    assert is_pause_request("hang on, let me ask my wife")
    assert not is_pause_request("wait, no olives")
