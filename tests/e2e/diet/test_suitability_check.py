"""Every dish that a reply names, and every note, is checked against the customer's needs."""

from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from actions.base import CommandAction
from actions.turn import TurnContext, current_turn
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import IncomingMessage, Reply
from restaurant.service import turn_lifecycle
from tests.e2e.diet.test_profile_updates import UNSUITABLE_DISHES
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, ChatClient, list_stored_orders

MESSAGES = [
    "how much is the {dish}?",
    "do you have {dish}?",
    "tell me about the {dish}",
    "is the {dish} halal?",
    "is the {dish} vegan?",
    "does the {dish} have mustard?",
    "is the {dish} spicy?",
    "which is cheaper, the {dish} or the lentil soup?",
    "how much are the {dish} and the turkish coffee?",
    "show me the {category}",
    "do the {category} have celery?",
    "which dishes have gluten?",
    "is everything halal?",
    "can you do the {dish} without salt?",
    "is avocado extra?",
    "two {dish}",
    "a tagine",
    "one lamb curry",
    "swap the coffee for a {dish}",
    "same as last time",
    "where is my order?",
    "something like the {dish}",
    "what goes well with the {dish}?",
]
_customer_ids = count()


def is_flagged(answer, dish):
    cards = [card for reply in answer.replies for card in reply.cards]
    return any(reply.urgent and dish.name in reply.text for reply in answer.replies) or any(
        card.title.startswith(dish.name) and "⚠️" in card.detail for card in cards
    )


def is_named(answer, dish):
    replies = [reply.flatten_cards() for reply in answer.replies]
    texts = [text for reply in replies for text in (reply.text, *(b.title for b in reply.buttons))]
    return any(dish.name in text for text in texts)


def is_answered(message, statements):
    """Whether `message` asks about a stated diet, so that the answer itself is the warning."""
    return any(diet in message and diet in " ".join(statements) for diet in ("halal", "vegan"))


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(sorted(UNSUITABLE_DISHES)), min_size=1, max_size=2, unique=True),
    st.sampled_from(MENU.dishes),
    st.lists(st.sampled_from(MESSAGES), min_size=5, max_size=5, unique=True),
)
def test_every_unsuitable_dish_in_a_reply_is_flagged(
    dialogue, restaurant, statements, dish, templates
):
    client = ChatClient(dialogue, f"test:{next(_customer_ids)}")
    client.place_order("a lamb tagine and a kunafa")
    client.send_message(" and ".join(statements))
    unsuitable_ids = set().union(*(UNSUITABLE_DISHES[statement] for statement in statements))
    for template in templates:
        client.send_message("empty my cart")
        client.send_message("a new order: one turkish coffee")
        answer = client.send_message(
            template.format(dish=dish.name.lower(), category=dish.category)
        )
        for named in (each for each in MENU.dishes if is_named(answer, each)):
            if named.id not in unsuitable_ids:
                warnings = [reply.text for reply in answer.replies if "Please check" in reply.text]
                assert named.name not in "".join(warnings)
            elif not (
                is_answered(template, statements) or f"out {named.name}" in client.reply_text
            ):
                assert is_flagged(answer, named), client.reply_text


def test_an_action_cannot_omit_the_check(application, restaurant):
    action = CommandAction("", lambda turn, _: turn.add_reply(Reply("Try our Kofta Wrap!")), True)
    with application.begin_transaction() as unit:
        customer = turn_lifecycle.begin_turn(unit, "test:noor")
        turn = TurnContext.create(unit, IncomingMessage("test:noor"), customer)
        turn.customer.cart = turn.customer.cart.switch_restaurant(restaurant.id)
        turn.customer.needs = DietaryProfile(vegan=True)
        with current_turn.set(turn):
            action.run(None, None, {})
    assert "Kofta Wrap is not vegan" in turn.result.replies[0].text


def test_a_halal_answer_warns_of_an_allergy(client):
    client.send_message("i'm allergic to fish")
    answer = client.send_message("is the sea bass halal?")
    assert (answer.verdict, answer.warnings) == ("halal", ["fish"])


def test_a_conflict_is_reported_once(client):
    client.send_message("i'm allergic to fish")
    client.send_message("does the sea bass have fish?")
    assert client.reply_text.count("contains fish") == 1


def test_an_unsuitable_dish_is_not_offered(client):
    client.send_message("halal only")
    assert client.send_message("how much is the kofta wrap?").verdict == "doubtful"
    client.send_message("ok")
    assert client.cart == []


@pytest.mark.parametrize(
    "messages",
    [
        ["a baba ghanoush, note: sesame allergy"],
        ["a baba ghanoush, tell the chef I'm allergic to sesame"],
        ["a baba ghanoush (allergic to sesame)"],
        ["a baba ghanoush", "note: no sesame, it's an allergy"],
        ["a baba ghanoush", "tell the kitchen that my son can't have sesame"],
        ["a baba ghanoush", "note for the kitchen: allergy - sesame"],
        ["a baba ghanoush", "can you add a note that I have a sesame allergy?"],
        [
            "a baba ghanoush",
            PICKUP_CHECKOUT_MESSAGE,
            "note: please be careful, sesame makes me very ill",
        ],
        ["a baba ghanoush", f"{PICKUP_CHECKOUT_MESSAGE}, note: severe allergy, no sesame"],
        ["a baba ghanoush", "kitchen note: is allergic to sesame"],
        ["a baba ghanoush", "note: any sesame will put me in hospital"],
    ],
    ids=lambda messages: messages[-1],
)
def test_an_allergy_in_a_note_is_recorded_and_checked(client, application, messages):
    for message in messages:
        answer = client.send_message(message)
    assert "Baba Ghanoush contains sesame" in client.reply_text
    assert "sesame" in answer.warnings
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    client.send_message("yes")
    assert list_stored_orders(application)[0].allergies == ("sesame",)


@pytest.mark.parametrize(
    "note",
    [
        "note: sesame puts me in hospital, use clean utensils",
        "tell the chef: severe sesame allergy, use clean utensils",
        "note: use clean utensils, I'm allergic to sesame",
    ],
)
def test_the_details_beside_an_allergy_are_kept(client, application, note):
    for message in ("a lentil soup", f"{PICKUP_CHECKOUT_MESSAGE}, {note}", "yes"):
        client.send_message(message)
    (order,) = list_stored_orders(application)
    assert order.allergies == ("sesame",)
    assert "use clean utensils" in order.handover.note


def test_an_order_after_a_note_is_not_part_of_the_note(client):
    client.send_message("a lentil soup and tell the chef: I'm allergic to kiwi, and a kunafa")
    assert client.cart == ["1 × Lentil Soup", "1 × Kunafa"]
    assert "Noted for your order: I'm allergic to kiwi." in client.reply_text


@pytest.mark.parametrize(
    ("need", "message", "expected"),
    [
        ("i'm allergic to peanuts", "a lentil soup with peanuts", "contains peanuts"),
        ("i'm allergic to peanuts", "note: no onions, add crushed peanuts", "contains peanuts"),
        ("i'm allergic to kiwi", "tell the chef to put kiwi on top", "contains kiwi"),
        ("halal only", "a lentil soup with extra bacon", "haram"),
        ("halal only", "note: add a splash of white wine", "haram"),
        ("i'm vegan", "a lentil soup with butter", "is not vegan"),
    ],
)
def test_a_note_that_requests_an_unsuitable_food_is_flagged(client, need, message, expected):
    client.send_message(need)
    client.send_message("a turkish coffee")
    for text in (message, PICKUP_CHECKOUT_MESSAGE):
        replies = client.send_message(text).replies
        assert any(reply.urgent and expected in reply.text for reply in replies), client.reply_text


@pytest.mark.parametrize(
    "note",
    [
        "no peanuts or bacon",
        "please don't add any peanuts",
        "keep peanuts away from it",
        "peanut free please",
        "lemon instead of bacon",
        "ring the bell twice and leave it at the side gate",
    ],
)
def test_a_note_that_requests_no_unsuitable_food_is_not_flagged(client, note):
    client.send_message("i'm allergic to peanuts and only eat halal")
    client.send_message("a lentil soup")
    assert not any(
        reply.urgent
        for reply in client.send_message(f"{PICKUP_CHECKOUT_MESSAGE}, note: {note}").replies
    )


@pytest.mark.parametrize("text", ["skip that one then", "oh no, leave it off"])
def test_a_dish_refused_after_its_warning_leaves_the_cart(client, text):
    for message in ("I'm allergic to sesame", "a lentil soup", "a baba ghanoush", text):
        client.send_message(message)
    assert client.cart == ["1 × Lentil Soup"]
