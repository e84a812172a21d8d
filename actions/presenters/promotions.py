"""The wording of promotions, codes and discounts."""

from actions.turn import TurnContext
from restaurant.ordering.menu import Promotion
from restaurant.ordering.pricing import Bill
from restaurant.service import promotions
from restaurant.text.formatting import format_day, format_hours, format_list


def describe_promotion(turn: TurnContext, promotion: Promotion) -> str:
    """For example: Big Order: 10% off your order, from £45.00."""
    render, dishes = turn.render_response, turn.menu.dish_by_id
    names = [
        *map(turn.menu.get_local_category, promotion.categories),
        *(dishes[id].local_name for id in promotion.items if id in dishes),
    ]
    percent = render("utter_offer_percent", percent=f"{promotion.percent.normalize():f}")
    terms = (
        render(
            "utter_offer_value",
            value=turn.format_money(promotion.amount) if promotion.amount else percent,
            dishes=format_list(names) or render("utter_offer_whole_order"),
        ),
        promotion.minimum
        and render("utter_offer_minimum", minimum=turn.format_money(promotion.minimum)),
        promotion.hours != "24/7" and format_hours(promotion.hours),
        promotion.expires
        and render("utter_offer_expires", day=format_day(promotion.expires, with_year=True)),
        promotion.once_per_customer and render("utter_offer_once"),
    )
    return render("utter_offer", name=promotion.name, terms=", ".join(str(t) for t in terms if t))


def describe_code(turn: TurnContext, code: str) -> str:
    """Returns the effect of `code` on the cart, or why it has none."""
    status = promotions.get_code_status(turn.unit, turn.customer, turn.restaurant, code)
    if (promotion := promotions.find_promotion(turn.menu, code)) is None:
        return turn.render_response("utter_code_unknown", code=code)
    bill = promotions.make_cart_bill(turn.unit, turn.customer, turn.restaurant)
    return turn.render_response(
        f"utter_code_{status}",
        code=promotion.code,
        offer=describe_promotion(turn, promotion),
        hours=format_hours(promotion.hours),
        minimum=turn.format_money(promotion.minimum),
        missing=turn.format_money(promotion.minimum - bill.subtotal),
        total=format_cart_total(turn, bill),
    )


def format_cart_total(turn: TurnContext, bill: Bill) -> str:
    """For example: £40.50, after £4.50 off with Big Order. Excludes delivery and added tax."""
    total = turn.format_money(bill.discounted_subtotal)
    if not bill.discount:
        return total
    amount = turn.format_money(bill.discount.amount)
    return turn.render_response(
        "utter_total_after_discount", total=total, amount=amount, name=bill.discount.name
    )


def format_bill_rows(turn: TurnContext, bill: Bill) -> list[str]:
    """Returns a row for each line, and one for any discount."""
    rows = [f"{line.label} — {turn.format_money(line.total)}" for line in bill.lines]
    if discount := bill.discount:
        amount = turn.format_money(discount.amount)
        rows.append(turn.render_response("utter_discount_row", name=discount.name, amount=amount))
    return rows
