import json

import pytest

from restaurant.errors import UserFacingError
from restaurant.service.menu_import import read_menu_file
from tests.restaurant.importing.helpers import get_categories, get_prices

PIE = {
    "@id": "#pie",
    "name": {"@value": "Leek &amp; Ale Pie", "@language": "en"},
    "offers": [{"name": "Half", "price": 4.5}, {"name": "Whole", "price": "8"}],
    "nutrition": {"sodiumContent": "0.4 grams", "fatContent": "12 g"},
    "menuAddOn": {"name": "Gravy", "offers": {"price": "0.50"}},
}
TART = {
    "name": "Tart",
    "offers": {
        "priceSpecification": {"price": 3, "priceCurrency": "CHF"},
        "availability": "https://schema.org/SoldOut",
    },
}
MENU = {
    "@type": "Menu",
    "name": "Winter",
    "hasMenuSection": {
        "name": "Mains",
        "hasMenuItem": {"@id": "#pie"},
        "hasMenuSection": [{"name": "Sweets", "hasMenuItem": [TART, {"name": "Catch"}]}],
    },
}


def parse_document(document):
    return read_menu_file(json.dumps(document).encode(), "menu.jsonld")


@pytest.mark.parametrize(
    "document", [{"@graph": [MENU, PIE]}, [PIE, {"@type": "Restaurant", "hasMenu": MENU}]]
)
def test_sections_offers_and_add_ons_are_read(document):
    result = parse_document(document)
    assert get_prices(result) == {"Leek & Ale Pie": {"Half": 450, "Whole": 800}, "Tart": 300}
    assert get_categories(result) == {"Mains": ["Leek & Ale Pie"], "Sweets": ["Tart"]}
    pie, tart = result.menu.dishes
    assert (result.menu.currency, tart.available, result.skipped) == ("CHF", False, ("Catch",))
    assert pie.nutrition == {"fat_g": 12, "sodium_mg": 400}
    assert result.menu.get_options(pie)["gravy"].price == 50


def test_a_link_to_a_menu_is_refused():
    with pytest.raises(UserFacingError, match="has no MenuItem"):
        parse_document({"@type": "Restaurant", "hasMenu": "https://example.com/menu"})
