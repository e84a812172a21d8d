"""Scores a whole message for an allergic reaction or an allergy, before it is segmented."""

from dataclasses import replace

from restaurant.nlu import keywords
from restaurant.nlu.closing_orders import parse_closing_order
from restaurant.nlu.contact.message_details import find_details
from restaurant.nlu.contact.person_names import is_name
from restaurant.nlu.contact.word_classes import is_speech
from restaurant.nlu.context import ParseContext
from restaurant.nlu.masking import mask_menu_terms
from restaurant.nlu.multilingual.emergencies import mentions_health
from restaurant.nlu.multilingual.tagging import tag_words
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.nlu.orders.remarks import separate_remarks
from restaurant.nlu.roles import Role
from restaurant.nlu.safety import SafetyScores, describes_reaction, find_general_statement
from restaurant.nlu.tagger import is_function_word, tag_spans
from restaurant.ordering.menu import Menu
from restaurant.search.food_lists import find_allergens
from restaurant.text.locale import DEFAULT_LOCALE, get_locale
from restaurant.text.matcher import Rule


def screen_message(text: str, context: ParseContext) -> SafetyScores:
    """Scores again without a name or address ("Fish Close"), unless it is a likely emergency."""
    text = Rule("safety.idiom").replace_all(text)
    scores = _score_text(text, context)
    is_flagged = scores.may_be_emergency or scores.is_emergency
    if is_flagged and (match := find_general_statement(text)) and find_allergens(text):
        # The statement names an allergy. Only the other words can report a reaction.
        return replace(_score_text(text[: match.start] + text[match.end :], context), allergy=1.0)
    if describes_reaction(text) and keywords.PAST_TIME.matches(text) and find_allergens(text):
        return replace(scores, allergy=1.0)  # "Last time I had egg my lips swelled".
    if scores.is_emergency or not (scores.may_be_emergency or scores.is_allergy):
        return scores
    details, remainder = find_details(text, context)
    rest = text if is_speech(details.address) else text.replace(details.address, "")
    expects_name = context.awaited_detail == "name"
    is_only_name = expects_name and text == text.title() and is_name(text)  # Or caseless.
    # For a single clause, `remainder` omits unparsed words, which could describe a reaction.
    if details.name and details.phone and Rule("details.clause_separator").matches(text):
        is_only_name |= not (remainder or details.note or details.address)
    rest = "" if is_only_name else rest.replace(details.name, "")  # Matches if capitalised.
    orders_food = is_plain_order(separate_remarks(text, context.menu)[0], context.menu)
    orders_food = orders_food or parse_closing_order(text, context) is not None
    return replace(_score_text(rest, context), text=text, orders_food=orders_food)


def _score_text(text: str, context: ParseContext) -> SafetyScores:
    scores = context.classifier.screen(text, mask_menu_terms(text, context.menu))
    if (locale := get_locale()) is not DEFAULT_LOCALE and scores.may_be_emergency:
        # These models have few training examples, and score unseen words too high.
        words = tag_words(text, locale.code, menu_words=(), known_words=())
        scores = replace(scores, lacks_evidence=not mentions_health(words))
    is_false_alarm = scores.is_emergency and _states_only_allergy(text, context.menu)
    return replace(scores, reaction=0.0) if is_false_alarm else scores


def _states_only_allergy(text: str, menu: Menu) -> bool:
    """True for "no nuts, my son is allergic", where no word is left to describe a reaction."""
    allergy = Rule("needs.allergy")
    may_be_ongoing = Rule("safety.ongoing_event").matches(text) or describes_reaction(text)
    if may_be_ongoing or not allergy.matches(text):
        return False
    rest = Rule("needs.person").replace_all(allergy.replace_all(text))
    return not any(
        span.role == Role.ASK or (span.role == Role.WORD and not is_function_word(span))
        for span in tag_spans(rest, menu)
    )
