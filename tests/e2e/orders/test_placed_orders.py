import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.orders import Status
from restaurant.service import restaurants, support
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, ChatClient


def list_requests(kitchen_driver):
    return kitchen_driver.call_service(support.list_open_requests, kitchen_driver.restaurant.id)


def send_staff_reply(kitchen_driver, text):
    request = list_requests(kitchen_driver)[-1]
    kitchen_driver.call_service(
        support.add_staff_reply, kitchen_driver.restaurant.id, request.id, text, by="Idris"
    )


def test_status_follows_the_order_and_reports_lateness(client, kitchen_driver, clock):
    number = client.place_order("2 kofta wraps")
    client.send_message("has my order gone through?")
    assert "waiting to be accepted" in client.reply_text
    kitchen_driver.advance_order(number, Status.ACCEPTED, minutes=15)
    client.send_message("how long until it's ready")
    assert "19:15" in client.reply_text
    assert "later than promised" not in client.reply_text
    clock.advance(minutes=25)
    client.send_message("where has my food got to")
    assert "later than promised" in client.reply_text


def test_a_cart_is_not_mistaken_for_an_order(client):
    client.send_message("2 kofta wraps")
    client.send_message("is my order on its way?")
    assert "hasn't been ordered" in client.reply_text
    assert "about 20 minutes" in client.reply_text


def test_a_question_about_duplicates_gets_the_open_order_count(client, kitchen_driver):
    kitchen_driver.place_order()
    client.send_message("has it gone through twice?")
    assert "just one order" in client.reply_text
    kitchen_driver.place_order()
    client.send_message("has it gone through twice?")
    assert "2 separate orders" in client.reply_text


def test_past_orders_are_listed(client, kitchen_driver):
    kitchen_driver.place_order(status=Status.COMPLETED)
    kitchen_driver.place_order(status=Status.CANCELLED)
    client.send_message("show me all my orders")
    assert "#1, completed" in client.reply_text
    assert "#2, cancelled" in client.reply_text


@pytest.mark.parametrize("request_", ["what's the status of order {}", "cancel order {}"])
def test_another_customers_order_is_reported_as_not_found(client, kitchen_driver, request_):
    other_number = kitchen_driver.place_order("test:stranger")
    for number in (other_number, 10**19):
        client.send_message(request_.format(number))
        assert client.reply_text == f"I can't find an order #{number} of yours."
        client.send_message("yes")
    assert kitchen_driver.get_order(other_number).status == Status.PLACED


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("yes", Status.CANCELLED),
        ("yeah, cancel it", Status.CANCELLED),
        ("no", Status.PLACED),
        ("yes. no wait, keep it", Status.PLACED),
        ("show me the menu", Status.PLACED),
    ],
)
def test_cancelling_requires_confirmation(client, kitchen_driver, answer, status):
    number = kitchen_driver.place_order()
    client.send_message("I need to cancel that order")
    assert kitchen_driver.get_order(number).status == Status.PLACED
    client.send_message(answer)
    assert kitchen_driver.get_order(number).status == status


def test_a_cancellation_withdrawn_in_the_same_message_cancels_nothing(client, kitchen_driver):
    client.send_message("2 kofta wraps")
    client.send_message("cancel my order. oh wait, no, don't")
    assert client.cart == ["2 × Kofta Wrap"]
    number = kitchen_driver.place_order()
    client.send_message("cancel my order. oh wait, no, don't")
    client.send_message("ok")
    assert kitchen_driver.get_order(number).status == Status.PLACED


def test_with_several_orders_the_customer_chooses(client, kitchen_driver):
    first, second = kitchen_driver.place_order(), kitchen_driver.place_order()
    client.send_message("cancel my order")
    client.press_button(f"Cancel order #{second}")
    client.press_button("Yes, cancel it")
    assert [kitchen_driver.get_order(n).status for n in (first, second)] == [
        Status.PLACED,
        Status.CANCELLED,
    ]


def test_cancelling_at_checkout_empties_the_cart_and_keeps_an_earlier_order(client, kitchen_driver):
    earlier = kitchen_driver.place_order()
    for message in ("a lentil soup", PICKUP_CHECKOUT_MESSAGE, "cancel my order"):
        client.send_message(message)
    assert client.cart == []
    assert f"#{earlier} still stands" in client.reply_text
    assert not client.send_message("yes").placed
    assert kitchen_driver.get_order(earlier).status == Status.PLACED


@pytest.mark.parametrize("vague", ["cancel", "can I cancel my order afterwards?"])
def test_a_vague_cancel_asks_before_emptying_the_cart(client, vague):
    client.send_message("2 kofta wraps and a lentil soup")
    client.send_message(vague)
    assert len(client.cart) == 2
    client.send_message("yes")
    assert client.cart == []


def test_cancelling_one_dish_leaves_the_rest_of_the_cart(client):
    client.send_message("2 kofta wraps and a lentil soup")
    client.send_message("cancel the soup from my order")
    assert client.cart == ["2 × Kofta Wrap"]


@pytest.mark.parametrize("granted", [True, False])
def test_an_order_accepted_meanwhile_becomes_a_request_to_staff(client, kitchen_driver, granted):
    number = kitchen_driver.place_order()
    client.send_message("cancel my order")
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    client.send_message("yes")
    assert kitchen_driver.get_order(number).status == Status.ACCEPTED
    assert "asks to cancel" in kitchen_driver.staff_messages[-1]
    if granted:
        kitchen_driver.advance_order(number, Status.CANCELLED)
    else:
        kitchen_driver.call_service(
            support.close_request,
            kitchen_driver.restaurant.id,
            list_requests(kitchen_driver)[0].id,
            by="Idris",
        )
    assert ("is cancelled" if granted else "still stands") in kitchen_driver.get_messages()[-1]
    assert list_requests(kitchen_driver) == []


def test_a_complaint_reaches_staff_with_its_order_and_phone_number(client, kitchen_driver):
    number = client.place_order("2 kofta wraps")
    client.send_message("everything was freezing when it got here, I want a refund")
    assert f"(order #{number}) has a complaint" in kitchen_driver.staff_messages[-1]
    assert "freezing" in kitchen_driver.staff_messages[-1]
    assert "7946 0123" in kitchen_driver.staff_messages[-1]


@pytest.mark.parametrize("answer", ["a lentil soup instead", "yes", "ring me on +44 20 7946 0999"])
def test_the_answer_to_a_question_from_staff_goes_to_them_alone(
    client, kitchen_driver, clock, answer
):
    client.send_message("get me a real person")
    client.send_message("2 kofta wraps")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    clock.advance(minutes=3)
    send_staff_reply(kitchen_driver, "We are out of beef. What shall we do?")
    assert not client.send_message(answer).placed
    assert f"“{answer}”" in kitchen_driver.staff_messages[-1]
    assert client.cart == ["2 × Kofta Wrap"]


def test_a_customer_waiting_for_staff_can_still_order(client, kitchen_driver):
    client.send_message("get me a real person")
    send_staff_reply(kitchen_driver, "We do have parking.")
    client.send_message("2 kofta wraps")
    assert client.cart == ["2 × Kofta Wrap"]


def test_thanks_do_not_reopen_a_closed_request(client, kitchen_driver):
    client.send_message("get me a real person")
    send_staff_reply(kitchen_driver, "All sorted.")
    kitchen_driver.call_service(
        support.close_request,
        kitchen_driver.restaurant.id,
        list_requests(kitchen_driver)[0].id,
        by="Idris",
    )
    client.send_message("thank you")
    assert list_requests(kitchen_driver) == []


def test_unanswered_messages_to_staff_are_limited(client, kitchen_driver):
    for _ in range(support.MAX_UNANSWERED + 3):
        client.send_message("I want to speak to the manager")
    assert len(list_requests(kitchen_driver)) == 1
    assert len(kitchen_driver.staff_messages) == support.MAX_UNANSWERED
    assert "give them a moment" in client.reply_text


def test_repeated_presses_of_the_staff_button_notify_once(client, kitchen_driver):
    kitchen_driver.place_order()
    client.send_message("where is my order")
    for _ in range(3):
        client.press_button("Ask the staff")
    assert len(kitchen_driver.staff_messages) == 2


def test_with_several_restaurants_a_request_goes_only_to_the_chosen_one(dialogue, kitchen_driver):
    other_restaurant, client = (
        kitchen_driver.call_service(restaurants.create_restaurant, "Cedar Grill", MENU),
        ChatClient(dialogue),
    )
    client.send_message("I want to speak to the manager")
    client.press_button("Dar Zaytoun")
    assert "“I want to speak to the manager”" in kitchen_driver.staff_messages[-1]
    with pytest.raises(UserFacingError):
        kitchen_driver.call_service(
            support.add_staff_reply,
            other_restaurant.id,
            list_requests(kitchen_driver)[0].id,
            "Hello",
            by="Rival",
        )


def test_a_cancellation_button_forwards_its_reason_after_another_question(client, kitchen_driver):
    first = kitchen_driver.place_order(status=Status.ACCEPTED)
    second = kitchen_driver.place_order()
    client.send_message(f"cancel order {first}, nobody is home")
    button = client.find_button("Yes, ask them")
    client.send_message(f"cancel order {second}")
    client.send_message(button.payload)
    assert "nobody is home" in kitchen_driver.staff_messages[-1]
    assert kitchen_driver.get_order(second).status == Status.PLACED


@pytest.mark.parametrize(
    "message", ["cancel order 57", "delete order 57", "change order 57", "don't cancel order 57"]
)
def test_an_order_number_is_not_a_quantity_for_the_cart(client, message):
    client.send_message("a kunafa")
    client.send_message(message)
    assert client.cart == ["1 × Kunafa"]
