import pytest
from hypothesis import given, strategies

from restaurant.dialogue.checkout import GiveDetails, UnresolvedTime
from restaurant.nlu.contact.detail_extraction import DetailExtractor
from restaurant.ordering.shop import Payment

PHONE = "020 7946 0123"


def extract_details(text, **options):
    return DetailExtractor(text, lambda part: "rocky" in part.lower(), **options).extract_details()


@pytest.mark.parametrize(
    ("text", "details", "rest"),
    [
        (f"check out for collection, name Noor, tel {PHONE}", GiveDetails(False, "Noor", PHONE), "check out"),
        (f"my name is amina el-sayed and my number is {PHONE}", GiveDetails(name="Amina El-Sayed", phone=PHONE), ""),
        (f"Noor, {PHONE}, 4 Elm Avenue, E1 7QX", GiveDetails(None, "Noor", PHONE, "4 Elm Avenue, E1 7QX"), ""),
        (f"Noor\n{PHONE}\nFlat 2, 9 High St", GiveDetails(None, "Noor", PHONE, "Flat 2, 9 High St"), ""),
        (f"deliver to Rose Cottage, Eye, name Jo, phone {PHONE}", GiveDetails(True, "Jo", PHONE, "Rose Cottage, Eye"), ""),
        ("two wraps delivered to 8 Kiln Lane please", GiveDetails(True, address="8 Kiln Lane"), "two wraps, please"),
        ("send it to 8 Kiln Lane and 2 soups", GiveDetails(True, address="8 Kiln Lane"), "2 soups"),
        ("I'll pick it up at 7:30pm", GiveDetails(False, time=UnresolvedTime("at 7:30pm")), ""),
        ("pickup not delivery", GiveDetails(False), ""),
        ("not delivery, collection", GiveDetails(False), ""),
        ("delivery, I'll pay by card", GiveDetails(True, payment=Payment.CARD), ""),
        ("cash on delivery", GiveDetails(payment=Payment.CASH), ""),
        ("note for the driver: side gate", GiveDetails(note="side gate"), ""),
        ("do not knock on the door", GiveDetails(note="do not knock on the door"), ""),
        ("don't deliver it", GiveDetails(False), ""),
        ("I can't collect it", GiveDetails(True), ""),
        ("not at 8pm, at 9pm", GiveDetails(time=UnresolvedTime("at 9pm")), ""),
        ("two wraps in 45 minutes", GiveDetails(time=UnresolvedTime("in 45 minutes")), "two wraps"),
        ("a soup for noon tomorrow", GiveDetails(time=UnresolvedTime("for noon tomorrow")), "a soup"),
        ("the name for the order is Idris", GiveDetails(name="Idris"), ""),
        ("my name is 김민준", GiveDetails(name="김민준"), ""),
    ],
)  # fmt: skip
def test_details_are_extracted_in_any_combination(text, details, rest):
    assert extract_details(text) == (details, rest)


@pytest.mark.parametrize(
    "text",
    [
        "2 rocky road",
        "somewhere within a 5 minute drive",
        "I can't pay by card",
        "do you deliver to 8 Kiln Lane?",
        "how much is delivery",
        "can i pay cash",
        "take out the olives",
        "take away one soup",
        "something under 10",
        "a table for 7",
        "99999999 soups",
        "what's the name of that soup",
    ],
)
def test_orders_and_questions_are_not_details(text):
    assert extract_details(text) == (GiveDetails(), text)


@given(strategies.text(max_size=200))
def test_text_is_removed_only_with_a_detail(text):
    details, rest = extract_details(text, is_checking_out=True)
    assert (rest == text) == (details == GiveDetails())


@pytest.mark.parametrize("unit", ["4 Elm Road, ", "not 1 ", "deliver to ", "a", "pickup ", ", "])
def test_a_message_of_the_maximum_length_yields_no_spurious_detail(unit):
    text = unit * (2000 // len(unit))
    details, _ = extract_details(text, is_checking_out=True, expects_address=True)
    assert (details.phone, details.time, details.note) == ("", None, "")


@pytest.mark.parametrize("phrase", ["after 8pm", "before 8pm", "not before 8pm", "from 20:00"])
def test_the_preposition_of_a_time_is_not_part_of_the_address(phrase):
    extractor = DetailExtractor(f"deliver to 4 Mill Lane {phrase}", is_order=lambda text: False)
    details, rest = extractor.extract_details()
    assert (details.address, details.time.phrase, rest) == ("4 Mill Lane", phrase, "")
