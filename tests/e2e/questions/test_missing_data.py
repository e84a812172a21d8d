"""What is known is told, and what is not known clears nothing."""

from datetime import date

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.menu import Menu, Option, OptionGroup
from restaurant.ordering.shop import Shop
from restaurant.service import restaurants
from restaurant.service.diet import is_suitable
from restaurant.service.unconfirmed_dishes import DataGap, find_data_gap
from tests.support import make_dish


def undeclared(name, *options, **more):
    choices = tuple(Option(id=option.replace(" ", "_"), name=option) for option in options)
    return OptionGroup(id=name, name=name, options=choices, **more)


BOWL = {"option_groups": ("filling", "heat")}
PIZZA = {"option_groups": ("base",)}
# fmt: off
CANTEEN = Menu(
    "GBP",
    (
        make_dish("Jungle Curry", 900, "Mains", "chilli, aubergine, fish sauce", "fish", **BOWL),
        make_dish("Panang Curry", 950, "Mains", "chilli, peanuts, fish sauce", "fish peanuts", **BOWL),
        make_dish("Marinara Pizza", 700, "Pizzas", description="Tomato, garlic and basil", **PIZZA),
        make_dish("Farmhouse Pizza", 800, "Pizzas", description="Tomato, ham and leeks", **PIZZA),
        make_dish("Mystery Pizza", 850, "Pizzas", description="Tomato and zorblat", **PIZZA),
        make_dish("Chicken Skewers", 450, "Snacks", "chicken, lime", ""),
        make_dish("Chicken Bites", 400, "Snacks", "chicken, buttermilk", "milk"),
        make_dish("Egg Noodles", 420, "Snacks", "wheat flour, egg", "gluten eggs"),
        make_dish("Lemonade", 200, "Drinks", "lemon, sugar", ""),
    ),
    (
        undeclared("filling", "duck", "tofu", required=True),
        undeclared("heat", "mild", "hot"),
        undeclared("base", "thin", "gluten-free dough"),
    ),
)
# fmt: on


@pytest.fixture
def restaurant(application):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(
            unit, "Canteen", CANTEEN, Shop(timezone="Europe/London")
        )


@pytest.mark.parametrize(
    ("needs", "expected"),
    [
        (DietaryProfile(frozenset({Allergen.PEANUTS})), {"jungle_curry": DataGap.CHOICE}),
        (DietaryProfile(frozenset({Allergen.FISH})), {}),
        (DietaryProfile(vegetarian=True), {"marinara_pizza": DataGap.LIST}),
        (DietaryProfile(frozenset({Allergen.SESAME}), vegetarian=True), {}),
        (DietaryProfile(other_allergies=frozenset({"kiwi"})), {}),
    ],
)
def test_an_unconfirmed_dish_has_one_data_gap_and_is_never_suitable(needs, expected):
    today = date(2027, 3, 5)
    gaps = {d.id: gap for d in CANTEEN.dishes if (gap := find_data_gap(CANTEEN, d, needs, today))}
    assert gaps == expected
    assert not any(is_suitable(CANTEEN, CANTEEN.dish_by_id[id_], needs, today) for id_ in gaps)


@pytest.mark.parametrize(
    "message",
    [
        "recommend a curry",
        "which mains are peanut free?",
        "is the jungle curry ok?",
        "one jungle curry with duck",
    ],
)
def test_every_answer_gives_the_declaration_and_the_undeclared_choice(client, message):
    client.send_message("I'm allergic to peanuts")
    answer = client.send_message(message)
    assert (answer.warnings, answer.suggested) == (["undeclared"], [])
    assert "Jungle Curry" in client.reply_text
    assert "free of peanuts" in client.reply_text or "without peanuts" in client.reply_text
    assert "Panang" not in client.reply_text


def test_each_dish_is_listed_with_the_option_that_adds_the_allergen(client):
    assert "soya" in client.send_message("do the curries contain soya?").warnings
    assert client.reply_text.count("tofu (soya)") == 2


def test_an_option_called_free_is_mentioned_and_clears_nothing(client):
    client.send_message("are any pizzas gluten free?")
    assert "offers gluten-free dough" in client.reply_text
    client.send_message("I'm coeliac")
    assert "gluten" in client.send_message("a marinara pizza with gluten-free dough").warnings
    assert "usually contains gluten" in client.reply_text
    assert "can't confirm" in client.reply_text


def test_a_vegetarian_is_shown_dishes_that_only_have_a_description(client):
    client.send_message("I'm vegetarian")
    assert client.send_message("recommend a pizza").suggested == []
    assert "Marinara Pizza: vegetarian going by the description" in client.reply_text


def test_any_without_an_allergen_lists_only_those(client):
    client.send_message("do you have any chicken without dairy")
    assert "Chicken Skewers" in client.reply_text
    assert "Bites" not in client.reply_text


def test_asking_on_behalf_of_somebody_allergic_orders_nothing(client):
    answer = client.send_message("my niece is allergic to milk, could she have the chicken bites")
    assert (answer.warnings, client.cart) == (["milk"], [])


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["do you cook with pork?"], "have pork: Farmhouse Pizza"),
        (["what's on the marinara pizza"], "“Tomato, garlic and basil”"),
        (["do you have lemonade?", "any discounts?"], "no information about deals"),
        (["any deals on pizzas?"], "no information about deals"),
        (["show me the mains", "which is spicier?"], "you can choose mild or hot"),
        (["suggest a mild curry"], "Can be ordered mild"),
        (["recommend a pizza", "anything under £5?"], "From the rest of the menu"),
        (["recommend something healthy"], "no nutrition figures"),
    ],
)
def test_the_answer_uses_what_the_menu_does_say(client, messages, expected):
    for message in messages:
        client.send_message(message)
    assert expected in client.reply_text


def test_mildness_is_not_a_reason_for_a_drink(client):
    assert client.send_message("suggest a drink for a child").suggested
    assert "chilli" not in client.reply_text
