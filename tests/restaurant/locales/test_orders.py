"""Orders whose grammar differs from English's, on the menus of conversations/."""

import json
from pathlib import Path

import pytest
import yaml

from restaurant.diet.allergens import Allergen
from restaurant.importing.menu_json import parse_menu_json
from restaurant.nlu.contact.detail_extraction import DetailExtractor
from restaurant.nlu.language_detection import detect_language
from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.parser import parse_order
from restaurant.ordering.pricing import price_line
from restaurant.search.food_lists import find_excluded_foods
from restaurant.text.locale import activate_locale, find_locale


def load_menu(language):
    path = Path(__file__).parent / "conversations" / f"{language}.yml"
    document = json.dumps(yaml.safe_load(path.read_bytes())["menu"])
    return parse_menu_json(document, "menu.json", None, None).menu


def apply_messages(language, messages):
    """Returns each line as "quantity dish options", followed by the kind of each issue."""
    menu, context = load_menu(language), OrderContext()
    with activate_locale(locale := find_locale(language)):
        for message in messages:
            parse = parse_order(locale.replace_characters(message), menu, context)
            context = OrderContext(lines=parse.lines, last=parse.last, pending_drafts=parse.drafts)
        lines = [
            " ".join([str(line.quantity), line.dish_id, *price_line(line, menu).options])
            for line in parse.lines
        ]
    return lines + [issue.kind.name for issue in parse.issues]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["ein halbes Dutzend Minztees"], ["6 tea"]),
        (["je zwei Tee und Saft"], ["2 tea", "2 juice"]),
        (["zwei Döner, einen davon mit Käse"], ["1 doner", "1 doner Käse"]),
        (
            ["einen kleinen Kakao", "einen großen Kakao"],
            ["1 cocoa Klein 0,2 l", "1 cocoa Groß 0,4 l"],
        ),
        (["einen Döner", "könnt ihr da noch einen Käse drauf machen"], ["1 doner Käse"]),
        (["Döner und Tee", "den Tee brauche ich doch nicht"], ["1 doner"]),
        (["Döner und Tee", "nimm den Tee aus dem Warenkorb"], ["1 doner"]),
        (["Döner und Tee", "den Tee nicht streichen"], ["1 doner", "1 tea"]),
        (["zwei Tee", "noch drei"], ["2 tea", "3 tea"]),
        (["gestern hatte ich eine Suppe, heute hätte ich gern einen Tee"], ["1 tea"]),
        (["eine Tomatensuppe"], ["NOT_ON_MENU"]),
    ],
)
def test_german_orders(messages, expected):
    assert apply_messages("de", messages) == expected


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["شايين وعصير واحد"], ["2 tea", "1 juice"]),
        (["أريد كوبَيْ شايٍ"], ["2 tea"]),
        (["شاورما بجبنة زيادة"], ["1 wrap جبنة زيادة"]),
        (["شاورمتين، وحدة بدون مخلل والثانية بالجبن"], ["1 wrap جبنة", "1 wrap بدون مخلل"]),
        (["شاي وشوربة", "الشاي شيله"], ["1 soup"]),
        (["شاي وشوربة", "لا تشيل الشاي"], ["1 tea", "1 soup"]),
        (["شاي وشوربة", "بدل الشاي عصير"], ["1 soup", "1 juice"]),
        (["شاورما لحم"], ["NOT_ON_MENU"]),
        (["شاي ومعصوب"], ["1 tea", "NOT_ON_MENU"]),
    ],
)
def test_arabic_orders(messages, expected):
    assert apply_messages("ar", messages) == expected


@pytest.mark.parametrize(
    ("language", "messages", "expected"),
    [
        ("de", ["zwei Tee und ein Saft, das Ganze zweimal"], ["4 tea", "2 juice"]),
        ("de", ["zwei Tee und ein Saft", "alles dreimal"], ["6 tea", "3 juice"]),
        ("fr", ["deux thés et un jus, le tout trois fois"], ["6 tea", "3 juice"]),
        ("id", ["es teh manis 2 jus mangga 1", "semuanya dikali 3"], ["6 tea", "3 juice"]),
        ("ar", ["شايين وعصير، الكل مرتين"], ["4 tea", "2 juice"]),
        ("ar", ["شاي وعصير ثلاثة من كل نوع"], ["3 tea", "3 juice"]),
        ("tr", ["bir çay bir ayran, hepsinden üç tane"], ["3 tea", "3 ayran"]),
        ("tr", ["çay, ayran ve lahmacundan ikişer tane"], ["2 tea", "2 ayran", "2 lahmacun"]),
    ],
)
def test_count_applies_to_every_line(language, messages, expected):
    assert apply_messages(language, messages) == expected


@pytest.mark.parametrize(
    ("language", "messages", "expected"),
    [
        ("de", ["drei Tee und ein Saft", "ein Tee reicht"], ["1 tea", "1 juice"]),
        ("de", ["Tee und Saft", "auf den Saft hab ich keine Lust mehr"], ["1 tea"]),
        ("fr", ["un thé et une harira", "la harira, je n'en veux plus"], ["1 tea"]),
        ("tr", ["üç çay bir ayran", "bir çay yeter"], ["1 tea", "1 ayran"]),
        ("tr", ["bir çay bir ayran", "sadece ayran olsun"], ["1 ayran"]),
        ("id", ["sate ayam 2 jus mangga 1", "sate ayam aja"], ["2 satay"]),
        ("id", ["jus mangga 1", "sate ayam aja"], ["1 juice", "1 satay"]),
        ("ar", ["شايين وعصير", "شاي واحد يكفي"], ["1 tea", "1 juice"]),
    ],
)
def test_reduction_adds_no_portion(language, messages, expected):
    assert apply_messages(language, messages) == expected


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("de", "der Döner war letztes Mal super, heute nehme ich einen Tee"),
        ("tr", "dün lahmacun soğuktu, bugün bir çay alayım"),
        ("id", "sate ayam kemarin gosong, sekarang es teh manis 1"),
    ],
)
def test_past_meal_is_not_ordered(language, message):
    lines = [line for line in apply_messages(language, [message]) if line != "ONLY_MENTIONED"]
    assert lines == ["1 tea"]


def create_menu(*names):
    items = [{"id": name, "name": name, "price": "5"} for name in names]
    return parse_menu_json(json.dumps({"items": items}), "menu.json", None, "EUR").menu


def test_restriction_that_answers_a_question_removes_no_line():
    menu = create_menu("Soto Ayam", "Soto Daging", "Kerupuk")
    with activate_locale(find_locale("id")):
        first = parse_order("kerupuk 1 soto 1", menu)
        context = OrderContext(lines=first.lines, pending_drafts=first.drafts)
        lines = parse_order("soto ayam aja", menu, context).lines
    assert {line.dish_id for line in lines} == {"Kerupuk", "Soto Ayam"}


@pytest.mark.parametrize(
    ("language", "name", "message", "quantity"),
    [
        ("de", "Falafel (5 Stück)", "fünfzehn Falafel", 3),
        ("de", "Falafel (5 Stück)", "10x Falafel", 10),
        ("de", "Falafel (5 Stück)", "zehn Portionen Falafel", 10),
        ("de", "Falafel (2 Stück)", "vier Falafel", 4),
        ("fr", "Falafel (5 pièces)", "dix falafels", 2),
        ("tr", "Falafel (5 adet)", "on falafel", 2),
        ("id", "Falafel (5 biji)", "falafel 10", 2),
        ("ar", "فلافل (5 حبات)", "١٠ فلافل", 2),
    ],
)
def test_multiple_of_the_piece_count_counts_pieces(language, name, message, quantity):
    with activate_locale(locale := find_locale(language)):
        lines = parse_order(locale.replace_characters(message), create_menu(name)).lines
    assert [line.quantity for line in lines] == [quantity]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "ist das eifrei", {Allergen.EGGS}),
        ("de", "ohne Haselnüsse und Sesam", {Allergen.TREE_NUTS, Allergen.SESAME}),
        ("ar", "بدون الحليب والمكسرات", {Allergen.MILK, Allergen.TREE_NUTS, Allergen.PEANUTS}),
    ],
)
def test_excluded_allergens_may_be_inflected(language, text, expected):
    with activate_locale(find_locale(language)):
        assert find_excluded_foods(text) == expected


@pytest.mark.parametrize(
    ("language", "text", "address"),
    [
        (
            "de",
            "bitte an Ulmenweg 4, 10115 Berlin liefern, Zahlung bar",
            "Ulmenweg 4, 10115 Berlin",
        ),
        ("ar", "توصيل إلى 4 شارع النخيل, الدفع عند الاستلام", "4 شارع النخيل"),
    ],
)
def test_delivery_details(language, text, address):
    with activate_locale(find_locale(language)):
        details, rest = DetailExtractor(text, lambda _: False).extract_details()
    assert (details.delivered, details.address, details.payment, rest) == (
        True,
        address,
        "cash",
        "",
    )


@pytest.mark.parametrize(("text", "expected"), [("أريد Minztee", "ar"), ("شكرا", None)])
def test_one_arabic_word_changes_the_language_only_beside_a_dish(text, expected):
    assert detect_language(text, load_menu("de"), is_confirmed=True) == expected
