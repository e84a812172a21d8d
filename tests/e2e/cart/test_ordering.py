from dataclasses import replace

import pytest
from sqlalchemy import select

from restaurant.dialogue.commands import Segment
from restaurant.messages import SerializedCommand
from restaurant.ordering.cart import MAX_LINES
from restaurant.service import restaurants, stock
from restaurant.storage.unmatched_messages import misses


def change_dishes(application, restaurant, **changes):
    """Gives each named dish new fields, or deletes it if they are None."""

    def change(menu):
        kept = (dish for dish in menu.dishes if changes.get(dish.id, {}) is not None)
        return replace(menu, dishes=tuple(replace(d, **changes.get(d.id, {})) for d in kept))

    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, change)


def test_every_change_is_reported_with_the_total(client):
    client.send_message("2 kofta wraps with avocado and a kunafa")
    assert (
        "Added 2 × Kofta Wrap (avocado) and 1 × Kunafa. Your cart comes to £24.50"
        in client.reply_text
    )
    assert client.find_button("Checkout").press.intent == "checkout"
    client.send_message("swap the kunafa for rice pudding")
    assert "Changed 1 × Kunafa to 1 × Rice Pudding" in client.reply_text
    client.send_message("remove one wrap")
    assert "Removed 1 × Kofta Wrap (avocado). That makes 1." in client.reply_text


def test_an_ambiguous_dish_is_added_once_by_its_button(client):
    answer = client.send_message("3 tagines without raisins")
    assert (client.cart, answer.unclear) == ([], ["tagines"])
    lamb = client.find_button("Lamb Tagine").payload
    client.send_message(lamb)
    client.send_message(lamb)
    assert client.cart == ["3 × Lamb Tagine (“without raisins”)"]


def test_a_question_survives_another_question(client):
    client.send_message("3 tagines")
    client.send_message("how much is the kunafa?")
    client.send_message("the lamb one")
    assert client.cart == ["3 × Lamb Tagine"]


def test_a_question_can_be_declined(client):
    client.send_message("a tagine and a kunafa")
    client.send_message("no thanks")
    assert "left out “tagine”" in client.reply_text
    assert client.cart == ["1 × Kunafa"]


def test_a_required_option_is_asked_for_and_may_be_typed_or_tapped(client):
    client.send_message("2 sea bass")
    assert client.cart == []
    assert "couscous or salad (+£0.50)" in client.reply_text
    client.send_message("one with salad")
    client.press_button("couscous")
    assert sorted(client.cart) == [
        "1 × Grilled Sea Bass (couscous)",
        "1 × Grilled Sea Bass (salad)",
    ]


def test_an_ambiguous_removal_asks_which_line(client):
    client.send_message("a lamb tagine and a chicken tagine")
    client.send_message("remove the tagine and add a kunafa")
    assert len(client.cart) == 2
    client.send_message("the chicken one")
    assert client.cart == ["1 × Lamb Tagine", "1 × Kunafa"]


@pytest.mark.both_databases
def test_a_missing_dish_is_reported_with_alternatives_and_recorded(client, application):
    answer = client.send_message("2 duck tagines and a lemonade")
    assert (client.cart, answer.unclear) == (["1 × Lemonade"], ["duck tagines"])
    client.press_button("Add 2 × Lamb Tagine")
    assert client.cart == ["1 × Lemonade", "2 × Lamb Tagine"]
    with application.begin_read() as unit:
        rows = unit.tx.execute(select(misses.c.kind, misses.c.text)).all()
    assert rows == [("not_on_menu", "duck tagines")]


def test_an_order_for_something_else_is_declined(client):
    client.send_message("a kunafa")
    answer = client.send_message(
        press=SerializedCommand("order", {"text": "get me 2 tickets for the match"})
    )
    assert (answer.intent, client.cart) == ("out_of_scope", ["1 × Kunafa"])


def test_clearing_some_other_list_leaves_the_cart_alone(client):
    client.send_message("a kunafa")
    client.send_message("delete everything on my playlist")
    assert client.cart == ["1 × Kunafa"]


def test_undo_goes_back_a_step_at_a_time(client):
    for message in ("a kunafa", "a lemonade", "empty my cart"):
        client.send_message(message)
    client.press_button("Undo")
    assert client.cart == ["1 × Kunafa", "1 × Lemonade"]
    client.send_message("undo")
    assert client.cart == ["1 × Kunafa"]


def test_undo_does_not_restore_the_cart_of_a_placed_order(client):
    client.send_message("a lemonade")
    client.place_order("a kunafa")
    client.send_message("undo that")
    assert client.cart == []


def test_an_ordinal_selects_from_the_shown_list(client):
    client.send_message("show me the desserts")
    client.send_message("I'll take two of the second one")
    assert client.cart == ["2 × Rice Pudding"]


def test_a_sold_out_dish_is_refused_and_replaces_nothing(client, application, restaurant):
    change_dishes(application, restaurant, kunafa={"available": False})
    client.send_message("a rice pudding")
    client.send_message("swap it for a kunafa")
    assert "Kunafa is sold out" in client.reply_text
    assert client.cart == ["1 × Rice Pudding"]


@pytest.mark.both_databases
def test_no_more_is_added_than_is_in_stock(client, application, restaurant):
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "lemonade", 3)
    client.send_message("2 small lemonades and 2 large lemonades")
    assert client.cart == ["2 × Lemonade (small)", "1 × Lemonade (large)"]
    assert "the last 3" in client.reply_text


def test_quantities_and_lines_stop_at_their_limits(client):
    client.send_message("150 kunafa")
    client.send_message("yes")
    client.send_message("100 more")
    assert client.cart == ["150 × Kunafa"]
    assert "at most 200" in client.reply_text
    client.send_message("\n".join(f"a kunafa cut in {n}" for n in range(2, MAX_LINES + 5)))
    assert len(client.cart) == MAX_LINES
    assert f"at most {MAX_LINES}" in client.reply_text


def test_an_allergy_is_warned_of_as_the_dish_is_added(client):
    client.send_message("I have a sesame allergy")
    assert client.send_message("a baba ghanoush").warnings == ["sesame"]


def test_a_stepper_only_works_on_the_cart_that_it_was_shown_with(client):
    client.send_message("a kunafa")
    three = SerializedCommand("set_quantity", {"line": 0, "quantity": 3, "version": 2})
    client.send_message(press=three)
    assert client.cart == ["3 × Kunafa"]
    client.send_message(press=replace(three, arguments={**three.arguments, "quantity": 0}))
    assert client.cart == ["3 × Kunafa"]


def test_a_button_for_a_deleted_dish_adds_nothing(client, application, restaurant):
    client.send_message("how much is the kunafa")
    change_dishes(application, restaurant, kunafa=None)
    client.press_button("Add Kunafa")
    assert client.cart == []
    assert "no longer works" in client.reply_text


@pytest.mark.both_databases
def test_reordering_uses_todays_menu_and_says_what_differs(client, application, restaurant):
    client.place_order("2 kofta wraps no onions, a kunafa, a shakshuka and a lemonade")
    change_dishes(application, restaurant, kunafa=None, kofta_wrap={"price": 900})
    client.send_message("same as last time but without the lemonade")
    assert client.cart == ["2 × Kofta Wrap (no onions)", "1 × Shakshuka"]
    assert "Kunafa is no longer on the menu" in client.reply_text
    assert "Kofta Wrap is now £9.00 (it was £8.00)" in client.reply_text


def test_reordering_keeps_to_a_diet_stated_since(client):
    client.place_order("a lamb tagine and a lentil soup")
    client.send_message("I'm vegetarian")
    client.send_message("repeat my last order")
    assert client.cart == ["1 × Lentil Soup"]
    assert "left out Lamb Tagine" in client.reply_text


def test_there_is_nothing_to_reorder_at_first(client):
    client.send_message("reorder")
    assert "no earlier order" in client.reply_text


def test_with_an_empty_cart_my_order_is_the_one_placed(client):
    number = client.place_order("a kunafa")
    client.send_message("remove the kunafa")
    assert f"#{number}" in client.reply_text


@pytest.mark.parametrize(
    ("message", "cart"),
    [
        ("cancel that", ["1 × Kunafa"]),
        ("large", ["1 × Kunafa", "1 × Lemonade (large)"]),
        ("I said 3", ["1 × Kunafa", "3 × Lemonade"]),
        ("double everything", ["2 × Kunafa", "2 × Lemonade"]),
        ("four of everything", ["4 × Kunafa", "4 × Lemonade"]),
    ],
)
def test_a_few_words_are_an_edit_once_there_is_a_cart(client, message, cart):
    for said in ("a kunafa", "a lemonade", message):
        client.send_message(said)
    assert client.cart == cart


@pytest.mark.parametrize(
    ("message", "name"),
    [("Could I order a Glacier?", "Glacier"), ("I think I'll take the Desert Wind", "Desert Wind")],
)
def test_a_name_that_the_menu_lacks_is_named(client, message, name):
    client.send_message(message)
    assert f"can't find “{name}”" in client.reply_text


@pytest.mark.parametrize(
    "question", ["how much would 2 kunafa and a lemonade be", "would 3 kunafa be enough"]
)
def test_a_question_misclassified_as_an_order_changes_nothing(client, question):
    client.send_message(press=Segment(question, "order").serialize())
    assert client.cart == []
    assert "£5.50" in client.reply_text


def test_a_number_in_a_reorder_is_the_new_quantity(client):
    client.place_order("2 kunafa and a lemonade")
    client.send_message("same again but 3 kunafa")
    assert client.cart == ["3 × Kunafa", "1 × Lemonade"]


def test_nutrition_is_given_as_far_as_it_is_on_record(client, application, restaurant):
    change_dishes(application, restaurant, shakshuka={"nutrition": {"protein_g": 18.5}})
    client.send_message("how many calories are in the shakshuka?")
    assert "18.5 g of protein" in client.reply_text
    assert "no figures for calories" in client.reply_text
    client.send_message("how much protein does the kunafa have")
    assert "hasn't given nutrition figures for Kunafa" in client.reply_text


def test_alternatives_exclude_dishes_that_conflict_with_an_allergy(client):
    client.send_message("I'm allergic to almonds")
    client.send_message("a duck tagine")
    assert "Chicken Tagine" in client.reply_text
    assert "Lamb Tagine" not in client.reply_text
