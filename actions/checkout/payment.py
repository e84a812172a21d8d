"""Stores how a customer wants to pay, and returns an unpaid order to the cart."""

from msgspec import structs

from actions.presenters.payment import describe_payment_methods
from actions.turn import TurnContext
from restaurant.dialogue.checkout import GiveDetails
from restaurant.messages import Reply
from restaurant.ordering.orders import CUSTOMER_ACTOR, Order
from restaurant.ordering.payments import Tip
from restaurant.ordering.shop import OnlinePaymentMode, Payment
from restaurant.service.payments import unpaid_orders
from restaurant.service.payments.accounts import list_payment_methods
from restaurant.service.promotions import make_cart_bill


def store_payment_details(turn: TurnContext, details: GiveDetails) -> None:
    if not (details.payment or details.tip):
        return
    state, methods = turn.state.checkout, list_payment_methods(turn.unit, turn.restaurant)
    if details.payment in methods:
        state.preferences = structs.replace(state.preferences, payment=details.payment)
    elif details.payment:
        turn.add_reply(Reply(describe_payment_methods(turn)))
    if details.tip and _is_tip_allowed(turn, details.tip, methods):
        payment = Payment.ONLINE if details.tip.value else state.preferences.payment
        state.preferences = structs.replace(state.preferences, tip=details.tip, payment=payment)
    elif details.tip:
        turn.add_response("utter_tip_refused")


def find_unpaid_order(turn: TurnContext) -> Order | None:
    """Returns the locked order that the customer is paying for, unless a cart is being edited."""
    is_off = turn.restaurant.shop.online_payment is OnlinePaymentMode.OFF
    if is_off or turn.customer.cart.lines or turn.state.amendment:
        return None
    orders = unpaid_orders.list_unpaid_orders(turn.unit, turn.customer.id, lock=True)
    return next((order for order in orders if order.restaurant_id == turn.restaurant.id), None)


def changes_order(details: GiveDetails, order: Order) -> bool:
    """False if `details` only restate `order`, as "I'll pick it up" may."""
    restatable = ("delivered", "payment", "name", "address")
    values = structs.asdict(structs.replace(details, words=""))
    for name in restatable:
        if values[name] == getattr(order.handover, name):
            del values[name]
    return GiveDetails(**values) != GiveDetails()


def reopen_checkout(turn: TurnContext, order: Order) -> None:
    """Abandons the payment of `order`, so that its details can be changed and confirmed again."""
    reply = unpaid_orders.abandon_order(turn.unit, turn.customer, order, by=CUSTOMER_ACTOR)
    state = turn.state.checkout
    state.is_active = bool(turn.customer.cart.lines)
    state.preferences = structs.replace(state.preferences, payment=Payment.ONLINE)
    turn.add_reply(Reply(reply.text) if state.is_active else reply)


def _is_tip_allowed(turn: TurnContext, tip: Tip, methods: tuple[Payment, ...]) -> bool:
    """A tip selects online payment, unless the customer has chosen another method."""
    chosen = turn.state.checkout.preferences.payment
    takes_tips = Payment.ONLINE in methods and turn.restaurant.shop.tip_percents
    if not (takes_tips and chosen in (None, Payment.ONLINE)):
        return not tip.value
    bill = make_cart_bill(turn.unit, turn.customer, turn.restaurant)
    return tip.compute_amount(bill) <= bill.total
