from dataclasses import replace

import pytest

from restaurant.errors import UserFacingError
from restaurant.ordering.menu import Dish, Option, OptionGroup
from restaurant.service import menus
from tests.restaurant.importing.helpers import get_stored_restaurant, import_text

pytestmark = pytest.mark.both_databases


def test_a_dish_cannot_take_anothers_name_or_split_a_category_by_its_spelling(unit):
    pie = import_text(unit, "Name,Price,Category\nLeek Pie,4,MAINS").menu.dishes[0]
    restaurant_id = get_stored_restaurant(unit).id
    cod = menus.save_dish(unit, restaurant_id, Dish(id="", name="Cod", category="Mains"))
    assert list(get_stored_restaurant(unit).menu.categories) == ["MAINS"]
    for namesake in (Dish(id="", name="leek pie"), replace(cod, name="Leek Pie")):
        with pytest.raises(UserFacingError, match="another dish"):
            menus.save_dish(unit, restaurant_id, namesake)
    respelt = menus.save_dish(unit, restaurant_id, replace(pie, name="LEEK PIE", category="Mains"))
    assert (respelt.name, respelt.category) == ("LEEK PIE", "Mains")


def test_dishes_and_groups_can_be_added_and_removed_one_by_one(unit):
    import_text(unit, "Id,Name,Price\nleek_pie,Leek Tart,4")
    restaurant_id = get_stored_restaurant(unit).id
    group = OptionGroup(id="", name="Crust", options=(Option(id="", name="Rye"),))
    group = menus.save_group(unit, restaurant_id, group)
    dish = menus.save_dish(
        unit, restaurant_id, Dish(id="", name=" Leek  Pie ", option_groups=(group.id,))
    )
    assert (dish.id, list(get_stored_restaurant(unit).menu.get_options(dish))) == (
        "leek_pie_2",
        ["rye"],
    )
    menus.remove_group(unit, restaurant_id, group.id)
    menus.remove_dish(unit, restaurant_id, "leek_pie")
    assert get_stored_restaurant(unit).menu.dishes == (replace(dish, option_groups=()),)


def test_an_alias_cannot_take_another_dishs_name(unit):
    import_text(unit, "Name,Price\nLeek Pie,4\nCod,8")
    with pytest.raises(UserFacingError, match="another dish"):
        menus.add_alias(unit, get_stored_restaurant(unit).id, "cod", "leek pie")
