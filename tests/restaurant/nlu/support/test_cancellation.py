import pytest

from restaurant.nlu.support.cancellation import is_consent, is_withdrawn


@pytest.mark.parametrize(
    "text",
    [
        "scrap my order. hmm, no, don’t",
        "cancel that... hold on",
        "I never asked you to cancel",
        "whatever you do, do not cancel",
        "cancel everything. jk",
        "cancel? nah, leave it",
    ],
)
def test_a_withdrawal_is_detected(text):
    assert is_withdrawn(text)
    assert not is_consent(text)


@pytest.mark.parametrize(
    "text",
    [
        "no, cancel my order",
        "wait, cancel it",
        "cancel it, I don't want it now",
        "cancel, we can't wait that long",
        "cancel as no one is home",
        "cancel order no 4",
    ],
)
def test_a_reason_for_cancelling_is_not_a_withdrawal(text):
    assert not is_withdrawn(text)


def test_consent_may_repeat_the_verb_but_add_nothing():
    assert all(map(is_consent, ["yep", "Yes, cancel it please", "delete it all", "forget me"]))
    assert not any(map(is_consent, ["cancel the soup", "yes but later", "forget it", "cancel?"]))
