"""The offer of a deal that makes the cart cheaper."""

from actions.turn import TurnContext
from restaurant.dialogue.cart import ConvertToDeal, OfferDish
from restaurant.ordering.deal_matching import find_cheaper_deals
from restaurant.ordering.pricing import make_bill
from restaurant.service.promotions import list_valid_promotions
from restaurant.text.formatting import format_list


def offer_cheaper_deal(turn: TurnContext) -> None:
    """Offers a deal only once in a conversation, and never during a question about the cart."""
    state, menu = turn.state, turn.menu
    if not menu.deal_ids or state.cart.has_offered_deal or turn.has_open_cart_question:
        return
    if not (matches := find_cheaper_deals(turn.cart_lines, menu)):
        return
    unavailable = turn.find_unavailable_dishes()
    promotions = list_valid_promotions(turn.unit, turn.customer, turn.restaurant)
    bill = make_bill(turn.cart_lines, turn.restaurant, promotions)
    for match in matches:
        deal = menu.dish_by_id[match.deal.dish_id]
        # A promotion for some dishes does not reach inside a deal.
        converted = make_bill((*match.remaining, match.deal), turn.restaurant, promotions)
        saving = match.saving - bill.discount_amount + converted.discount_amount
        if saving > 0 and deal.id not in unavailable:
            state.cart.has_offered_deal = True
            command = ConvertToDeal(deal.id, restaurant=turn.restaurant.id)
            names = dict.fromkeys(
                menu.dish_by_id[line.dish_id].local_name for line in match.replaced
            )
            turn.add_response(
                "utter_cheaper_as_deal",
                turn.create_button("utter_button_convert_to_deal", command, dish=deal.local_name),
                dishes=format_list(list(names)),
                dish=deal.local_name,
                saving=turn.format_money(saving),
            )
            if not (turn.pending or state.open_question or state.checkout.is_active):
                state.push_question(OfferDish(command.serialize()))
            return
