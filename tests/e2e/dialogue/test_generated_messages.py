import random

import pytest

from restaurant.service import restaurants
from restaurant.text.locale import LOCALES_DIRECTORY, list_languages
from tests.generated_messages import MENU, SHOP, generate_message, start_conversation
from tests.support import PICKUP_CHECKOUT_MESSAGE

LANGUAGES = sorted(path.parent.name for path in LOCALES_DIRECTORY.glob("*/locale.yml"))
# Each leaves another question open, or other state, and so reaches other parsers.
OPENINGS = (
    (),
    ("2 tower burgers with cheese and a large margherita",),
    ("a family bucket",),
    ("a tower meal with a cola",),
    ("what should we get for four people?",),
    ("2 fries", "checkout for pickup"),
    ("2 fries", "checkout for delivery, my name is Noor, phone +44 20 7946 0123"),
    ("2 fries", PICKUP_CHECKOUT_MESSAGE),
    ("2 fries", PICKUP_CHECKOUT_MESSAGE, "yes"),
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_generated_message_fails_a_turn(application, dialogue, language):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Fuzz", MENU, SHOP)
    rng = random.Random(language)
    for index, opening in enumerate(OPENINGS):
        client = start_conversation(dialogue, f"test:{index}", language, opening)
        for _ in range(6 if language in list_languages() else 1):
            text = generate_message(rng, language)
            result = client.send_message(text)
            assert result.intent != "failed", text
            assert result.replies, text
