from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from restaurant.diet.composition import analyze_text
from restaurant.diet.dietary_checks import check_unregulated_allergen
from restaurant.diet.foreign_terms import load_languages
from restaurant.diet.ingredient_parser import find_terms, parse_ingredients
from restaurant.diet.knowledge_base import DATA_DIRECTORY, Verdict, load_knowledge_base, read_terms
from restaurant.diet.words import get_word_keys, tokenize_words

FILES = sorted((DATA_DIRECTORY / "languages").glob("*.txt"))
GERMAN_PARTS = sorted(load_languages()["german"].parts)
NON_HALAL_PARTS = [
    "schwein",
    "speck",
    "schinken",
    "wurst",
    "gelatine",
    "alkohol",
    "likör",
    "rum",
    "rind",
]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_terms_are_unambiguous_unless_marked_as_homographs(path):
    spellings = [spelling for spelling, _ in read_terms(path, load_knowledge_base().kinds)]
    counts = Counter((get_word_keys(each), each.endswith("-")) for each in spellings)
    assert [keys for keys, count in counts.items() if count > 1] == []
    shadowed = load_languages()[path.stem].terms.keys() & load_knowledge_base().terms.keys()
    assert shadowed == set()


@pytest.mark.parametrize("word", ["pain", "gift", "chair", "die", "sang", "hack", "lab", "most"])
def test_an_english_word_is_not_a_food_of_another_language(word):
    assert {each.kind.name for each in parse_ingredients(f"the {word} was there")} == {"unknown"}


def test_find_terms_matches_english_only():
    assert [span.term.kind.name for span in find_terms(tokenize_words("farine"))] == ["unknown"]


@given(st.sampled_from(GERMAN_PARTS), st.sampled_from(NON_HALAL_PARTS))
def test_compound_keeps_verdict_of_first_part(part, non_halal_part):
    kinds = [each.kind for each in parse_ingredients(f"Salz, {non_halal_part}{part}")]
    is_negated = "frei" in part
    is_listed = get_word_keys(non_halal_part + part) in load_languages()["german"].terms
    assert is_negated or is_listed or any(kind.verdict is not Verdict.HALAL for kind in kinds)


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("farine de blé, œufs, beurre", {"gluten", "eggs", "milk"}),
        ("noix de coco, noix de muscade, beurre de cacao, farine de riz", set()),
        ("noix de Saint-Jacques, céleri-rave", {"molluscs", "celery"}),
        ("Magermilchpulver, Hühnereiweiß, Senfsaat", {"milk", "eggs", "mustard"}),
        ("Kokosmilch, Muskatnuss, Buchweizenmehl, Kakaobutter", set()),
        ("Erdnusskerne, Zorbsesam", {"peanuts", "sesame"}),
        ("laktosefreie Milch", {"milk"}),
        ("lactose-free milk", {"milk"}),
    ],
)
def test_allergens_are_found_in_french_and_german(label, expected):
    assert {allergen for each in parse_ingredients(label) for allergen in each.contains} == expected


@pytest.mark.parametrize(
    "label", ["Zucker. Kann Spuren von Sesam enthalten", "sucre. Traces éventuelles de sésame"]
)
def test_a_trace_is_not_an_ingredient(label):
    assert [(each.contains, each.may_contain) for each in parse_ingredients(label)][1:] == [
        (set(), {"sesame"})
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("دجاج بالسمسم والحليب", {"sesame", "milk"}),
        ("زبدة الفول السوداني", {"milk", "peanuts"}),
        ("جوز الهند", set()),
        ("cevizli, tereyağlı", {"tree_nuts", "milk"}),
        ("hindistan cevizi", set()),
        ("telur, bumbu kacang", {"eggs", "peanuts"}),
        ("kacang panjang", set()),
        ("harina de maíz, almendras", {"tree_nuts"}),
        ("새우볶음밥", {"crustaceans"}),
        ("काजू, दूध", {"tree_nuts", "milk"}),
        ("سرسوں", {"mustard"}),
        ("চিংড়ি", {"crustaceans"}),
        ("Soy celíaca", set()),
        ("pasti", set()),
    ],
)
def test_allergens_are_found_in_each_language(text, expected):
    assert {allergen for each in parse_ingredients(text) for allergen in each.contains} == expected


@pytest.mark.parametrize("text", ["coulis de fraises", "çilek", "فراولة"])
def test_unregulated_allergen_is_found_in_another_language(text):
    assert check_unregulated_allergen(analyze_text(text), "strawberry").is_present
