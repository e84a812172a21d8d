"""Which language a conversation, a ticket and a notice are in."""

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, shop_settings, transcript
from restaurant.service.staff import tickets
from tests.support import PICKUP_CHECKOUT_MESSAGE

FRENCH_ORDER = "bonjour, je voudrais un kofta wrap sans oignons"
FRENCH_CHECKOUT = "c'est tout, à emporter, au nom de Noor, téléphone +44 20 7946 0123"


def set_shop_language(application, restaurant, language):
    with application.begin_transaction() as unit:
        shop_settings.update_settings(unit, restaurant.id, {"language": language})


def list_languages_after(client, *messages):
    return [client.send_message(message).language for message in messages]


def test_the_language_follows_whole_sentences(client):
    messages = (FRENCH_ORDER, "what is in my cart now?", "montrez-moi la carte")
    assert list_languages_after(client, *messages) == ["fr", "en", "fr"]


@pytest.mark.parametrize("message", ["ok", "2", "Lentil Soup", "checkout", "thanks", "👍"])
def test_a_neutral_message_keeps_french(client, message):
    assert list_languages_after(client, FRENCH_ORDER, message) == ["fr", "fr"]


@pytest.mark.parametrize(
    "message",
    ["merci", "deliver to 12 rue de la Paix", "my name is Marie de la Tour", "a crème brûlée"],
)
def test_a_borrowed_word_or_a_contact_detail_keeps_english(client, message):
    assert list_languages_after(client, "I'd like a kofta wrap", message) == ["en", "en"]


@pytest.mark.parametrize(
    "message", ["a dozen samosas", "double everything", "garlic nan", "is gelatine haram"]
)
def test_a_terse_first_message_is_english(client, message):
    assert client.send_message(message).language == "en"


def test_the_device_language_applies_until_the_customer_writes_another(client):
    assert client.send_message("2", language="fr-CA").language == "fr"
    assert client.send_message("show me the menu", language="fr-CA").language == "en"
    assert client.send_message("2", language="fr-CA").language == "en"


def test_an_unsupported_device_language_falls_back_to_the_restaurant(
    application, restaurant, client
):
    set_shop_language(application, restaurant, "fr")
    assert client.send_message(language="pl").language == "fr"
    assert "bienvenue" in client.reply_text


def test_an_unsupported_shop_language_is_rejected(application, restaurant):
    with pytest.raises(UserFacingError, match="'pl' is not en"):
        set_shop_language(application, restaurant, "pl")


def test_a_language_can_be_chosen_by_words_or_by_button(client):
    messages = ("can you speak French?", "English please", "/language")
    assert list_languages_after(client, *messages) == ["fr", "en", "en"]
    assert client.press_button("Français").language == "fr"
    assert "en français" in client.reply_text


def test_the_language_outlasts_a_session(client, clock):
    client.send_message(FRENCH_ORDER)
    clock.advance(days=2)
    assert client.send_message("ok").language == "fr"


def accept_order(application, customer_id, number):
    """Returns the ticket and the customer's notice."""
    with application.begin_transaction() as unit:
        order = order_lifecycle.change_status(unit, number, Status.ACCEPTED, by="Amal")
        notice = transcript.list_exchanges(unit, customer_id)[-1]
        return tickets.build_ticket(unit, order).text, notice.replies[0].text


def test_a_french_customer_of_an_english_kitchen(application, client):
    for message in (FRENCH_ORDER, FRENCH_CHECKOUT, "oui"):
        result = client.send_message(message)
    ticket, notice = accept_order(application, client.id, result.placed)
    assert "(no onions)" in ticket
    assert "Pickup" in ticket
    assert "a accepté la commande" in notice


def test_an_english_customer_of_a_french_kitchen(application, restaurant, client):
    set_shop_language(application, restaurant, "fr")
    for message in ("I'd like a kofta wrap with no onions", PICKUP_CHECKOUT_MESSAGE, "yes"):
        result = client.send_message(message)
    ticket, notice = accept_order(application, client.id, result.placed)
    assert "(sans onions)" in ticket
    assert "À emporter" in ticket
    assert "has accepted order" in notice


@pytest.mark.parametrize("checkout", [[], ["c'est tout"]], ids=["ordering", "awaiting a name"])
def test_english_safety_statements_count_in_a_french_conversation(client, checkout):
    list_languages_after(client, FRENCH_ORDER, *checkout)
    assert "gluten" in client.send_message("I'm allergic to gluten").warnings
    client.send_message("je voudrais voir mon panier")
    assert client.send_message("help, my son can't breathe").intent == "emergency"
