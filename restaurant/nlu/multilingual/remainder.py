"""Separates the statements in a message from the text that is left for the other parsers."""

from itertools import groupby, pairwise

from restaurant.nlu.multilingual.statements import FILLER_ROLES
from restaurant.nlu.multilingual.tagging import Word
from restaurant.text.safety_vocabulary import Role

_NEGATION_ROLES = (Role.NOT_BEFORE, Role.NOT_AFTER)
_CONJUNCTION_ROLES = (Role.AND, Role.BUT)


def find_remainder(
    words: list[Word], statement_words: set[Word], *, is_food_first: bool
) -> list[list[Word]]:
    """Returns the runs of words that request something besides the statements."""
    removed = set(statement_words)
    _extend_statements(words[::-1], removed)
    if is_food_first:  # The verb follows: "alerjim var".
        _extend_statements(words, removed)
    foods = {word.index for word in statement_words if Role.FOOD in word.roles}
    clauses = {word.clause for word in statement_words}
    for clause in clauses:
        members = [word for word in words if word.clause == clause]
        for is_removed, group in groupby(members, removed.__contains__):
            if not is_removed and not _has_request(run := list(group), foods):
                removed.update(run)
    runs = (list(run) for is_removed, run in groupby(words, removed.__contains__) if not is_removed)
    return [_strip_conjunctions(run) for run in runs if any(map(_has_content, run))]


def quote_runs(text: str, runs: list[list[Word]]) -> str:
    """Keeps a question mark that follows a run."""
    parts = (
        text[run[0].start : run[-1].end] + ("?" if run[-1].is_in_question else "") for run in runs
    )
    return ", ".join(parts)


def _extend_statements(words: list[Word], removed: set[Word]) -> None:
    """Adds to `removed` the fillers that follow a removed word, in the order of `words`."""
    for previous, word in pairwise(words):
        is_adjacent = previous in removed and previous.clause == word.clause
        if is_adjacent and word.has_role(*FILLER_ROLES, *_NEGATION_ROLES):
            removed.add(word)


def _has_request(run: list[Word], food_indexes: set[int]) -> bool:
    """A menu's word is no order if it describes the allergen: "allergic to grilled salmon"."""
    describes_food = not food_indexes.isdisjoint((run[0].index - 1, run[-1].index + 1))
    names_dish = any(word.is_on_menu and not word.has_role(*FILLER_ROLES) for word in run)
    if any(word.text.isdecimal() for word in run) or (names_dish and not describes_food):
        return True
    has_object = any(not word.roles or Role.FOOD in word.roles for word in run)
    return has_object and any(word.is_request or word.is_in_question for word in run)


def _has_content(word: Word) -> bool:
    return not word.has_role(*FILLER_ROLES, *_CONJUNCTION_ROLES)


def _strip_conjunctions(run: list[Word]) -> list[Word]:
    indexes = [index for index, word in enumerate(run) if not word.has_role(*_CONJUNCTION_ROLES)]
    return run[indexes[0] : indexes[-1] + 1]
