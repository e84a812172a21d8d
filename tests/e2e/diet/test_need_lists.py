import pytest


@pytest.mark.parametrize(
    "text",
    [
        "allergic to peanuts and need halal options",
        "halal and peanut free",
        "I need halal options and I'm allergic to peanuts",
        "muslim with a peanut allergy",
        "two lemonades, halal and I can't have peanuts",
        "my son needs halal and is allergic to peanuts, what can he have?",
        "peanuts put me in hospital and I need halal food",
        "everything has to be peanut free and halal",
    ],
)
def test_both_needs_are_recorded_in_conversation(client, text):
    client.send_message(text)
    client.send_message("what are my allergies?")
    assert "allergy to peanuts; Halal only." in client.reply_text
