"""Screens a message that is not plain English for emergencies, needs and unreadable text."""

from collections.abc import Set
from dataclasses import dataclass, field, replace

from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.needs import AllergyNameQuestion, FurtherAllergyQuestion
from restaurant.dialogue.questions import Question
from restaurant.dialogue.support import AwaitStaffMessage
from restaurant.nlu.multilingual.emergencies import Urgency, assess_urgency
from restaurant.nlu.multilingual.identification import (
    UNDETERMINED,
    Evidence,
    is_english,
    is_plain_english,
    rank_languages,
)
from restaurant.nlu.multilingual.remainder import find_remainder, quote_runs
from restaurant.nlu.multilingual.statements import (
    FILLER_ROLES,
    Statements,
    get_names,
    read_statements,
)
from restaurant.nlu.multilingual.tagging import WORD, Word, tag_words
from restaurant.nlu.spell_checker import get_spell_checker
from restaurant.ordering.menu import Menu
from restaurant.search.menu_index import get_menu_index
from restaurant.text.locale import DEFAULT_LANGUAGE, get_locale
from restaurant.text.safety_vocabulary import Role, load_vocabulary
from restaurant.text.tokenizer import stem_phrase

_MIN_FOREIGN_WORDS = 2  # One may be a typo or a loanword.


@dataclass(frozen=True)
class Screening:
    rest: str  # The text that is left for the active language's parsers.
    language: str = ""  # Of the replies. Empty if the message does not decide it.
    urgency: Urgency = Urgency.NONE
    statements: Statements = field(default_factory=Statements)
    is_for_others: bool = False
    is_unsupported: bool = False  # No order can be taken in `language`.
    is_unreadable: bool = False  # Part of the message was not read, and is not in `rest`.

    @property
    def has_finding(self) -> bool:
        return self.urgency is not Urgency.NONE or bool(self.statements)


def screen_turn(text: str, context: DialogueContext) -> Screening:
    """A name, an address or a message for staff may be in any language, and is left whole."""
    question = context.open_question
    restaurant = context.selected_restaurant or next(iter(context.restaurants.values()), None)
    screening = screen_languages(text, restaurant.menu if restaurant else None, question)
    if isinstance(question, AwaitStaffMessage):
        return replace(screening, rest=text, is_unreadable=False)
    if context.awaited_detail in ("name", "address") and not screening.has_finding:
        return Screening(text)
    return screening


def screen_languages(
    text: str, menu: Menu | None = None, question: Question | None = None
) -> Screening:
    """Uses no model. `question` is the open one, which foods alone may answer."""
    words, active_language = WORD.findall(text), get_locale().code
    is_default = active_language == DEFAULT_LANGUAGE
    if is_default and all(map(is_english, words)):
        return Screening(text)
    menu_words = _find_menu_words(words, menu)
    if is_default and is_plain_english(words, menu_words):
        return Screening(text)
    ranking = rank_languages(text, menu_words, active_language)
    best = ranking[0]
    expects_food = isinstance(question, AllergyNameQuestion | FurtherAllergyQuestion)
    for evidence in ranking:
        is_expected = evidence.language == active_language or (expects_food and evidence is best)
        if is_expected or _is_likely(evidence, best):
            screening = _screen_language(text, evidence, menu_words, question)
            if screening.has_finding:
                return screening
    if _is_unreadable(text, ranking, menu_words):
        return Screening("", _get_reply_language(best), is_unsupported=True, is_unreadable=True)
    return Screening(text)


def _is_likely(evidence: Evidence, best: Evidence) -> bool:
    """A second language counts only for words that the `best` one lacks."""
    if not (evidence.is_foreign or len(evidence.foreign_words) >= _MIN_FOREIGN_WORDS):
        return False
    has_own_words = not evidence.foreign_words <= best.words
    return evidence is best or (has_own_words and 2 * len(evidence.words) >= len(best.words))


def _find_menu_words(words: list[str], menu: Menu | None) -> set[str]:
    stems = get_spell_checker(get_menu_index(menu)).vocabulary if menu else frozenset()
    return {word for word in words if stems.issuperset(stem_phrase(word) or [""])}


def _screen_language(
    text: str, evidence: Evidence, menu_words: Set[str], question: Question | None
) -> Screening:
    words = tag_words(text, evidence.language, menu_words, evidence.words)
    is_food_first = load_vocabulary(evidence.language).is_food_first
    statements = read_statements(words, is_food_first=is_food_first)
    is_answer = not statements and _is_allergy_answer(words, question)
    if is_answer:
        statements = Statements(get_names(words), words=set(words))
    urgency, is_for_others = assess_urgency(words), any(Role.PERSON in w.roles for w in words)
    if not evidence.is_foreign and get_locale().code == DEFAULT_LANGUAGE:
        return Screening("" if is_answer else text, "", urgency, statements, is_for_others)
    runs = find_remainder(words, statements.words, is_food_first=is_food_first)
    is_unsupported = evidence.is_foreign and not evidence.is_supported
    is_unreadable = is_unsupported and not all(
        _is_english_run(run, words, evidence) for run in runs
    )
    rest = quote_runs(text, runs) if statements.words else text
    return Screening(
        "" if is_unreadable else rest,
        _get_reply_language(evidence),
        urgency,
        statements,
        is_for_others,
        is_unsupported,
        is_unreadable,
    )


def _is_allergy_answer(words: list[Word], question: Question | None) -> bool:
    """After a statement, a food needs a conjunction to continue it: "and eggs"."""
    is_continuation = (
        isinstance(question, FurtherAllergyQuestion) and words and Role.AND in words[0].roles
    )
    if not (is_continuation or isinstance(question, AllergyNameQuestion)):
        return False
    has_food = any(Role.FOOD in word.roles for word in words)
    is_list = all(word.has_role(Role.FOOD, Role.AND, *FILLER_ROLES) for word in words)
    return has_food and is_list and not any(word.is_request for word in words)


def _is_english_run(run: list[Word], words: list[Word], evidence: Evidence) -> bool:
    """Whether `run` is whole clauses of English, so that no foreign word can modify it."""
    clauses = {word.clause for word in run}
    return all(
        word.text not in evidence.foreign_words and (word.is_on_menu or is_english(word.text))
        for word in words
        if word.clause in clauses
    )


def _is_unreadable(text: str, ranking: list[Evidence], menu_words: Set[str]) -> bool:
    """One word suffices if it is in another script, or could change an order: "dos", "sin"."""
    best = ranking[0]
    if best.is_supported or not best.is_foreign or (text.isascii() and text.istitle()):
        return False
    active_words = {w for each in ranking if each.language == get_locale().code for w in each.words}
    foreign_words = best.foreign_words - active_words
    is_sentence = not best.english_count and len(best.words - active_words) > _MIN_FOREIGN_WORDS
    if len(foreign_words) >= _MIN_FOREIGN_WORDS or is_sentence:
        return True
    if any(map(load_vocabulary(best.language).letters.search, foreign_words)):
        return True
    words = tag_words(text, best.language, menu_words, best.words)
    own_words = [word for word in words if word.text in best.words - active_words]
    return any(word.has_role(Role.REQUEST, Role.WITHOUT) for word in own_words)


def _get_reply_language(evidence: Evidence) -> str:
    return evidence.language if evidence.is_foreign and evidence.language != UNDETERMINED else ""
