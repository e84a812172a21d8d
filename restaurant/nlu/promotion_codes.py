"""Extracts promotion codes from a message, before they can be read as dishes or details."""

import re
from itertools import islice

from restaurant.dialogue.commands import Command
from restaurant.dialogue.promotions import ApplyCodes, RemoveCodes
from restaurant.nlu.context import ParseContext
from restaurant.nlu.mentions import find_dish_mentions
from restaurant.nlu.option_mentions import find_menu_options
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule

MAX_CODES = 3  # In one message, so that guessing is bound by the rate limit.

_CUE = Rule("promotions.cue")
_CUE_BEFORE = Rule("promotions.cue_before")
_EXPLICIT_CUE_BEFORE = Rule("promotions.explicit_cue_before")
_OTHER_CODE = Rule("promotions.other_code")
_VERB = Rule("promotions.verb")
_LEAD_IN = Rule("promotions.lead_in")
_REMARK = Rule("promotions.remark")
_OTHER_REQUEST = Rule("promotions.other_request")
_FILLER = Rule("promotions.filler")
_REMOVAL_BEFORE = Rule("promotions.removal_before")
_REMOVAL_OF_ALL = Rule("promotions.removal_of_all")

_QUOTES_AND_SPACE = " \"'“”‘’"
_WORD = re.compile(r"[^\W_](?:[\w-]*[^\W_])?")
_TYPICAL_CODE = re.compile(r"[^\W\d_]{3,}-?\d\w*|\d+[^\W\d_]{3,}")  # Unlike a postcode.
_CLAUSE_END = re.compile(r"([,;.!?\n])(?!\d)")


def extract_codes(text: str, context: ParseContext) -> tuple[list[Command], str]:
    """Returns the commands for the codes in `text`, and the rest of `text`."""
    known = {promotion.code.casefold() for promotion in context.menu.promotions} - {""}
    if not (known or _CUE.matches(text)):
        return [], text
    if context.customer.cart.codes and _REMOVAL_OF_ALL.matches(text):
        return [RemoveCodes()], ""
    candidates = (word for word in _WORD.finditer(text) if _is_code(word, known, context))
    words = list(islice(candidates, MAX_CODES))
    applied: list[str] = []
    removed: list[str] = []
    for word in words:
        is_removal = _REMOVAL_BEFORE.match_before(text, word.start())
        (removed if is_removal else applied).append(word[0])
    for word in words:
        text = _blank_code(text, word.start(), word.end(), context)
    commands: list[Command] = [RemoveCodes(tuple(removed))] if removed else []
    if applied:
        commands.append(ApplyCodes(tuple(applied)))
    return commands, _remove_filler(text) if words else text


def _is_code(word: re.Match[str], known: set[str], context: ParseContext) -> bool:
    text, start, value = word.string, word.start(), word[0]
    is_known, is_typical = value.casefold() in known, bool(_TYPICAL_CODE.fullmatch(value))
    is_uppercase = value.isupper() and len(value) > 2 and not text.isupper()
    if not (is_known or is_typical or is_uppercase) or _CUE.fullmatch(value):
        return False
    if is_known and not (value.isdigit() or _is_vocabulary(value, context)):
        return True
    if _OTHER_CODE.matches(text[max(0, start - 30) : start]):
        return False
    if (_CUE_BEFORE if is_known or is_typical else _EXPLICIT_CUE_BEFORE).match_before(text, start):
        return True
    is_alone = value == text.strip(" .!?") and not context.open_question
    if is_known:
        return bool(_VERB.match_before(text, start) and is_uppercase) or (
            is_alone and not _is_on_menu(value, context)
        )
    is_offered = is_alone or _VERB.match_before(text, start)
    names = (dish.name.casefold().replace(" ", "") for dish in context.menu.dishes)  # Chicken 65
    return bool(known and is_typical and is_offered) and all(
        value.casefold() not in n for n in names
    )


def _is_vocabulary(word: str, context: ParseContext) -> bool:
    """Whether `word` has another meaning, as the code PIZZA does."""
    is_common = word.casefold() in load_lexicon().common_words
    return word.isalpha() and (is_common or _is_on_menu(word, context))


def _is_on_menu(text: str, context: ParseContext) -> bool:
    return bool(find_dish_mentions(text, context.menu) or find_menu_options(text, context.menu))


def _is_request(text: str, context: ParseContext) -> bool:
    return _OTHER_REQUEST.matches(text) or _is_on_menu(text, context)


def _blank_code(text: str, start: int, end: int, context: ParseContext) -> str:
    """Overwrites a code with a comma and spaces, and its clause unless that has another request."""
    if lead_in := _REMOVAL_BEFORE.match_before(text, start) or _LEAD_IN.match_before(text, start):
        start = min(start, lead_in.start)
    clause_start = max((each.end() for each in _CLAUSE_END.finditer(text, 0, start)), default=0)
    clause_end = boundary.start() if (boundary := _CLAUSE_END.search(text, end)) else len(text)
    if not _is_request(text[clause_start:start], context):
        start = clause_start
    if _REMARK.matches(text[end:clause_end]) or not _is_request(text[end:clause_end], context):
        end = clause_end
    return text[:start] + ",".ljust(end - start) + text[end:]


def _remove_filler(text: str) -> str:
    """Drops the clauses that are empty or only led up to a code, such as "yes but"."""
    pieces = _CLAUSE_END.split(f"{text},")
    clauses = (
        clause.strip(_QUOTES_AND_SPACE) + separator
        for clause, separator in zip(pieces[::2], pieces[1::2], strict=False)
        if _WORD.search(clause) and not _FILLER.matches(clause)
    )
    return " ".join(clauses).removesuffix(",")
