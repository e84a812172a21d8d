"""Finds the ingredient label that a customer has pasted into a message."""

import re

from restaurant.diet.ingredient_parser import find_foods
from restaurant.text.matcher import Rule

_OPENING = Rule("diet_questions.label_opening")
_CLOSING_QUESTION = Rule("diet_questions.label_question")
_ABOUT_DIET = Rule("diet_questions.about_diet")
_ALLERGY = Rule("needs.allergy")
_QUESTION = Rule("needs.question")
_INTRODUCTION_PATTERN = re.compile(r"[^,]{0,60}?[:?]")
_MIN_COMMA_COUNT = 3  # A shorter list is a label only if the message calls it one.


def find_label(text: str) -> str:
    """Returns the list of ingredients in `text`, without any question around it, or ""."""
    opening = _OPENING.match(text)
    if not opening and not _is_ingredient_list(text):
        return ""
    label = text[opening.end :] if opening else text
    introduction = _INTRODUCTION_PATTERN.match(label)
    if introduction and _QUESTION.matches(introduction[0]):
        label = label[introduction.end() :]
    question = _CLOSING_QUESTION.search(label)
    return label[: question.start if question else None].strip(' \n.,:;?"“”')


def _is_ingredient_list(text: str) -> bool:
    """A long order also lists foods, but has neither additives nor a diet question."""
    if text.count(",") < _MIN_COMMA_COUNT or _ALLERGY.matches(text):
        return False
    foods = find_foods(text)
    additive_count = sum(bool(food.additive) for food in foods)
    has_question = _CLOSING_QUESTION.matches(text) and _ABOUT_DIET.matches(text)
    return len(foods) > _MIN_COMMA_COUNT and (has_question or additive_count > 1)
