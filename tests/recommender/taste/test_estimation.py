import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.taste.estimation import estimate_course, estimate_heat, estimate_tastes
from recommender.taste.lexicon import Course, iter_entries
from restaurant.ordering.menu import TASTES


def estimate_shares(*words, **more):
    return dict(zip(TASTES, estimate_tastes(*words, **more), strict=True))


@pytest.mark.parametrize(
    ("name", "strongest"),
    [
        ("Crème Brûlée", "sweet"),
        ("Double Espresso", "bitter"),
        ("Sea Bass Ceviche", "sour"),
        ("Tonkotsu Ramen", "salty"),
        ("Salmon Sashimi", "umami"),
        ("Coffee & Walnut Cake", "sweet"),
        ("Lemon Chicken Skewers", "salty"),
        ("ROAST DUCK WITH CHERRIES", "salty"),
    ],
)
def test_a_name_gives_the_strongest_taste(name, strongest):
    estimate = estimate_shares(name)
    assert max(estimate, key=estimate.get) == strongest


@pytest.mark.parametrize(
    ("more", "less", "taste"),
    [
        ("Salted Caramel Tart", "Caramel Tart", "salty"),
        ("Pickled Beetroot", "Beetroot", "sour"),
        ("Coffee with sugar", "Coffee without sugar", "sweet"),
        ("Iced Tea", "Unsweetened Iced Tea", "sweet"),
        ("Lamb Pasanda", "Lamb Vindaloo", "sweet"),
        ("Dark Chocolate Mousse", "White Chocolate Mousse", "bitter"),
    ],
)
def test_each_term_changes_the_estimate(more, less, taste):
    assert estimate_shares(more)[taste] > estimate_shares(less)[taste] + 0.02


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Kabaab", "kebab"),
        ("Lambburgers", "burger"),
        ("Sauce soy", "soy sauce"),
        ("Home-made anchovies", "anchovy"),
        ("Sugar-free coffee", "coffee"),
    ],
)
def test_spelling_variants_give_the_same_estimate(written, plain):
    assert estimate_tastes(written) == estimate_tastes(plain)


@pytest.mark.parametrize(
    "details",
    [{"description": "With honey and figs"}, {"category": "Desserts"}, {"ingredients": ["dates"]}],
)
def test_an_unknown_name_falls_back_to_the_details(details):
    assert estimate_shares("Number 12", **details)["sweet"] > 0.6


def test_unknown_words_give_no_estimate():
    assert estimate_tastes("Number 12", "Ask us about it") is None


@given(
    st.lists(
        st.sampled_from([name for name, _ in iter_entries()]) | st.text(max_size=8), max_size=8
    )
)
def test_any_estimate_is_six_shares(words):
    estimate = estimate_tastes(" ".join(words), " ".join(reversed(words)))
    assert estimate is None or (min(estimate) >= 0 and sum(estimate) == pytest.approx(1))


@pytest.mark.parametrize(
    ("name", "category", "course"),
    [
        ("Lamb Tikka", "Appetisers", Course.STARTER),
        ("Lamb Tikka", "", Course.MAIN),
        ("Goat Biryani", "Rice", Course.MAIN),
        ("Saffron Rice", "Rice", Course.SIDE),
        ("Kibbeh Sandwich", "", Course.MAIN),
        ("Burger and Chips", "", Course.MAIN),
        ("Masala Chips", "", Course.SIDE),
        ("Steak Baguette", "", Course.MAIN),
        ("Zamzam 500ml", "", Course.DRINK),
        ("Katsu Sauce", "", Course.CONDIMENT),
        ("The Big One", "Pizzas", Course.MAIN),
        ("The Big One", "", None),
    ],
)
def test_the_course_comes_from_the_heading_or_the_name(name, category, course):
    assert estimate_course(name, category) is course


def test_heat_follows_the_hottest_word_unless_the_dish_is_called_mild():
    assert estimate_heat("Pork Vindaloo") == 3
    assert estimate_heat("Eggs", ingredients=["green chilli"]) == 2
    assert estimate_heat("Mild Curry") == estimate_heat("Rice Pudding") == 0


@pytest.mark.parametrize(
    ("name", "english_name"),
    [
        ("عصير البرتقال", "juice of orange"),
        ("udang bakar pedas", "spicy grilled prawns"),
        ("ızgara patlıcanlı", "grilled aubergine"),
        ("gâteau au chocolat", "chocolate cake"),
        ("Kartoffelsuppe", "soup"),
    ],
)
def test_name_in_another_language_has_the_tastes_of_its_translation(name, english_name):
    assert estimate_tastes(name) == pytest.approx(estimate_tastes(english_name))
