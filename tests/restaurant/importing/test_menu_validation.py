import itertools
from copy import deepcopy
from dataclasses import replace

import pytest

from restaurant.errors import UserFacingError
from restaurant.importing.menu_export import export_json
from restaurant.importing.merging.changes import Consent
from restaurant.importing.merging.menus import Baseline, merge_menus
from restaurant.service import menu_import, menus
from tests.fixtures.deals import DEAL_MENU, DOCUMENT, parse_document


def edit_document(*path, **fields):
    document = entry = deepcopy(DOCUMENT)
    for key in path:
        entry = entry[key]
    entry.update(fields)
    return document


def merge_document(document, current=DEAL_MENU, accepted=()):
    return merge_menus(Baseline(DEAL_MENU), current, parse_document(document), frozenset(accepted))


def test_deals_and_promotions_export_and_import_unchanged():
    menu = menu_import.read_menu_file(export_json(DEAL_MENU).encode(), "menu.json").menu
    for name in ("dishes", "option_groups", "promotions"):
        assert getattr(menu, name) == getattr(DEAL_MENU, name)


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (edit_document("items", 2, option_groups=["side"]), "cannot contain itself"),
        (edit_document("option_groups", 4, "options", 0, item="soup"), "would not be on the menu"),
        (edit_document("option_groups", 1, min=4), "at least min"),
        (edit_document("option_groups", 1, free=-1), "whole numbers"),
        (edit_document("option_groups", 5, "options", 1, default=True), "2 options are defaults"),
        (edit_document("option_groups", 1, "options", 0, prices={"large": "-1"}), "negative"),
        (edit_document("items", 5, hours="whenever"), "hours"),
        (edit_document("promotions", 0, amount="1"), "Exactly one"),
        (edit_document("promotions", 0, percent="101"), "from 0 to 100"),
        (edit_document("promotions", 0, percent="NaN"), "from 0 to 100"),
        (edit_document("promotions", 0, code="honey"), "Two promotions"),
        (edit_document("promotions", 0, code="two words"), "without spaces"),
    ],
)
def test_invalid_rules_reject_the_file(document, expected):
    with pytest.raises(UserFacingError, match=expected):
        parse_document(document)


def test_nesting_is_limited_in_depth():
    ids = "abcd"
    document = {
        "currency": "GBP",
        "items": [{"name": id, "price": "1", "option_groups": [id] * (id != "d")} for id in ids],
        "option_groups": [
            {"id": outer, "options": [{"name": inner, "item": inner}]}
            for outer, inner in itertools.pairwise(ids)
        ],
    }
    with pytest.raises(UserFacingError, match="over 3 deep"):
        parse_document(document)


@pytest.mark.parametrize(
    "document",
    [
        edit_document("items", 5, hours="08:00-12:00", diets=["vegetarian"]),
        edit_document("option_groups", 3, min=2, max=5, free=1, halves=True),
        edit_document("option_groups", 1, "options", 0, prices={}, default=True, available=False),
        edit_document("option_groups", 5, "options", 1, item="baklava"),
        edit_document("promotions", 0, percent="12.5"),
    ],
)
def test_a_merge_applies_each_new_field(document):
    merged, expected = merge_document(document).menu, parse_document(document).menu
    assert export_json(merged) == export_json(expected) != export_json(DEAL_MENU)


def test_a_merge_keeps_the_owners_promotion_edit_and_removes_one_only_with_consent():
    edited = (replace(DEAL_MENU.promotions[0], minimum=4000), *DEAL_MENU.promotions[1:])
    current = replace(DEAL_MENU, promotions=edited)
    document = edit_document(promotions=DOCUMENT["promotions"][:1])
    assert merge_document(document, current).menu.promotions == edited
    assert merge_document(document, current, [Consent.REMOVALS]).menu.promotions == edited[:1]


def test_a_merge_maps_references_to_the_menus_own_ids():
    document = edit_document("items", 0, id="sku_1")
    document["option_groups"][4]["options"][0]["item"] = "sku_1"
    document["option_groups"][0]["options"][1]["id"] = "sku_2"
    document["option_groups"][1]["options"][0]["prices"] = {"sku_2": "1.75"}
    assert merge_document(document).changes == ()


def test_a_dish_that_a_deal_offers_cannot_be_removed(application, deal_restaurant):
    with application.begin_transaction() as unit, pytest.raises(UserFacingError, match="option"):
        menus.remove_dish(unit, deal_restaurant.id, "rice")
