import pytest

from restaurant.diet.allergens import Allergen
from tests.restaurant.importing.helpers import get_categories, get_prices, parse_csv_menu


def get_off_sale(result):
    return [dish.name for dish in result.menu.dishes if not dish.available]


@pytest.mark.parametrize(
    "words",
    [
        "Handle,SKU,Name,Category,Description,By weight,Option {} name,Option {} value,Cost,Sold,Price",
        "Рукоятка,Арт,Имя,Раздел,Текст,На вес,Опция {} имя,Опция {} значение,Закупка,В продаже,Сумма",
    ],
)
def test_loyverse_columns_are_found_by_position_in_any_language(words):
    *first, name, value, cost, sold, price = words.split(",")
    options = [heading.format(n) for n in "123" for heading in (name, value)]
    stores = [f"{heading} [{store}]" for store in ("Quay", "Hill") for heading in (sold, price)]
    result = parse_csv_menu(f"""
        {",".join([*first, *options, cost, *stores])}
        pie,1,Leek Pie,Pies,Hot,N,Size,Wee,,,,,1.00,Y,4.00,Y,9.00
        pie,2,,,,N,,Huge,,,,,2.00,Y,6.50,Y,9.00
        box,3,Lunch Box,,,N,,,,,,,2.00,Y,7.00,N,9.00
        ,,,,,,,,,,,,0.50,,,,
        tart,4,Plum Tart,Sweets,,N,,,,,,,1.00,N,3.00,Y,9.00
    """)
    assert get_prices(result) == {
        "Leek Pie": {"Wee": 400, "Huge": 650},
        "Lunch Box": 700,
        "Plum Tart": 300,
    }
    assert get_categories(result)[""] == ["Lunch Box"]
    assert get_off_sale(result) == ["Plum Tart"]
    assert ["those of “Quay”" in problem for problem in result.problems] == [True]


@pytest.mark.parametrize(
    "header",
    [
        "Token,Item Name,Variation Name,Categories,Square Online Item Visibility,Price,Archived",
        "Jeton,Nom de l’article,Nom de la variante,Catégories,Visibilité,Prix,Archivé",
        "トークン,商品名,バリエーション名,カテゴリ,表示,価格,アーカイブ済み",
    ],
)
def test_square_variations_are_sizes_and_only_archived_items_are_off_sale(header):
    result = parse_csv_menu(f"""
        {header}
        A,Buns,2,Bakes,hidden,3.00,N
        B,Buns,6,Bakes,hidden,8.00,N
        C,Cake,Regular,Bakes,visible,variable,N
        D,Scone,Regular,Bakes,visible,2.00,Y
        E,Tea,Regular,Drinks,visible,1.00,Y
        F,Tea,Regular,Drinks,unavailable,1.50,N
    """)
    assert get_prices(result) == {"Buns": {"2": 300, "6": 800}, "Scone": 200, "Tea": 150}
    assert (get_off_sale(result), result.skipped) == (["Scone"], ("Cake",))


@pytest.mark.parametrize(
    "header",
    [
        "Handle,Title,Type,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,"
        "Variant Inventory Policy,Variant Price,Status",
        "URL handle,Title,Type,Option1 value,Inventory tracker,Inventory quantity,"
        "Continue selling when out of stock,Price,Status",
    ],
)
def test_shopify_variants_inherit_from_the_first_row(header):
    result = parse_csv_menu(f"""
        {header},allergens (product.metafields.custom.allergens)
        jam,Jam,Jars,Plum,,0,deny,4.00,active,sulphites
        jam,,,Fig,,0,deny,5.00,,
        jam,,,,,,,,,
        curd,Curd,Jars,Lemon,,0,deny,3.00,draft,
        curd,,,Lime,,0,deny,3.50,,
        honey,Honey,Jars,Default Title,shopify,0,deny,6.00,active,
    """)
    assert get_prices(result) == {
        "Jam": {"Plum": 400, "Fig": 500},
        "Curd": {"Lemon": 300, "Lime": 350},
        "Honey": 600,
    }
    assert (get_off_sale(result), result.problems) == (["Curd", "Honey"], ())
    assert result.menu.dishes[0].allergens == {Allergen.SULPHITES}


def test_toast_modifiers_are_options_and_never_dishes():
    result = parse_csv_menu("""
        Item ID,GUID,Name,Number,Base Price,Archived,Modifier
        11,a-1,Melt,12,8.00,No,No
        13,a-2,No onion,14,0.00,No,Yes
        15,a-3,Add egg,16,1.00,No,Yes
        17,a-4,Add kale,18,1.00,Yes,Yes
        19,a-5,Wrap,20,7.00,Yes,No
    """)
    assert (get_prices(result), get_off_sale(result)) == ({"Melt": 800, "Wrap": 700}, ["Wrap"])
    [group] = result.menu.option_groups
    assert {option.name: option.price for option in group.options} == {
        "No onion": 0,
        "Add egg": 100,
    }
    assert result.menu.dishes[0].aliases == ()


def test_columns_that_the_owner_added_to_an_export_are_read():
    result = parse_csv_menu("""
        GUID,Name,Base Price,Sold out,Options,Vegan
        a-1,Melt,8.00,yes,Extras: egg +1,no
        a-2,Wrap,7.00,,,yes
    """)
    melt, wrap = result.menu.dishes
    assert (get_off_sale(result), wrap.diets) == (["Melt"], ("vegan",))
    assert result.menu.get_options(melt)["egg"].price == 100
