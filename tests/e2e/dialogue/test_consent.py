"""A yes acts only on the question that was asked last, and a question orders nothing."""

import pytest

from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle
from restaurant.storage import customers
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders


def test_an_open_question_comes_after_the_rest_of_the_reply(client):
    client.send_message("I'm allergic to sesame")
    answer = client.send_message("my son is not allergic to sesame. Two kofta wraps please")
    assert client.cart == ["2 × Kofta Wrap"]
    assert "Anything else?" not in client.reply_text
    assert "remove" in answer.replies[-1].text


def test_a_closing_remark_cancels_nothing(client, application):
    client.place_order("a kunafa")
    client.send_message("cancel my order")
    client.send_message("that's it")
    assert [order.status for order in list_stored_orders(application)] == [Status.PLACED]


@pytest.mark.parametrize(
    ("reply", "cart"),
    [("that's it thanks", []), ("great, thanks", []), ("yes thanks", ["1 × Kunafa"])],
)
def test_thanks_for_a_price_takes_no_offer(client, reply, cart):
    client.send_message("how much is the kunafa?")
    client.send_message(reply)
    assert client.cart == cart


@pytest.mark.parametrize("question", ["is half enough for 2?", "would that be ok without cumin?"])
def test_a_question_about_the_last_dish_leaves_it_alone(client, question):
    client.send_message("a lentil soup")
    client.send_message(question)
    assert client.cart == ["1 × Lentil Soup"]


@pytest.mark.parametrize("asked", ["nut free", "vegan", "halal"])
def test_an_order_that_depends_on_an_unfavorable_answer_waits_for_a_yes(client, asked):
    client.send_message(f"is the lamb tagine {asked}? if so I'll have two lamb tagines")
    assert client.cart == []
    client.send_message("yes")
    assert client.cart == ["2 × Lamb Tagine"]


def test_an_order_that_depends_on_a_favorable_answer_proceeds(client):
    client.send_message("is the lentil soup halal? if so I'll have a lentil soup")
    assert client.cart == ["1 × Lentil Soup"]


def test_saying_a_refusal_twice_keeps_it(client):
    client.send_message("a lemonade no ice")
    client.send_message("no ice please")
    assert client.cart == ["1 × Lemonade (“no ice”)"]


def test_a_dislike_of_one_food_puts_no_other_allergy_in_doubt(client):
    client.send_message("I'm allergic to eggs")
    client.send_message("not allergic, I just hate mushrooms")
    client.send_message("yes")
    client.send_message("what are my allergies?")
    assert "allergy to eggs" in client.reply_text


def test_erasure_is_recognized_beside_an_order(client):
    client.send_message("forget me. Also two kofta wraps")
    assert "I can erase" in client.reply_text


def test_a_postponed_erasure_drops_the_conversation_at_once(client, application):
    number = client.place_order("a kunafa")
    with application.begin_transaction() as unit:
        order_lifecycle.change_status(unit, number, Status.ACCEPTED, by="Idris")
    for message in ("do you have wifi for Zebedee?", "forget me", "yes"):
        client.send_message(message)
    with application.begin_read() as unit:
        assert "Zebedee" not in repr(customers.find_customer(unit.tx, client.id))


def test_asking_about_a_suggestion_by_its_index_orders_nothing(client):
    client.send_message("suggest something")
    assert client.send_message("and the second?").intent == "ask_dish"
    assert client.cart == []


def test_knocking_one_off_is_no_note_about_the_door(client):
    client.send_message("three kofta wraps")
    client.send_message("knock one wrap off")
    assert client.cart == ["2 × Kofta Wrap"]


@pytest.mark.parametrize("refusal", ["no", "not yet", "bye"])
def test_a_declined_summary_cannot_be_confirmed_by_its_button(client, application, refusal):
    client.send_message("a kunafa")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    payload = client.find_button("Confirm").payload
    for message in (refusal, payload, payload):
        client.send_message(message)
    assert list_stored_orders(application) == []
    client.press_button("Check out")
    assert client.send_message("yes").placed
