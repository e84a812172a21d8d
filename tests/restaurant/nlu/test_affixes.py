from restaurant.nlu.affixes import split_affixes
from restaurant.ordering.menu import Dish, Menu
from restaurant.search.menu_index import get_menu_index
from restaurant.text.locale import activate_locale, find_locale
from restaurant.text.tokenizer import tokenize_text


def create_index(*names):
    return get_menu_index(Menu("USD", tuple(Dish(id=name, name=name) for name in names), ()))


def test_an_affix_is_split_only_from_a_known_word(use_locale):
    with use_locale(affixes={"ب*": "ب *", "*ين": "2 *"}):
        tokens = split_affixes(
            tokenize_text("بصل ببصل برجرين بيت"), {"بصل", "برجر"}, create_index()
        )
    assert [token.text for token in tokens] == ["بصل", "ب", "بصل", "2", "برجر", "بيت"]


def test_a_prefix_is_not_split_inside_a_name():
    with activate_locale(find_locale("ar")):
        index = create_index("شوربة عدس")
        tokens = split_affixes(tokenize_text("شوربة العدس بدون العدس"), {"شورب", "عدس"}, index)
    assert [token.text for token in tokens] == ["شوربه", "العدس", "بدون", "ال", "عدس"]
