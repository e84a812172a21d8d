"""Classifies a whole message as a yes, a no or neither, for the question that is open.

The grammar decides plain answers, and rules out a yes with a reservation. The model decides
the rest.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from restaurant.dialogue.amendments import AmendmentReply
from restaurant.dialogue.cart import OfferAcceptance
from restaurant.dialogue.checkout import ConfirmOrder, GiveDetails, UnresolvedTime
from restaurant.dialogue.questions import YesNo
from restaurant.nlu.contact.message_details import find_details, is_for_delivery
from restaurant.nlu.context import Answer, ParseContext
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.masking import mask_menu_terms
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span, get_span, get_text_range, tag_spans
from restaurant.nlu.yes_no import is_closing_remark, is_outright_yes, is_plain_no, is_plain_yes
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import stem_phrase

_MIN_PROBABILITY = 0.7
_MIN_CLAUSE_PROBABILITY = 0.3  # The whole message has reached `_MIN_PROBABILITY` already.
_MAX_LENGTH = 200  # Characters. The encoder ignores the end of a longer text.
_COURTESY_INTENTS = ("affirm", "thanks", "goodbye", "greet", "checkout")
_QUANTIFIERS = (Role.ARTICLE, Role.NUMBER)
_LINKS = (Role.AND, Role.COMMA, Role.WITH, Role.THE, Role.OF, Role.CONTAINER, Role.FILLER)
_EDIT_ROLES = (
    *(Role.NOT, Role.EXTRA, Role.LIGHT, Role.MORE, Role.ONLY, Role.PLAIN),
    *(Role.REMOVE, Role.CHANGE, Role.BECOME),
)


def classify_answer(text: str, context: ParseContext) -> Answer:
    """Returns `NEITHER` unless a summary or an offer is open. A deletion needs a literal yes."""
    answer_type = context.open_question.answer_type if context.open_question else None
    if not text or answer_type not in (ConfirmOrder, YesNo, OfferAcceptance, AmendmentReply):
        return Answer.NEITHER
    if is_plain_no(text):
        return Answer.NO
    if answer_type is ConfirmOrder:
        deliberation = Rule("yes_no.deliberation").match(text)
        conclusion = text[deliberation.end :].lstrip(" ,.!") if deliberation else text
        conclusion = Rule("yes_no.farewell").replace_all(conclusion)
        is_yes = is_plain_yes(text) or _is_yes(_remove_restatement(conclusion, context), context)
        return Answer.YES if is_yes else Answer.NEITHER
    may_accept = not (is_closing_remark(text) or Rule("yes_no.negation").matches(text))
    if is_outright_yes(text) or (may_accept and _is_yes(text, context)):
        return Answer.YES
    is_no = _is_bare(text, context) and _score_text(text, Answer.NO, context) >= _MIN_PROBABILITY
    return Answer.NO if is_no else Answer.NEITHER


def _is_yes(text: str, context: ParseContext) -> bool:
    if not _is_bare(text, context) or Rule("yes_no.reservation").matches(text):
        return False
    if is_plain_yes(text):
        return True
    clauses = Rule("yes_no.clause_separator").replace_all(text, "\n").split("\n")
    return _score_text(text, Answer.YES, context) >= _MIN_PROBABILITY and all(
        _may_accompany_yes(clause, context) for clause in clauses if clause.strip()
    )


def _may_accompany_yes(clause: str, context: ParseContext) -> bool:
    """The "no" of "no, it's all correct" may, but not the request in "yes, knock twice"."""
    if is_plain_yes(clause) or clause.strip().lower() in Rule("yes_no.negation"):
        return True
    prediction = context.classifier.predict_intent(mask_menu_terms(clause, context.menu))
    is_courtesy = prediction.intent in _COURTESY_INTENTS
    return is_courtesy or _score_text(clause, Answer.YES, context) >= _MIN_CLAUSE_PROBABILITY


def _is_bare(text: str, context: ParseContext) -> bool:
    """Whether `text` has no question, food, number, dietary need or checkout detail."""
    if not 0 < len(text) <= _MAX_LENGTH or "?" in text or parse_profile_statement(text):
        return False
    has_terms = any(map(_is_order_term, tag_spans(text, context.menu)))
    return not has_terms and find_details(text, context)[1] == text


def _is_order_term(span: Span) -> bool:
    if span.role is Role.NUMBER:
        return span.number != 1 or span.text.isdigit()  # Not in "that's the one".
    is_preparation = span.role is Role.MANNER or span.stems[0] in load_lexicon().preparations
    is_food = span.is_food and not (span.is_vague or span.stems in Rule("yes_no.food_noun").stems)
    return is_food or is_preparation or span.role is Role.SIZE


def _score_text(text: str, answer: Answer, context: ParseContext) -> float:
    return context.classifier.score_answer(mask_menu_terms(text, context.menu))[answer]


def _remove_restatement(text: str, context: ParseContext) -> str:
    """Returns `text` without the words that only repeat the cart or the handover."""
    details, rest = find_details(text, context)
    if _repeats_handover(details, context):
        time = details.time.phrase if isinstance(details.time, UnresolvedTime) else ""
        text = rest or text.replace(time, "")  # `rest` omits a mere "yes".
    spans = tag_spans(text, context.menu)
    if not (indices := [index for index, span in enumerate(spans) if _is_order_term(span)]):
        return text
    start = indices[0] - (get_span(spans, indices[0] - 1).role in (*_QUANTIFIERS, Role.THE))
    end = indices[-1] + 1
    phrase = spans[start : end + (get_span(spans, end).role is Role.FILLER)]
    offsets = get_text_range(phrase)
    before, after = text[: offsets.start], text[offsets.stop :]
    is_edit = any(span.role in _EDIT_ROLES for span in spans)
    if is_edit or Rule("yes_no.addition").matches(before) or not _describes_cart(phrase, context):
        return text
    return before + after


def _repeats_handover(details: GiveDetails, context: ParseContext) -> bool:
    phrase = details.time.phrase if isinstance(details.time, UnresolvedTime) else ""
    if Rule("times.asap").matches(phrase) and not context.state.checkout.preferences.wanted_at:
        details = structs.replace(details, time=None)
    return details in (GiveDetails(), GiveDetails(delivered=is_for_delivery(context)))


def _describes_cart(phrase: Sequence[Span], context: ParseContext) -> bool:
    """Whether `phrase` names every dish of the cart, and nothing that differs from it."""
    menu, lines, quantity = context.menu, context.cart_lines, 0.0
    quantities = Counter(line.dish_id for line in lines for _ in range(line.quantity))
    if len(quantities) > 1 and any(line.choices for line in lines):
        lines = ()  # An option could be restated for the wrong dish.
    chosen = {
        stem
        for line in lines
        for option in menu.get_options(menu.dish_by_id[line.dish_id]).values()
        if option.id in line.selected_option_ids
        for stem in stem_phrase(option.local_name)
    }
    for span in phrase:
        dish_ids = {dish.id for dish in span.dishes.items} if span.dishes else set()
        if span.role in _QUANTIFIERS:
            quantity = span.number or 1
        elif len(named := dish_ids & quantities.keys()) == 1:
            if quantity not in (0, quantities[dish_id := named.pop()]):
                return False
            del quantities[dish_id]
            quantity = 0
        elif not (chosen.issuperset(span.stems) or span.role in _LINKS):
            return False
    return not (quantities or quantity)
