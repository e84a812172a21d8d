import pytest

from restaurant.ordering.cart import Amount, Choice
from restaurant.ordering.line_validation import validate_line
from restaurant.ordering.parts import normalize_line
from restaurant.ordering.pricing import is_on_menu, price_line
from tests.fixtures.deals import DEAL_MENU, make_choice, make_line

NO_YOGHURT = Choice("yoghurt", Amount.NONE)


@pytest.mark.parametrize(
    ("line", "expected_price", "expected_options"),
    [
        (make_line("pide", "small", "feta"), 900, "Small, Feta"),
        (make_line("pide", "large", Choice("feta", half=1)), 1188, "Large, Feta on the left half"),
        (make_line("kofta"), 640, ""),
        (make_line("kofta", NO_YOGHURT), 640, "no Yoghurt"),
        (make_line("kofta", Choice("chilli", quantity=2), "amba"), 730, "2 × Chilli, Amba"),
        (make_line("lunch_box", "kofta"), 1040, "Kofta, Rice"),
        (
            make_line("lunch_box", make_choice("pide", "large", "feta"), "hummus"),
            1645,
            "Pide (Large, Feta), Hummus",
        ),
    ],
)
def test_price_and_label_follow_the_option_rules(line, expected_price, expected_options):
    priced = price_line(line, DEAL_MENU)
    assert (priced.unit_price, ", ".join(priced.options)) == (expected_price, expected_options)
    assert validate_line(line, DEAL_MENU) == []


def test_choices_that_repeat_a_default_are_dropped_at_every_depth():
    line = make_line("lunch_box", make_choice("kofta", "yoghurt", "amba"), "rice")
    assert normalize_line(line, DEAL_MENU) == make_line("lunch_box", make_choice("kofta", "amba"))


def test_a_deleted_nested_option_takes_the_line_off_the_menu():
    assert is_on_menu(make_line("lunch_box", make_choice("pide", "large")), DEAL_MENU)
    assert not is_on_menu(make_line("lunch_box", make_choice("pide", "giant")), DEAL_MENU)
