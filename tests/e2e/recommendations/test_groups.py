from dataclasses import replace

import pytest

from restaurant.diet.profile import DietaryProfile
from restaurant.service import restaurants, stock
from restaurant.storage import customers
from tests.support import PICKUP_CHECKOUT_MESSAGE, list_stored_orders, make_dish

REQUEST = "Four of us, one vegan, one allergic to nuts, a child, about £45"
VEGAN_MAINS = (
    make_dish("Chickpea Curry", 850, "Mains", "chickpeas, onion, tomato", ""),
    make_dish("Mushroom Biryani", 900, "Mains", "rice, mushrooms, onion", ""),
)


@pytest.fixture(autouse=True)
def vegan_mains(application, restaurant):
    with application.begin_transaction() as unit:
        restaurants.update_menu(
            unit, restaurant.id, lambda menu: replace(menu, dishes=(*menu.dishes, *VEGAN_MAINS))
        )


@pytest.fixture
def set_stock(application, restaurant):
    def set_stock(**counts):
        with application.begin_transaction() as unit:
            for dish_id, count in counts.items():
                stock.set_count(unit, restaurant, dish_id, count)

    return set_stock


@pytest.fixture
def get_stored_needs(application, client):
    def get_stored_needs():
        with application.begin_read() as unit:
            return customers.find_customer(unit.tx, client.id).needs

    return get_stored_needs


def get_cards(client):
    return {card.title: card for reply in client.results[-1].replies for card in reply.cards}


def find_title(client, detail):
    return next(title for title, card in get_cards(client).items() if detail in card.detail)


def get_dish_name(title):
    return title.partition(" × ")[2]


@pytest.mark.parametrize("acceptance", ["yes", "great, add it all", None])
def test_a_plan_is_added_whole_within_its_budget(client, acceptance):
    client.send_message(REQUEST)
    titles = list(get_cards(client))
    assert "for 4, within your £45.00" in client.reply_text
    assert "To share." in client.reply_text
    assert "Not for a guest (vegan)" in client.reply_text
    answer = client.send_message(acceptance or client.find_button("Add it all").payload)
    assert client.cart == titles
    assert answer.bill.total <= 4500
    assert not any(reply.urgent for reply in answer.replies)
    client.press_button("Add it all")
    assert client.cart == titles


def test_a_companions_allergy_lasts_for_one_order(client, application, get_stored_needs):
    client.send_message(REQUEST)
    client.send_message("yes")
    assert client.send_message("add a kunafa").warnings
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "a guest (vegan)" in client.reply_text
    assert "for the kitchen's ticket: peanuts and tree nuts" in client.reply_text
    client.send_message("yes")
    assert not client.send_message("a kunafa").warnings
    client.place_order("a lemonade")
    first, second = sorted(list_stored_orders(application), key=lambda order: order.number)
    assert (first.allergies, first.allergies_acknowledged) == (("peanuts", "tree nuts"), False)
    assert second.allergies == ()
    assert get_stored_needs() == DietaryProfile()


def test_a_dish_outside_the_plan_is_checked_against_a_companions_diet(client):
    client.send_message(REQUEST)
    client.send_message("yes")
    client.send_message("add a rice pudding")
    assert "not vegan" in client.reply_text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my son is allergic to eggs", ("eggs",)),
        ("4 of us, one of us is allergic to eggs", ("eggs",)),
        ("dinner for 4, egg allergy", ("eggs",)),
        ("3 of us, my son is allergic to eggs and so am I", ("eggs",)),
        ("3 of us, my son is allergic to fish, I'm allergic to eggs", ("eggs",)),
        ("3 of us, my son is allergic to eggs, I'm allergic to eggs", ("eggs",)),
        ("me and my 2 kids, my son can't have dairy", ()),
    ],
)
def test_an_allergy_is_stored_unless_it_is_a_companions(client, get_stored_needs, text, expected):
    client.send_message(text)
    assert get_stored_needs().allergy_names == expected


def test_a_button_stores_an_unnamed_diners_allergy(client, get_stored_needs):
    client.send_message(REQUEST)
    client.press_button("My own allergy")
    assert get_stored_needs().allergy_names == ("peanuts", "tree nuts")


def test_an_allergy_outlasts_a_session_timeout_and_expires_with_a_notice(client, clock):
    client.send_message(REQUEST)
    clock.advance(hours=3)
    assert client.send_message("a kunafa").warnings
    client.send_message("empty my cart")
    clock.advance(days=1)
    assert not client.send_message("a kunafa").warnings
    assert "dropped your group's needs" in client.reply_text


def test_a_required_option_is_asked_for(client):
    client.send_message("dinner for 2, we like fish")
    client.send_message("yes")
    client.press_button("couscous")
    assert any("Grilled Sea Bass (couscous)" in label for label in client.cart)


@pytest.mark.parametrize("text", ["swap the {}", "something else for the vegan", None])
def test_a_swap_changes_one_dish(client, text):
    client.send_message("2 of us, one vegan")
    before, title = set(get_cards(client)), find_title(client, "For a guest (vegan)")
    name = get_dish_name(title)
    client.send_message(text.format(name) if text else client.find_button(f"Swap {name}").payload)
    assert before - set(get_cards(client)) == {title}
    replacement = get_dish_name(find_title(client, "For a guest (vegan)"))
    assert {name, replacement} == {dish.name for dish in VEGAN_MAINS}


def test_a_named_replacement_must_suit_the_diner(client):
    client.send_message("2 of us, one vegan")
    before = set(get_cards(client))
    client.send_message("swap the vegan one for the sea bass")
    assert set(get_cards(client)) == before
    assert "changed nothing" in client.reply_text
    client.send_message(f"swap the {get_dish_name(find_title(client, 'For you'))} for the sea bass")
    assert find_title(client, "For you") == "1 × Grilled Sea Bass"


def test_a_diner_without_a_suitable_main_is_named(client, set_stock):
    set_stock(chickpea_curry=0, mushroom_biryani=0)
    client.send_message(REQUEST)
    assert "that I can confirm for a guest (vegan)" in client.reply_text
    assert "for 3, within" in client.reply_text


def test_a_dish_outside_its_hours_is_not_planned(client, application, restaurant):
    def limit_hours(menu):
        return replace(menu, dishes=tuple(replace(d, hours="Mo 11:00-14:00") for d in menu.dishes))

    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, limit_hours)
    assert not client.send_message("dinner for 2").suggested
    assert "can't find a main" in client.reply_text


def test_a_budget_that_is_too_low_gets_the_minimum(client):
    assert not client.send_message("4 of us, £20").suggested
    assert "come to £32.00" in client.reply_text
    client.send_message("yes")
    assert list(get_cards(client)) == ["4 × Kofta Wrap"]


def test_a_plan_is_rebuilt_if_a_dish_sells_out(client, set_stock):
    dish_id = client.send_message(REQUEST).suggested[0].item
    set_stock(**{dish_id: 0})
    answer = client.press_button("Add it all")
    assert client.cart == []
    assert answer.suggested
    assert dish_id not in [suggested.item for suggested in answer.suggested]


def test_follow_ups_refine_the_plan(client):
    client.send_message("dinner for 3, one vegan")
    client.send_message("make it 4")
    client.send_message("under £40")
    client.send_message("my son can't have gluten")
    assert "for 4, within your £39.99" in client.reply_text
    assert "a guest (vegan)" in client.reply_text
    assert "Kofta" not in find_title(client, "your son (allergy to gluten)")


def test_a_food_is_excluded_from_the_plan(client):
    client.send_message("dinner for 3")
    assert "Lamb Tagine" in client.reply_text
    assert client.send_message("no lamb").suggested
    assert "Lamb Tagine" not in client.reply_text


def test_a_plan_is_added_after_a_question_and_before_another_request(client):
    client.send_message("dinner for 2")
    titles = list(get_cards(client))
    client.send_message("is the soup vegan?")
    client.send_message("add it all and a turkish coffee")
    assert client.cart == [*titles, "1 × Turkish Coffee"]


def test_planning_waits_for_the_name_of_an_allergy(client):
    assert not client.send_message("5 of us, one has an allergy").suggested
    assert client.send_message("sesame").suggested
    assert "Baba Ghanoush" not in client.reply_text


def test_a_budget_per_head_is_multiplied(client):
    client.send_message("six of us, max 12 each")
    assert "for 6, within your £72.00" in client.reply_text


def test_a_named_course_replaces_the_mains(client):
    answer = client.send_message("suggest a dessert for 4 people")
    assert {suggested.item for suggested in answer.suggested} == {"kunafa", "rice_pudding"}


def test_each_planned_dish_is_an_impression_with_its_revenue(client, get_impressions):
    dish_ids = [suggested.item for suggested in client.send_message(REQUEST).suggested]
    total = client.send_message("yes").bill.subtotal
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    client.send_message("yes")
    rows = get_impressions("subject_id", "added", "revenue", method="group")
    assert [row[:2] for row in rows] == [(dish_id, True) for dish_id in dish_ids]
    assert sum(row[2] for row in rows) == total


def test_the_group_can_be_forgotten_in_words(client):
    client.send_message(REQUEST)
    client.send_message("a kunafa")
    client.send_message("forget the group")
    client.send_message(PICKUP_CHECKOUT_MESSAGE)
    assert "Shall I place" in client.reply_text
    assert "Eating with you" not in client.reply_text
