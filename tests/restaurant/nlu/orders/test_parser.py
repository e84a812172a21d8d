import pytest

from restaurant.dialogue.drafts import IssueKind
from restaurant.nlu.orders.parser import MAX_NOTE_LENGTH
from restaurant.ordering.menu import Menu
from tests.restaurant.nlu.orders.helpers import CAFE, format_cart, make_dishes, parse_messages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("evening! could we get two dolma and a coleslaw?", "1 Coleslaw; 2 Dolma (4 pcs)"),
        ("goat pilaf x2 coleslaw x 3", "2 Goat Pilaf; 3 Coleslaw"),
        ("2x goat pilaf 3x coleslaw", "2 Goat Pilaf; 3 Coleslaw"),
        ("goat pilaf 2 coleslaw 3", "2 Goat Pilaf; 3 Coleslaw"),
        ("goat pilaf 3 coleslaws", "1 Goat Pilaf; 3 Coleslaw"),
        ("1) goat pilaf\n2) coleslaw", "1 Coleslaw; 1 Goat Pilaf"),
        ("twenty four dolmas, a pair of goat pilafs", "2 Goat Pilaf; 6 Dolma (4 pcs)"),
        ("half a dozen dolma", "6 Dolma (4 pcs)"),
        ("goat pilaf for 4 people at 8", "1 Goat Pilaf"),
    ],
)
def test_quantities_are_read_before_and_after_a_dish(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 catfish 88 and three five alives", "2 Catfish 88; 3 5 Alive"),
        ("mac & cheese and coleslaw", "1 Coleslaw; 1 Mac and Cheese"),
        ("a king shrimp karahi", "1 Karahi - King Prawn"),
        ("haloumi burgr and a gingerbeer", "1 Ginger Beer; 1 Halloumi Burger"),
        ("creme caramel and cay", "1 Crème Caramel; 1 Çay"),
        ("我想要杏仁豆腐", "1 杏仁豆腐"),
        ("some chips", "1 Skinny Fries"),
        ("goat karahi with duck instead of goat", "1 Duck Karahi"),
        ("a karahi with duck", "1 Duck Karahi"),
        ("a double capers smash burger", "1 Double Smash Burger (capers)"),
        ("one duck and two goat karahi", "1 Duck Karahi; 2 Goat Karahi"),
        ("a flat white coffee", "1 Flat White"),
    ],
)
def test_names_are_found_however_they_are_written(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a large caper and onion flatbread, small fries",
            "1 Flatbread (large, onions, capers); 1 Skinny Fries (small)",
        ),
        ("fries large flat white small", "1 Flat White (small); 1 Skinny Fries (large)"),
        ("a large portion of fries", "1 Skinny Fries (large)"),
        ("a flatbread and a ginger beer, no capers", "1 Flatbread (no capers); 1 Ginger Beer"),
        ("fries and a flat white, both large", "1 Flat White (large); 1 Skinny Fries (large)"),
        ("smash burger with coleslaw", "1 Smash Burger (coleslaw)"),
        ("smash burger with a side of coleslaw", "1 Coleslaw; 1 Smash Burger"),
        ("smash burger, red and yellow peppers", "1 Smash Burger (red peppers, yellow peppers)"),
        (
            "smash burger with cheddar cheese and mayo",
            "1 Smash Burger (smoked cheddar cheese, mayonnaise)",
        ),
        (
            "an extra large stuffed crust with capers",
            "1 Flatbread (extra large, capers, stuffed crust)",
        ),
        ("a flat white with a shot of espresso", "1 Flat White (espresso shot)"),
    ],
)
def test_options_go_to_the_right_dish(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 duck karahi, one of them spicy", "1 Duck Karahi (hot); 2 Duck Karahi"),
        ("3 duck karahi 1 mild and the rest hot", "1 Duck Karahi (mild); 2 Duck Karahi (hot)"),
        (
            "2 flatbreads with capers and 1 with onions",
            "1 Flatbread (onions); 2 Flatbread (capers)",
        ),
        ("a small flat white and a large", "1 Flat White (large); 1 Flat White (small)"),
        ("a flatbread with capers and one without", "1 Flatbread; 1 Flatbread (capers)"),
        ("3 breads, two olive and one sesame", "1 Sesame Bread; 2 Olive Bread"),
        ("a flat white and one sugar", "1 Flat White (sugar)"),
    ],
)
def test_quantity_is_split_or_incremented(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a beef pilaf", "beef pilaf"),
        ("2 lamb karahi", "lamb karahi"),
        ("a duck pilaf", "duck pilaf"),
        ("a vegan smash burger", "vegan smash burger"),
        ("a goat pilaf masala", "goat pilaf masala"),
        ("spaghetti please", "spaghetti"),
        ("a bowl of okroshka", "okroshka"),
    ],
)
def test_missing_dish_is_reported_and_not_substituted(text, name):
    parse = parse_messages(text)
    assert not parse.lines
    assert [(r.kind, r.text.removeprefix("bowl of ")) for r in parse.issues] == [
        (IssueKind.NOT_ON_MENU, name)
    ]


def test_a_missing_dish_comes_with_the_nearest_ones():
    assert parse_messages("a beef pilaf").issues[0].dishes[0] == "goat_pilaf"


def test_ambiguous_dish_is_pending_with_its_quantity_and_options():
    parse = parse_messages("3 hot karahi and a coleslaw")
    assert [line.dish_id for line in parse.lines] == ["coleslaw"]
    assert [(draft.quantity, len(draft.dishes)) for draft in parse.drafts] == [(3, 3)]
    assert format_cart("3 hot karahi | duck") == "3 Duck Karahi (hot)"


def test_either_of_two_dishes_is_a_question():
    parse = parse_messages("coleslaw or dolma")
    assert not parse.lines
    assert len(parse.drafts[0].dishes) == 2


def test_vague_name_needs_confirmation():
    parse = parse_messages("two sesame")
    assert not parse.lines
    assert parse.drafts[0].unsure


def test_an_ambiguous_option_is_asked_about():
    (issue,) = parse_messages("a smash burger with sauce").issues
    assert issue.options == ("mint_sauce", "plum_sauce")


def test_long_note_is_truncated_and_reported():
    parse = parse_messages("dolma. tell the chef " + "very " * 80 + "crispy")
    assert len(parse.lines[0].note) == MAX_NOTE_LENGTH
    assert parse.issues[0].text.endswith("crispy")


@pytest.mark.parametrize(
    "text", ["0 dolma", "dolma x 201", "-2 dolma", "2.5 dolma", "9" * 400 + " dolma"]
)
def test_an_impossible_quantity_adds_nothing(text):
    parse = parse_messages(text)
    assert not parse.lines
    assert parse.issues[0].kind == IssueKind.BAD_QUANTITY


@pytest.mark.parametrize(
    "text",
    [
        "get me a cab to the station",
        "put coleslaw on my grocery list",
        "book 2 seats for the late show",
        "i need a boat and a coat",
        "change my flat tyre",
        "i want a flight to dolmar",
    ],
)
def test_unrelated_requests_are_not_about_food(text):
    parse = parse_messages(f"a dolma | {text}")
    assert not parse.is_about_food
    assert len(parse.lines) == 1


def test_two_names_that_share_one_article_are_asked_about():
    parse = parse_messages("a flat white espresso", CAFE)
    assert not parse.lines
    assert [draft.dishes for draft in parse.drafts] == [("flat_white", "espresso")]
    assert format_cart("a flatbread dolma") == "1 Dolma (4 pcs); 1 Flatbread"


def test_a_drink_in_a_list_of_extras_is_the_extra_of_that_name():
    text = "a flat white with sugar and espresso"
    assert format_cart(text, CAFE) == "1 Flat White (espresso shot, sugar)"


def test_a_kind_of_option_that_the_menu_lacks_is_not_swapped_for_another():
    assert parse_messages("a flat white with whole milk", CAFE).lines[0].choices == frozenset()


def test_sizes_share_the_dish_after_them_if_the_one_before_has_none():
    expected = format_cart("a smash burger, one small and one large skinny fries")
    assert expected == "1 Skinny Fries (large); 1 Skinny Fries (small); 1 Smash Burger"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a flat white with dark roast coffee", "1 Flat White (dark roast)"),
        ("a dark roast coffee", "1 Coffee (dark roast)"),
        ("a large regular coffee", "1 Coffee (large)"),
        ("an espresso flat white", "1 Flat White (espresso shot)"),
        ("an espresso, and a flat white but never mind", "1 Espresso"),
    ],
)
def test_words_that_describe_a_drink_are_not_a_second_one(text, expected):
    assert format_cart(text, CAFE) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("flatbread x2 extra capers on one", "1 Flatbread; 1 Flatbread (extra capers)"),
        (
            "two flatbreads with cheese on one and onions and capers on the other",
            "1 Flatbread (cheese); 1 Flatbread (onions, capers)",
        ),
        ("three each of dolma and goat pilaf", "3 Dolma (4 pcs); 3 Goat Pilaf"),
    ],
)
def test_a_count_may_follow_its_options_or_be_shared(text, expected):
    assert format_cart(text) == expected


def test_menu_may_use_two_synonyms():
    menu = Menu("GBP", make_dishes("Veggie Wrap, Vegetable Pakora, Banana Shake, Fig Milkshake"))
    expected = format_cart("veggie pakora and a banana milkshake", menu)
    assert expected == "1 Banana Shake; 1 Vegetable Pakora"
