"""Importing a file into a menu that the owner has edited."""

from dataclasses import replace

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.errors import UserFacingError
from restaurant.importing import menu_export
from restaurant.importing.merging.changes import Consent
from restaurant.importing.merging.formatting import format_prices
from restaurant.ordering.menu import Dish, Option, OptionGroup
from restaurant.service import menu_import, menus, restaurants, shop_settings
from tests.restaurant.importing.helpers import parse_csv_menu

SHEET = """\
Category,Name,Price,Description,Available,Allergens,Options
Mains,Pie,4,Hot,yes,"milk, eggs",Extras: gravy +1
Mains,Chips,Small 2 / Large 3,Salted,yes,none,Extras: gravy +1
Halal evidence,standing,,certified
Halal evidence,certifier,,A Board
"""


class Owner:
    def __init__(self, unit):
        self.unit = unit

    @property
    def restaurant(self):
        return restaurants.require_restaurant(self.unit, "Ada's")

    @property
    def menu(self):
        return self.restaurant.menu

    def import_text(self, text, *accepted):
        return menu_import.import_menu(
            self.unit, "Ada's", parse_csv_menu(text), frozenset(accepted)
        )

    def export_text(self, write=menu_export.export_csv):
        return write(self.menu, menu_import.record_export(self.unit, self.restaurant))

    def get_dish(self, dish_id):
        return self.menu.dish_by_id[dish_id]

    def get_prices(self, dish_id):
        return format_prices(self.menu, self.get_dish(dish_id))

    def edit_dish(self, dish_id, **values):
        menus.save_dish(self.unit, self.restaurant.id, replace(self.get_dish(dish_id), **values))

    def add_dish(self, name, **values):
        menus.save_dish(self.unit, self.restaurant.id, Dish(id="", name=name, **values))

    def add_option(self, group_id, name, price):
        group = self.menu.group_by_id[group_id]
        options = (*group.options, Option(id="", name=name, price=price))
        menus.save_group(self.unit, self.restaurant.id, replace(group, options=options))

    def edit_evidence(self, **values):
        shop_settings.update_evidence(self.unit, self.restaurant.id, values)


@pytest.fixture
def new_owner(application):
    with application.begin_transaction() as unit:
        yield Owner(unit)


@pytest.fixture
def owner(new_owner):
    new_owner.import_text(SHEET)
    return new_owner


def get_consents(outcome):
    return {change.consent for change in outcome.changes} - {None}


def test_an_unchanged_file_undoes_no_edit_even_with_every_consent(owner):
    owner.edit_evidence(standing="not halal")
    dip = OptionGroup(id="", name="Dip", options=(Option(id="", name="Garlic"),))
    dip = menus.save_group(owner.unit, owner.restaurant.id, dip)
    owner.edit_dish("pie", name="Leek Pie", price=450, available=False, description="")
    owner.edit_dish("pie", option_groups=(dip.id,), allergens=frozenset({Allergen.FISH}))
    owner.add_option("priced_size", "Family", 400)
    owner.add_option("extras_gravy", "peas", 50)
    owner.add_dish("Cod", price=800)
    expected = menu_export.export_json(owner.menu)

    outcome = owner.import_text(SHEET, *Consent)

    assert (outcome.changes, menu_export.export_json(owner.menu)) == ((), expected)
    assert ("standing", "not halal", "certified") in [
        (change.path, change.old, change.new) for change in outcome.overridden
    ]


def test_a_dish_that_the_owner_deleted_returns_only_if_edited_and_accepted(owner):
    menus.remove_dish(owner.unit, owner.restaurant.id, "pie")
    assert owner.import_text(SHEET, *Consent).changes == ()
    edited = SHEET.replace("Pie,4", "Pie,5")
    assert len(owner.import_text(edited).menu.dishes) == 1
    assert len(owner.import_text(edited, Consent.CONFLICTS).menu.dishes) == 2


def test_edits_to_different_fields_are_combined(owner):
    owner.edit_dish("pie", description="Very hot", allergens=frozenset(Allergen) - {Allergen.FISH})
    owner.import_text(SHEET.replace("Pie,4", "Pie,5").replace("eggs", "eggs, fish"))
    pie = owner.get_dish("pie")
    assert (pie.price, pie.description, pie.allergens) == (500, "Very hot", set(Allergen))


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("old_text", "new_text", "consent"),
    [
        ("Pie,4", "Pie,6", Consent.CONFLICTS),
        ("milk, eggs", "milk", Consent.ALLERGENS),
        ('Mains,Pie,4,Hot,yes,"milk, eggs",Extras: gravy +1\n', "", Consent.REMOVALS),
        ("none,Extras: gravy +1", "none,(clear)", Consent.REMOVALS),
        ("Small 2 / Large 3", "2.50", Consent.REMOVALS),
        (",certified", ",self certified", Consent.HALAL),
    ],
)
def test_a_change_is_withheld_until_its_own_consent_is_given(owner, old_text, new_text, consent):
    owner.edit_dish("pie", price=500)
    owner.edit_evidence(standing="pork free")
    before, sheet = owner.menu, SHEET.replace(old_text, new_text)
    for accepted in ((), set(Consent) - {consent}):
        assert get_consents(owner.import_text(sheet, *accepted)) == {consent}
        assert (owner.menu.dish_by_id, owner.menu.halal) == (before.dish_by_id, before.halal)
    owner.import_text(sheet, consent)
    assert (owner.menu.dish_by_id, owner.menu.halal) != (before.dish_by_id, before.halal)
    assert owner.import_text(sheet).changes == ()


def test_a_lower_standing_needs_no_consent_but_a_later_expiry_does(owner):
    owner.import_text(SHEET + "Halal evidence,expires,,2030-01-01")
    renewed = owner.import_text(SHEET + "Halal evidence,expires,,2040-01-01")
    assert (get_consents(renewed), owner.menu.halal.expires.year) == ({Consent.HALAL}, 2030)
    owner.import_text(SHEET.replace(",certified", ",not halal"))
    assert owner.menu.halal.standing is HalalStatus.NOT_HALAL


def test_sizes_are_merged_by_total_price(owner):
    owner.add_option("priced_size", "Family", 400)
    owner.import_text(SHEET.replace("Small 2 / Large 3", "Medium 2.50 / Large 3.50"))
    assert set(owner.get_prices("chips").split(" / ")) == {
        *("Small £2.00", "Medium £2.50", "Large £3.50", "Family £6.00")
    }


def test_a_shared_group_stays_shared(owner):
    owner.add_dish("Cod", price=800, option_groups=("extras_gravy",))
    owner.add_option("extras_gravy", "peas", 50)
    owner.import_text(SHEET.replace("+1", "+2") + "Mains,Rice,3,,,,Extras: gravy +2")
    options = owner.menu.group_by_id["extras_gravy"].options
    assert [(option.name, option.price) for option in options] == [("gravy", 200), ("peas", 50)]
    assert len(owner.menu.dishes_by_group["extras_gravy"]) == 4


def test_an_empty_cell_erases_nothing_and_the_clear_marker_does(owner):
    owner.edit_dish("pie", available=False)
    before = owner.get_dish("pie")
    row = 'Hot,yes,"milk, eggs",Extras: gravy +1'
    assert owner.import_text(SHEET.replace(row, ",,,"), *Consent).changes == ()
    assert owner.get_dish("pie") == before
    owner.import_text(SHEET.replace(row, "(clear),,(clear),").replace("Mains,Pie", "(clear),Pie"))
    pie = owner.get_dish("pie")
    assert (pie.category, pie.description, pie.allergens) == ("", "", None)
    assert pie.may_contain == before.allergens


def test_an_unreadable_allergen_cell_withdraws_the_declaration(owner):
    owner.import_text(SHEET.replace("none", "kiwi"))
    assert owner.get_dish("chips").allergens is None


@pytest.mark.parametrize("write", [menu_export.export_csv, menu_export.export_json])
def test_an_export_is_merged_against_the_menu_that_was_exported(owner, write):
    owner.edit_dish("chips", available=False)
    owner.add_dish("Cod", price=800)
    export = owner.export_text(write)
    owner.import_text(SHEET.replace("Pie,4", "Pie,5"))
    owner.edit_dish("chips", available=True)
    owner.edit_dish("pie", available=False)
    owner.edit_evidence(standing="not halal")
    menus.remove_dish(owner.unit, owner.restaurant.id, "cod")
    expected = menu_export.export_json(owner.menu).replace("Salted", "salted")

    outcome = owner.import_text(export.replace("Salted", "salted"), *Consent)

    assert [change.path for change in outcome.changes] == ["description"]
    assert menu_export.export_json(owner.menu) == expected


def test_without_a_baseline_every_difference_needs_consent(new_owner):
    owner = new_owner
    restaurants.create_restaurant(owner.unit, "Ada's", parse_csv_menu(SHEET).menu)
    owner.edit_evidence(standing="not halal")
    owner.edit_dish("pie", price=450, available=False, allergens=frozenset(Allergen))
    owner.add_option("priced_size", "Family", 400)
    owner.edit_dish("chips", description="")
    owner.add_dish("Cod", price=800)
    expected = menu_export.export_json(owner.menu)
    for _ in range(2):
        assert get_consents(owner.import_text(SHEET)) == set(Consent)
        assert menu_export.export_json(owner.menu) == expected


def test_stale_preview_is_rejected(owner):
    result = parse_csv_menu(SHEET.replace("Pie,4", "Pie,6"))
    digest = menu_import.preview_import(owner.unit, "Ada's", result).compute_digest()
    owner.edit_dish("pie", price=500)
    with pytest.raises(menu_import.StalePreviewError):
        menu_import.import_menu(owner.unit, "Ada's", result, frozenset(Consent), digest)
    assert owner.get_dish("pie").price == 500


@pytest.mark.parametrize(
    "header",
    [
        "item,cal,satfat,transfat,chol,allergens",
        "item,kcal,Fibre (g),Sugars per 100g,Zinc,allergens",
        "item,calories,fat,protein,Salt (g),allergens",
        "item,calories,fat,protein,Amount (mg),allergens",
    ],
)
def test_a_nutrient_is_never_a_price(header):
    rows = "Pie,520,0,0,35,milk\nChips,310,1,0,12,none\nCod,400,1,0,80,fish"
    assert not parse_csv_menu(f"{header}\n{rows}").has_prices


@pytest.mark.parametrize(
    "sheet", ["Item,Points\nPie,{}\nCod,35", "Pie,{}.50\nCod,35.00", "Item,Cost\nPie,£{}\nCod,£35"]
)
def test_a_guessed_price_column_creates_a_menu_but_never_changes_one(new_owner, sheet):
    new_owner.import_text(sheet.format(12))
    with pytest.raises(UserFacingError, match="give it the heading Price"):
        new_owner.import_text(sheet.format(20), *Consent)
    new_owner.import_text("Pie,£5\nCod,£8")
    assert new_owner.get_prices("pie") == "£5.00"


def test_a_sheet_without_prices_changes_only_the_details_of_the_dishes_that_it_names(new_owner):
    new_owner.import_text("Name,Price\nPie,4\nChips,2\nCod,7")
    result = new_owner.import_text("dish,contains,may,fat\nPIE,milk,sesame,20\nFlan,eggs,,5")
    pie = new_owner.get_dish("pie")
    assert (pie.name, pie.price, pie.nutrition) == ("Pie", 400, {"fat_g": 20})
    assert (pie.allergens, pie.may_contain) == ({Allergen.MILK}, {Allergen.SESAME})
    assert result.problems == ("No dish is called “Flan”: its row is unused.",)
    new_owner.import_text("Name,Price\nPie,5\nChips,2\nCod,7")
    assert new_owner.get_dish("pie") == replace(pie, price=500)
    assert len(new_owner.menu.dishes) == 3


def test_a_sheet_without_prices_needs_consent_to_remove_an_allergen(owner):
    for accepted, expected in [((), {"milk", "eggs"}), ((Consent.ALLERGENS,), {"milk"})]:
        owner.import_text("Dish,Allergens\nPie,milk", *accepted)
        assert owner.get_dish("pie").allergens == expected


def test_prefixed_allergen_columns_are_a_declaration(new_owner):
    new_owner.import_text("Name,Price\nPie,4")
    headings = [f"allergen_{allergen}" for allergen in Allergen]
    flags = [str(int(allergen is Allergen.TREE_NUTS)) for allergen in Allergen]
    new_owner.import_text(f"name,{','.join(headings)},may_contain_fish\nPie,{','.join(flags)},1")
    pie = new_owner.get_dish("pie")
    assert (pie.allergens, pie.may_contain) == ({Allergen.TREE_NUTS}, {Allergen.FISH})


def test_a_sheet_without_prices_cannot_create_a_restaurant(new_owner):
    with pytest.raises(UserFacingError, match="No dishes with prices"):
        new_owner.import_text("Dish,Allergens\nPie,milk")


def test_each_translation_is_merged_on_its_own(new_owner):
    new_owner.import_text("Name,Name (fr),Name (de),Name (tr),Price\nPie,Tarte,Pastete,Turta,4")
    new_owner.edit_dish(
        "pie", translations=new_owner.get_dish("pie").translations | {"name:ar": "فطيرة"}
    )
    new_owner.import_text("Name,Name (fr),Name (de),Name (tr),Price\nPie,Tourte,,(clear),4")
    expected = {"name:ar": "فطيرة", "name:de": "Pastete", "name:fr": "Tourte"}
    assert new_owner.get_dish("pie").translations == expected
    new_owner.import_text("Name,Price\nPie,4")
    assert new_owner.get_dish("pie").translations == expected


@pytest.mark.parametrize(
    ("write", "filename", "old_text", "new_text"),
    [
        (menu_export.export_csv, "menu.csv", "Traduit", "(clear)"),
        (menu_export.export_json, "menu.json", "Traduit", ""),
        (menu_export.export_json, "menu.json", '"name:fr": "Traduit"', ""),
    ],
)
def test_an_edited_export_clears_translations(owner, write, filename, old_text, new_text):
    translations = {"name:fr": "Traduit"}
    [group] = owner.menu.get_option_groups(owner.get_dish("pie"))
    options = tuple(replace(option, translations=translations) for option in group.options)
    menus.save_group(
        owner.unit, owner.restaurant.id, replace(group, options=options, translations=translations)
    )
    owner.edit_dish("pie", translations=translations)
    assert menu_export.export_json(owner.menu).count("Traduit") == 3
    data = owner.export_text(write).replace(old_text, new_text).encode()
    menu_import.import_menu(
        owner.unit, "Ada's", menu_import.read_menu_file(data, filename), frozenset()
    )
    assert "Traduit" not in menu_export.export_json(owner.menu)
