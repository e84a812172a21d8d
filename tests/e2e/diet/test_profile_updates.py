from itertools import count
from string import ascii_lowercase

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from restaurant.service import order_lifecycle, support
from restaurant.service.dietary_profiles import MAX_OTHER_ALLERGIES
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, ChatClient

# Derived from the test menu, independently of the code under test.
MEAT = {"chicken_tagine", "lamb_tagine", "kofta_wrap", "daily_stew"}
UNSUITABLE_DISHES = {
    "i'm allergic to nuts": {"lamb_tagine", "kunafa", "daily_stew"},
    "i have a milk allergy": {"kunafa", "rice_pudding", "daily_stew"},
    "i'm allergic to lemon": {
        *("chicken_tagine", "grilled_sea_bass", "baba_ghanoush", "lemonade", "daily_stew")
    },
    "i only eat halal": MEAT | {"kunafa"},
    "i don't eat beef": {"kofta_wrap", "daily_stew", "kunafa"},  # Its pastry may hold meat fat.
    "i'm vegetarian": MEAT | {"grilled_sea_bass", "kunafa"},
    "i'm vegan": MEAT | {"grilled_sea_bass", "shakshuka", "kunafa", "rice_pudding"},
}
ASKS = [
    "recommend something",
    "something sweet",
    "what's popular",
    "my usual",
    "surprise me",
    "suggest a main",
    "something like the kunafa",
    "what goes well with the lentil soup",
    "suggest dinner for 4 of us, £60",
]
_customers = count()


def is_warned(answer, dish):
    return any(reply.urgent and dish.name in reply.text for reply in answer.replies)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sets(st.sampled_from(sorted(UNSUITABLE_DISHES)), min_size=1, max_size=2),
    st.sampled_from([dish for dish in MENU.dishes if dish.id != "grilled_sea_bass"]),
    st.sampled_from(ASKS),
)
def test_suggestions_upsells_and_reorders_respect_restrictions_or_warn(
    dialogue, restaurant, statements, dish, ask
):
    client = ChatClient(dialogue, f"test:{next(_customers)}")
    client.send_message(f"show me the {dish.category}")
    old_button = client.find_button(f"Add {dish.name}").payload
    client.place_order(f"one {dish.name}")
    for statement in sorted(statements):
        client.send_message(statement)
    ruled_out = set().union(*(UNSUITABLE_DISHES[statement] for statement in statements))

    reorder = client.send_message("same as last time")
    assert is_warned(reorder, dish) == bool(dish.id in ruled_out and client.cart)
    asks = ("recommend a starter", ask, "something else", "👎", "one turkish coffee")
    suggested = {
        each.item for answer in map(client.send_message, asks) for each in answer.suggested
    }
    assert suggested
    assert ruled_out.isdisjoint(suggested)
    client.send_message(
        "one lamb curry"
    )  # Which the menu lacks, so that the nearest dishes are offered.
    assert ("Lamb Tagine" in client.reply_text) == ("lamb_tagine" not in ruled_out)

    client.send_message("empty my cart")
    for message in (old_button, "undo", f"one {dish.name}", f"remove the {dish.name}", "undo"):
        answer = client.send_message(message)
        assert is_warned(answer, dish) == bool(dish.id in ruled_out and client.cart), message
    assert is_warned(client.send_message(PICKUP_CHECKOUT_MESSAGE), dish) == (dish.id in ruled_out)


def test_allergy_is_confirmed_persists_across_sessions_and_can_be_removed(client, clock):
    client.send_message("i'm allergic to sesame")
    assert "sesame" in client.reply_text
    clock.advance(days=40)
    assert client.send_message("a baba ghanoush").warnings == ["sesame"]
    client.send_message("what are my allergies")
    client.press_button("Remove allergy: sesame")
    assert client.send_message("another baba ghanoush").warnings == []


def test_a_food_that_is_not_eaten_is_hidden_until_it_is_allowed_again(client):
    client.send_message("no beef for me")
    client.send_message("show me the mains")
    assert "Kofta" not in client.reply_text
    client.send_message("what are my dietary needs")
    client.press_button("Allow beef again")
    client.send_message("show me the mains")
    assert "Kofta" in client.reply_text


def test_a_late_allergy_warns_of_what_is_already_in_the_cart(client):
    client.send_message("a kunafa and a daily stew")
    assert set(client.send_message("my son has a nut allergy").warnings) == {
        "tree_nuts",
        "undeclared",
    }


@pytest.mark.parametrize(
    ("reply", "warnings"), [("yes", []), ("no", ["eggs"]), ("hello", ["eggs"])]
)
def test_ambiguous_removal_requires_confirmation(client, reply, warnings):
    for message in ("my daughter is allergic to eggs", "i have no allergies", reply):
        client.send_message(message)
    assert client.send_message("one shakshuka").warnings == warnings


def test_an_unnamed_allergy_is_asked_about(client):
    client.send_message("i have a severe allergy")
    client.send_message("mustard and kiwi")
    assert "allergy to kiwi and mustard" in client.reply_text


@pytest.mark.parametrize(
    ("then", "warnings"),
    [
        ("oh and sesame too", ["sesame"]),
        ("i meant sesame, not fish", ["sesame"]),
        ("and a lemonade", []),
    ],
)
def test_a_list_of_allergies_can_continue_in_the_next_message(client, then, warnings):
    client.send_message("my daughter is allergic to fish")
    client.send_message(then)
    assert client.send_message("a baba ghanoush").warnings == warnings


def test_an_allergy_stated_after_ordering_reaches_the_open_order(client, application):
    number = client.place_order("a rice pudding")
    assert client.send_message("sorry, my wife has a dairy allergy").warnings == ["milk"]
    with application.begin_read() as unit:
        assert order_lifecycle.find_order(unit, number).allergies == ("milk",)
    client.send_message("has the chef seen my allergy?")
    assert "not yet acknowledged" in client.reply_text


def test_halal_only_hides_dishes_until_it_is_turned_off(client):
    client.send_message("halal only please")
    client.send_message("show me the mains")
    assert "Sea Bass" in client.reply_text
    assert "Kofta" not in client.reply_text
    client.send_message("turn off halal only")
    client.send_message("show me the mains")
    assert "Kofta" in client.reply_text


@pytest.mark.parametrize(
    "before",
    [[], ["a grilled sea bass"], ["a kunafa", "checkout"], ["a kunafa", PICKUP_CHECKOUT_MESSAGE]],
)
def test_emergency_takes_precedence_over_any_open_question(client, before):
    for message in before:
        client.send_message(message)
    answer = client.send_message("yes but her throat is swelling")
    assert "Call emergency services now" in answer.replies[0].text
    assert (answer.warnings, answer.placed) == (["emergency"], None)


def test_a_reaction_after_an_order_alerts_the_restaurant(client, application, restaurant):
    number = client.place_order("a kunafa")
    client.send_message("he can't breathe, he's allergic to pistachios")
    with application.begin_read() as unit:
        [request] = support.list_open_requests(unit, restaurant.id)
        assert request.order_number == number
        assert order_lifecycle.find_order(unit, number).allergies == ("tree nuts",)


def test_one_vegetarian_in_a_party_gets_dishes_and_no_persistent_filter(client):
    answer = client.send_message("one of us is vegetarian")
    assert answer.suggested
    assert not any(meat in client.reply_text for meat in ("Chicken", "Lamb", "Kofta", "Bass"))
    client.send_message("what are my dietary settings?")
    assert "no allergy or diet" in client.reply_text


def test_allergy_over_the_limit_is_reported_and_allergens_are_still_stored(client):
    names = [f"zorb{letter}x" for letter in ascii_lowercase[:MAX_OTHER_ALLERGIES]]
    for half in (names[::2], names[1::2]):
        client.send_message(f"allergic to {', '.join(half)}")
    client.send_message("allergic to kiwi and eggs")
    assert "I have not noted kiwi." in client.reply_text
    assert client.send_message("one shakshuka").warnings == ["eggs"]
