from dataclasses import replace

import pytest

from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.geography import Location
from restaurant.ordering.orders import Status
from restaurant.service import order_lifecycle, restaurants
from restaurant.service.places.directory import import_directory, read_directory
from restaurant.storage import place_ratings
from tests.support import ChatClient

ORIGIN = Location(51.5, -0.1)
DIRECTORY = b"""name,lat,lon,halal,expires,alcohol,cuisine,hours,district
Unmarked,51.5001,-0.1,,,,turkish,24/7,
Lapsed,51.5002,-0.1,certified,2020-01-01,no,turkish,24/7,
Noodle Bar,51.5003,-0.1,pork free,,no,chinese,24/7,
Greens,51.5004,-0.1,vegetarian,,no,salads,24/7,
Quince,51.502,-0.1,muslim friendly,,yes,persian,11:00-23:00,
Medlar,51.505,-0.1,self-certified,,,turkish,08:00-15:00,
Fig Tree,51.53,-0.1,certified,2099-01-01,no,lebanese,,Orchard End
"""


@pytest.fixture(autouse=True)
def directory(application):
    import_directory(application, "guide.csv", read_directory(DIRECTORY, "guide.csv"))


def get_card_titles(answer):
    return [card.title for reply in answer.replies for card in reply.cards]


def test_a_search_asks_for_the_area_and_lists_halal_places_by_distance(client):
    assert (
        client.send_message("any halal restaurants near me?").replies[0].buttons[0].shares
        == "location"
    )
    answer = client.send_message(location=ORIGIN)
    assert get_card_titles(answer) == ["Quince", "Medlar", "Fig Tree"]
    assert answer.replies[0].cards[0].tags == ("222 m", "Muslim friendly (some dishes)", "Open now")
    assert "guide.csv, imported 2027-03-05" in client.reply_text
    assert "openstreetmap.org" in client.find_button("Map").url


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("certified halal places near me", ["Fig Tree"]),
        ("halal restaurants nearby with no alcohol", ["Fig Tree"]),
        ("which halal places near me are open now", ["Quince"]),
        ("a halal turkish restaurant near here", ["Medlar"]),
        ("halal places within a ten minute walk", ["Quince", "Medlar"]),
        ("halal restaurants within 300 m", ["Quince"]),
        ("vegetarian restaurants nearby", ["Greens"]),
    ],
)
def test_a_search_can_be_narrowed(client, text, expected):
    assert get_card_titles(client.send_message(text, location=ORIGIN)) == expected


def test_a_follow_up_narrows_the_last_search(client):
    client.send_message("halal places near me", location=ORIGIN)
    assert get_card_titles(client.send_message("certified only")) == ["Fig Tree"]


def test_a_district_name_is_geocoded(client):
    client.send_message("halal places near me")
    client.send_message("Nether Wallop")
    assert "isn't in my directory" in client.reply_text
    assert get_card_titles(client.send_message("I'm in orchard end"))[0] == "Fig Tree"


def test_a_customers_order_of_levels_is_kept(client, clock):
    client.send_message("I prefer certified first, then vegetarian, then self-certified")
    clock.advance(days=3)
    assert get_card_titles(client.send_message("halal places near me", location=ORIGIN)) == [
        "Fig Tree",
        "Greens",
        "Medlar",
    ]


def test_a_place_is_rated_by_text_or_button_and_a_low_rating_excludes_it(client, application):
    client.send_message("halal places near me", location=ORIGIN)
    client.send_message("give the second one 5 stars")
    client.press_button("Rate: Quince")
    client.send_message("1")
    with application.begin_read() as unit:
        assert sorted(
            o.rating for o in place_ratings.list_customer_ratings(unit.tx, client.id)
        ) == [1, 5]
    assert get_card_titles(client.send_message("halal places near me")) == ["Medlar", "Fig Tree"]


def test_the_expected_rating_comes_from_similar_customers(client, dialogue):
    for customer, rated in (
        (ChatClient(dialogue, "test:peer"), ["Medlar", "Fig Tree"]),
        (client, ["Medlar"]),
    ):
        customer.send_message("halal places near me", location=ORIGIN)
        for name in rated:
            customer.send_message(f"rate {name} 5 stars")
    assert (
        "customers like you"
        in client.send_message("halal places near me").replies[0].cards[2].detail
    )


def test_a_place_with_a_menu_can_be_ordered_from_and_that_counts_as_a_visit(
    client, application, restaurant
):
    with application.begin_transaction() as unit:
        restaurants.update_shop(unit, restaurant.id, lambda shop: replace(shop, location=ORIGIN))
        halal = HalalEvidence(HalalStatus.SELF_CERTIFIED)
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, halal=halal))
    client.send_message("halal places near me", location=ORIGIN)
    client.press_button("Order: Dar Zaytoun")
    number = client.place_order("a kunafa")
    with application.begin_transaction() as unit:
        for status in (Status.ACCEPTED, Status.READY, Status.COMPLETED):
            order_lifecycle.change_status(unit, number, status, by="chef", minutes=10)
        assert [o.visits for o in place_ratings.list_customer_ratings(unit.tx, client.id)] == [1]


def import_addresses(application):
    rows = b"""Name;Address
Date Palm;1200 Mill Road, Eastwick, ME 04101
Saffron;3 Quay Street, Westby LS6 2AB
"""
    directory = read_directory(rows, "list.csv", standing="certified", certifier="A Board")
    import_directory(application, "list.csv", directory)


@pytest.mark.parametrize(
    ("area", "expected"),
    [("Eastwick", "Date Palm"), ("04101", "Date Palm"), ("Westby", "Saffron"), ("LS6", "Saffron")],
)
def test_a_place_without_coordinates_is_found_by_its_area(application, client, area, expected):
    import_addresses(application)
    answer = client.send_message(f"halal restaurants near {area}")
    assert get_card_titles(answer) == [expected]
    assert "certified by A Board" in client.reply_text
    assert "search?query=" in client.find_button("Map").url


def test_a_shared_location_without_results_asks_for_the_town(application, client):
    import_addresses(application)
    client.send_message("halal restaurants near me", location=Location(10, 10))
    assert "Which town" in client.reply_text
    assert get_card_titles(client.send_message("Westby")) == ["Saffron"]
