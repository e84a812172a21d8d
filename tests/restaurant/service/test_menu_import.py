from dataclasses import replace

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.errors import UserFacingError
from restaurant.importing import menu_export
from restaurant.importing.merging.changes import Change, Consent
from restaurant.service import menu_import, menus, photos, shop_settings, stock
from tests.restaurant.importing.helpers import get_stored_restaurant, import_text, parse_csv_menu

pytestmark = pytest.mark.both_databases


def test_a_reimport_reports_additions_changes_and_removals(unit):
    import_text(unit, "Name,Price\nLeek Pie,4\nPlum Tart,3\nHot Pot,9")
    stock.set_count(unit, get_stored_restaurant(unit), "hot_pot", 5)
    changes = import_text(unit, "Name,Price\nCod,8\nPlum Tart,3\nLeek Pie,4.5").changes
    assert changes == (
        Change("Cod", "", "not on the menu", "£8.00; allergens: not declared"),
        Change("Hot Pot", "", "£9.00", "not on the menu", Consent.REMOVALS),
        Change("Leek Pie (£4.00)", "price", "£4.00", "£4.50"),
    )
    assert stock.get_counts(unit, get_stored_restaurant(unit)) == {}


def test_an_update_keeps_the_fields_that_the_file_omits(unit):
    import_text(unit, "Id,Name,Price,Allergens,Sweet\np1,Leek Pie,4,milk,1")
    shop = get_stored_restaurant(unit)
    menus.save_dish(unit, shop.id, replace(shop.menu.dishes[0], photo="pie.jpg"))
    menus.add_alias(unit, shop.id, "p1", "the green one")
    menus.set_available(unit, shop.id, "p1", False)
    shop_settings.update_evidence(unit, shop.id, {"standing": "pork free"})
    before = get_stored_restaurant(unit).menu.dishes[0]

    menu = import_text(unit, "Name,Price\nLeek Pie,5").menu

    assert menu.dishes == (replace(before, price=500),)
    assert (before.allergens, menu.halal.standing) == ({Allergen.MILK}, HalalStatus.PORK_FREE)


def test_a_declaration_is_not_carried_over_to_a_changed_recipe(unit):
    import_text(unit, "Name,Price,Ingredients,Allergens\nLeek Pie,4,leeks,milk")
    pie = import_text(unit, "Name,Price,Ingredients\nLeek Pie,4,leeks; satay").menu.dishes[0]
    assert (pie.allergens, pie.may_contain) == (None, {Allergen.MILK})


def test_a_code_follows_a_renamed_dish_but_a_row_number_does_not(unit):
    import_text(unit, "Id,Name,Price,Allergens\npie,Leek Pie,4,none\n2,Plum Tart,3,none")
    pie, nuts, tart = import_text(
        unit, "Id,Name,Price\npie,Leek Pasty,4\n2,Nuts,2\n3,Plum Tart,3"
    ).menu.dishes
    assert (pie.id, tart.id, nuts.id, nuts.allergens) == ("pie", "2", "nuts", None)


def test_a_dish_whose_row_becomes_unparseable_is_kept_unavailable(unit):
    import_text(unit, "Name,Price\nLeek Pie,4\nCod,8")
    cod = import_text(unit, "Name,Price\nLeek Pie,4\nCod,ask").menu.dish_by_id["cod"]
    assert not cod.available


def test_sizes_are_removed_when_a_dish_has_one_price_again(unit):
    import_text(unit, "Name,Price\nChips,Small 2 / Large 3")
    assert import_text(unit, "Name,Price\nChips,2.5").menu.option_groups == ()


def test_kept_options_are_never_read_in_another_currencys_units(unit):
    import_text(unit, "Name,Price,Extras\nChips,2,cheese +1")
    with pytest.raises(UserFacingError, match="cheese is priced in GBP"):
        menu_import.import_menu(unit, "Ada's", parse_csv_menu("Name,Price\nChips,300", "JPY"))


def declare_options(unit, dish_id, **recipe):
    [group] = get_stored_restaurant(unit).menu.get_option_groups(
        get_stored_restaurant(unit).menu.dish_by_id[dish_id]
    )
    options = tuple(replace(option, **recipe) for option in group.options)
    menus.save_group(unit, get_stored_restaurant(unit).id, replace(group, options=options))


def get_pie_options(menu):
    return list(menu.get_options(menu.dish_by_id["pie"]).values())


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Price,Allergens,Options\nPie,4,milk,Extras: gravy +{}",
        "Name,Price,Allergens\nPie,Small {} / Large 7,milk",
        "Name,Price,Options,Option of\nPie,4,Extras,\ngravy,{},,Extras",
    ],
    ids=["in a cell", "from prices", "on a row"],
)
def test_an_update_keeps_the_option_fields_that_the_file_cannot_express(unit, sheet):
    import_text(unit, sheet.format(1))
    recipe = {"allergens": frozenset({Allergen.CELERY}), "ingredients": ("stock",)}
    declare_options(unit, "pie", **recipe, aliases=("the usual",))
    before = get_pie_options(get_stored_restaurant(unit).menu)
    assert import_text(unit, sheet.format(1)).changes == ()
    after = get_pie_options(import_text(unit, sheet.format(2)).menu)
    assert after != before
    assert [replace(o, price=0) for o in after] == [replace(o, price=0) for o in before]


def test_an_options_own_row_can_withdraw_its_declaration(unit):
    sheet = "Name,Price,Allergens,Options,Option of\nPie,4,milk,Extras,\ngravy,1,{},,Extras"
    import_text(unit, sheet.format("none"))
    assert get_pie_options(import_text(unit, sheet.format("(clear)")).menu)[0].allergens is None


def test_two_options_that_become_identical_in_the_file_keep_their_allergens(unit):
    sheet = "Name,Price,Options\nPie,4,Extras: gravy +1\nCod,8,Extras: gravy +{}"
    import_text(unit, sheet.format(2))
    declare_options(unit, "pie", allergens=frozenset())
    declare_options(unit, "cod", allergens=frozenset({Allergen.FISH}))
    assert get_pie_options(import_text(unit, sheet.format(2)).menu)[0].allergens == frozenset()
    menu = import_text(unit, sheet.format(1)).menu
    assert [menu.get_options(dish)["gravy"].allergens for dish in menu.dishes] == [
        frozenset(),
        {Allergen.FISH},
    ]


def test_estimates_stay_estimates_and_never_replace_the_owners_tastes(unit):
    menu = import_text(unit, "Name,Price,Bitter\nChocolate Cake,4,\nLemon Cake,4,1").menu
    for data in (menu_export.export_json(menu), menu_export.export_csv(menu)):
        again = menu_import.import_menu(
            unit, "Ada's", menu_import.read_menu_file(data.encode(), "export")
        )
        assert (again.menu.dishes, again.changes) == (menu.dishes, ())
    cake, lemon = menu.dishes
    assert (cake.tastes_estimated, lemon.tastes) == (True, (0, 0, 0, 1, 0, 0))
    edited = menus.save_dish(unit, get_stored_restaurant(unit).id, replace(cake, name="Beef Stew"))
    assert edited.tastes[0] < cake.tastes[0]


def test_a_haram_dish_under_a_certificate_is_reported(unit):
    import_text(unit, "Name,Price\nLeek Pie,4")
    shop_settings.update_evidence(
        unit, get_stored_restaurant(unit).id, {"standing": "certified", "certifier": "A Board"}
    )
    assert "Pork Pie" in import_text(unit, "Name,Price\nPork Pie,4").conflicts[0]


def test_an_import_that_removes_a_dish_deletes_its_photo(unit):
    pie = import_text(unit, "Name,Price\nLeek Pie,4").menu.dishes[0]
    photo = photos.store_photo(unit, b"pixels")
    menus.save_dish(unit, get_stored_restaurant(unit).id, replace(pie, photo=photo))
    assert photos.load_photo(unit, photo) == b"pixels"
    import_text(unit, "Name,Price\nCod,8")
    assert photos.load_photo(unit, photo) is None
