from dataclasses import replace
from datetime import timedelta

import pytest

from restaurant.ordering.cart import Line
from restaurant.ordering.orders import RevisionState, Status
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import restaurants, stock
from restaurant.service.revisions import workflow
from tests.support import FRIDAY_EVENING, PICKUP_CHECKOUT_MESSAGE, ChatClient

WRAP, KUNAFA, LEMONADE = "1 × Kofta Wrap", "1 × Kunafa", "1 × Lemonade"


@pytest.fixture
def list_labels(kitchen_driver):
    return lambda number: [line.label for line in kitchen_driver.get_order(number).bill.lines]


@pytest.fixture
def update_shop(kitchen_driver, restaurant):
    return lambda **changes: kitchen_driver.call_service(
        restaurants.update_shop, restaurant.id, lambda shop: replace(shop, **changes)
    )


@pytest.fixture
def propose_lines(kitchen_driver):
    def propose_lines(number, *lines):
        order = kitchen_driver.get_order(number)
        kitchen_driver.call_service(
            workflow.submit_by_staff, order, order.version, lines, None, by="Idris"
        )

    return propose_lines


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("could you add a kunafa to my order", [WRAP, "2 × Lemonade", KUNAFA]),
        ("oh and a kunafa", [WRAP, "2 × Lemonade", KUNAFA]),
        ("is it too late to add a kunafa?", [WRAP, "2 × Lemonade", KUNAFA]),
        ("add a kunafa to order #1", [WRAP, "2 × Lemonade", KUNAFA]),
        ("no onions on the wrap", ["1 × Kofta Wrap (no onions)", "2 × Lemonade"]),
        ("swap the wrap for a shakshuka", ["1 × Shakshuka", "2 × Lemonade"]),
        ("remove the lemonades", [WRAP]),
        ("take one lemonade off my order", [WRAP, LEMONADE]),
    ],
)
def test_an_unaccepted_order_changes_on_consent(client, list_labels, message, expected):
    number = client.place_order("a kofta wrap and 2 lemonades")
    client.send_message(message)
    assert list_labels(number) == [WRAP, "2 × Lemonade"]
    assert not client.send_message("yes").placed
    assert sorted(list_labels(number)) == sorted(expected)
    assert client.cart == []


def test_several_edits_and_a_clarification_make_one_revision(client, kitchen_driver, list_labels):
    number = client.place_order("a kofta wrap")
    for message in ("I need to change my order", "a sea bass", "salad", "and a kunafa", "undo"):
        client.send_message(message)
    assert "+ 1 × Grilled Sea Bass (salad)\nNew total: £23.00 (was £8.00)" in client.reply_text
    for _ in range(2):
        client.press_button("Confirm the change")
    assert [each.bill.total for each in kitchen_driver.get_order(number).revisions] == [800, 2300]
    assert "Revision: 1" in kitchen_driver.staff_messages[-1]


@pytest.mark.parametrize("answer", ["no", "never mind", "cancel that"])
def test_a_refusal_keeps_the_order(client, kitchen_driver, answer):
    order = kitchen_driver.get_order(client.place_order("a kofta wrap"))
    for message in ("add a kunafa", answer):
        client.send_message(message)
    assert "stays as it was" in client.reply_text
    client.press_button("Confirm the change")
    assert kitchen_driver.get_order(order.number) == order


def test_an_old_button_confirms_no_later_edit(client, list_labels):
    number = client.place_order("a kofta wrap")
    client.send_message("add a kunafa")
    stale_button = client.find_button("Confirm the change")
    client.send_message("and a lemonade")
    client.send_message(stale_button.payload)
    assert list_labels(number) == [WRAP]


def test_an_expired_amendment_leaves_nothing_in_the_cart(client, clock, list_labels):
    number = client.place_order("a kofta wrap")
    client.send_message("add a sea bass")
    clock.advance(hours=3)
    client.send_message("a lentil soup")
    assert (client.cart, list_labels(number)) == (["1 × Lentil Soup"], [WRAP])
    assert "Which side" not in client.reply_text


def test_an_added_dish_is_checked_against_the_allergies_on_the_order(client, kitchen_driver):
    client.send_message("hi")
    kitchen_driver.place_order(allergies=("tree nuts",))
    assert client.send_message("add a kunafa").warnings == ["tree_nuts"]


def test_reserved_portions_count_towards_an_edit(client, kitchen_driver, restaurant, list_labels):
    kitchen_driver.call_service(stock.set_count, restaurant, "kofta_wrap", 2)
    number = client.place_order("a kofta wrap")
    for message in ("make it 3", "yes"):
        client.send_message(message)
    assert list_labels(number) == ["2 × Kofta Wrap"]
    assert kitchen_driver.call_service(stock.get_counts, restaurant) == {"kofta_wrap": 0}


def test_a_new_time_needs_a_free_slot(client, dialogue, kitchen_driver, update_shop):
    update_shop(slot_limit=1)
    other = ChatClient(dialogue, "test:other")
    for message in ("a kunafa", f"{PICKUP_CHECKOUT_MESSAGE}, at 8pm", "yes"):
        other.send_message(message)
    number = client.place_order("a kunafa")
    client.send_message("can you push it back to 8")
    assert "20:15" in client.reply_text
    for _ in range(2):
        client.send_message("yes")
    wanted_at = kitchen_driver.get_order(number).handover.wanted_at
    assert wanted_at == FRIDAY_EVENING + timedelta(minutes=75)


def test_a_change_to_delivery_needs_its_minimum_and_address(client, kitchen_driver, update_shop):
    update_shop(delivery=(DeliveryZone(fee=200, minimum=1000, postcodes=("E1",)),))
    number = client.place_order("a kofta wrap")
    client.send_message("can you deliver it instead")
    assert "£2.00 short" in client.reply_text
    for message in ("add a kunafa", "4 Elm Avenue, E1 7QX", "yes"):
        client.send_message(message)
    order = kitchen_driver.get_order(number)
    assert (order.handover.address, order.bill.total) == ("4 Elm Avenue, E1 7QX", 1550)


def test_a_change_confirmed_after_acceptance_is_a_request(client, kitchen_driver, list_labels):
    number = client.place_order("a kofta wrap")
    client.send_message("add a kunafa")
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    client.press_button("Confirm the change")
    assert "waiting for the staff" in client.reply_text
    for message in ("and a lemonade", "ask them"):
        client.send_message(message)
    order = kitchen_driver.get_order(number)
    assert list_labels(number) == [WRAP]
    assert order.revisions[1].state is RevisionState.SUPERSEDED
    assert [line.label for line in order.pending_revision.bill.lines] == [WRAP, KUNAFA, LEMONADE]


def test_removing_a_requested_dish_withdraws_the_request(client, kitchen_driver):
    number = client.place_order("a kofta wrap")
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    for message in ("add a kunafa", "yes", "remove the kunafa", "yes"):
        client.send_message(message)
    assert kitchen_driver.get_order(number).pending_revision is None


def test_an_edit_by_staff_makes_an_open_amendment_stale(client, propose_lines, list_labels):
    number = client.place_order("2 kofta wraps")
    client.send_message("add a kunafa")
    propose_lines(number, Line("kofta_wrap"))
    client.send_message("yes")
    assert "changed in the meantime" in client.reply_text
    assert list_labels(number) == [WRAP]


@pytest.mark.parametrize(("answer", "expected"), [("yes", KUNAFA), ("no", WRAP)])
def test_a_typed_answer_decides_a_proposal(client, propose_lines, list_labels, answer, expected):
    number = client.place_order("a kofta wrap")
    propose_lines(number, Line("kunafa"))
    client.send_message(answer)
    assert list_labels(number) == [expected]


def test_a_yes_to_one_proposal_does_not_accept_its_replacement(client, propose_lines, list_labels):
    number = client.place_order("a kofta wrap")
    propose_lines(number, Line("kunafa"))
    propose_lines(number, Line("lamb_tagine"))
    client.send_message("yes")
    assert list_labels(number) == [WRAP]
    assert "Lamb Tagine contains or may contain tree nuts" in client.reply_text
    client.send_message("yes")
    assert list_labels(number) == ["1 × Lamb Tagine"]


def test_a_cart_can_be_added_to_a_placed_order(client, list_labels):
    number = client.place_order("a kofta wrap")
    for message in ("2 kunafa please", "add them to my first order", "yes"):
        client.send_message(message)
    assert (list_labels(number), client.cart) == ([WRAP, "2 × Kunafa"], [])


def test_the_addition_can_be_a_second_order(client):
    client.place_order("a kofta wrap")
    client.send_message("add a kunafa")
    client.send_message("a separate order is fine")
    assert client.cart == ["1 × Kunafa"]


def test_a_plain_order_starts_a_new_one_and_says_so(client):
    number = client.place_order("a kofta wrap")
    client.send_message("2 kunafa please")
    assert client.cart == ["2 × Kunafa"]
    assert f"new order: order #{number} stays as it was" in client.reply_text


@pytest.mark.parametrize("template", ["reorder #{}", "same as order {} again"])
def test_an_earlier_order_is_repeated_by_its_number(client, template):
    number = client.place_order("a kunafa")
    client.place_order("a lentil soup")
    client.send_message(template.format(number))
    assert client.cart == ["1 × Kunafa"]


def test_an_unknown_order_number_repeats_nothing(client):
    client.place_order("a kunafa")
    client.send_message("reorder #999")
    assert (client.cart, client.reply_text) == ([], "I can't find an order #999 of yours.")


def test_cancelling_the_only_dish_of_an_order_cancels_that_order(client):
    number = client.place_order("a kunafa")
    client.place_order("a lentil soup")
    client.send_message("cancel the kunafa")
    client.send_message("yes")
    assert f"Order #{number} is cancelled" in client.reply_text


def test_a_revision_reaches_each_side_in_its_own_language(client, kitchen_driver, propose_lines):
    number = client.place_order("a kofta wrap")
    client.send_message("est-ce que je peux ajouter un kunafa à ma commande ?")
    assert "Nouveau total" in client.reply_text
    client.send_message("oui")
    assert "has been changed:\n+ 1 × Kunafa" in kitchen_driver.staff_messages[-1]
    propose_lines(number, Line("shakshuka"))
    assert "peut contenir : œuf" in kitchen_driver.get_messages()[-1]


def test_a_sold_out_addition_leaves_the_next_order_separate(client, kitchen_driver, restaurant):
    kitchen_driver.call_service(stock.set_count, restaurant, "rice_pudding", 0)
    number = client.place_order("a kofta wrap")
    for message in ("add a rice pudding to my order", "yes", "yes", "2 lentil soups"):
        client.send_message(message)
    assert client.cart == ["2 × Lentil Soup"]
    assert not kitchen_driver.get_order(number).revisions
