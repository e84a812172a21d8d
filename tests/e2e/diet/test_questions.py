from datetime import date

import pytest

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.service import restaurants
from tests.support import MENU, ChatClient

CERTIFIED = HalalEvidence(
    HalalStatus.CERTIFIED,
    "Harbour Muslim Council",
    "H-7",
    date(2027, 3, 5),
    slaughter="by hand",
    stunned=False,
    pork_on_premises=False,
    alcohol_on_premises=True,
    shared_fryers=False,
    source="a visit",
)


@pytest.mark.parametrize(
    ("question", "verdict", "reason"),
    [
        ("is the lentil soup halal?", "halal", "lentils"),
        ("is the kofta wrap halal", "doubtful", "no Halal certificate"),
        ("is the daily stew halal", "doubtful", "no list of ingredients"),
        ("is the lentil soup with bacon halal", "haram", "bacon"),
        ("kofta wrap? is it halal", "doubtful", "beef"),
        ("is E 904 ok", "doubtful", "shellac"),
        ("what's e441", "doubtful", "gelatine"),
        ("is squid halal for a hanafi", "haram", "Hanafi"),
        ("is the duck halal certified?", "doubtful", "no Halal certificate"),
        ("the packet says oats, lard, salt. can i have it?", "haram", "lard"),
        ("is all the food halal", "doubtful", "no Halal certificate"),
    ],
)
def test_a_halal_question_gets_a_verdict_and_its_reason(client, question, verdict, reason):
    assert client.send_message(question).verdict == verdict
    assert reason in client.reply_text
    assert client.cart == []


def test_doubtful_verdict_says_when_the_dish_is_not_on_the_menu(client, change_menu):
    change_menu(halal=CERTIFIED)
    assert client.send_message("is duck rendang halal").verdict == "doubtful"
    assert "can't find that on the menu" in client.reply_text


def test_certificate_is_cited_and_ignored_once_expired(client, change_menu, clock):
    change_menu(halal=CERTIFIED)
    assert client.send_message("is the daily stew halal").verdict == "halal"
    assert "Harbour Muslim Council" in client.reply_text
    clock.advance(days=1)
    assert client.send_message("is the daily stew halal").verdict == "doubtful"
    assert "expired on 2027-03-05" in client.reply_text


def test_certificate_does_not_apply_to_a_label(client, change_menu):
    change_menu(halal=CERTIFIED)
    assert client.send_message("the label says beef, salt. is it halal?").verdict == "doubtful"


def test_self_certification_is_reported_as_such(client, change_menu):
    change_menu(halal=HalalEvidence(HalalStatus.SELF_CERTIFIED))
    client.send_message("is the lamb tagine halal")
    assert "its own word" in client.reply_text


def test_cart_verdict_is_the_worst_of_its_dishes(client):
    client.send_message("a lentil soup")
    assert client.send_message("is my order halal").verdict == "halal"
    client.send_message("a kofta wrap")
    assert client.send_message("is my order halal").verdict == "doubtful"


@pytest.mark.parametrize(
    ("question", "recorded", "unrecorded"),
    [
        ("when does your certificate run out", "2027-03-05", "no Halal certificate"),
        ("is your meat stunned?", "as not stunned", "stunned is not on record"),
        ("do you sell alcohol", "There is alcohol", "alcohol on the premises is not on record"),
        ("do you have separate fryers?", "not shared", "fryers are shared is not on record"),
    ],
)
def test_missing_evidence_is_reported_as_missing(
    client, change_menu, question, recorded, unrecorded
):
    client.send_message(question)
    assert unrecorded in client.reply_text
    change_menu(halal=CERTIFIED)
    client.send_message(question)
    assert recorded in client.reply_text


@pytest.mark.parametrize(
    ("question", "warnings", "expected"),
    [
        ("any nuts in the kunafa?", ["tree_nuts"], "pistachios"),
        ("is the lentil soup gluten free", [], "declares Lentil Soup free of gluten"),
        ("does the daily stew contain egg", ["undeclared"], "not declared"),
        ("is the shakshuka ok for an egg allergy", ["eggs"], "Shakshuka contains eggs"),
        ("what allergens are in the rice pudding", ["milk"], "No other"),
        ("which dishes have sesame", ["sesame", "undeclared"], "Baba Ghanoush"),
        ("do any of the desserts have nuts", ["tree_nuts"], "With tree nuts: Kunafa"),
        ("is the kunafa free from nuts", ["tree_nuts"], "Kunafa contains"),
        ("which desserts don't have nuts", [], "• Rice Pudding"),
        ("do you use nuts in your kitchen?", [], "cross-contact"),
        ("can you promise there are no traces?", [], "can't guarantee"),
        ("is a tigernut a nut?", [], "not a tree nut"),
        ("is the rice pudding vegan", [], "not vegan: it has milk"),
        ("does the lamb tagine have prunes in it, i'm allergic to prunes", ["prunes"], "contains"),
    ],
)
def test_an_allergen_question_is_answered_and_orders_nothing(client, question, warnings, expected):
    assert client.send_message(question).warnings == warnings
    assert expected in client.reply_text
    assert client.cart == []


def test_list_omits_undeclared_dishes_and_is_paginated(client):
    client.send_message("what is sesame free")
    listed = client.reply_text
    client.press_button("More")
    listed += client.reply_text
    missing = [dish.name for dish in MENU.dishes if f"• {dish.name}" not in listed]
    assert missing == ["Daily Stew", "Baba Ghanoush"]


def test_a_follow_up_repeats_the_question_for_another_dish_or_allergen(client):
    client.send_message("does the lentil soup have nuts")
    assert client.send_message("what about the kunafa?").warnings == ["tree_nuts"]
    assert client.send_message("and milk?").warnings == ["milk"]
    assert client.send_message("are you sure").warnings == ["milk"]
    assert client.cart == []


def test_ingredient_is_assessed_before_a_restaurant_is_chosen(application, dialogue, restaurant):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Next Door", MENU)
    client = ChatClient(dialogue)
    assert client.send_message("is carmine halal").verdict == "doubtful"
    client.send_message("who is your certifier")
    client.press_button("Next Door")
    assert "Next Door has no Halal certificate" in client.reply_text


def test_that_all_means_the_cart(client):
    client.send_message("a lentil soup and a lemonade")
    assert client.send_message("is that all halal?").verdict == "halal"


def test_repeated_query_skips_a_dish_that_has_left_the_menu(client, change_menu):
    client.send_message("do the kunafa and the rice pudding have milk?")
    change_menu(dishes=tuple(dish for dish in MENU.dishes if dish.name != "Kunafa"))
    assert client.send_message("are you sure?").warnings == ["milk"]
    assert "Rice Pudding contains milk" in client.reply_text
    assert "Kunafa" not in client.reply_text


def test_ordinal_in_a_question_sets_the_focus(client):
    replies = client.send_message("what is sesame free?").replies
    client.send_message("is the second one halal?")
    client.send_message("how much is it?")
    first, second, *_ = replies[-1].cards
    assert second.title in client.reply_text
    assert first.title not in client.reply_text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is the kofta wrap halal if I skip the bacon", "doubtful"),
        ("is the kofta wrap with ham and no bacon halal", "haram"),
    ],
)
def test_an_omitted_food_is_not_judged(client, text, expected):
    assert client.send_message(text).verdict == expected
