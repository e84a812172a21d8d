import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import analyze_dish
from restaurant.diet.dietary_checks import (
    check_allergen,
    check_unregulated_allergen,
    check_vegetarian_diet,
    find_matching_ingredients,
)
from restaurant.diet.knowledge_base import iter_terms, load_knowledge_base
from restaurant.ordering.menu import Option
from tests.support import make_dish

foods = st.sampled_from(sorted(spelling for spelling, _ in iter_terms(load_knowledge_base().kinds)))


def create_composition(ingredients, allergens=None, name="Special", **fields):
    return analyze_dish(make_dish(name, 100, "", ingredients, allergens, **fields))


def get_presence(composition, allergen):
    return check_allergen(composition, Allergen(allergen)).presence


def test_check_allergen_distinguishes_four_presence_values():
    declared = create_composition("rice", "milk", may_contain=frozenset({Allergen.PEANUTS}))
    assert get_presence(declared, "milk") == "contains"
    assert get_presence(declared, "peanuts") == "may_contain"
    assert get_presence(declared, "tree_nuts") == "declared_free"
    assert get_presence(create_composition("rice"), "tree_nuts") == "not_declared"


def test_ingredient_overrides_allergen_declaration():
    finding = check_allergen(create_composition("chickpeas, tahini", ""), Allergen.SESAME)
    assert (finding.presence, finding.ingredients) == ("contains", ("tahini",))


def test_declaration_overrides_typical_recipe_but_not_stated_trace():
    assert get_presence(create_composition("flatbread"), "milk") == "may_contain"
    assert get_presence(create_composition("flatbread", "gluten"), "milk") == "declared_free"
    assert get_presence(create_composition("cocoa (may contain milk)", ""), "milk") == "may_contain"
    assert get_presence(create_composition("pine nuts", ""), "tree_nuts") == "may_contain"


@pytest.mark.parametrize("food", ["nutmeg", "tiger nuts", "tigernut", "butternut", "coconut"])
def test_food_with_nut_in_its_name_is_not_a_nut(food):
    for allergen in ("peanuts", "tree_nuts"):
        assert get_presence(create_composition(food, ""), allergen) == "declared_free"


@pytest.mark.parametrize(
    ("food", "allergen"),
    [("gluten-free pasta", "gluten"), ("oat milk", "milk"), ("dairy-free cream", "milk")],
)
def test_a_substitute_does_not_imply_what_it_replaces(food, allergen):
    assert get_presence(create_composition(food, ""), allergen) == "declared_free"


def test_option_is_checked_unless_it_adds_no_ingredient():
    rice = create_composition("rice", "")
    assert get_presence(rice.add_option(Option(id="a", name="cashews")), "tree_nuts") == "contains"
    assert (
        get_presence(rice.add_option(Option(id="b", name="house sauce")), "eggs") == "not_declared"
    )
    assert (
        get_presence(rice.add_option(Option(id="c", name="Extra large")), "eggs") == "declared_free"
    )


@given(st.lists(foods, max_size=5), st.sampled_from(Allergen))
def test_ingredients_alone_never_yield_declared_free(listed, allergen):
    assert check_allergen(create_composition(", ".join(listed)), allergen).warning
    assert (
        get_presence(create_composition(", ".join(listed), allergen.value), allergen) == "contains"
    )


def test_unregulated_allergen_is_never_declared_free():
    assert (
        check_unregulated_allergen(create_composition("kiwis, sugar", ""), "kiwi").presence
        == "contains"
    )
    assert (
        check_unregulated_allergen(create_composition("apple, sugar", ""), "kiwi").presence
        == "not_listed"
    )
    assert check_unregulated_allergen(create_composition("", ""), "kiwi").presence == "not_declared"


@pytest.mark.parametrize(
    ("asked", "listed"), [("gelatin", "gelatine"), ("pork", "pancetta"), ("alcohol", "marsala")]
)
def test_food_matches_its_synonyms(asked, listed):
    assert find_matching_ingredients(create_composition(f"sugar, {listed}"), asked) == (listed,)


@pytest.mark.parametrize(
    ("ingredients", "vegetarian", "vegan"),
    [
        ("lentils, coconut milk", "yes", "yes"),
        ("oats, honey", "yes", "no"),
        ("rice, naan", "yes", "no"),
        ("tomato, bread", "yes", "unsure"),
        ("rice, stock", "unsure", "unsure"),
        ("rice, fish sauce", "no", "no"),
        ("pasta, parmesan", "no", "no"),
        ("", "unsure", "unsure"),
    ],
)
def test_diet_suitability_depends_on_ingredient_origin(ingredients, vegetarian, vegan):
    assert (
        check_vegetarian_diet(create_composition(ingredients), vegan=False).suitability
        == vegetarian
    )
    assert check_vegetarian_diet(create_composition(ingredients), vegan=True).suitability == vegan


def test_vegan_claim_is_accepted_unless_ingredients_conflict():
    assert (
        check_vegetarian_diet(create_composition("", name="Vegan Stew"), vegan=True).suitability
        == "yes"
    )
    assert (
        check_vegetarian_diet(
            create_composition("", "milk", name="Vegan Stew"), vegan=True
        ).suitability
        == "no"
    )
