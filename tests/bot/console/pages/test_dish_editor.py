from dataclasses import replace
from datetime import timedelta

import pytest

from restaurant.ordering.menu import DietTag
from restaurant.service import menus
from tests.fixtures.deals import DEAL_MENU
from tests.support import FRIDAY_EVENING


def test_editing_one_field_keeps_every_other(
    application, deal_restaurant, open_editor, read_deal_menu
):
    sold_out = {"available": False, "sold_out_until": FRIDAY_EVENING + timedelta(days=1)}
    with application.begin_transaction() as unit:
        for dish in DEAL_MENU.dishes:
            menus.save_dish(unit, deal_restaurant.id, replace(dish, **sold_out))
    before = read_deal_menu()
    for dish in before.dishes:
        assert open_editor("dish", dish.id)({"price": "7"}).is_success
    after = read_deal_menu()
    assert after.dishes == tuple(replace(dish, price=700) for dish in before.dishes)
    assert (after.option_groups, after.promotions) == (before.option_groups, before.promotions)


def test_the_halal_form_keeps_deals_and_promotions(owner_client, deal_restaurant, read_deal_menu):
    form = owner_client.open_page(f"/r/{deal_restaurant.id}/halal").find_form("/halal")
    assert owner_client.submit_form(form).is_success
    menu = read_deal_menu()
    assert (menu.option_groups, menu.promotions) == (DEAL_MENU.option_groups, DEAL_MENU.promotions)


def test_hours_and_diet_tags_are_set_merged_and_cleared(open_editor, read_deal_menu):
    submit_form = open_editor("dish", "kofta")
    assert "hours:" in submit_form({"hours": "at lunch-ish"}).text
    assert open_editor("dish", "kofta")({"hours": "Mon-Fri 11am-3pm"}).is_success
    assert submit_form({"diets": ["nut_free", "gluten_free"]}).is_success
    dish = read_deal_menu().dish_by_id["kofta"]
    assert (dish.hours, dish.diets) == (
        "Mo-Fr 11:00-15:00",
        (DietTag.GLUTEN_FREE, DietTag.NUT_FREE),
    )
    assert open_editor("dish", "kofta")({"hours": "", "diets": []}).is_success
    dish = read_deal_menu().dish_by_id["kofta"]
    assert (dish.hours, dish.diets) == ("", ())


@pytest.mark.parametrize(
    ("dish_id", "expected"),
    [("kofta", "the option group"), ("rice", "Launch"), ("baklava", "Sweet Tooth")],
)
def test_a_dish_that_a_deal_or_promotion_uses_is_not_removed(
    open_editor, read_deal_menu, dish_id, expected
):
    response = open_editor("dish", dish_id, "/remove")()
    assert response.status_code == 400
    assert expected in response.text
    assert dish_id in read_deal_menu().dish_by_id


def test_a_contradicted_diet_tag_is_shown_on_the_menu_and_on_its_dish(
    open_editor, owner_client, deal_restaurant
):
    assert open_editor("dish", "baklava")({"diets": "vegan"}).is_success
    for path, is_expected in (("menu", True), ("dish?id=baklava", True), ("dish?id=rice", False)):
        text = owner_client.open_page(f"/r/{deal_restaurant.id}/{path}").text
        assert ("Baklava is tagged vegan, but has honey" in text) == is_expected


def test_a_deal_is_not_listed_as_free_of_allergens(owner_client, deal_restaurant):
    text = owner_client.open_page(f"/r/{deal_restaurant.id}/menu?find=lunch").text
    assert "Lunch Box £10.00 Deal, with its dishes' allergens Mark sold out" in text


def test_translations_are_edited_and_a_new_category_drops_the_old_one(open_editor, read_deal_menu):
    dish_id = DEAL_MENU.dishes[0].id
    translations = {"name:ur": "کباب", "name:fr": "Brochette", "category:fr": "Grillades"}
    assert open_editor("dish", dish_id)(
        {f"translations.{key}": text for key, text in translations.items()}
    ).is_success
    assert read_deal_menu().dish_by_id[dish_id].translations == translations
    assert open_editor("dish", dish_id)(
        {"translations.name:fr": "", "category": "Specials"}
    ).is_success
    assert read_deal_menu().dish_by_id[dish_id].translations == {"name:ur": "کباب"}
