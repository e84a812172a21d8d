"""Generates messages from a locale's own examples and grammar, for fuzzing and benchmarks."""

import re
from dataclasses import replace
from functools import cache

import yaml

from bot.settings import RASA_PROJECT
from restaurant.dialogue.small_talk import ChooseLanguage
from restaurant.ordering.menu import Promotion
from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.text.locale import DEFAULT_LANGUAGE, find_locale, list_languages
from tests.deal_menu import DEAL_SHOP
from tests.support import ChatClient

MENU = replace(DEAL_SHOP, promotions=(Promotion(name="Welcome", amount=100, code="SAVE10"),))
SHOP = Shop(delivery=(DeliveryZone(postcodes=("E1",)),), advance_days=2, table_count=5)
SYMBOLS = (
    *("1", "0", "2x", "12 ", "1.5", "1,000", "½", "19:30", "25:61", "#3", "£5", "-1", "9" * 25),
    *("+44 20 7946 0123", "E1 6AN", "SAVE10", "a@b.c", "٣", "²", "İß", "🍕", "\u200f", "\u0301"),
    *(" ", "\n", ".", ",", "?", "-", "'", "(", '"', "/", ":", "&", "{0}", "a"),
)
_PLACEHOLDER = re.compile("DISH|OPTION|CATEGORY|NUMBER")


@cache
def list_examples(language):
    """Returns the training sentences of `language`, by intent."""
    blocks = find_locale(language).read_data("examples").get("nlu", [])
    if language == DEFAULT_LANGUAGE:
        paths = sorted((RASA_PROJECT / "data/nlu").glob("*.yml"))
        blocks = [b for p in paths for b in yaml.load(p.read_bytes(), yaml.CBaseLoader)["nlu"]]
    examples = {}
    for block in blocks:
        lines = (line.removeprefix("- ") for line in block["examples"].splitlines())
        examples.setdefault(block.get("intent", ""), []).extend(lines)
    return examples


@cache
def list_cue_words(language):
    """Returns the words of each grammar file of `language`, and of its safety vocabulary."""
    directory = find_locale(language).directory
    texts = {
        path.stem: re.sub(r"(?m)#.*|<[\w.]+>|^\w+:", "", path.read_text("utf-8"))
        for path in sorted((*directory.glob("grammar/*.yml"), directory / "safety.yml"))
    }
    words = {name: re.findall(r"[^\s()\[\]{}|*,\"/\\~^$!&]+", text) for name, text in texts.items()}
    return {name: each for name, each in words.items() if each}


def draw_menu_term(rng, kind):
    terms = {
        "DISH": [dish.name for dish in MENU.dishes],
        "OPTION": [option.name for group in MENU.option_groups for option in group.options],
        "CATEGORY": list(MENU.categories),
        "NUMBER": "12345",
    }
    return rng.choice(terms[kind])


def draw_example(rng, language):
    sentence = rng.choice(rng.choice(list(list_examples(language).values()) or [["DISH"]]))
    return _PLACEHOLDER.sub(lambda match: draw_menu_term(rng, match[0]), sentence)


def generate_message(rng, language):
    """Returns examples, or cue words of one grammar file, with some words replaced or inserted."""
    cues = rng.choice(list(list_cue_words(language).values()))
    words = rng.choice((rng.choices(cues, k=4), draw_example(rng, language).split()))
    for _ in range(rng.randrange(6)):
        fragments = (
            *(draw_menu_term(rng, kind) for kind in ("DISH", "OPTION", "NUMBER")),
            *(draw_example(rng, language), rng.choice(cues), rng.choice(SYMBOLS)),
        )
        index = rng.randint(0, len(words))
        words[index : index + rng.randrange(2)] = [rng.choice(fragments)]
    return " ".join(words)


def start_conversation(dialogue, customer_id, language, english_messages):
    """Returns a client that has sent `english_messages`, and then switched to `language`."""
    client = ChatClient(dialogue, customer_id)
    for text in english_messages:
        client.send_message(text)
    if language != DEFAULT_LANGUAGE and language in list_languages():
        client.send_message(press=ChooseLanguage(language=language).serialize())
    return client
