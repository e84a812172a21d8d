import json

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.errors import UserFacingError
from restaurant.service.menu_import import read_menu_file

PIE = {"name": "Leek Pie", "price": "4.50"}


def parse_document(*items, **fields):
    document = {"currency": "GBP", "items": items, **fields}
    return read_menu_file(json.dumps(document).encode(), "menu.json")


def build_group(group_id, *options, **fields):
    return {"id": group_id, "options": [{"id": o, "name": o} for o in options], **fields}


def test_missing_allergens_are_undeclared_and_an_empty_list_is_free():
    dishes = parse_document(
        PIE, PIE | {"allergens": []}, PIE | {"allergens": ["Tree Nuts"]}
    ).menu.dishes
    assert [dish.allergens for dish in dishes] == [None, set(), {Allergen.TREE_NUTS}]
    assert [dish.id for dish in dishes] == ["leek_pie", "leek_pie_2", "leek_pie_3"]


def test_a_price_written_as_a_number_is_exact():
    assert parse_document(PIE | {"price": 19.99}).menu.dishes[0].price == 1999


@pytest.mark.parametrize(
    ("message", "field"),
    [
        ({"price": "cheap"}, "price"),
        ({"price": None}, "price"),
        ({"price": "-1"}, "price"),
        ({"price": "4.505"}, "price"),
        ({"price": "NaN"}, "price"),
        ({"aliases": "pie"}, "aliases"),
        ({"meals": ["elevenses"]}, "meals"),
        ({"tastes": {"sweet": -1}}, "tastes"),
        ({"nutrition": {"fat_g": "lots"}}, "nutrition"),
        ({"option_groups": ["crust"]}, "option_groups"),
    ],
)
def test_an_error_names_the_item_and_the_field(message, field):
    with pytest.raises(UserFacingError, match=f"Item 2 “Leek Pie”: .*{field}"):
        parse_document({"name": "Tart", "price": "3"}, PIE | message)


def test_an_id_cannot_be_used_twice():
    with pytest.raises(UserFacingError, match="“a” is used 2 times"):
        parse_document(PIE | {"id": "a"}, PIE | {"id": "a"})


def test_unknown_field_is_reported():
    assert "“alergens”" in parse_document(PIE | {"alergens": ["milk"]}).problems[0]


def test_option_ids_change_only_on_dishes_with_a_collision():
    menu = parse_document(
        PIE | {"option_groups": ["size", "heat"]},
        PIE | {"option_groups": ["heat"]},
        option_groups=[
            build_group("size", "medium", "large"),
            build_group("heat", "mild", "medium"),
        ],
    ).menu
    assert [list(menu.get_options(dish)) for dish in menu.dishes] == [
        ["medium", "large", "mild", "heat_medium"],
        ["mild", "medium"],
    ]


def test_an_extra_listed_in_two_groups_is_offered_once():
    groups = [build_group("top", "egg", multi=True), build_group("side", "egg", "peas", multi=True)]
    menu = parse_document(PIE | {"option_groups": ["top", "side"]}, option_groups=groups).menu
    assert list(menu.get_options(menu.dishes[0])) == ["egg", "peas"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"items": [\n}', "line 2"),
        ("[" * 100_000, "nested deeper"),
        ('{"items": ' + "[" * 30 + "]" * 30 + "}", "nested deeper"),
        ("null", "one JSON object"),
        ('{"items": [{"name": "Pie", "price": "1"}]}', "no .currency"),
    ],
    ids=lambda value: value[:20],
)
def test_invalid_document_raises_with_the_cause(text, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_menu_file(text.encode(), "menu.json")
