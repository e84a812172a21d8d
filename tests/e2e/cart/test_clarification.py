import pytest

from tests.support import PICKUP_CHECKOUT_MESSAGE


@pytest.mark.parametrize(
    "interruption",
    ["is the kunafa halal?", "blorp zib", "when do you close?", "recommend something"],
)
def test_a_pending_draft_survives_an_interruption(client, interruption):
    client.send_message("2 sea bass")
    client.send_message(interruption)
    client.send_message("salad")
    assert client.cart == ["2 × Grilled Sea Bass (salad)"]


def test_the_question_is_repeated_after_an_interruption(client):
    client.send_message("2 sea bass")
    first, last = client.send_message("how much is the kunafa?").replies
    assert "£5.50" in first.text
    assert "Which side for the Grilled Sea Bass" in last.text


def test_the_cart_lists_pending_drafts(client):
    client.send_message("2 sea bass")
    client.send_message("show my cart")
    assert "“2 × sea bass”" in client.reply_text
    assert "empty" not in client.reply_text


def test_checkout_waits_for_the_answer(client):
    client.send_message("a kunafa and a tagine")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "Total" not in client.reply_text
    client.send_message("lamb")
    assert "Total: £18.50" in client.reply_text


def test_a_second_checkout_reports_the_discarded_draft(client):
    for message in ("a kunafa and a sea bass", PICKUP_CHECKOUT_MESSAGE, "checkout"):
        client.send_message(message)
    assert client.reply_text.index("left out “sea bass”") < client.reply_text.index("Total: £5.50")


def test_confirming_an_earlier_summary_reports_the_discarded_draft(client):
    for message in ("a kunafa", PICKUP_CHECKOUT_MESSAGE, "and a tagine"):
        client.send_message(message)
    assert client.press_button("Confirm").placed
    assert "left out “tagine”" in client.reply_text


def test_one_pending_draft_can_be_removed(client):
    client.send_message("a sea bass and a tagine")
    client.send_message("get rid of the tagine")
    assert "left out “tagine”" in client.reply_text
    client.send_message("couscous")
    assert client.cart == ["1 × Grilled Sea Bass (couscous)"]
    assert "Tagine" not in client.reply_text


@pytest.mark.parametrize("message", ["never mind", "oh, forget it", "empty my cart"])
def test_all_pending_drafts_can_be_discarded(client, message):
    client.send_message("a sea bass and a tagine")
    client.send_message(message)
    assert client.reply_text == "I've left out “sea bass” and “tagine”."


def test_an_ambiguous_dish_is_discarded_with_a_notice_after_two_reminders(client):
    client.send_message("a tagine and a sea bass")
    for _ in range(2):
        client.send_message("when do you close?")
        assert "Chicken Tagine or Lamb Tagine" in client.reply_text
    client.send_message("when do you close?")
    assert "left out “tagine”" in client.reply_text
    assert "Which side" in client.reply_text


def test_a_reminder_has_a_button_to_discard_the_draft(client):
    client.send_message("a sea bass")
    client.send_message("hello")
    client.press_button("Leave it out")
    assert client.reply_text == "I've left out “sea bass”."


def test_only_the_card_of_a_candidate_completes_a_draft(client):
    client.send_message("3 tagines")
    client.send_message("how much is the kunafa?")
    client.press_button("Add Kunafa")
    client.send_message("show me the mains")
    client.press_button("Add Lamb Tagine")
    assert client.cart == ["1 × Kunafa", "3 × Lamb Tagine"]


def test_naming_the_dish_again_with_its_option_is_the_answer(client):
    client.send_message("2 sea bass")
    client.send_message("sea bass with salad")
    assert client.cart == ["2 × Grilled Sea Bass (salad)"]


@pytest.mark.parametrize(("answer", "quantity"), [("yes", 33), ("no, 3", 3), ("3", 3)])
def test_an_unusual_quantity_is_confirmed(client, answer, quantity):
    client.send_message("33 kunafa and a lentil soup")
    assert client.cart == ["1 × Lentil Soup"]
    client.send_message(answer)
    assert client.cart == ["1 × Lentil Soup", f"{quantity} × Kunafa"]
