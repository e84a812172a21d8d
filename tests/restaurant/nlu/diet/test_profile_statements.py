import pytest

from restaurant.nlu.diet.profile_statements import split_profile_statement
from restaurant.text.locale import get_locale
from restaurant.text.matcher import Rule


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("2 lemonades because my son has a bad egg allergy!", "2 lemonades"),
        ("i'm allergic to fish and i want a kunafa", "i want a kunafa"),
        ("wrap without sesame allergy", "wrap without sesame"),
        ("I should have said, I'm allergic to milk, sorry", ""),
        ("is the stew ok for a mustard allergy", "is the stew ok for a mustard allergy"),
        ("no eggs for me, i'm allergic", ""),
        ("we're vegan. what do you recommend?", "what do you recommend?"),
    ],
)
def test_statement_is_removed_from_an_order_but_not_from_a_question(text, rest):
    statement, actual = split_profile_statement(text)
    assert statement
    assert actual == rest


@pytest.mark.parametrize("file_name", ["safety", "needs", "diet_questions"])
def test_every_rule_compiles_and_rejects_empty_text(file_name):
    for name in get_locale().read_data(f"grammar/{file_name}"):
        assert not Rule(f"{file_name}.{name}").matches("")
