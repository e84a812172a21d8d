import pytest

from restaurant.importing.option_rules import parse_rule
from tests.restaurant.importing.helpers import parse_csv_menu


def parse_group(cell):
    result = parse_csv_menu(f'Name,Price,Options\nPlate,8.00,"{cell}"\nTea,2.00\nJuice,3.00')
    assert result.problems == ()
    [group] = result.menu.option_groups
    return group


@pytest.mark.parametrize(
    ("heading", "name", "limits", "price"),
    [
        ("Choose 2", "Choice", (2, 2), 0),
        ("Pick any two sides", "Sides", (2, 2), 0),
        ("Choose a sauce", "Sauce", (1, 1), 0),
        ("Choose up to 3 dips", "Dips", (0, 3), 0),
        ("Sides (1-3)", "Sides", (1, 3), 0),
        ("Sides (at least 2)", "Sides", (2, None), 0),
        ("Sides (min 1, max 2)", "Sides", (1, 2), 0),
        ("Sides (choose 2, optional)", "Sides", (0, 2), 0),
        ("Sauce (not required)", "Sauce", (0, 1), 0),
        ("Extras 50p each", "Extras", (0, None), 50),
        ("Dips (+£1.20)", "Dips", (0, None), 120),
        ("Toppings (max 4, 0.80 each)", "Toppings", (0, 4), 80),
    ],
)
def test_a_heading_states_limits_and_prices(heading, name, limits, price):
    group = parse_group(f"{heading}: peas, beans or corn +2")
    assert (group.name, (group.min_count, group.max_count)) == (name, limits)
    assert {o.name: o.price for o in group.options} == {"peas": price, "beans": price, "corn": 200}


@pytest.mark.parametrize(("lead_in", "count"), [("Choice of", 1), ("Choose 2 from", 2)])
def test_a_lead_in_needs_no_colon(lead_in, count):
    group = parse_group(f"{lead_in} peas or corn")
    assert (group.min_count, [option.name for option in group.options]) == (count, ["peas", "corn"])


def test_free_choices_and_halves():
    rule = parse_rule("Toppings", "first 2 free, then 80p each, half and half")
    assert (rule.free, rule.price, rule.halves, rule.max_count) == (2, "80p", True, None)


def test_inline_options_can_be_dishes_defaults_or_sold_out():
    group = parse_group("Drink (choose 1, dishes): tea (default), Juice +1 (sold out)")
    assert [(o.item, o.default, o.available, o.price) for o in group.options] == [
        ("tea", True, True, 0),
        ("juice", False, False, 100),
    ]
