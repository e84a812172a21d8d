import pytest

from restaurant.ordering.menu import Menu
from tests.restaurant.nlu.orders.helpers import CANTEEN, format_cart, make_dishes, make_group

BOX = "a lunch box with plantain and a sorrel"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BOX, "1 Lunch Box (plantain, sorrel)"),
        ("a lunch box | yam mash | a sorrel please", "1 Lunch Box (yam mash, sorrel)"),
        ("lunch box, sorrel, plantain", "1 Lunch Box (plantain, sorrel)"),
        (f"{BOX} | yam mash instead of plantain", "1 Lunch Box (yam mash, sorrel)"),
        (f"{BOX} | actually a ginger beer instead", "1 Lunch Box (plantain, ginger beer)"),
        (f"{BOX} | swap the sorrel for a ginger beer", "1 Lunch Box (plantain, ginger beer)"),
        (f"{BOX} | make the drink a ginger beer", "1 Lunch Box (plantain, ginger beer)"),
        (
            "2 lunch boxes, one with plantain and a sorrel, the other with yam mash and a sorrel",
            "1 Lunch Box (plantain, sorrel); 1 Lunch Box (yam mash, sorrel)",
        ),
        (f"{BOX} | sub yam mash for the plantain", "1 Lunch Box (yam mash, sorrel)"),
        (
            f"{BOX} and a piccolo | swap the plantain for yam mash in the lunch box",
            "1 Lunch Box (yam mash, sorrel); 1 Piccolo",
        ),
        ("a piccolo with a triple shot of ristretto", "1 Piccolo (triple)"),
        ("a piccolo with 2 ristretto shots", "1 Piccolo (double)"),
    ],
)
def test_an_option_named_like_a_dish_attaches_to_its_dish(text, expected):
    assert format_cart(text, CANTEEN) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{BOX} | and a sorrel", "1 Lunch Box (plantain, sorrel); 1 Sorrel"),
        (f"{BOX} | add yam mash", "1 Lunch Box (plantain, sorrel); 1 Yam Mash"),
        (f"{BOX} and an extra plantain", "1 Lunch Box (plantain, sorrel); 1 Plantain"),
        ("a piccolo and a ristretto", "1 Piccolo; 1 Ristretto"),
    ],
)
def test_a_dish_has_its_own_line_once_the_choice_is_made(text, expected):
    assert format_cart(text, CANTEEN) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a goat stew and an okra stew | both mild, with 2 yam mash",
            "1 Goat Stew (mild); 1 Okra Stew (mild); 2 Yam Mash",
        ),
        (
            "a goat stew and an okra stew | hot for the goat stew and mild for the okra stew",
            "1 Goat Stew (hot); 1 Okra Stew (mild)",
        ),
        ("a goat stew | the second one", "1 Goat Stew (hot)"),
        ("a lunch box with sorrel | yam", "1 Lunch Box (yam mash, sorrel)"),
        (
            "a piccolo and a ristretto, fig syrup on both",
            "1 Piccolo (fig syrup); 1 Ristretto (fig syrup)",
        ),
        ("sorrel and squid hoops | bother the hoops, take them off", "1 Sorrel"),
        ("squid hoops and sorrel | we don't want the hoops", "1 Sorrel"),
        ("squid hoops and sorrel | lodger's not thirsty so drop the sorrel", "1 Squid Hoops"),
        ("a quarter duck", "1 1/4 Roast Duck"),
        ("1/2 duck", "1 1/2 Roast Duck"),
        ("a piccolo | add fig syrup to my drink", "1 Piccolo (fig syrup)"),
        ("2 piccolos, with one of them double", "1 Piccolo; 1 Piccolo (double)"),
        ("squid hoops | no hoops then, we'll take plantain", "1 Plantain"),
    ],
)
def test_options_and_refusals_find_their_dish(text, expected):
    assert format_cart(text, CANTEEN) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("squid hoops | no hoops then, a sorrel", "1 Sorrel"),
        ("a snack pot with squid hoops | no hoops", "1 Snack Pot"),
    ],
)
def test_a_refused_short_name_is_an_option_only_where_it_is_offered(text, expected):
    menu = Menu(
        "GBP",
        (*CANTEEN.dishes, *make_dishes("Snack Pot", "Boxes", "extras")),
        (*CANTEEN.option_groups, make_group("extras", "squid hoops, pickles", multi=True)),
    )
    assert format_cart(text, menu) == expected
