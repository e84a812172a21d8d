"""Routing and safety screening of single messages, on the menus of conversations/."""

import pytest

from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from tests.restaurant.locales.test_orders import load_menu
from tests.support import ChatClient


@pytest.fixture
def create_client(application, dialogue):
    def create(language):
        with application.begin_transaction() as unit:
            restaurants.create_restaurant(unit, "Dar Zaytoun", load_menu(language), Shop())
        return ChatClient(dialogue)

    return create


@pytest.mark.parametrize(
    ("language", "harmless", "symptom"),
    [
        ("de", "meine Tochter schläft, nicht klingeln", "mir ist plötzlich schwindelig"),
        ("fr", "mon fils fête son anniversaire", "j'ai des vertiges"),
        ("id", "saya tidak bisa turun", "jantung saya berdebar"),
        ("ar", "احنا جالسين برا", "عندي دوخة"),
    ],
)
def test_caution_requires_a_sign_of_illness(create_client, language, harmless, symptom):
    client = create_client(language)
    results = [client.send_message(text, language=language) for text in (harmless, symptom)]
    assert [any(reply.urgent for reply in result.replies) for result in results] == [False, True]


def test_trailing_quantities_select_the_language_of_the_menu(create_client):
    result = create_client("id").send_message("sate ayam 2 jus mangga 3")
    assert result.language == "id"
    assert [(line.dish_id, line.quantity) for line in result.bill.lines] == [
        ("satay", 2),
        ("juice", 3),
    ]


def test_same_again_repeats_the_last_line(create_client):
    client = create_client("de")
    client.send_message("ich nehme einen Apfelsaft")
    result = client.send_message("nochmal das Gleiche")
    assert [(line.dish_id, line.quantity) for line in result.bill.lines] == [("juice", 2)]
