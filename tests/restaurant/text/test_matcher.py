import shutil

import pytest
import yaml

from restaurant.text.locale import DEFAULT_LOCALE, activate_locale, load_locale
from restaurant.text.matcher import Rule, RuleTable


@pytest.fixture
def define_rules(tmp_path):
    """Activates a locale with one grammar file, `test`, and returns that file's first rule."""
    shutil.copy(DEFAULT_LOCALE.directory / "locale.yml", tmp_path)
    (tmp_path / "grammar").mkdir()

    def define(**rules):
        (tmp_path / "grammar/test.yml").write_text(yaml.safe_dump(rules, sort_keys=False))
        return Rule(f"test.{next(iter(rules))}")

    with activate_locale(load_locale(tmp_path)):
        yield define


@pytest.mark.parametrize(
    ("template", "text", "expected"),
    [
        ("pick up", "I'll PICK-UP later", "PICK-UP"),
        ("tea", "steak and teas", None),
        ("he", "he's here", None),
        ("don't want", "I dont want it", "dont want"),
        ("don't want", "I don’t  want it", "don’t  want"),
        ("cafe", "the Café is open", "Café"),
        ("[my|the] order[s] [please]", "cancel orders now", "orders"),
        ("[my|the] order[s] [please]", "cancel the order please", "the order please"),
        ("a [big] deal", "adeal", None),
        ("cancel* it", "cancelling it", "cancelling it"),
        ("my * order", "my order", None),
        ("my *~2 order", "my very first order", "my very first order"),
        ("my *~2 order", "my own very first order", None),
        ("no [,] thanks", "no, thanks", "no, thanks"),
        ("add ...12 to it", "add a, b to it", "add a, b to it"),
        ("add ...3 to it", "add some more to it", None),
        ("order &(again)", "order again", "order"),
        ("order &(again)", "order against advice", None),
        ("order !(again)", "order again", None),
        ("order !(again)", "order against advice", "order"),
        ("^ yes $", "... Yes!", "... Yes!"),
        ("^ yes $", "yes but", None),
        (r"# /\d{1,3}/", "order#12", "#12"),
        ("<size> tea\n<size> coffee", "a small coffee", "small coffee"),
        ("/(?:<size>er)/", "a smaller one", "smaller"),
    ],
)
def test_search_returns_the_original_text(define_rules, template, text, expected):
    match = define_rules(rule=template, size="small|big").search(text)
    assert (match and match.text) == expected


def test_every_template_of_a_rule_can_capture_the_same_name(define_rules):
    rule = define_rules(rule="call me {name: *} [{title: sir}]\n{name: *} here")
    first, second = rule.find_all("Call me Zoë. Omar here")
    assert (first["name"], first["title"], second["name"]) == ("Zoë", "", "Omar")
    assert rule.replace_all("Call me Zoë. Omar here", "_") == "_. _"


def test_a_bounded_rule_expands_to_phrases_and_stems(define_rules):
    rule = define_rules(rule="[the] (fries|Kid's meal)")
    assert rule.phrases == {"fries", "the fries", "kids meal", "the kids meal"}
    assert ("the", "fry") in rule.stems
    assert "the fries" in rule


def test_a_table_labels_each_prefix(define_rules):
    define_rules(negation="no [more]", removal="no more of <_thing>", _thing="that")
    words = ("oh", "no", "more", "of", "that")
    matches = list(RuleTable("test").find_prefixes(words, 1))
    assert matches == [(1, "negation"), (2, "negation"), (4, "removal")]
    assert RuleTable("test").get_label(("that",)) is None


@pytest.mark.parametrize("template", ["(a|b", "a]"])
def test_unbalanced_brackets_name_the_template(define_rules, template):
    with pytest.raises(ValueError, match="Invalid template"):
        define_rules(rule=template).search("a")


@pytest.mark.parametrize(("text", "expected"), [("²", None), ("①", None), ("３", 3), ("٣", 3)])
def test_a_captured_digit_is_valid_for_int(define_rules, text, expected):
    match = define_rules(rule=r"{number: /\d+/}").search(text)
    assert (match and int(match["number"])) == expected
