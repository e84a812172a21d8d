"""Rules for messages that edit the cart only in context, such as "large" or "cancel that"."""

from restaurant.dialogue.amendments import AmendmentQuestion
from restaurant.dialogue.cart import Clarification, DisambiguateOrder, OfferDish
from restaurant.dialogue.checkout import SummaryQuestion
from restaurant.nlu.context import ParseContext
from restaurant.nlu.masking import mask_menu_terms
from restaurant.nlu.orders import follow_ups
from restaurant.nlu.orders.detection import (
    SEPARATORS,
    get_content_spans,
    is_fully_parsed,
    is_plain_order,
)
from restaurant.nlu.orders.edit_command_builder import changes_cart, is_complete_edit
from restaurant.nlu.orders.placed_order_edits import (
    CHANGE_REQUEST,
    SEPARATE_ORDER,
    find_amendable_order,
)
from restaurant.nlu.orders.remarks import separate_remarks
from restaurant.nlu.orders.span_filters import filter_spans
from restaurant.nlu.references import is_plural_reference
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, tag_spans
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import stem_phrase

_MODIFICATION_REQUEST = Rule("cart.modification_request")
_PLACEHOLDER_NOUN = Rule("cart.placeholder_noun")
_SAME_AGAIN = Rule("cart.same_again")
_POLITE_REQUEST = Rule("cart.polite_request")
_EDIT_CUE_ROLES = (
    *(Role.REMOVE, Role.CHANGE, Role.BECOME, Role.NOT, Role.OFF, Role.ONLY, Role.RECAP),
    *(Role.CORRECT, Role.INSTEAD, Role.INSTEAD_OF),
)
# With one of these intents, a clause is a request even if it has the form of a remark.
_REQUEST_INTENTS = {
    *("talk_to_person", "forget_me", "state_needs", "checkout"),
    *("ask_halal", "ask_allergens", "ask_shop", "show_menu", "show_cart"),
}
# These are requests too, unless the rest of the message clearly starts a new order.
_PAST_ORDER_INTENTS = {"complain", "feedback", "order_status", "cancel_order"}
_MIN_REQUEST_CONFIDENCE = 0.75
_SELF_CONTAINED_ROLES = (Role.WANT, Role.CHANGE, Role.TWICE, Role.CLEAR, Role.UNDO)
_REQUEST_ROLES = (Role.FILLER, Role.WANT, Role.CHANGE, Role.IT, Role.SOME, Role.ARTICLE)


def is_cart_edit(text: str, context: ParseContext) -> bool:
    """Whether `text` has the intent `order`, whatever the classifier would predict."""
    if not context.selected_restaurant:
        return False
    if follow_ups.find_text_after_yes(text, context) or _requests_amendment(text, context):
        return True
    if follow_ups.find_omitted_items(text, context):
        return True
    if context.pending_drafts:
        is_answerable = isinstance(context.open_question, Clarification)
        return not is_answerable and is_complete_edit(text, context)
    if follow_ups.parse_accepted_quantity(text, context):
        return False  # As an answer, it keeps the options of the offer.
    if (resolved := follow_ups.insert_discussed_option(text, context)) != text:
        return changes_cart(resolved, context)
    if follow_ups.find_proposed_line(text, context):
        return True
    return _is_fragment(text, context) or _is_edit_with_remarks(text, context)


def is_small_talk(text: str, context: ParseContext) -> bool:
    """Whether `text` consists of remarks, none of which is a request in disguise."""
    kept, remarks = separate_remarks(text, context.menu)
    return not stem_phrase(kept) and not _find_request_intents(remarks, context)


def _is_edit_with_remarks(text: str, context: ParseContext) -> bool:
    """Judges `text` without its remarks, which would mislead the classifier."""
    kept, remarks = separate_remarks(text, context.menu)
    if not (remarks and stem_phrase(kept)):
        return False
    roles = {span.role for span in tag_spans(kept, context.menu)}
    is_explicit = not roles.isdisjoint((*_SELF_CONTAINED_ROLES, Role.REMOVE))
    has_context = context.cart_lines or isinstance(context.open_question, OfferDish)
    is_correction = has_context and not roles.isdisjoint((Role.CORRECT, Role.INSTEAD))
    may_refer = (
        is_explicit
        or is_correction
        or (Role.NUMBER in roles and (has_context or Role.OF_THEM in roles))
    )
    if not (is_plain_order(kept, context.menu) or (may_refer and is_complete_edit(text, context))):
        return False
    is_counted = not roles.isdisjoint((Role.NUMBER, Role.ARTICLE))
    is_requested = is_explicit or is_counted or text.startswith(remarks[0])  # Not "soup. Loved it".
    is_new_order = is_requested and not context.find_order_under_discussion()
    intents = _find_request_intents(remarks, context)
    return intents <= (_PAST_ORDER_INTENTS if is_new_order else set())


def _find_request_intents(remarks: list[str], context: ParseContext) -> set[str]:
    predictions = (
        context.classifier.predict_intent(mask_menu_terms(remark, context.menu))
        for remark in remarks
    )
    intents = {each.intent for each in predictions if each.confidence >= _MIN_REQUEST_CONFIDENCE}
    return intents & (_REQUEST_INTENTS | _PAST_ORDER_INTENTS)


def is_modification_request(text: str, context: ParseContext) -> bool:
    """Whether "can you do it ..." omits something, or changes a dish that is in the cart."""
    if not (context.selected_restaurant and _MODIFICATION_REQUEST.matches(text)):
        return False
    is_negated = any(span.role == Role.NOT for span in tag_spans(text, context.menu))
    is_ordered = any(line.dish_id == context.references.focus for line in context.cart_lines)
    return (is_negated or is_ordered) and changes_cart(text, context)


def _requests_amendment(text: str, context: ParseContext) -> bool:
    """Only for a whole message: one with a time or an address in it belongs to checkout."""
    if context.state.amendment and SEPARATE_ORDER.matches(text):
        return True
    is_request = text == context.message.text and CHANGE_REQUEST.matches(text)
    return is_request and find_amendable_order(text, context) is not None


def _is_fragment(text: str, context: ParseContext) -> bool:
    question, menu = context.open_question, context.menu
    spans = get_content_spans(text, menu)
    is_about_list = "?" not in text and len(context.references.shown) > 1
    if is_about_list and _is_comparative(spans):
        return True
    if is_about_list and is_plural_reference(spans) and not context.state.checkout.is_active:
        return not isinstance(question, DisambiguateOrder)
    if is_modification_request(text, context):
        return True
    if context.state.cart.focused_options and _is_pronoun_edit(spans):
        return changes_cart(text, context)
    if "?" not in text and not question and _is_dish_list(spans):
        return True
    is_editable = context.cart_lines and isinstance(
        question, AmendmentQuestion | SummaryQuestion | None
    )
    if not (is_editable or isinstance(question, OfferDish)):
        return False
    if is_editable and _is_preparation_request(text, spans, menu):
        return changes_cart(text, context)
    if is_editable and spans and spans[0].role == Role.MORE and _SAME_AGAIN.match(spans[0].text):
        return is_complete_edit(text, context)  # With an empty cart, it repeats the last order.
    if _has_only_options_or_numbers(spans) or (is_editable and _has_edit_cue(text, context)):
        return is_complete_edit(text, context)
    return not question and [span.role for span in spans] == [Role.UNDO]


def _is_comparative(spans: list[Span]) -> bool:
    """For example: "the cheaper one" or "the last one"."""
    roles = [s.role for s in spans if s.role != Role.WANT and s.text not in _PLACEHOLDER_NOUN]
    return roles in ([Role.THE, Role.SIZE], [Role.THE, Role.ORDINAL])


def _is_pronoun_edit(spans: list[Span]) -> bool:
    """For example: "take them off" or "swap it for ham"."""
    roles = {span.role for span in filter_spans(spans)}
    return Role.IT in roles and not roles.isdisjoint((Role.REMOVE, Role.CHANGE, Role.NOT))


def _is_dish_list(spans: list[Span]) -> bool:
    """For example: "korma and chow mein", even if the menu has neither."""
    is_list = all(span.is_food or span.role in (Role.ARTICLE, Role.NUMBER) for span in spans)
    return is_list and any(s.role == Role.FOOD and s.stems in load_lexicon().dishes for s in spans)


def _has_only_options_or_numbers(spans: list[Span]) -> bool:
    """For example: "large" or "not 2, 5"."""
    grammar = load_lexicon().function_words
    rest = [s for s in spans if s.role not in (Role.NOT, Role.TIMES) and s.stems[0] not in grammar]
    return bool(rest) and all(s.role == Role.NUMBER or (s.options and s.is_full_name) for s in rest)


def _has_edit_cue(text: str, context: ParseContext) -> bool:
    """Whether `text` has a quantity or a food, and a word that changes it: "3 is plenty"."""
    spans = tag_spans(text, context.menu)
    roles = {span.role for span in spans}
    has_object = Role.NUMBER in roles or any(span.is_food for span in spans)
    is_more = Role.MORE in roles and not roles.isdisjoint((Role.WANT, Role.NUMBER))
    return is_more or (has_object and not roles.isdisjoint(_EDIT_CUE_ROLES))


def _is_preparation_request(text: str, spans: list[Span], menu: Menu) -> bool:
    """For example: "can you cut it into squares?", but not a bare "done" or "sweet"."""
    has_pronoun = any(span.role == Role.IT for span in spans)
    is_imperative = has_pronoun and spans[0].stems[0] in load_lexicon().preparations
    if not (is_imperative or (len(spans) > 1 and _POLITE_REQUEST.match(text))):
        return False
    roles = {span.role for span in filter_spans(tag_spans(text, menu))} - {
        *SEPARATORS,
        *_REQUEST_ROLES,
    }
    return roles == {Role.MANNER} and (has_pronoun or is_fully_parsed(text, menu))
