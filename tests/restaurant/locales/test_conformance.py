"""Checks that hold for every language in restaurant/locales."""

import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
import yaml
from babel import Locale

from restaurant.diet.allergens import Allergen
from restaurant.diet.knowledge_base import read_yaml
from restaurant.diet.profile import School
from restaurant.importing.menu_json import parse_menu_json
from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Status
from restaurant.ordering.shop import DeliveryZone, Shop
from restaurant.search.lexicon import load_lexicon
from restaurant.service import restaurants
from restaurant.text.locale import (
    DEFAULT_LOCALE,
    LOCALES_DIRECTORY,
    activate_locale,
    find_locale,
    list_languages,
)
from restaurant.text.matcher import Rule, RuleTable
from tests.support import ChatClient

DOMAIN = yaml.load((LOCALES_DIRECTORY.parent.parent / "domain.yml").read_bytes(), yaml.CSafeLoader)
ENGLISH_RESPONSES = {name: variants[0]["text"] for name, variants in DOMAIN["responses"].items()}
CONVERSATIONS_DIRECTORY = Path(__file__).parent / "conversations"
TRANSLATED_LANGUAGES = list_languages()[1:]
ALL_LOCALES = sorted(path.parent.name for path in LOCALES_DIRECTORY.glob("*/locale.yml"))
RULE_TABLES = ("cues", "dish_aspects", "opinion_cues", "recommendation_cues")
REQUIRED_RULES = (
    *("cues.and", "cues.not", "cues.remove", "cues.want", "needs.exclusion", "needs.note_refusal"),
    *("yes_no.yes_word", "yes_no.no_word", "yes_no.reservation", "diet_questions.ask_halal"),
    *("details.phone", "details.method", "details.labelled_name", "person_names.answer"),
    "times.time",
)
REQUIRED_INTENTS = {
    *("affirm", "deny", "greet", "thanks", "show_menu", "show_cart", "order", "checkout"),
    *("ask_dish", "ask_halal", "ask_allergens", "ask_shop", "recommend", "order_status"),
    *("cancel_order", "talk_to_person", "forget_me", "emergency", "state_allergy", "out_of_scope"),
}


def list_rule_names(locale):
    return {
        f"{path.stem}.{name}"
        for path in (locale.directory / "grammar").glob("*.yml")
        for name in locale.read_data(f"grammar/{path.stem}")
    }


def list_placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_english_defines_every_rule_that_the_code_names():
    sources = (path.read_text("utf-8") for path in LOCALES_DIRECTORY.parent.rglob("*.py"))
    named = {name for source in sources for name in re.findall(r'\bRule\("([^"]+)"\)', source)}
    assert len(named) > 200
    assert named - list_rule_names(DEFAULT_LOCALE) == set()


@pytest.mark.parametrize("language", list_languages())
def test_grammar_compiles(language):
    with activate_locale(locale := find_locale(language)):
        rule_names = list_rule_names(locale)
        matching = {name for name in rule_names if Rule(name).matches("zork blee")}
        assert len(matching) < len(rule_names) / 4
        assert all(RuleTable(name).words for name in RULE_TABLES)
        assert tag_spans("", Menu("USD", ())) == ()
        assert load_lexicon().common_words


@cache
def find_phrase_rule_names():
    """Returns the rules that the code reads with `in`, `.phrases` or `.stems`."""
    sources = [path.read_text("utf-8") for path in LOCALES_DIRECTORY.parent.rglob("*.py")]
    definition = r'^(\w+) = Rule\("([^"]+)"\)'
    public = dict(re.findall(definition, "\n".join(sources), re.MULTILINE))
    operand = r'(?:keywords\.)?(?:([A-Z_]+)\b|Rule\("([^"]+)"\))'
    usage = re.compile(rf"\bin {operand}(?![.\w])|{operand}\.(?:phrases|stems)")
    names = set()
    for source in sources:
        constants = public | dict(re.findall(definition, source, re.MULTILINE))
        for match in usage.finditer(source):
            names.add(match[2] or match[4] or constants.get(match[1] or match[3]))
    return names - {None}


@pytest.mark.parametrize("language", list_languages())
def test_phrase_rules_have_no_wildcard(language):
    """Otherwise the turn that first reads the rule's phrases would fail."""
    unbounded = []
    with activate_locale(find_locale(language)):
        for name in find_phrase_rule_names():
            try:
                assert "" not in Rule(name)
            except ValueError:
                unbounded.append(name)
    assert len(find_phrase_rule_names()) > 50
    assert unbounded == []


@pytest.mark.parametrize("language", list_languages())
def test_grammar_refers_only_to_defined_rules(language):
    """A misspelt name would silently match nothing."""
    locale = find_locale(language)
    defined = list_rule_names(locale) | list_rule_names(DEFAULT_LOCALE)
    references = {
        reference if "." in reference else f"{path.stem}.{reference}"
        for path in (locale.directory / "grammar").glob("*.yml")
        for template in locale.read_data(f"grammar/{path.stem}").values()
        for reference in re.findall(r"(?<!\?P)<(?!en>)([a-z_][\w.]*)>", template)
    }
    assert references - defined == set()


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_required_rules_and_intents_are_defined(language):
    locale = find_locale(language)
    inherited = {
        name
        for name in list_rule_names(DEFAULT_LOCALE)
        if name.partition(".")[0] in locale.inherited_grammar
    }
    assert set(REQUIRED_RULES) - list_rule_names(locale) - inherited == set()
    intents = {block["intent"] for block in locale.read_data("examples")["nlu"]}
    assert REQUIRED_INTENTS <= intents <= set(DOMAIN["intents"])


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_every_response_is_translated(language):
    assert ENGLISH_RESPONSES.keys() - find_locale(language).read_data("responses").keys() == set()


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_typing_the_online_payment_buttons_title_selects_it(language):
    locale = find_locale(language)
    with activate_locale(locale):
        title = locale.read_data("responses")["utter_button_pay_online"]
        assert Rule("details.payment").search(locale.replace_characters(title))["online"]


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_every_term_is_translated(language):
    terms = find_locale(language).read_data("terms")
    stored_names = {each.replace("_", " ") for each in (*Allergen, *Status, *School)}
    assert stored_names - terms["names"].keys() == set()
    assert terms["halal_reasons"].keys() == read_yaml("kinds.yml").keys()
    for name, english in read_yaml("explanations.yml").items():
        assert list_placeholders(terms["explanations"][name]) == list_placeholders(english)


@pytest.mark.parametrize("language", [code for code in ALL_LOCALES if code != "en"])
def test_translations_have_the_english_placeholders(language):
    locale = find_locale(language)
    categories = {"other", *Locale.parse(locale.cldr).plural_form.tags}
    for name, translation in locale.read_data("responses").items():
        expected = list_placeholders(ENGLISH_RESPONSES[name])
        if isinstance(translation, str):
            assert list_placeholders(translation) == expected, name
            continue
        ((counted, forms),) = translation.items()
        assert {"other"} <= forms.keys() <= categories, name
        assert all(list_placeholders(form) | {counted} == expected for form in forms.values()), name


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_conversation(language, application, dialogue):
    """Each turn of conversations/<language>.yml has a `message`, and what is expected after it."""
    script = yaml.safe_load((CONVERSATIONS_DIRECTORY / f"{language}.yml").read_bytes())
    menu = parse_menu_json(json.dumps(script["menu"]), "menu.json", None, None).menu
    shop = Shop(timezone="Europe/Paris", country=script["country"], delivery=(DeliveryZone(),))
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Dar Zaytoun", menu, shop)
    client = ChatClient(dialogue)
    for turn in script["turns"]:
        result = client.send_message(turn["message"])
        actual = {
            "message": turn["message"],
            "intent": result.intent,
            "cart": [f"{line.quantity} {line.dish_id}" for line in result.bill.lines],
            "options": [label for line in result.bill.lines for label in line.options],
            "verdict": result.verdict,
            "is_placed": result.placed is not None,
            "reply": turn.get("reply") if turn.get("reply", "") in client.reply_text else None,
        }
        assert {key: actual[key] for key in turn} == turn, client.reply_text
        assert result.language == language, turn["message"]
