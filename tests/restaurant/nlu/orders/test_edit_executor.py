import pytest

from restaurant.dialogue.drafts import IssueKind
from tests.restaurant.nlu.orders.helpers import format_cart, parse_messages


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 coleslaw | make that five", "5 Coleslaw"),
        ("2 coleslaw | 4 coleslaws not 2", "4 Coleslaw"),
        ("2 coleslaw | add 1", "3 Coleslaw"),
        ("2 coleslaw | one fewer", "1 Coleslaw"),
        ("3 coleslaw | drop it to 2", "2 Coleslaw"),
        ("3 coleslaw | reduce the coleslaw by 2", "1 Coleslaw"),
        ("3 coleslaw | increase it by 2", "5 Coleslaw"),
        ("3 coleslaw | 5 coleslaws altogether", "5 Coleslaw"),
        ("a coleslaw | and one for my sister", "2 Coleslaw"),
        ("2 coleslaw | double it", "4 Coleslaw"),
        ("2 coleslaw, no wait, 6", "6 Coleslaw"),
        ("a large coleslaw and cay | another coleslaw", "1 Çay; 2 Coleslaw (large)"),
        ("3 coleslaw and cay | i only need 1 coleslaw", "1 Coleslaw; 1 Çay"),
    ],
)
def test_quantities_can_be_changed(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a small coleslaw and cay | make it large", "1 Coleslaw (large); 1 Çay"),
        ("a flat white | could i have an extra shot", "1 Flat White (extra espresso shot)"),
        ("a flatbread and cay | capers on the flatbread", "1 Flatbread (capers); 1 Çay"),
        ("fries and cay | the fries should be large", "1 Skinny Fries (large); 1 Çay"),
        ("a small and a large coleslaw | make the small one large", "2 Coleslaw (large)"),
        ("a flatbread with capers | remove the capers", "1 Flatbread"),
        ("a flatbread with capers | swap the capers for onions", "1 Flatbread (onions)"),
        ("2 flatbreads | no onions on one of them", "1 Flatbread; 1 Flatbread (no onions)"),
        (
            "2 duck karahi | make one hot | the other mild",
            "1 Duck Karahi (hot); 1 Duck Karahi (mild)",
        ),
        ("fries and coleslaw | make the first one large", "1 Coleslaw; 1 Skinny Fries (large)"),
    ],
)
def test_options_can_be_changed(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 hot goat karahi | no, the duck one", "2 Duck Karahi (hot)"),
        ("goat karahi and cay | no, the duck one", "1 Duck Karahi; 1 Çay"),
        ("2 goat karahi | sorry, i meant duck", "2 Duck Karahi"),
        ("2 goat karahi, actually make it duck", "2 Duck Karahi"),
        ("2 goat karahi | make one of them duck", "1 Duck Karahi; 1 Goat Karahi"),
        ("2 large fries | replace the fries with coleslaw", "2 Coleslaw (large)"),
        ("2 fries and cay | coleslaw instead of the fries", "1 Çay; 2 Coleslaw"),
        ("2 fries | instead of fries can we get dolma", "2 Dolma (4 pcs)"),
        ("2 fries | swap one of the fries for coleslaw", "1 Coleslaw; 1 Skinny Fries"),
        ("a large ginger beer | make it diet", "1 Diet Ginger Beer (large)"),
        ("fries | swap the fries for sushi", "1 Skinny Fries"),
        ("fries | substitute coleslaw for the fries", "1 Coleslaw"),
        ("fries | sorry, forgot the coleslaw", "1 Coleslaw; 1 Skinny Fries"),
        ("fries | actually add cay too", "1 Skinny Fries; 1 Çay"),
    ],
)
def test_a_replacement_keeps_the_quantity_and_options(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 coleslaw and cay | remove 2 coleslaws", "1 Coleslaw; 1 Çay"),
        ("coleslaw and cay | take the coleslaw off", "1 Çay"),
        ("coleslaw and cay | we don't want the cay", "1 Coleslaw"),
        ("coleslaw and cay | delete the first one", "1 Çay"),
        ("coleslaw and cay | remove everything except the cay", "1 Çay"),
        ("coleslaw and cay | don't remove the cay", "1 Coleslaw; 1 Çay"),
        ("a diet ginger beer and cay | drop the ginger beer", "1 Çay"),
        ("a small and a large coleslaw | remove the large coleslaw", "1 Coleslaw (small)"),
        ("coleslaw and cay | never mind the cay", "1 Coleslaw"),
        ("coleslaw and cay | i don't think i want the cay", "1 Coleslaw"),
        ("i'm not having the cay, i'll have coleslaw", "1 Coleslaw"),
        ("2 coleslaw and cay | remove all the coleslaws", "1 Çay"),
        ("coleslaw and cay | keep the coleslaw, remove the rest", "1 Coleslaw"),
        ("coleslaw | cay | undo", "1 Coleslaw"),
        ("coleslaw, scratch that, cay", "1 Çay"),
        ("coleslaw | start over with cay", "1 Çay"),
    ],
)
def test_dishes_can_be_removed(text, expected):
    assert format_cart(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 bread | the second one", "2 Olive Bread"),
        ("2 bread | not sesame", "2 Olive Bread"),
        ("2 bread | one of each", "1 Olive Bread; 1 Sesame Bread"),
        ("2 bread | olive, and a cay", "1 Çay; 2 Olive Bread"),
        ("2 bread and a karahi | olive | duck", "1 Duck Karahi; 2 Olive Bread"),
    ],
)
def test_answer_resolves_a_pending_draft(text, expected):
    assert format_cart(text) == expected


def test_a_removal_that_fits_two_dishes_removes_neither():
    parse = parse_messages("goat karahi and duck karahi | remove the karahi")
    assert len(parse.lines) == 2
    assert parse.issues[0].kind == IssueKind.WHICH_LINE


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("2 dolma and a coleslaw | double the dolma", "1 Coleslaw; 4 Dolma (4 pcs)"),
        ("a goat karahi | another one but duck", "1 Duck Karahi; 1 Goat Karahi"),
        ("a large flatbread | smaller", "1 Flatbread (small)"),
        ("5 dolma | that's 2 too many", "3 Dolma (4 pcs)"),
        ("3 karahi | just 2, duck", "2 Duck Karahi"),
        ("3 dolma | one of those should be a coleslaw", "1 Coleslaw; 2 Dolma (4 pcs)"),
        ("2 smash burgers | capers on just one", "1 Smash Burger; 1 Smash Burger (capers)"),
        (
            "a large flatbread with capers | another one without",
            "1 Flatbread (large); 1 Flatbread (large, capers)",
        ),
    ],
)
def test_follow_up_changes_only_its_target(messages, expected):
    assert format_cart(messages) == expected


def test_other_one_excludes_the_last_line():
    text = "a small coleslaw | a large coleslaw | remove the other coleslaw"
    assert format_cart(text) == "1 Coleslaw (large)"
