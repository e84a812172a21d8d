"""Needs, emergencies and unreadable messages in languages other than English."""

import pytest

from restaurant.service import support
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "ma fille est allergique au sésame"),
        ("es", "tengo alergia al ajonjolí"),
        ("ur", "mujhe til se allergy hai"),
        ("bn", "আমার তিলে অ্যালার্জি আছে"),
        ("ko", "참깨 알레르기가 있어요"),
    ],
)
def test_allergy_is_confirmed_in_its_language_and_applies_to_an_english_order(
    client, language, text
):
    result = client.send_message(text)
    assert (result.intent, result.language) == ("state_needs", language)
    assert "I have this noted" not in client.reply_text or language == "fr"
    result = client.send_message("I would like to have one baba ghanoush please")
    assert (result.warnings, result.language, len(client.cart)) == (["sesame"], "en", 1)


@pytest.mark.parametrize(
    "text",
    [
        "je voudrais deux baba ghanoush, je suis allergique au sésame",
        "til se allergy hai, 2 baba ghanoush",
    ],
)
def test_order_beside_an_allergy_is_taken_with_a_warning(client, text):
    result = client.send_message(text)
    assert [(line.quantity, line.dish_id) for line in result.bill.lines] == [(2, "baba_ghanoush")]
    assert result.warnings == ["sesame"]


def test_emergency_is_answered_in_its_language_and_alerts_staff(client, application, restaurant):
    client.place_order("a kunafa")
    result = client.send_message("a mi hijo se le hinchó la lengua")
    assert (result.warnings, result.language) == (["emergency"], "es")
    assert "ambulancia" in client.reply_text
    with application.begin_read() as unit:
        assert len(support.list_open_requests(unit, restaurant.id)) == 1


def test_refused_message_is_screened_for_an_emergency(client):
    result = client.send_message("아이가 숨을 못 쉬어요. " + "아 " * 3000)
    assert (result.warnings, result.language) == (["emergency"], "ko")
    assert "119" in client.reply_text


@pytest.mark.parametrize(
    "text", ["poproszę dwa baba ghanoush bez oliwy", "我要两份 baba ghanoush 不要油"]
)
def test_unreadable_message_changes_no_cart_and_reaches_the_ticket(client, application, text):
    client.send_message(text)
    assert client.cart == []
    assert "couldn't read" in client.reply_text
    client.press_button("Allergies")
    client.press_button("mustard")
    client.place_order("a kunafa")
    [order] = list_stored_orders(application)
    assert text in order.handover.note
    assert order.allergies == ("mustard",)


def test_unknown_food_is_asked_about_and_quoted_on_the_ticket(client, application):
    client.send_message("soy alérgica a la chirimoya")
    assert "¿A qué es la alergia?" in client.reply_text
    client.send_message("al apio y la mostaza")
    client.place_order("a kunafa")
    [order] = list_stored_orders(application)
    assert "chirimoya" in order.handover.note
    assert order.allergies == ("celery", "mustard")


def test_denial_removes_an_allergy_only_after_confirmation(client):
    client.send_message("I'm allergic to sesame")
    client.send_message("no soy alérgico al sésamo")
    assert client.find_button("Eliminar alergia")
    assert client.send_message("one baba ghanoush please").warnings == ["sesame"]


def test_yes_with_an_allergy_does_not_place_the_order(client):
    client.send_message("a baba ghanoush")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    result = client.send_message("oui, mais je suis allergique au sésame")
    assert (result.placed, result.warnings) == (None, ["sesame"])


def test_name_may_be_in_any_script(client, application):
    for text in ("a kunafa", "checkout for pickup, 07700 900123, cash", "김민준", "yes"):
        client.send_message(text)
    assert list_stored_orders(application)[0].handover.name == "김민준"


def test_food_that_causes_a_reaction_is_not_ordered(client):
    client.send_message("le shakshuka aux œufs me donne de l'urticaire")
    assert client.cart == []
    client.send_message("et le sésame aussi")
    assert "œufs et sésame" in client.reply_text


def test_english_number_after_a_turkish_allergy_is_read_in_english(client):
    client.send_message("susama alerjim var")
    result = client.send_message("one baba ghanoush")
    assert (client.cart, result.warnings) == (["1 × Baba Ghanoush"], ["sesame"])


def test_removing_the_note_removes_an_unread_message(client):
    for text in ("a kunafa", "sin queso, por favor", PICKUP_CHECKOUT_MESSAGE):
        client.send_message(text)
    assert "sin queso" in client.reply_text
    client.press_button("Remove the note")
    assert "sin queso" not in client.reply_text
