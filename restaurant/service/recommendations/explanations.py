"""The reason shown with each suggestion."""

from collections.abc import Iterable, Iterator
from itertools import chain

from recommender.taste.lexicon import Course
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.ordering.menu import TASTES, Dish, Menu
from restaurant.service.application import UnitOfWork
from restaurant.service.recommendations.evidence import Evidence, iter_evidence
from restaurant.service.recommendations.features import get_dish_features
from restaurant.service.recommendations.filters import SPICY_THRESHOLD, TASTE_THRESHOLDS
from restaurant.service.recommendations.ranking import Candidate, Ranker
from restaurant.text.formatting import format_list

_SAVOURY_TASTES = {"salty", "umami"}
_NON_SPICY_COURSES = (Course.DRINK, Course.DESSERT)
_COLLABORATIVE_REASONS = ("predicted", "likely_with", "also_ordered", "popular", "order_count")


def explain_suggestions(
    unit: UnitOfWork,
    menu: Menu,
    ranker: Ranker,
    candidates: Iterable[Candidate],
    query: RecommendationQuery,
) -> list[str]:
    """Returns how each dish matches `query`, and its strongest evidence that is no repetition."""
    reasons: list[str] = []
    for candidate in candidates:
        index = candidate.dish_index
        matches = list(_describe_matches(unit, menu, index, query))
        facts = chain(
            (
                [_describe_evidence(unit, ranker, index, evidence)]
                for evidence in iter_evidence(ranker, candidate, query)
            ),
            [[]] if matches else [],
            ([text] for text in _describe_dish(unit, menu.dishes[index], query)),
        )
        for fact in facts:
            if (reason := " · ".join(matches + fact)) not in reasons:
                break
        reasons.append(reason)
    return reasons


def describe_tastes(unit: UnitOfWork, tastes: tuple[str, ...]) -> str:
    """For example: sweet and sour. Salty and umami together are savoury."""
    names = {taste: unit.responses(f"utter_name_of_{taste}") for taste in tastes}
    if names.keys() >= _SAVOURY_TASTES:
        others = (name for taste, name in names.items() if taste not in _SAVOURY_TASTES)
        return format_list([unit.responses("utter_taste_savoury"), *others])
    return format_list(list(names.values()))


def _describe_evidence(unit: UnitOfWork, ranker: Ranker, index: int, evidence: Evidence) -> str:
    course = ranker.features.courses[index]
    text = unit.responses(
        f"utter_reason_{evidence.reason}",
        dish=evidence.dish,
        count=evidence.number,
        taste=evidence.taste and unit.responses(f"utter_name_of_{evidence.taste}"),
        at_meal=unit.responses(f"utter_at_{ranker.meal.value}"),
        course=course and unit.responses(f"utter_name_of_{course.value}"),
    )
    if ranker.sales.has_samples and evidence.reason in _COLLABORATIVE_REASONS:
        return unit.responses("utter_reason_from_samples", reason=text)
    return text


def _describe_dish(unit: UnitOfWork, dish: Dish, query: RecommendationQuery) -> Iterator[str]:
    """Yields facts for a dish that has no other evidence."""
    if dish.category:
        yield unit.responses("utter_reason_category", category=dish.category)
    shares = zip(TASTES, dish.tastes or (), strict=False)
    tastes = tuple(taste for taste, share in shares if share >= TASTE_THRESHOLDS[taste])
    if tastes and not query.included.tastes:
        yield _describe_dish_tastes(unit, dish, tastes)
    yield unit.responses("utter_reason_on_the_menu")


def _describe_dish_tastes(unit: UnitOfWork, dish: Dish, tastes: tuple[str, ...]) -> str:
    response = "utter_reason_taste_estimated" if dish.tastes_estimated else "utter_reason_taste"
    return unit.responses(response, tastes=describe_tastes(unit, tastes))


def _describe_matches(
    unit: UnitOfWork, menu: Menu, index: int, query: RecommendationQuery
) -> Iterator[str]:
    features, dish = get_dish_features(menu), menu.dishes[index]
    for nutrient, _ in query.nutrients:
        amount = f"{dish.nutrition[nutrient]:g} {nutrient.rpartition('_')[2]}"
        name = unit.responses(f"utter_name_of_{nutrient}")
        yield unit.responses("utter_reason_nutrient", amount=amount, nutrient=name)
    if query.included.tastes:
        yield _describe_dish_tastes(unit, dish, query.included.tastes)
    may_be_spicy = features.courses[index] not in _NON_SPICY_COURSES
    if query.spicy:
        is_hot = features.heat[index] >= SPICY_THRESHOLD
        yield unit.responses("utter_reason_hot" if is_hot else "utter_reason_warm")
    elif may_be_spicy and (query.spicy is False or query.children):
        if not features.heat[index]:
            yield unit.responses("utter_reason_mild")
        elif features.has_mild_option[index]:
            yield unit.responses("utter_reason_mild_option")
    if query.cheap:
        yield unit.responses("utter_reason_cheap")
    elif query.expensive:
        yield unit.responses("utter_reason_dear")
