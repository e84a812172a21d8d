import pytest

from restaurant.ordering.cart import Amount, Choice
from restaurant.ordering.line_validation import ViolationKind, validate_line
from restaurant.ordering.parts import replace_choices
from tests.fixtures.deals import DEAL_MENU, make_choice, make_line


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (make_line("sharing_tray", "rice"), ("sides", ViolationKind.BELOW_MIN, 2)),
        (make_line("lunch_box", "pide"), ("size", ViolationKind.BELOW_MIN, 1)),
        (
            make_line("lunch_box", "kofta", Choice("rice", Amount.NONE)),
            ("side", ViolationKind.BELOW_MIN, 1),
        ),
        (make_line("kofta", Choice("amba", quantity=6)), ("dips", ViolationKind.ABOVE_MAX, 2)),
        (make_line("pide", "small", "artichoke"), ("top", ViolationKind.SOLD_OUT, 1)),
        (make_line("kofta", Choice("amba", half=2)), ("dips", ViolationKind.NO_HALVES, 1)),
    ],
)
def test_a_violation_has_its_group_and_count(line, expected):
    assert [(v.group.id, v.kind, v.count) for v in validate_line(line, DEAL_MENU)] == [expected]


def test_a_violations_path_addresses_the_nested_dish():
    line = make_line("lunch_box", "pide")
    [violation] = validate_line(line, DEAL_MENU)
    expected = make_line("lunch_box", make_choice("pide", "large"))
    assert replace_choices(line, violation.path, [Choice("large")]) == expected
