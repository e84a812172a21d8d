"""Separates the foods that a kitchen note requests from those that it refuses."""

from restaurant.search.food_lists import parse_list_after, parse_list_before
from restaurant.text.matcher import Rule

_ADDITION = Rule("needs.note_addition")
_ALLERGY_CUE = Rule("needs.note_allergy_cue")
_EXPLICIT_OPENER = Rule("needs.explicit_opener")
_FREE_OF = Rule("needs.note_free_of")
_POSTFIX_REFUSAL = Rule("needs.note_postfix_refusal")
_REFUSAL = Rule("needs.note_refusal")
_REQUEST = Rule("needs.note_request")


def remove_refusals(note: str) -> str:
    """Returns "add peanuts" for "no onions or olives, add peanuts"."""
    note = _FREE_OF.replace_all(_mask_allergies(note), ";")
    for match in reversed(list(_REFUSAL.find_all(note))):
        note = f"{note[: match.start]};{note[match.start :]}"
    requests = []
    for clause in note.replace(".", ";").split(";"):
        if refusal := _REFUSAL.search(clause):
            request = _REQUEST.search(clause, refusal.end)
            clause = clause[request.start :] if request else ""
        if not _POSTFIX_REFUSAL.matches(clause):
            requests.append(clause)
    return ", ".join(filter(str.strip, requests))


def _mask_allergies(note: str) -> str:
    """Overwrites each allergy cue, and the lists of foods beside it, with semicolons.

    A cue without a list is kept, as a refusal of its clause, unless the note adds something.
    """
    for cue in _ALLERGY_CUE.find_all(note):
        before, start = parse_list_before(note, cue.start)
        after, end = parse_list_after(note, cue.end)
        is_explicit = _EXPLICIT_OPENER.matches(cue["opener"])
        if not (after and cue["opener"]):
            end = cue.end
        elif is_explicit:
            start = cue.start
        if before or end > cue.end or is_explicit or _ADDITION.matches(note):
            note = note[:start] + ";" * (end - start) + note[end:]
    return note
