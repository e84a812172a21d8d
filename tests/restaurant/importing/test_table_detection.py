import pytest

from restaurant.errors import UserFacingError
from restaurant.service.menu_import import read_menu_file
from tests.restaurant.importing.helpers import (
    build_xlsx,
    get_categories,
    get_prices,
    parse_csv_menu,
)

PIES = {"Leek Pie": 450, "Plum Tart": 300, "Hot Pot": 925}


@pytest.mark.parametrize(
    "text",
    [
        "Price,Dish\n4.5,Leek Pie\n3,Plum Tart\n9.25,Hot Pot",
        "Ada's Cafe,\nPrice list,2027\n\nITEM NAME,Price (£)\nLeek Pie,4.5\n,\nPlum Tart,3\nHot Pot,9.25",
        "Gericht;Preis\nLeek Pie;4,50\nPlum Tart;3\nHot Pot;9,25\nSumme;16,75",
        "الصنف,السعر\nLeek Pie,4.5\nPlum Tart,3\nHot Pot,9.25",
        "Saig,Pris y pryd\nLeek Pie,4.5\nPlum Tart,3\nHot Pot,9.25",
        "Réttur,Verð\nLeek Pie,4.5\nPlum Tart,3\nHot Pot,9.25",
        "Leek Pie,4.5\nPlum Tart,3\nHot Pot,9.25",
        "1,Leek Pie,4.5,420\n2,Plum Tart,3,310\n3,Hot Pot,9.25,800",
        "Leek Pie ..... £4.50\nPlum Tart - £3\nHot Pot 9.25",
        "Item,Description,Cost,Sell Price\n101,Leek Pie,1,4.5\n102,Plum Tart,1,3\n107,Hot Pot,2,9.25",
        "itemName,price_cents\nLeek Pie,450\nPlum Tart,300\nHot Pot,925",
        "Name,Price ex VAT,Price inc VAT\nLeek Pie,4,4.5\nPlum Tart,2,3\nHot Pot,8,9.25",
        "Bezeichnung,EK,VK\nLeek Pie,1.5,4.5\nPlum Tart,1.2,3\nHot Pot,2.5,9.25",
        "Nama,Harga Modal,Harga Jual\nLeek Pie,4,4.5\nPlum Tart,2,3\nHot Pot,8,9.25",
        "商品名,価格(税抜),価格(税込)\nLeek Pie,4,4.5\nPlum Tart,2,3\nHot Pot,8,9.25",
        "Name,Deliveroo price,Shop price\nLeek Pie,5,4.5\nPlum Tart,4,3\nHot Pot,10,9.25",
        "Name,Cost,Discounted price\nLeek Pie,1,4.5\nPlum Tart,2,3\nHot Pot,2,9.25",
        "Ref,Name,Price,Tax (8.25%)\nAB,Leek Pie,4.5,Y\nCD,Plum Tart,3,Y\nEF,Hot Pot,9.25,Y",
        "Name,Price EUR,Price GBP\nLeek Pie,5,4.5\nPlum Tart,4,3\nHot Pot,10,9.25",
        "S.No,Particulars,Rate\n1,Leek Pie,4.5\n2,Plum Tart,3\n3,Hot Pot,9.25",
        "Name,Price\nLeek Pie,4.5\nName,Price\nPlum Tart,3\nHot Pot,9.25",
        "Name,Price,,Name,Price\nLeek Pie,4.5,,Hot Pot,9.25\nPlum Tart,3,,,",
        "Leek Pie,4.5,,Hot Pot,9.25\nPlum Tart,3,,,",
    ],
)
def test_the_same_dishes_are_found_however_the_sheet_is_laid_out(text):
    result = parse_csv_menu(text)
    assert (get_prices(result), list(get_categories(result)), result.problems) == (
        PIES,
        [""],
        (),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Name,Price\nPies,\nLeek Pie,4\nFish Pie,5\n,\nAfters,\nPlum Tart,3",
        "Name,Price\n--- Pies ---\nLeek Pie,4\nFish Pie,5\n--- Afters ---\nPlum Tart,3",
        "Category,Name,Price\nPies,,\n,Leek Pie,4\n,Fish Pie,5\nAfters,,\n,Plum Tart,3",
        "Category,Name,Price\nPies,Leek Pie,4\n,Fish Pie,5\nAfters,Plum Tart,3",
        "Category,Name,Price\nPies,Leek Pie,4\nPIES.,Fish Pie,5\nAfters,Plum Tart,3",
        "Pies,Price\nLeek Pie,4\nFish Pie,5\nAfters,Price\nPlum Tart,3",
        "Ada's\nPies\nName,Price\nLeek Pie,4\nFish Pie,5\nAfters\nName,Price\nPlum Tart,3",
        "Ada's\nPies\nLeek Pie,4\nFish Pie,5\nAfters\nPlum Tart,3",
        "Pies,,,Afters,\nName,Price,,Name,Price\nLeek Pie,4,,Plum Tart,3\nFish Pie,5,,,",
        "Pies,Leek Pie,4\nPies,Fish Pie,5\nAfters,Plum Tart,3",
    ],
)
def test_categories_are_found_wherever_they_are_written(text):
    assert get_categories(parse_csv_menu(text)) == {
        "Pies": ["Leek Pie", "Fish Pie"],
        "Afters": ["Plum Tart"],
    }


def test_sheets_are_categories_and_one_without_dishes_is_skipped():
    data = build_xlsx(
        Pies=[("Name", "Price"), ("Leek Pie", 4)],
        Afters=[("Dish", "Price"), ("Plum Tart", 3)],
        Wages=[("Ada", 12.5), ("Bo", 11.5)],
    )
    result = read_menu_file(data, "menu.xlsx", "GBP")
    assert get_categories(result) == {"Pies": ["Leek Pie"], "Afters": ["Plum Tart"]}
    assert any("Wages" in note for note in result.notes)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Small,Large\nChips,2,3.5\nPeas,1,-",
        "Name,Price (Small),Price (Large)\nChips,2,3.5\nPeas,1,0",
        "Name,Price,\n,S,L\nChips,2,3.5\nPeas,1,",
        "Name,Price (Small/Large)\nChips,2/3.5\nPeas,1",
        "Name,Price\nChips (Small / Large),2 / 3.5\nPeas,1",
        "Name,Price\nChips,Small 2 / Large 3.5\nPeas,1",
        "Token,Item Name,Variation Name,Price\nA,Chips,Small,2\nB,Chips,Large,3.5\nC,Peas,Regular,1",
        "Handle,Title,Option1 Value,Variant Price\nc,Chips,Small,2\nc,,Large,3.5\np,Peas,Default Title,1",
        "Name,Price\nSIDES,\nChips,\nSmall,2\nLarge,3.5\nPeas,1",
        "Name,Price\nChips,\"{'Small': 2, 'Large': 3.5}\"\nPeas,1.0000000000000002",
        "Name,Sizes,Prices\nChips,Small|Large,2|3.5\nPeas,,1",
        "Name,Size 1,Price 1,Size 2,Price 2\nChips,Small,2,Large,3.5\nPeas,,1,,",
        "Name,Price,Variation,Variation Price\nChips,0,Small,2\nChips,0,Large,3.5\nPeas,1,,",
        "Name,Price,Attribute 1 value(s)\nChips,,S\nChips - Small,2,Small\nChips - Large,3.5,Large\nPeas,1,",
        "Name,Small,Large,Zusatzstoffe\nChips,2,3.5,1.2\nPeas,1,,2.3",
        "Item,Qty,Price\nChips,Small,2\nChips,Large,3.5\nPeas,,1",
        "Peas,1.00,\nFried,Small,Large\nChips,2,3.5",
    ],
)
def test_sizes_become_a_required_choice_however_they_are_written(text):
    assert get_prices(parse_csv_menu(text)) == {"Chips": {"Small": 200, "Large": 350}, "Peas": 100}


def test_each_section_can_have_its_own_sizes():
    result = parse_csv_menu('''
        Name,Price,
        Pizzas,"10""","12"""
        Funghi,8,10
        Curries,Chicken,Lamb
        Bhuna,9,11
    ''')
    assert get_prices(result) == {
        "Funghi": {'10"': 800, '12"': 1000},
        "Bhuna": {"Chicken": 900, "Lamb": 1100},
    }
    assert list(get_categories(result)) == ["Pizzas", "Curries"]


def test_a_description_on_the_line_below_belongs_to_its_dish():
    result = parse_csv_menu('Name,Price\nLeek Pie,4\n"leeks, cream, thyme",\nFish Pie,5')
    assert [dish.description for dish in result.menu.dishes] == ["leeks, cream, thyme", ""]


def test_ambiguous_price_columns_without_a_header_raise():
    with pytest.raises(UserFacingError, match="Put Name and Price above"):
        parse_csv_menu("Leek Pie,40,300\nPlum Tart,30,250\nHot Pot,90,700")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Price\nPie,4\nTart (SOLD OUT),3",
        "Name,Price\nPie,4\nTart - sold out,3",
        "Name,Price,Notes\nPie,4,new\nTart,3,Sold out",
        "Name,Price,Inventory\nPie,4,InStock\nTart,3,OutOfStock",
        "Name,Price,Published\nPie,4,1\nTart,3,-1",
        "Name,Price,Available for sale [Ada's]\nPie,4,Y\nTart,3,N",
    ],
)
def test_sold_out_marker_is_detected_in_any_column(text):
    assert {d.name: d.available for d in parse_csv_menu(text).menu.dishes} == {
        "Pie": True,
        "Tart": False,
    }


def test_short_lines_under_most_dishes_are_their_descriptions():
    result = parse_csv_menu("""
        Name,Price
        Pies,
        Leek Pie,4
        Baked each morning,
        Fish Pie,5
        Smoked haddock,
        Sweet Things,
        Plum Tart,3""")
    assert get_categories(result) == {
        "Pies": ["Leek Pie", "Fish Pie"],
        "Sweet Things": ["Plum Tart"],
    }
    assert result.menu.dishes[1].description == "Smoked haddock"


def test_two_variant_columns_combine_into_one_label():
    result = parse_csv_menu("""
        Title,Option1 Value,Option2 Name,Option2 Value,Variant Price
        Pie,Small,Filling,Leek,4
        ,Small,,Fish,5
        ,Large,,Leek,6""")
    assert get_prices(result) == {"Pie": {"Small Leek": 400, "Small Fish": 500, "Large Leek": 600}}


def test_modifier_sheet_is_not_imported_as_dishes():
    data = build_xlsx(
        Items=[("Name", "Price", "Printers"), ("Pie", 4, "Bar"), (None, None, "Till"), ("Tart", 3)],
        Modifiers=[("Modifier", "Price"), ("Gravy", 0.5)],
    )
    assert get_categories(read_menu_file(data, "menu.xlsx", "GBP")) == {"": ["Pie", "Tart"]}


@pytest.mark.parametrize(
    ("cell", "currency", "expected"),
    [
        ("1만2천원", "KRW", {"Stew": 12_000}),
        ("1.5万", "JPY", {"Stew": 15_000}),
        ("350 fils", "KWD", {"Stew": 350}),
        ("£15 (serves 2)", "GBP", {"Stew (serves 2)": 1500}),
        ("5 / large 7", "GBP", {"Stew": {"Regular": 500, "large": 700}}),
        ("5 small / 7", "GBP", {"Stew": {"small": 500, "Regular": 700}}),
        ("£5 (large 7)", "GBP", {"Stew": {"Regular": 500, "large": 700}}),
    ],
)
def test_labels_and_counts_attach_to_their_own_price(cell, currency, expected):
    assert get_prices(parse_csv_menu(f"Name,Price\nStew,{cell}", currency)) == expected


def test_separator_rows_are_dropped_from_a_file_without_a_header():
    dishes = ["0.3l,Leek soup,£3", "150g,Fish pie,£8", "200g,Plum tart,£4"]
    result = parse_csv_menu("\nB,R,E,A,K\n".join(["", *dishes, "---,---,---"]))
    assert get_prices(result) == {"Leek soup": 300, "Fish pie": 800, "Plum tart": 400}
    assert (list(result.menu.categories), result.problems) == ([""], ())


def test_a_separate_sheet_of_allergens_applies_to_the_dishes_of_its_workbook():
    data = build_xlsx(
        Menu=[["Name", "Price"], ["Pie", 4], ["Tea", 2]],
        Allergens=[["Dish", "Contains"], ["pie", "milk"]],
    )
    dishes = read_menu_file(data, "menu.xlsx", "GBP").menu.dishes
    assert [dish.allergens for dish in dishes] == [{"milk"}, None]
