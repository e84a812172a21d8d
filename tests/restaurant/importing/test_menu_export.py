import io
import json
import operator
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from restaurant.importing import halal_evidence, menu_export
from restaurant.ordering.menu import DietTag
from restaurant.service.menu_import import read_menu_file

WRITERS = {
    "menu.json": lambda menu: menu_export.export_json(menu).encode(),
    "menu.csv": lambda menu: menu_export.export_csv(menu).encode(),
    "menu.xlsx": menu_export.export_xlsx,
}
SPECIAL_TEXTS = st.sampled_from(
    [
        *("=SUM(A1)", "-Pie-", "@home", "Chef_s *Hot* <Wings> & Rice", 'The "Big" One', "1. Soup"),
        *(
            "Tea / Coffee",
            "만두 Dumplings",
            "salt, coarse",
            "Total",
            "Price",
            "Large",
            "MAINS",
            "65",
        ),
    ]
)
PRICES = st.decimals("0.001", 2000, places=3).map(str)
HOURS = st.sampled_from(["Mo-Fr 12:00-15:00", "Sa 18:00-02:00; Su 10:00-12:00,14:00-16:00"])
NAME_TRANSLATIONS = st.dictionaries(
    st.sampled_from(["name:ar", "name:en", "name:id"]), SPECIAL_TEXTS
)
OPTIONS = st.fixed_dictionaries(
    {"name": SPECIAL_TEXTS},
    optional={
        "price": PRICES,
        "translations": NAME_TRANSLATIONS,
        "item": st.just("part"),
        "available": st.booleans(),
        "prices": st.dictionaries(st.sampled_from(["small", "12"]), PRICES),
    },
)
PROMOTIONS = st.builds(
    operator.or_,
    st.fixed_dictionaries({"amount": PRICES})
    | st.fixed_dictionaries({"percent": st.sampled_from(["10", "12.5", "100"])}),
    st.fixed_dictionaries(
        {"name": SPECIAL_TEXTS},
        optional={
            "code": st.sampled_from(["SAVE-5", "007"]),
            "minimum": PRICES,
            "items": st.just(["part", "deal"]),
            "categories": st.just(["Hot, cold"]),
            "hours": HOURS,
            "expires": st.just("2030-01-02"),
            "once_per_customer": st.booleans(),
        },
    ),
)
ITEMS = st.fixed_dictionaries(
    {"name": SPECIAL_TEXTS, "price": st.decimals(0, 2000, places=3).map(str)},
    optional={
        "category": SPECIAL_TEXTS,
        "description": SPECIAL_TEXTS,
        "translations": st.dictionaries(
            st.sampled_from(["name:en", "name:id", "description:fr", "category:en"]), SPECIAL_TEXTS
        ),
        "available": st.booleans(),
        "hours": HOURS,
        "diets": st.lists(st.sampled_from(DietTag)),
        "aliases": st.lists(SPECIAL_TEXTS, max_size=2),
        "ingredients": st.lists(SPECIAL_TEXTS, max_size=2),
        "allergens": st.lists(st.sampled_from(["milk", "tree_nuts"])),
        "may_contain": st.lists(st.just("eggs")),
        "tastes": st.fixed_dictionaries({t: st.integers(0, 9) for t in ("sweet", "sour", "umami")}),
        "nutrition": st.fixed_dictionaries({"sodium_mg": st.sampled_from([0, 1.25, 1200])}),
    },
)


def assert_round_trip(menu, filename):
    result = read_menu_file(WRITERS[filename](menu), filename)
    assert menu_export.export_json(result.menu) == menu_export.export_json(menu)
    assert result.problems == ()


@pytest.mark.parametrize("filename", WRITERS)
def test_options_and_evidence_round_trip(filename):
    menu = menu_export.create_template_menu("JPY")
    evidence_fields = {
        "standing": "certified",
        "certifier": "A Board",
        "expires": "2030-01-02",
        "stunned": "no",
    }
    assert_round_trip(
        replace(menu, halal=halal_evidence.update_evidence(menu.halal, evidence_fields)), filename
    )


@pytest.mark.parametrize("filename", WRITERS)
@settings(max_examples=25)
@given(items=st.lists(ITEMS, min_size=1, max_size=4))
def test_special_characters_round_trip(filename, items):
    document = json.dumps({"currency": "KWD", "items": items})
    assert_round_trip(read_menu_file(document.encode(), "menu.json").menu, filename)


@st.composite
def generate_deal_menu(draw):
    first, *others = draw(st.lists(OPTIONS, min_size=1, max_size=3))
    min_count = draw(st.integers(0, 3))
    group = {
        "id": "slot",
        "name": draw(SPECIAL_TEXTS | st.sampled_from(["Choose 2", "Extras"])),
        "translations": draw(NAME_TRANSLATIONS),
        "multi": True,
        "min": min_count,
        "max": draw(st.none() | st.integers(max(min_count, 1), 4)),
        "free": draw(st.integers(0, 2)),
        "halves": draw(st.booleans()),
        "options": [first | {"default": draw(st.booleans())}, *others],
    }
    sizes = {"id": "size", "options": [{"name": "small"}, {"name": "12"}]}
    part = {"id": "part", "name": "Dal (VG)", "price": "2", "category": "Hot, cold"}
    deal = draw(ITEMS) | {"id": "deal", "option_groups": ["size", "slot"]}
    promotions = draw(st.lists(PROMOTIONS, max_size=1))
    document = {"items": [part, deal], "option_groups": [sizes, group], "promotions": promotions}
    return read_menu_file(json.dumps(document).encode(), "menu.json", "KWD").menu


@pytest.mark.parametrize("filename", WRITERS)
@settings(max_examples=40)
@given(menu=generate_deal_menu())
def test_deals_and_promotions_round_trip(filename, menu):
    assert_round_trip(menu, filename)


def test_no_name_becomes_a_formula():
    menu = menu_export.create_template_menu("GBP")
    menu = replace(menu, dishes=(replace(menu.dishes[0], name="=1+1"),))
    cell = openpyxl.load_workbook(io.BytesIO(menu_export.export_xlsx(menu))).active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert ",'=1+1," in menu_export.export_csv(menu)
