"""An English menu with French and Arabic translations."""

from dataclasses import replace

import pytest

from restaurant.messages import SerializedCommand
from restaurant.service import restaurants
from tests.support import MENU

TRANSLATIONS = {
    "kofta_wrap": {"name:fr": "Galette kefta", "name:ar": "لفافة كفتة"},
    "rice_pudding": {
        "name:fr": "Riz au lait",
        "description:fr": "À la cannelle",
        "category:fr": "Douceurs",
    },
    "onions": {"name:fr": "oignons"},
    "side": {"name:fr": "garniture"},
    "salad": {"name:fr": "crudités"},
}


def translate_entry(entry, **changes):
    return replace(entry, translations=TRANSLATIONS.get(entry.id, {}), **changes)


@pytest.fixture(autouse=True)
def translated_menu(application, restaurant):
    groups = (
        translate_entry(g, options=tuple(map(translate_entry, g.options)))
        for g in MENU.option_groups
    )
    menu = replace(
        MENU, dishes=tuple(map(translate_entry, MENU.dishes)), option_groups=tuple(groups)
    )
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda _: menu)


@pytest.mark.parametrize("name", ["kofta wrap", "galette kefta", "لفافة كفتة"])
def test_any_name_is_ordered_by_and_the_reply_has_the_conversation_language(client, name):
    client.send_message(f"I would like 2 {name} with no oignons please")
    assert client.cart == ["2 × Kofta Wrap (no onions)"]


def test_lines_and_questions_are_in_the_language_of_the_customer(client):
    client.send_message("je voudrais deux galettes kefta sans oignons et un grilled sea bass")
    assert client.cart == ["2 × Galette kefta (sans oignons)"]
    assert "garniture" in client.reply_text
    client.press_button("crudités")
    assert client.cart[1] == "1 × Grilled Sea Bass (crudités)"


def test_categories_and_cards_are_in_the_language_of_the_customer(client):
    client.send_message("je voudrais voir la carte")
    [reply] = client.press_button("Douceurs").replies
    assert [(card.title, card.detail) for card in reply.cards] == [
        ("Kunafa", ""),
        ("Riz au lait", "À la cannelle"),
    ]


def test_a_dish_is_checked_for_allergens_under_its_translated_name(client):
    client.send_message("I am allergic to milk")
    result = client.send_message("combien coûte le riz au lait, s'il vous plaît ?")
    assert (result.language, result.warnings) == ("fr", ["milk"])


def test_the_ticket_stays_in_the_language_of_the_restaurant(client, kitchen_driver):
    client.send_message("je voudrais une galette kefta sans oignons")
    client.send_message(press=SerializedCommand("checkout"))
    for text in ("Noor", "+44 20 7946 0123"):
        client.send_message(text)
    assert client.send_message("oui").placed
    assert "1 × Kofta Wrap (no onions)" in kitchen_driver.staff_messages[-1]
    client.send_message(press=SerializedCommand("order_status"))
    assert "1 × Galette kefta (sans oignons)" in client.reply_text


def test_entering_a_restaurant_keeps_the_language(client, application):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Rival Grill", MENU)
    client.send_message("bonjour, je voudrais voir la carte")
    client.press_button("Dar Zaytoun")
    client.send_message("2 kofta wrap")
    assert client.cart == ["2 × Galette kefta"]
