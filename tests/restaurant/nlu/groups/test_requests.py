from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import MAX_DINERS
from restaurant.nlu.groups.requests import parse_group_request
from tests.support import FRIDAY_EVENING

NUTS = "peanuts+tree nuts"


def parse_request(text, previous=""):
    customer = Customer("test:noor", FRIDAY_EVENING)
    if previous:
        customer.conversation.group.diners = parse_request(previous).diners
    context = DialogueContext(
        customer=customer,
        restaurants={},
        now=FRIDAY_EVENING,
        lookups=None,
        open_question=None,
        pending=[],
    )
    return parse_group_request(text, context)


def count_diners(request):
    def format_diner(diner):
        needs = diner.needs
        flags = {"me": diner.is_customer, "child": diner.is_child, "vegan": needs.vegan}
        flags |= {"vegetarian": needs.vegetarian, "halal": needs.halal_only}
        labels = [diner.relation, *filter(flags.get, flags), *needs.allergy_names, *needs.avoided]
        return "+".join(filter(None, labels)) or "adult"

    return Counter(map(format_diner, request.diners))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Four of us, one vegan, one allergic to nuts, a child, about £45",
            f"me,vegan,{NUTS},child",
        ),
        ("me and my 2 kids, my son can't have dairy", "me,child,son+child+milk"),
        ("dinner for 4, two veggies, 80 quid max", "me,adult,vegetarian,vegetarian"),
        ("feed 2 adults and 2 kids for £45", "me,adult,child,child"),
        ("family of three, my wife is coeliac", "me,adult,wife+gluten"),
        ("we're 3, one gluten free one halal under £50", "me,gluten,halal"),
        ("me and my daughter, she's lactose intolerant", "me,daughter+child+milk"),
        ("2 adults and 2 kids, one of the kids is allergic to eggs", "me,adult,child,child+eggs"),
        ("4 people, 2 are kids, one doesn't eat beef", "me,child,child,beef"),
        ("I've got 2 friends coming over, one is vegan, budget 50", "me,adult,vegan"),
        ("3 of us, my son is allergic to eggs, milk and kiwi", "me,adult,son+child+eggs+kiwi+milk"),
        ("3 of us, my wife and my son are vegan", "me,wife+vegan,son+child+vegan"),
        ("a vegan, a vegetarian and me, 30 pounds", "me,vegan,vegetarian"),
        ("dinner for me and my wife, who isn't vegan", "me,wife"),
        ("3 people, 1 with a sesame allergy, one's vegan", "me,sesame,vegan"),
        ("feed a family of 3, youngest is allergic to eggs", "me,adult,youngest+child+eggs"),
        ("2 of us, my wife's vegan", "me,wife+vegan"),
        ("help me order: me, wife (vegan) and a 7 year old", "me,wife+vegan,child"),
        ("dinner for 2 kids", "child,child"),
        ("feed 3 for 24", "me,adult,adult"),
    ],
)
def test_each_diner_is_counted_once_with_their_needs(text, expected):
    request = parse_request(text)
    assert request.is_explicit
    assert count_diners(request) == Counter(expected.split(","))


@pytest.mark.parametrize(
    "text",
    [
        "my son is allergic to nuts",
        "me and my son are allergic to nuts",
        "me, my wife and my son are allergic to nuts",
        "two of us are allergic to nuts",
        "we have two kids with allergies",
        "something for the kids",
        "table for 4 at 8pm",
        "pickup for 7",
        "what should I get for 4/6",
        "make it two",
        "is one pizza enough for 3 people",
        "an order for five large margheritas",
    ],
)
def test_other_mentions_of_people_are_not_group_requests(text):
    request = parse_request(text)
    assert not (request and request.is_explicit)


@pytest.mark.parametrize(
    "text",
    [
        "4 of us, one of us is allergic to nuts",
        "dinner for 4, nut allergy",
        "dinner for 4, we are allergic to nuts",
        "3 of us, my son is allergic to nuts and so am I",
        "4 of us, one is allergic to nuts (me)",
        "dinner for 3, my wife and I are allergic to nuts",
        "dinner for 3, me and my wife are allergic to nuts",
        "two of us, one vegan, one allergic to nuts",
    ],
)
def test_an_allergy_that_may_be_the_speakers_is_not_attributed_to_a_companion(text):
    request = parse_request(text)
    assert request.companion_allergies == set()
    assert "nut" in request.own_text


def test_a_new_head_count_keeps_the_needs():
    request = parse_request("actually 3 of us", previous="5 of us, one vegan")
    assert count_diners(request) == Counter(["me", "adult", "vegan"])


def test_a_new_description_keeps_an_allergy_that_it_omits():
    request = parse_request("3 of us, one vegan", previous="4 of us, one allergic to eggs")
    assert count_diners(request) == Counter(["me", "vegan", "eggs"])


WORDS = "me and my 0 2 999 kids son one of us is vegan allergic to nuts , for £5 who we dinner"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
def test_an_explicit_request_has_a_valid_size(text):
    request = parse_request(text)
    assert not (request and request.is_explicit) or 2 <= len(request.diners) <= MAX_DINERS
