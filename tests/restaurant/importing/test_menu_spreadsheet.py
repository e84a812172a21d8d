import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from restaurant.diet.allergens import Allergen
from restaurant.errors import UserFacingError
from restaurant.service.menu_import import read_menu_file
from tests.restaurant.importing.helpers import get_prices, parse_csv_menu

MILK, GLUTEN, SESAME = Allergen.MILK, Allergen.GLUTEN, Allergen.SESAME


@pytest.mark.parametrize("price", ["Market price", "", "8-12", "4,50", "€4.00"])
def test_row_with_an_invalid_price_is_reported_and_skipped(price):
    result = parse_csv_menu(f"Name,Price\nLobster,{price}\nLeek Pie,£4\nPlum Tart,£3")
    assert get_prices(result) == {"Leek Pie": 400, "Plum Tart": 300}
    assert [p.split(" is not imported")[0] for p in result.problems] == ["Row 2: “Lobster”"]


def test_unpriced_dish_is_not_a_section_among_upper_case_sections():
    result = parse_csv_menu("Name,Price\nFISH,\nLobster,\nCod,9\nAFTERS,\nPlum Tart,3")
    assert list(result.menu.categories) == ["FISH", "AFTERS"]
    assert "Lobster" in result.problems[0]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Beef or Lamb Pie", ["Beef Pie", "Lamb Pie"]),
        ("Tea / Filter Coffee", ["Tea", "Filter Coffee"]),
        ("Chicken Wrap / Lamb", ["Chicken Wrap", "Lamb Wrap"]),
        ("Noodle Broth / Prawn", ["Noodle Broth", "Noodle Broth (Prawn)"]),
    ],
)
def test_alternatives_with_a_price_each_are_separate_dishes(name, expected):
    assert list(get_prices(parse_csv_menu(f"Name,Price\n{name},6/5")).items()) == [
        (expected[0], 600),
        (expected[1], 500),
    ]


def test_unlabelled_prices_are_labelled_by_amount_with_a_warning():
    result = parse_csv_menu("Name,Price\nHot Pot,6/9")
    assert get_prices(result) == {"Hot Pot": {"£6.00 portion": 600, "£9.00 portion": 900}}
    assert "large" in result.menu.option_groups[0].options[1].aliases
    assert "have no names" in result.problems[0]


def test_equal_names_are_disambiguated_and_duplicates_dropped():
    result = parse_csv_menu("Category,Name,Price\nStarters,Kofta,5\nMains,Kofta,11\nMains,Kofta,11")
    assert get_prices(result) == {"Kofta (Starters)": 500, "Kofta (Mains)": 1100}
    assert all("Kofta" in dish.aliases for dish in result.menu.dishes)


@pytest.mark.parametrize(
    "text",
    [
        "name_ko,name_en,price\n만두,Dumplings,5",
        "Korean,English,Price\n만두,Dumplings,5",
        "Name,Price\nDumplings (만두),5",
        "Name,Price\n만두 / Dumplings,5",
        'Name,Price\n"만두\nDumplings",5',
        "만두,Dumplings,5\n김밥,Rice Rolls,4.5\n",
    ],
)
def test_a_second_language_becomes_an_alias(text):
    dish = parse_csv_menu(text).menu.dishes[0]
    assert (dish.name, "만두" in dish.aliases) == ("Dumplings", True)


def test_item_numbers_become_aliases_but_numbers_in_names_stay():
    dishes = parse_csv_menu("Name,Price\n1. Won Ton,4\n2. Ribs,6\n2a. Toast,5").menu.dishes
    assert (dishes[2].name, "number 2a" in dishes[2].aliases) == ("Toast", True)
    names = list(
        get_prices(
            parse_csv_menu("Name,Price\n7 Spice Tofu,1\n6 Wings,4\n12 Wings,7\n3 Bean Salad,4")
        )
    )
    assert names == ["7 Spice Tofu", "6 Wings", "12 Wings", "3 Bean Salad"]


@pytest.mark.parametrize(
    ("heading", "on", "off"),
    [
        ("Available", "", "N"),
        ("Status", "Active", "Sold out"),
        ("Sold out", "", "x"),
        ("In stock?", "12", "0"),
    ],
)
def test_availability_is_read_from_any_kind_of_flag(heading, on, off):
    dishes = parse_csv_menu(f"Name,Price,{heading}\nPie,4,{on}\nTart,3,{off}").menu.dishes
    assert [dish.available for dish in dishes] == [True, False]


@pytest.mark.parametrize(
    ("cell", "contains", "may_contain"),
    [
        ("", None, set()),
        ("-", None, set()),
        ("N/A", None, set()),
        ("none", set(), set()),
        ("Dairy & wheat", {MILK, GLUTEN}, set()),
        ("milk; may contain sesame", {MILK}, {SESAME}),
        ("may contain sesame", None, {SESAME}),
        ("milk; G", None, {MILK}),
        ("gluten free", None, set()),
    ],
)
def test_only_an_explicit_declaration_marks_a_dish_allergen_free(cell, contains, may_contain):
    dish = parse_csv_menu(f"Name,Price,Allergens\nPie,4,{cell}").menu.dishes[0]
    assert (dish.allergens, dish.may_contain) == (contains, may_contain)


def test_allergen_matrix_declares_only_with_all_fourteen_columns():
    header = ",".join(allergen.label for allergen in Allergen)
    ticks = ",".join("✓" if allergen is MILK else "" for allergen in Allergen)
    pie, tart = parse_csv_menu(f"Name,Price,{header}\nPie,4,{ticks}\nTart,3").menu.dishes
    assert (pie.allergens, tart.allergens) == ({MILK}, None)
    pie = parse_csv_menu("Name,Price,Milk,Gluten,Sesame\nPie,4,yes,no,no").menu.dishes[0]
    assert (pie.allergens, pie.may_contain) == (None, {MILK})


def test_option_groups_can_be_defined_inline():
    menu = parse_csv_menu("""
        Name;Price;Options
        Pie;4,00;"Crust (required): plain, rye +0,50 | Extras: peas +1, gravy"
    """).menu
    assert [
        (group.name, group.required, group.multi, {o.name: o.price for o in group.options})
        for group in menu.get_option_groups(menu.dishes[0])
    ] == [
        ("Crust", True, False, {"plain": 0, "rye": 50}),
        ("Extras", False, True, {"peas": 100, "gravy": 0}),
    ]


def test_invalid_attribute_does_not_skip_the_row():
    result = parse_csv_menu("Name,Price,Meals,Sweet,Sour,Sodium (g)\nTart,3,elevenses,3,1,0.4")
    tart = result.menu.dishes[0]
    assert (tart.meals, tart.tastes, tart.nutrition) == (
        (),
        (0.75, 0, 0.25, 0, 0, 0),
        {"sodium_mg": 400},
    )
    assert result.problems[0].startswith("Row 2, meals: “elevenses”")


def test_currency_is_detected_and_a_fallback_is_reported():
    marked = parse_csv_menu("Name,Price\nPie,4 €", None)
    assert (marked.menu.currency, marked.problems) == ("EUR", ())
    assert "does not name its currency" in parse_csv_menu("Name,Price\nPie,4", None).problems[0]
    with pytest.raises(UserFacingError, match="in EUR, not in GBP"):
        parse_csv_menu("Name,Price (EUR)\nPie,4")


WORDS = st.sampled_from(
    [
        *(
            "Name",
            "Price",
            "Small",
            "Large",
            "Category",
            "Options",
            "Option of",
            "Size",
            "Id",
            "Sweet",
        ),
        *(
            "Allergens",
            "Sodium",
            "Available",
            "Milk",
            "Pie",
            "A / B",
            "(x/y)",
            "MAINS",
            "만두 Pie",
            "",
            "",
        ),
        *(
            "4",
            "4.50",
            "1,250",
            "5/7",
            "£3",
            "²",
            "٣",
            "x: a +1, b",
            "Halal evidence",
            "()",
            "/",
            "1. a",
        ),
    ]
)
CELLS = st.one_of(WORDS, WORDS, st.text(max_size=8), st.builds("{} {}".format, WORDS, WORDS))
ROWS = st.lists(st.lists(CELLS, max_size=5).map(";".join), max_size=6).map("\n".join)
FILES = st.one_of(
    st.binary(max_size=200),
    st.binary(max_size=50).map(b"PK\x03\x04".__add__),
    st.text().map(str.encode),
    ROWS.map(str.encode),
    ROWS.map(lambda rows: f"Name;Price;Options;Sodium\n{rows}".encode()),
)


@settings(max_examples=250)
@given(FILES, st.sampled_from(["menu.csv", "menu.csv", "menu.json"]))
def test_any_file_gives_a_valid_menu_or_a_user_facing_error(data, filename):
    try:
        menu = read_menu_file(data, filename, "GBP").menu
    except UserFacingError:
        return
    assert len(menu.dish_by_id) == len(menu.dishes) > 0
    for dish in menu.dishes:
        assert dish.name
        assert dish.price >= 0
        assert len(menu.get_options(dish)) == sum(
            len(g.options) for g in menu.get_option_groups(dish)
        )
