"""The chat page's state besides replies: the cart, votes and pending notices."""

from dataclasses import dataclass

from restaurant.messages import Exchange
from restaurant.ordering.cart import Cart
from restaurant.ordering.pricing import Bill
from restaurant.ordering.shop import Restaurant
from restaurant.service.application import UnitOfWork
from restaurant.service.promotions import make_cart_bill
from restaurant.storage import customers, impressions, outbox
from restaurant.text.locale import DEFAULT_LANGUAGE, activate_locale, find_locale

# More than the transcript that the page shows after a reload can contain.
MAX_VOTES = 200


@dataclass(frozen=True)
class WebState:
    cart: Cart
    restaurant: Restaurant | None
    votes: dict[int, int]  # By impression.
    bill: Bill | None
    language: str | None  # None before the customer's first message.


def load_web_state(unit: UnitOfWork, customer_id: str) -> WebState:
    customer = customers.find_customer(unit.tx, customer_id)
    cart = customer.cart if customer else Cart()
    recent_impressions = impressions.list_recent_impressions(unit.tx, customer_id, MAX_VOTES)
    votes = {impression.id: impression.vote for impression in recent_impressions if impression.vote}
    restaurant = unit.restaurants.get(cart.restaurant_id or 0)
    language = customer.conversation.language if customer else None
    with activate_locale(find_locale(language or DEFAULT_LANGUAGE)):
        bill = make_cart_bill(unit, customer, restaurant) if customer and restaurant else None
    return WebState(cart, restaurant, votes, bill, language)


def list_pending_notices(unit: UnitOfWork, customer_ids: list[str]) -> list[Exchange]:
    """Oldest first."""
    return [entry.exchange for entry in outbox.list_pending_entries(unit.tx, customer_ids)]


def mark_delivered(unit: UnitOfWork, exchange_ids: list[int]) -> None:
    outbox.delete_entries(unit.tx, exchange_ids)
