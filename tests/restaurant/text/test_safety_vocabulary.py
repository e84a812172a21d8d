import pytest

from restaurant.diet.allergens import ALLERGEN_BY_LABEL
from restaurant.text.safety_vocabulary import Role, list_screened_languages, load_vocabulary


@pytest.mark.parametrize("language", sorted(set(list_screened_languages()) - {"en", "und"}))
def test_vocabulary_names_every_allergen(language):
    vocabularies = map(load_vocabulary, [language, *load_vocabulary(language).borrows])
    terms = [
        t for each in vocabularies for terms in each.terms_by_first_key.values() for t in terms
    ]
    assert {name for term in terms for name in term.names} >= {*ALLERGEN_BY_LABEL, "pork"}
    assert {term.role for term in terms} >= set(Role) - {Role.NOT_AFTER}
    assert all(key.strip("*") and not set(key) & set("()[]|") for t in terms for key in t.keys)
