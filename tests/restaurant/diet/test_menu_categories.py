from datetime import date

import pytest

from restaurant.diet.composition import analyze_dish
from restaurant.diet.halal import assess_halal, evaluate_assurance
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.diet.profile import DietaryProfile
from tests.support import make_dish

CERTIFIED = evaluate_assurance(
    HalalEvidence(HalalStatus.CERTIFIED), DietaryProfile(), date(2027, 3, 5)
)


def get_verdict(name, category="", ingredients="", description=""):
    composition = analyze_dish(make_dish(name, 100, ingredients=ingredients), description, category)
    return assess_halal(composition, DietaryProfile(), CERTIFIED).verdict


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Harbour Gold 650ml", "Beers"),
        ("Casa Verde", "Red Wine"),
        ("Casa Verde", "Red & White Wines"),
        ("Strawberry & Lime", "Beers and Ciders"),
        ("Coffee", "Liqueurs"),
        ("Old Tom", "Spirits"),
        ("Jack & Coke", "Spirits"),
        ("Della Casa", "Vini Rossi"),
        ("Hausmarke", "Biere vom Fass"),
        ("Sweet and Sour", "Pork Dishes"),
        ("Sweet and Sour", "猪肉类"),
    ],
)
def test_pork_or_alcohol_category_overrides_certificate(name, category):
    assert get_verdict(name, category) == "haram"


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Harbour Gold", "Beers & Soft Drinks"),
        ("Jack & Coke", "Beers & Soft Drinks"),
        ("Casa Verde", "Reds"),
        ("Villa Nova", "Sparkling"),
        ("Harbour Gold", "Bar"),
        ("Rose", "Wine / Softs"),
        ("Blue Horizon", "Cocktails"),
        ("Harbour Gold", "On Tap"),
        ("Blue Horizon", "Cocktails & Mocktails"),
        ("House Special", "Beef & Pork"),
    ],
)
def test_a_certificate_does_not_cover_an_unidentified_dish_of_a_mixed_category(name, category):
    assert get_verdict(name, category) == "doubtful"


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Root Beer", "Beers"),
        ("Ginger Beer 330ml", "Beers"),
        ("Fentimans Lemonade", "Beers & Soft Drinks"),
        ("Orange Juice", "Beers & Soft Drinks"),
        ("Lime & Soda", "Beers & Soft Drinks"),
        ("Virgin Sunrise", "Cocktails"),
        ("Blue Horizon", "Mocktails"),
        ("Mojito", "Mocktails"),
        ("Mojito", "Non-Alcoholic Cocktails"),
        ("Mojito", "Soft Drinks"),
        ("Margarita", "Pizzas"),
        ("Thali", "Spirit of India"),
        ("Classic", "Prawn Cocktails"),
        ("Beef Chow Fun", "Beef & Pork"),
        ("House Special", "No Pork or Alcohol"),
        ("Masala Peanuts", "Beer Snacks"),
        ("Efes Mixed Grill", "Grills"),
        ("Manhattan Burger", "Burgers"),
        ("Kingfisher Curry", "Mains"),
        ("Rosé Tteokbokki", "Mains"),
    ],
)
def test_ordinary_dishes_and_soft_drinks_stay_halal(name, category):
    assert get_verdict(name, category) == "halal"


def test_a_list_of_ingredients_identifies_a_cocktail_but_not_a_wine():
    assert get_verdict("Blue Horizon", "Cocktails", "lime, mint, soda") == "halal"
    assert get_verdict("Casa Verde", "Wines", "grapes") == "haram"
    assert get_verdict("Casa Verde", "Wines & Juices", "grapes") == "doubtful"


def test_ingredient_list_resolves_bacon_in_category():
    assert get_verdict("The Classic", "Bacon", "bread, turkey bacon") == "halal"


def test_drink_name_in_description_is_ignored():
    assert get_verdict("Bagel", description="As made in Manhattan") == "halal"


@pytest.mark.parametrize(
    "name",
    [
        *("Kingfisher 650ml", "Tempranillo", "Cinghiale Pappardelle", "Secreto de Bellota"),
        *("Krustenbraten", "Rillons", "Porco Preto", "Speklapjes", "Domuzlu Pizza", "Samcan"),
        *("Χοιρινή Μπριζόλα", "Żeberka wieprzowe", "Piwo", "لحم الخنزير", "نبيذ أحمر", "叉烧饭"),
        *("生ビール", "とんかつ定食", "제육볶음", "ข้าวขาหมู", "Bún Thịt Heo", "Liempo", "Şarap"),
    ],
)
def test_pork_and_alcohol_are_detected_in_other_languages(name):
    assert get_verdict(name) == "haram"


@pytest.mark.parametrize("name", ["บะหมี่ไก่", "ヒールカレー", "Pain au Chocolat", "Tavuk Şiş"])
def test_a_similar_word_in_another_language_is_not_pork_or_alcohol(name):
    assert get_verdict(name) == "halal"
