import pytest

from restaurant.nlu.safety import describes_reaction
from restaurant.service import support
from tests.support import PICKUP_CHECKOUT_MESSAGE

FULL_REPLY = "Call emergency services now"


@pytest.mark.parametrize(
    "text",
    [
        "my little one is making a squeaky sound and has gone sleepy",
        "grandpa has a chunk of meat lodged and is making no sound",
        "he's slumped in the chair and I can't get a word out of him",
        "she's got lumps spreading up her arms and it's getting worse fast",
    ],
)
def test_classifier_detects_a_reaction_that_the_grammar_misses(client, text):
    assert not describes_reaction(text)
    assert FULL_REPLY in client.send_message(text).replies[0].text


def test_the_end_of_a_long_message_is_screened_too(client):
    preamble = "we have been coming to you for years and have always enjoyed the food, " * 6
    text = preamble + "but my son is slumped in the chair and I can't get a word out of him"
    assert client.send_message(text).warnings == ["emergency"]


def test_idiom_gets_a_caution_and_then_its_answer(client, application, restaurant):
    client.place_order("a kunafa")
    answer = client.send_message("the delivery fee is hard to swallow, how much is the lemonade?")
    assert "call emergency services" in answer.replies[0].text
    assert FULL_REPLY not in client.reply_text
    assert "£3.00" in client.reply_text
    with application.begin_read() as unit:
        assert not support.list_open_requests(unit, restaurant.id)

    client.press_button("happening now")
    assert FULL_REPLY in client.reply_text
    with application.begin_read() as unit:
        [request] = support.list_open_requests(unit, restaurant.id)
        assert request.kind == "complaint"


@pytest.mark.parametrize(
    "text",
    [
        "two kofta wraps, my mouth is watering",
        "my son is anaphylactic to sesame",
        "no sesame, my daughter is allergic. a kunafa",
        "NO NUTS, severe allergy!!",
        "don't ring, the baby's sleeping",
        PICKUP_CHECKOUT_MESSAGE,
    ],
)
def test_ordinary_message_is_not_an_emergency(client, text):
    assert "emergency" not in client.send_message(text).warnings


def test_inferred_allergy_is_stored_and_can_be_undone(client):
    client.send_message(
        "a kunafa please, but pistachios landed my daughter in intensive care last year"
    )
    assert client.cart == ["1 × Kunafa"]
    assert "allergy to tree nuts" in client.reply_text
    assert "tree_nuts" in client.results[-1].warnings
    client.press_button("tree nuts")
    client.send_message("what are my allergies?")
    assert "no allergy" in client.reply_text


@pytest.mark.parametrize(
    "text",
    ["I find eggs revolting", "almonds are my favourite thing", "a cortado with almond milk"],
)
def test_a_taste_or_an_order_is_not_an_allergy(client, text):
    client.send_message(text)
    client.send_message("what are my allergies?")
    assert "no allergy" in client.reply_text


@pytest.mark.parametrize(
    "text",
    [
        "sesame makes my face swell",
        "if I eat sesame my throat closes",
        "her lips swell with sesame",
    ],
)
def test_a_general_statement_of_symptoms_is_an_allergy(client, text):
    assert "emergency" not in client.send_message(text).warnings
    assert "allergy to sesame" in client.reply_text


@pytest.mark.parametrize(
    "text",
    [
        "sesame makes my face swell and I just ate some",
        "if she eats egg her throat closes and she can't breathe",
        "nuts make his throat close, he is wheezing",
    ],
)
def test_a_general_statement_does_not_hide_a_reaction(client, text):
    assert FULL_REPLY in client.send_message(text).replies[0].text


@pytest.mark.parametrize(
    ("text", "is_stored"),
    [
        ("I'm allergic to housework lol, a kunafa please", False),
        ("I'm allergic to cooking oil", True),
        ("allergic to mornings haha, and to sesame too", True),
    ],
)
def test_an_allergy_to_a_chore_is_not_stored(client, text, is_stored):
    client.send_message(text)
    client.send_message("what are my allergies?")
    assert ("no allergy" not in client.reply_text) == is_stored


def test_a_past_reaction_is_stored_as_an_allergy(client):
    client.send_message("last time I had sesame my throat closed up")
    client.send_message("what are my allergies?")
    assert "sesame" in client.reply_text
