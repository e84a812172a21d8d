"""Extracts the checkout details of a message, given the state of the dialogue."""

from msgspec import structs

from restaurant.dialogue.checkout import GiveDetails
from restaurant.dialogue.context import DialogueContext
from restaurant.nlu.contact.addresses import merge_restated_street
from restaurant.nlu.contact.corrections import correct_address_part, correct_spelling, correct_word
from restaurant.nlu.contact.detail_extraction import DetailExtractor
from restaurant.nlu.mentions import find_missing_dishes
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import tag_spans
from restaurant.ordering.delivery import complete_address
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule

_ORDERING_ROLES = (
    *(Role.FOOD, Role.MANNER, Role.SIZE, Role.EXTRA, Role.LIGHT, Role.MORE, Role.NUMBER),
    *(Role.REMOVE, Role.UNDO, Role.CLEAR, Role.AGAIN, Role.OTHER_DOMAIN),
)


def find_details(text: str, context: DialogueContext) -> tuple[GiveDetails, str]:
    """Returns the details in `text` as written, and the rest, which is `text` if there are none."""
    checkout = context.state.current_checkout
    if checkout.preferences.note and Rule("details.note_removal").fullmatch(text):
        return GiveDetails(drops_note=True), ""
    if checkout.is_active and (correction := _find_correction(text, context)):
        return correction, ""
    is_checking_out = checkout.is_active or Rule("details.checkout_request").matches(text)
    details, rest = DetailExtractor(
        text,
        lambda part: bool(context.selected_restaurant and is_plain_order(part, context.menu)),
        is_checking_out,
        _expects_address(context, is_checking_out),
        expects_name=is_checking_out and not context.customer.contact.name,
    ).extract_details()
    is_complete = rest != text and checkout.is_active and _is_lead_in(rest, text, context.menu)
    return details, "" if is_complete else rest


def complete_details(details: GiveDetails, text: str, context: DialogueContext) -> GiveDetails:
    """Adds the `text` that gave `details`, and the stored address's parts that still apply."""
    stored = context.customer.contact.address
    address = merge_restated_street(stored, details.address)
    if address and context.awaited_detail == "address":
        address = complete_address(stored, address)
    return structs.replace(details, address=address, words=text)


def is_for_delivery(context: DialogueContext) -> bool:
    restaurant = context.selected_restaurant
    return bool(
        restaurant and context.state.current_checkout.preferences.is_delivered(restaurant.shop)
    )


def mentions_food(text: str, menu: Menu) -> bool:
    return is_plain_order(text, menu) or bool(find_missing_dishes(text, menu))


def _expects_address(context: DialogueContext, is_checking_out: bool) -> bool:
    if context.awaited_detail in ("address", "name"):
        return context.awaited_detail == "address"
    return is_checking_out and is_for_delivery(context) and not context.customer.contact.address


def _find_correction(text: str, context: DialogueContext) -> GiveDetails | None:
    contact = context.customer.contact
    if name := correct_word(contact.name, text) or correct_spelling(contact.name, text):
        return GiveDetails(name=name)
    if not (contact.address and is_for_delivery(context)):
        return None
    quantities = [line.quantity for line in context.customer.cart.lines]
    address = correct_word(contact.address, text, quantities)
    address = address or correct_address_part(contact.address, text)
    return GiveDetails(address=address) if address else None


def _is_lead_in(rest: str, text: str, menu: Menu) -> bool:
    """Whether `text` is one clause that only gives a detail: "we aren't home till 9pm"."""
    if Rule("details.clause_separator").matches(text) or Rule("details.other_request").matches(
        rest
    ):
        return False
    return not any(
        span.is_food or span.role in _ORDERING_ROLES or span.stems[0] in load_lexicon().preparations
        for span in tag_spans(rest, menu)
    )
