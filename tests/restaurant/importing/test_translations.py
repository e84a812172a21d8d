import json

import pytest

from restaurant.errors import UserFacingError
from restaurant.service.menu_import import read_menu_file
from tests.restaurant.importing.helpers import parse_csv_menu


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("Name (ar)", "name:ar"),
        ("NAME (TR)", "name:tr"),
        ("Name (id)", "name:id"),
        ("Name (en)", "name:en"),
        ("name_de", "name:de"),
        ("French name", "name:fr"),
        ("Description (ar)", "description:ar"),
        ("Kategorie (fr)", "category:fr"),
    ],
)
def test_a_heading_with_a_language_is_a_translation(heading, key):
    result = parse_csv_menu(
        f"{heading},Name,Category,Description,Price\nOther text,Soup,Starters,,4"
    )
    [dish] = result.menu.dishes
    assert (dish.name, dish.category, dish.description) == ("Soup", "Starters", "")
    assert dish.translations == {key: "Other text"}
    assert not any("not used" in note for note in result.notes)


def test_an_identifier_is_not_indonesian():
    [dish] = parse_csv_menu("Category (ID),Category,Name,Price\nc-1,Starters,Soup,4").menu.dishes
    assert (dish.category, dish.translations) == ("Starters", {})


def test_a_row_that_becomes_two_dishes_gives_neither_its_translated_name():
    menu = parse_csv_menu("Name,Name (fr),Price\nBeef or Lamb Pie,Tourte bœuf ou agneau,5 / 6").menu
    assert [dish.translations for dish in menu.dishes] == [{}, {}]


def test_most_dishes_decide_the_translation_of_their_category():
    sheet = "Name,Category,Category (fr),Price\nTea,Mains,Boissons,1\nPie,Mains,Plats,4\nStew,Mains,Plats,5"
    assert parse_csv_menu(sheet).menu.category_translations == {"Mains": {"fr": "Plats"}}


@pytest.mark.parametrize(
    ("key", "text"),
    [("ar", "x"), ("name:", "x"), ("name:arabic", "x"), ("price:ar", "x"), ("name:ar", "x" * 201)],
)
def test_an_invalid_translation_is_rejected_by_its_key(key, text):
    document = {
        "currency": "GBP",
        "items": [{"name": "Soup", "price": "4", "translations": {key: text}}],
    }
    with pytest.raises(UserFacingError, match=f"Item 1.*{key}"):
        read_menu_file(json.dumps(document).encode(), "menu.json")
