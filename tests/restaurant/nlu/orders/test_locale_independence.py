"""Parses orders in a cipher of English, which fails wherever code holds an English word."""

import re
import string
import unicodedata
from dataclasses import replace

import pytest
import yaml

from restaurant.ordering.menu import Menu
from restaurant.text.locale import DEFAULT_LOCALE, activate_locale, load_locale
from restaurant.text.tokenizer import get_number_words
from tests.deal_menu import DEAL_SHOP
from tests.restaurant.nlu import test_spell_checker
from tests.restaurant.nlu.orders import (
    test_anaphora,
    test_dish_matcher,
    test_dish_options,
    test_edit_executor,
    test_half_portions,
    test_hypotheticals,
    test_line_removal,
    test_modifier_applier,
    test_modifier_parser,
    test_option_matcher,
    test_parser,
    test_piece_counts,
    test_quantities,
    test_remarks,
    test_restatements,
    test_unparsed_words,
)
from tests.restaurant.nlu.orders.deals import test_filler, test_half_tagger, test_slot_edits
from tests.restaurant.nlu.orders.helpers import (
    CAFE,
    CANTEEN,
    DINER,
    FRYER,
    GRILL,
    TAKEAWAY,
    parse_messages,
)

ARMENIAN = "".join(chr(ord("ա") + offset) for offset in range(26))
CIPHER = str.maketrans(string.ascii_letters, ARMENIAN + ARMENIAN.upper())
# Regex escapes, rule references and capture names are syntax.
SYNTAX_OR_LETTER = re.compile(r"\\.|<[\w.]+>|\{\w+:|\(\?P|(?P<letter>[a-zA-Z])")
WORD_KEYED_TABLES = {"replacements", "multipliers", "exceptions", "steps"}
WORD_KEYED_TABLES |= {"subtypes", "ordinals", "phonetic_rules"}
PARSER_TESTS = [test_parser, test_modifier_applier, test_modifier_parser, test_unparsed_words]


def encipher_data(data, has_word_keys=False):
    match data:
        case str():
            return SYNTAX_OR_LETTER.sub(lambda m: m[0].translate(CIPHER) if m[1] else m[0], data)
        case list():
            return [encipher_data(item, has_word_keys) for item in data]
    return {
        encipher_data(key) if has_word_keys else key: encipher_data(value, key in WORD_KEYED_TABLES)
        for key, value in data.items()
    }


@pytest.fixture(scope="module")
def cipher_locale(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cipher")
    for source in DEFAULT_LOCALE.directory.rglob("*.*"):
        path = source.relative_to(DEFAULT_LOCALE.directory)
        if path.suffix == ".yml":
            data = encipher_data(DEFAULT_LOCALE.read_data(str(path.with_suffix(""))))
            if path.stem == "locale":
                data["cldr"] = DEFAULT_LOCALE.cldr
                data["numbers"]["words"] = {
                    word.translate(CIPHER): number for word, number in get_number_words().items()
                }
            text = yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False)
        else:
            text = source.read_text("utf-8").translate(CIPHER)
        (directory / path).parent.mkdir(exist_ok=True)
        (directory / path).write_text(text, "utf-8")
    return load_locale(directory)


def encipher_text(text):
    return unicodedata.normalize("NFD", text).translate(CIPHER)


def encipher_fields(item, *names):
    return replace(item, **{name: encipher_text(getattr(item, name)) for name in names})


def encipher_menu(menu):
    dishes = [
        replace(
            encipher_fields(dish, "name", "category", "description"),
            aliases=tuple(map(encipher_text, dish.aliases)),
            ingredients=tuple(map(encipher_text, dish.ingredients)),
        )
        for dish in menu.dishes
    ]
    groups = [
        replace(
            encipher_fields(group, "name"),
            options=tuple(encipher_fields(option, "name") for option in group.options),
        )
        for group in menu.option_groups
    ]
    return Menu(menu.currency, tuple(dishes), tuple(groups))


def list_test_messages(module):
    """Returns the first parameter of every parametrized case in `module`."""
    marks = (mark for test in vars(module).values() for mark in getattr(test, "pytestmark", ()))
    return [case if isinstance(case, str) else case[0] for mark in marks for case in mark.args[1]]


def summarize_parse(parse, convert_text=str):
    return (
        [replace(line, note=convert_text(line.note)) for line in parse.lines],
        [(draft.dishes, draft.quantity, convert_text(draft.text)) for draft in parse.drafts],
        [(issue.kind, issue.dishes, convert_text(issue.text)) for issue in parse.issues],
    )


@pytest.mark.parametrize(
    ("modules", "menu"),
    [
        (PARSER_TESTS, GRILL),
        (PARSER_TESTS, CAFE),
        ([test_edit_executor], GRILL),
        ([test_anaphora, test_hypotheticals, test_line_removal, test_spell_checker], DINER),
        ([test_dish_matcher, test_half_portions], GRILL),
        ([test_dish_matcher, test_half_portions], TAKEAWAY),
        ([test_dish_options, test_option_matcher], CANTEEN),
        ([test_remarks], GRILL),
        ([test_restatements], GRILL),
        ([test_quantities, test_piece_counts], GRILL),
        ([test_filler, test_half_tagger, test_slot_edits], DEAL_SHOP),
        ([test_quantities, test_piece_counts], FRYER),
    ],
)
def test_enciphered_orders_give_the_same_carts(cipher_locale, modules, menu):
    texts = [text for module in modules for text in list_test_messages(module)]
    cipher_menu = encipher_menu(menu)
    expected = {text: summarize_parse(parse_messages(text, menu), encipher_text) for text in texts}
    with activate_locale(cipher_locale):
        actual = {
            text: summarize_parse(parse_messages(encipher_text(text), cipher_menu))
            for text in texts
        }
    assert any(lines for lines, _, _ in expected.values())
    assert actual == expected
