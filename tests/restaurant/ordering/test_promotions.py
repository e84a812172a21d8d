import random
from decimal import Decimal
from fractions import Fraction
from math import floor

from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.menu import Promotion
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Restaurant, Shop, Tax
from tests.fixtures.deals import DEAL_MENU, make_line

RESTAURANT = Restaurant(1, "Any", Shop(), DEAL_MENU)


def generate_choices(rng, dish):
    return frozenset(
        Choice(
            option.id,
            quantity=rng.randint(1, 2),
            half=rng.randint(0, 2) * group.halves,
            choices=generate_choices(rng, item) if item else frozenset(),
        )
        for group in DEAL_MENU.get_option_groups(dish)
        for option in rng.sample(group.options, rng.randint(0, len(group.options)))
        for item in [DEAL_MENU.get_option_dish(option)]
    )


def generate_promotion(rng, name):
    value = rng.choice(
        [{"percent": Decimal(rng.randint(1, 1000)) / 10}, {"amount": rng.randint(1, 9000)}]
    )
    scope = rng.choice([{}, {"items": ("rice", "pide")}, {"categories": ("Deals",)}])
    return Promotion(name=name, minimum=rng.choice([0, 2500]), **value, **scope)


def test_random_bills_add_up_are_taxed_after_the_discount_and_are_never_negative():
    rng, discounted_count = random.Random(16), 0
    for _ in range(400):
        dishes = rng.sample(DEAL_MENU.dishes, rng.randint(0, 4))
        lines = [Line(d.id, rng.randint(1, 3), generate_choices(rng, d)) for d in dishes]
        tax = Tax(Decimal(rng.randint(0, 250)) / 10, included=rng.random() < 0.5)
        restaurant = Restaurant(1, "Any", Shop(tax=tax), DEAL_MENU)
        promotions = [generate_promotion(rng, str(index)) for index in range(3)]
        bill = make_bill(lines, restaurant, promotions, delivery_fee=199 * (rng.random() < 0.5))

        taxed = sum(line.total for line in bill.lines) - bill.discount_amount + bill.delivery_fee
        rate = Fraction(tax.percent) / (100 + Fraction(tax.percent) * tax.included)
        assert bill.tax == floor(taxed * rate + Fraction(1, 2))
        assert bill.total == taxed + (0 if tax.included else bill.tax)
        assert 0 <= bill.discount_amount <= bill.subtotal
        assert all(
            line.unit_price >= dish.price for line, dish in zip(bill.lines, dishes, strict=True)
        )
        singles = (make_bill(lines, restaurant, [each]).discount_amount for each in promotions)
        assert bill.discount_amount == max(singles)
        discounted_count += bool(bill.discount)
    assert discounted_count > 200


def test_a_percentage_is_rounded_half_up_from_an_inclusive_minimum():
    promotions = [Promotion(name="Any", percent=Decimal(15), minimum=350)]
    assert make_bill([Line("baklava")], RESTAURANT, promotions).discount_amount == 53
    assert make_bill([Line("hummus")], RESTAURANT, promotions).discount is None


def test_an_amount_is_capped_at_its_lines_and_does_not_reach_inside_deals():
    promotions = [Promotion(name="Any", amount=500, items=("rice",))]
    lines = [make_line("lunch_box", "kofta"), Line("rice")]
    assert make_bill(lines, RESTAURANT, promotions).discount_amount == 200


def test_a_tie_does_not_use_up_a_single_use_promotion():
    once = Promotion(name="Once", amount=100, once_per_customer=True)
    bill = make_bill([Line("rice")], RESTAURANT, [once, Promotion(name="Always", amount=100)])
    assert bill.discount.name == "Always"
