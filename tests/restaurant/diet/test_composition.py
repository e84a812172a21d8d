from restaurant.diet.composition import analyze_dish
from restaurant.ordering.menu import Dish


def test_a_homograph_is_read_in_the_language_of_its_ingredient_list():
    def list_kinds(*ingredients):
        composition = analyze_dish(Dish(id="", name="", ingredients=ingredients))
        return {each.kind.name for each in composition.ingredients}

    assert "unknown" not in list_kinds("pain", "ail", "tomates")
    assert "unknown" in list_kinds("pain", "tomatoes")


def test_a_homograph_of_another_languages_function_word_is_not_dropped():
    """Turkish "et" is meat, and French "et" is "and"."""
    composition = analyze_dish(Dish(id="", name="", ingredients=("et", "soğan", "su")))
    assert {each.kind.name for each in composition.ingredients} == {"unnamed_meat", "plant"}
