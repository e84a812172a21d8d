"""Order messages that depend on the previous turn: "yes, and a cola", "take them off"."""

from restaurant.dialogue.cart import OfferDish
from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.drafts import LineDraft, Modifier
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_indices
from restaurant.nlu.orders.detection import may_be_edit
from restaurant.nlu.orders.edit_command_builder import create_request, is_complete_edit, parse_edit
from restaurant.nlu.orders.option_matcher import match_group, match_options
from restaurant.nlu.orders.remarks import drop_remarks
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import is_function_word, tag_spans
from restaurant.nlu.yes_no import is_plain_yes
from restaurant.ordering.cart import MAX_QUANTITY, Line
from restaurant.search.menu_index import GroupOption, get_menu_index
from restaurant.text.matcher import Rule

_ACKNOWLEDGEMENT = Rule("cart.acknowledgement")
_CONJUNCTION = Rule("cart.conjunction")
_YES_WORD = Rule("yes_no.yes_word")
_OMISSION = Rule("cart.omission")
_POSSIBILITY_QUESTION = Rule("cart.possibility_question")
_TRAILING_ADDITION = Rule("cart.trailing_addition")
_WITH_PRONOUN = Rule("cart.with_pronoun")
_IGNORED_ROLES = (Role.FILLER, Role.COMMA, Role.STOP, Role.AND, Role.OF_THEM)


def find_text_after_yes(text: str, context: DialogueContext) -> str:
    """Returns "and a cola" for "yes, and a cola", if that accepts an open `OfferDish`."""
    if not isinstance(context.open_question, OfferDish):
        return ""
    boundary = _CONJUNCTION.search(text) or _TRAILING_ADDITION.search(text)
    if not (boundary and is_plain_yes(prefix := text[: boundary.start])):
        return ""
    rest = text[boundary.start :].lstrip(",.! ")
    is_question = "?" in rest or not may_be_edit(rest, context.menu)
    return "" if is_question and _ACKNOWLEDGEMENT.matches(prefix) else rest


def parse_accepted_quantity(text: str, context: DialogueContext) -> int | None:
    """Returns 2 for "I'll have two" and 0 for "I'll take it", if that fits an open `OfferDish`."""
    if not isinstance(offer := context.open_question, OfferDish):
        return None
    spans = [
        span
        for span in drop_remarks(tag_spans(text, context.menu))
        if span.role not in _IGNORED_ROLES
        and not (span.role == Role.WORD and is_function_word(span))
    ]
    roles = [span.role for span in spans]
    if roles == [Role.NUMBER] and _YES_WORD.match(text):  # "Yes, two" is a request too.
        roles.insert(0, Role.WANT)
    match offer.on_yes.intent, roles:
        case "add_dish" | "order", [Role.WANT, Role.IT]:
            return 0
        case "add_dish", [Role.WANT, Role.NUMBER] if spans[-1].number in range(1, MAX_QUANTITY + 1):
            return int(spans[-1].number)
    return None


def find_omitted_items(text: str, context: ParseContext) -> str:
    """Returns "the soup" for "you forgot the soup". With an empty cart, that is a complaint."""
    if not (context.customer.cart.lines and (match := _OMISSION.search(text))):
        return ""
    rest = (text[: match.start] + text[match.end :]).strip()
    return rest if is_complete_edit(rest, context) else ""


def find_proposed_line(text: str, context: ParseContext) -> Line | None:
    """Returns the one new line that "can you do it without cheese?" asks about."""
    if context.pending_drafts or not _POSSIBILITY_QUESTION.matches(text):
        return None
    is_negated = any(span.role == Role.NOT for span in tag_spans(text, context.menu))
    edit = parse_edit(create_request(text, context), context) if is_negated else None
    if not (edit and set(context.cart_lines) <= set(edit.lines)):
        return None
    added = [LineDraft.from_line(line) for line in edit.lines if line not in context.cart_lines]
    drafts = [*added, *edit.drafts]
    return drafts[0].line if len(drafts) == 1 and drafts[0].is_resolved else None


def find_focused_options(text: str, context: DialogueContext) -> tuple[str, ...]:
    """Returns the ids of the selected extras that `text` is about.

    Text that names no food keeps the previous focus.
    """
    if not any(line.choices for line in context.cart_lines):
        return ()
    spans, index = tag_spans(text, context.menu), get_menu_index(context.menu)
    if not (foods := [span for span in spans if span.is_food]):
        return context.state.cart.focused_options
    subject = next((span for span in foods if span.cue != Role.SIZE), None)
    if not subject or find_dish_indices(spans):
        return ()
    modifier = Modifier(subject.stems, subject.text)
    for line in context.cart_lines:
        dish = context.menu.dish_by_id[line.dish_id]
        offers = match_options(dish, modifier, index)
        if group := match_group(dish, modifier, index):
            offers = [GroupOption(group, option) for option in group.options]
        extras = (offer.option.id for offer in offers if not offer.group.required)
        if selected := tuple(each for each in extras if each in line.selected_option_ids):
            return selected
    return ()


def _find_discussed_option(context: DialogueContext) -> str:
    """Returns the name of the one option that the last question was about, or else ""."""
    question, dishes = context.state.browsing.last_question, context.menu.dish_by_id
    if not (question and context.last_query_intent == question.intent) or question.lines:
        return ""
    names = {
        option.name
        for offer in question.offers
        if offer.dishes[0] in dishes
        and (option := context.menu.get_options(dishes[offer.dishes[0]]).get(offer.option))
    }
    return names.pop() if len(names) == 1 else ""


def insert_discussed_option(text: str, context: DialogueContext) -> str:
    """Replaces the pronoun of "a wrap with that" with the option that was last asked about."""
    if (match := _WITH_PRONOUN.search(text)) and (name := _find_discussed_option(context)):
        start, end = match.get_span("pronoun")
        return text[:start] + name + text[end:]
    return text
