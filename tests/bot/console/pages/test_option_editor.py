from dataclasses import replace
from datetime import timedelta

import pytest

from restaurant.service import menus
from tests.fixtures.deals import DEAL_MENU
from tests.support import FRIDAY_EVENING

NEXT_OPENING = FRIDAY_EVENING + timedelta(days=1)


@pytest.fixture
def update_option(application, deal_restaurant, read_deal_menu):
    def update_option(group_id, index, **changes):
        group = read_deal_menu().group_by_id[group_id]
        options = list(group.options)
        options[index] = replace(options[index], **changes)
        with application.begin_transaction() as unit:
            menus.save_group(unit, deal_restaurant.id, replace(group, options=tuple(options)))

    return update_option


def test_editing_one_option_keeps_every_other_field(open_editor, read_deal_menu, update_option):
    update_option("top", 2, sold_out_until=NEXT_OPENING)
    update_option("top", 1, prices={"removed.size": 5, '12" & up': 0, "amba": 70})
    for group in read_deal_menu().option_groups:
        response = open_editor("options", group.id)({"option.0.aliases": "house"})
        assert response.is_success, response.text
        options = (replace(group.options[0], aliases=("house",)), *group.options[1:])
        assert read_deal_menu().group_by_id[group.id] == replace(group, options=options)
    assert read_deal_menu().promotions == DEAL_MENU.promotions


@pytest.mark.parametrize(
    ("minimum", "maximum", "expected"),
    [("2", "4", (2, 4)), ("1", "1", (1, 1)), ("", "", (0, None))],
)
def test_limits_free_choices_and_halves_are_saved(
    open_editor, read_deal_menu, minimum, maximum, expected
):
    changes = {"min": minimum, "max": maximum, "free": "1", "halves": "yes"}
    assert open_editor("options", "dips")(changes).is_success
    group = read_deal_menu().group_by_id["dips"]
    assert (group.min_count, group.max_count, group.free, group.halves) == (*expected, 1, True)


def test_a_new_option_takes_the_name_of_its_dish(open_editor, read_deal_menu):
    changes = {"name": "Dessert", "option.0.item": "baklava", "option.0.default": "yes"}
    changes |= {"option.1.name": "Pilaf", "option.1.item": "RICE", "option.1.sold_out": "yes"}
    response = open_editor("options")(changes | {"add_more": "yes"})
    assert response.headers["Location"].endswith("/options?id=dessert")
    options = read_deal_menu().group_by_id["dessert"].options
    assert [(o.name, o.item, o.default, o.available) for o in options] == [
        ("Baklava", "baklava", True, True),
        ("Pilaf", "rice", False, False),
    ]


def test_prices_by_size_are_set_and_cleared(open_editor, read_deal_menu):
    changes = {"option.0.prices.large": "", "option.1.prices.small": "0"}
    assert open_editor("options", "top")(changes | {"option.1.prices.large": "0,90"}).is_success
    feta, olives, _ = read_deal_menu().group_by_id["top"].options
    assert (feta.prices, olives.prices) == ({}, {"small": 0, "large": 90})


@pytest.mark.parametrize(
    ("group_id", "expected"),
    [("top", ["small", "large"]), ("main", ["small", "large"]), ("size", [])],
)
def test_the_sizes_come_from_the_same_line(owner_client, deal_restaurant, group_id, expected):
    page = owner_client.open_page(f"/r/{deal_restaurant.id}/options?id={group_id}")
    names = [name for name in page.find_form("/options").values if "option.0.prices." in name]
    assert names == [f"option.0.prices.{id}" for id in expected]


def test_an_open_form_keeps_a_sold_out_mark_set_since(open_editor, read_deal_menu, update_option):
    submit_form = open_editor("options", "top")
    update_option("top", 0, available=False, sold_out_until=NEXT_OPENING)
    assert submit_form({"option.0.price": "1.20", "option.2.sold_out": []}).is_success
    feta, _, artichoke = read_deal_menu().group_by_id["top"].options
    assert (feta.price, feta.available, feta.sold_out_until) == (120, False, NEXT_OPENING)
    assert artichoke.available


def test_limits_merge_field_by_field(open_editor, read_deal_menu):
    submit_form = open_editor("options", "dips")
    assert open_editor("options", "dips")({"max": "6", "option.1.name": ""}).is_success
    assert "Somebody changed max" in submit_form({"max": "5"}).text
    assert submit_form({"min": "2", "option.1.sold_out": "yes"}).is_success
    group = read_deal_menu().group_by_id["dips"]
    assert (group.min_count, group.max_count, len(group.options)) == (2, 6, 1)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"min": "3", "max": "2"}, "at least min (3)"),
        ({"max": "0"}, "at least 1"),
        ({"free": "two"}, "not a whole number"),
        ({"option.1.default": "yes"}, "2 options are defaults, but max is 1"),
        ({"option.1.item": "Humm"}, "Did you mean hummus"),
        ({"option.1.item": "Lunch Box"}, "cannot contain itself"),
        ({"option.1.prices.large": "a lot"}, "Hummus: Price by size"),
        ({"option.2.default": "yes"}, "no name"),
    ],
)
def test_invalid_input_is_explained_and_saves_nothing(
    open_editor, read_deal_menu, changes, expected
):
    response = open_editor("options", "side")(changes | {"name": "Changed"})
    assert response.status_code == 400
    assert expected in response.text
    assert read_deal_menu().option_groups == DEAL_MENU.option_groups


def test_the_menu_reports_a_price_for_a_removed_size(open_editor, owner_client, deal_restaurant):
    assert open_editor("options", "size", "/remove")().is_success
    text = owner_client.open_page(f"/r/{deal_restaurant.id}/menu").text
    assert "refers to the option" in text.partition("To put right")[2]


def test_translations_are_saved_and_survive_being_saved_again(open_editor, read_deal_menu):
    changes = {"translations.name:fr": "Garnitures", "option.0.translations.name:ar": "جبن"}
    for each in (changes, {}):
        assert open_editor("options", "top")(each).is_success
        group = read_deal_menu().group_by_id["top"]
        assert (group.translations, group.options[0].translations) == (
            {"name:fr": "Garnitures"},
            {"name:ar": "جبن"},
        )
