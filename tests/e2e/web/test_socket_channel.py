import pytest

from bot.channels.web.rate_limits import MAX_REQUEST_BYTES
from tests.e2e.web.helpers import parse_customer_id
from tests.support import PICKUP_CHECKOUT_MESSAGE


def get_cart_names(view):
    cart = view["visit"]["cart"]
    return [f"{line['quantity']} {line['name']}" for line in cart["lines"]] if cart else []


def test_an_issued_session_finds_its_cart_again_on_a_new_connection(connect):
    before = connect().join_as_widget()
    before.send_widget_message("two kunafa")
    after = connect().join_as_widget(before.session_id)

    assert after.session_id == before.session_id
    assert "2 × Kunafa" in after.send_widget_message("show my cart")[0]["text"]


def test_an_unsigned_session_id_has_no_access_to_a_cart(connect):
    owner, other = connect().join_as_widget(), connect().join_as_widget()
    owner.send_widget_message("two kunafa")
    name = owner.session_id.partition(".")[0]
    borrowed_signature = f"{name}.{other.session_id.partition('.')[2]}"

    for forged in (name, f"{name}.", borrowed_signature, f"web:{name}", "é.é", 7, {"a": 1}):
        other_visitor = connect().join_as_widget(forged)
        assert parse_customer_id(other_visitor.session_id) != parse_customer_id(owner.session_id)
        assert "Kunafa" not in str(
            other_visitor.send_widget_message("show my cart", session_id=forged)
        )
        assert get_cart_names(connect().open_page(forged)) == []
    assert get_cart_names(connect().open_page(owner.session_id)) == ["2 Kunafa"]


def test_one_customers_button_does_nothing_for_another(connect):
    owner, other_visitor = connect(), connect()
    for visitor in (owner, other_visitor):
        visitor.open_page()
        visitor.send_page_message("two kunafa")
    confirm = owner.send_page_message(PICKUP_CHECKOUT_MESSAGE)["replies"][-1]["buttons"][0][
        "payload"
    ]
    other_visitor.send_page_message(PICKUP_CHECKOUT_MESSAGE)

    assert get_cart_names(other_visitor.send_page_message(confirm)) == ["2 Kunafa"]
    assert get_cart_names(owner.send_page_message(confirm)) == []


def test_the_widgets_empty_first_message_is_a_greeting(connect):
    (greeting,) = connect().join_as_widget().send_widget_message(None, customData={})

    assert "Dar Zaytoun" in greeting["text"]
    assert greeting.keys() == {"text", "buttons"}


def test_a_message_resent_on_a_new_connection_is_applied_once(connect):
    before, after = connect(), connect()
    before.open_page()
    first = before.send_page_message("a kunafa", id="m1")
    history = after.open_page(before.session_id)["exchanges"]

    assert after.send_page_message("a kunafa", id="m1") == first
    assert get_cart_names(first) == ["1 Kunafa"]
    assert [(exchange["id"], exchange["said"]) for exchange in history] == [
        (first["id"], "a kunafa")
    ]


def test_pipelined_messages_are_answered_in_order(connect):
    visitor = connect()
    visitor.open_page()
    texts = ["a kunafa", "a shakshuka", "a lentil soup", "a rice pudding"]
    asked = [visitor.emit_event("page_uttered", {"id": text, "text": text}) for text in texts]

    assert [len(get_cart_names(visitor.wait_for_ack(one))) for one in asked] == [1, 2, 3, 4]


def test_a_quantity_control_applies_only_to_its_cart_version(connect):
    visitor = connect()
    visitor.open_page()
    version = visitor.send_page_message("a kunafa")["visit"]["cart"]["version"]

    for quantity in (3, 5):
        answer = visitor.send_page_message(
            change={"line": 0, "quantity": quantity, "version": version}
        )
        assert get_cart_names(answer) == ["3 Kunafa"]


def test_a_client_cannot_forge_a_confirmation_or_an_invalid_quantity(connect):
    visitor = connect()
    visitor.open_page()
    visitor.send_page_message("a kunafa")
    version = visitor.send_page_message(PICKUP_CHECKOUT_MESSAGE)["visit"]["cart"]["version"]

    for invalid_fields in (
        {"control": "confirm_order"},
        {"control": "affirm"},
        {"change": {"line": 0, "quantity": -5, "version": version}},
        {"change": {"line": -1, "quantity": 2, "version": version}},
        {"location": [0, 999]},
    ):
        assert visitor.send_page_message(**invalid_fields).keys() == {"refused"}
    assert get_cart_names(visitor.open_page(visitor.session_id)) == ["1 Kunafa"]


def test_a_malformed_event_gets_a_reply_and_keeps_the_connection_open(connect):
    visitor = connect().join_as_widget()

    for data in ("hello", ["hello"], {"message": 5}, {"message": "hi", "customData": "x"}):
        visitor.call_event("user_uttered", data)
        assert "could not be read" in visitor.read_event()[1]["text"]
    assert "Kunafa" in str(visitor.send_widget_message("a kunafa \ud83d"))
    assert "refused" in visitor.send_page_message("hi", restaurant="\x00")


def test_an_oversized_packet_closes_only_its_own_connection(connect):
    sender, other = connect().join_as_widget(), connect().join_as_widget()

    with pytest.raises(ConnectionError):
        sender.send_widget_message("x" * MAX_REQUEST_BYTES)
    assert other.send_widget_message("hello")
