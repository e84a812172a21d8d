"""Lists of the dishes that meet a query's criteria, or that contain a food."""

from dataclasses import replace

from msgspec import structs

from actions.presenters.cards import create_dish_card
from actions.presenters.suitability.dish_groups import describe_containing_dishes
from actions.presenters.suitability.findings import (
    Subject,
    describe_dishes,
    format_needs,
    mark_answered,
    record_warning,
)
from actions.presenters.suitability.kitchen_records import describe_halal_status
from actions.presenters.suitability.unconfirmed_dishes import (
    describe_free_from_options,
    describe_unconfirmed_dishes,
)
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import DietCriteria, DietQuery
from restaurant.diet.dietary_checks import Suitability, check_vegetarian_diet
from restaurant.diet.halal import evaluate_assurance
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import Reply, SuggestedItem
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Dish, Menu
from restaurant.service.diet import (
    compute_conflicts,
    find_milk_substitute,
    get_composition,
    is_suitable,
)

METHOD = "suitable"  # Of `SuggestedItem`: filtered by dietary needs, in menu order.
PAGE_SIZE = 8


def list_suitable_dishes(turn: TurnContext, query: DietQuery) -> None:
    """Also applies the customer's profile, so that no listed dish would cause a warning."""
    menu, needs = turn.menu, _extend_profile(turn.customer.needs, query.concerns)
    unavailable = turn.find_unavailable_dishes()
    available = [d for d in _get_dishes(query, menu) if d.id not in unavailable]
    suitable = [dish for dish in available if is_suitable(menu, dish, needs, turn.today)]
    is_first_page, end = not query.start, query.start + PAGE_SIZE
    page = suitable[query.start : end]
    sentences = describe_halal_status(turn, needs) if query.concerns.halal and is_first_page else []
    if needs.allergies and (count := sum(dish.allergens is None for dish in available)):
        record_warning(turn, "undeclared")
        sentences.append(turn.render_response("utter_list_undeclared", count=count))
    if needs.has_allergies and page:
        sentences.append(turn.render_response("utter_list_traces"))
    suitable_ids = {dish.id for dish in suitable}
    unsuitable = [dish for dish in available if is_first_page and dish.id not in suitable_ids]
    unconfirmed = describe_unconfirmed_dishes(turn, unsuitable, needs)
    sentences += _describe_milk_substitutions(turn, unsuitable, needs)
    sentences += [*describe_free_from_options(turn, unsuitable, needs), *unconfirmed]
    if page:
        sentences.append(turn.render_response("utter_list", wish=format_needs(turn, needs)))
    else:
        empty = "utter_list_empty" if query.dish_ids is None else "utter_list_none_of_those"
        response = "utter_list_unconfirmed" if unconfirmed else empty
        sentences.insert(0, turn.render_response(response, wish=format_needs(turn, needs)))
    next_page = structs.replace(query, start=end, restaurant=turn.restaurant.id)
    buttons = (turn.create_button("utter_button_more", next_page),) if end < len(suitable) else ()
    turn.references.set_list(dish.id for dish in page)
    turn.result.suggested += [SuggestedItem(dish.id, METHOD) for dish in page]
    cards = tuple(create_dish_card(turn, dish) for dish in page)
    turn.add_reply(Reply("\n".join(sentences), buttons, cards))


def list_containing_dishes(turn: TurnContext, query: DietQuery) -> list[str]:
    """For "which vegan dishes have nuts?", skips the dishes that are certainly not vegan."""
    criteria, subjects = query.concerns, []
    for dish in _get_dishes(query, turn.menu):
        composition = get_composition(turn.menu, dish)
        finding = check_vegetarian_diet(composition, vegan=criteria.vegan)
        if not (criteria.vegan or criteria.vegetarian) or finding.suitability is not Suitability.NO:
            subjects.append(Subject(dish.local_name, composition, line=Line(dish.id)))
    mark_answered(turn, subjects, DietCriteria(allergens=criteria.allergens, foods=criteria.foods))
    return describe_containing_dishes(turn, subjects, criteria)


def _get_dishes(query: DietQuery, menu: Menu) -> list[Dish]:
    return [dish for dish in menu.dishes if query.dish_ids is None or dish.id in query.dish_ids]


def _describe_milk_substitutions(
    turn: TurnContext, dishes: list[Dish], needs: DietaryProfile
) -> list[str]:
    """Names the `dishes` that would meet `needs` with a plant milk."""
    assurance = evaluate_assurance(turn.menu.halal, needs, turn.today)
    adaptable = [
        dish
        for dish in dishes
        if (substitution := find_milk_substitute(turn.menu, dish, (), needs))
        and not compute_conflicts(substitution.remainder, needs, assurance)
    ]
    turn.mark_checked(dish.id for dish in adaptable)
    return describe_dishes(turn, "utter_list_swappable", [dish.local_name for dish in adaptable])


def _extend_profile(needs: DietaryProfile, criteria: DietCriteria) -> DietaryProfile:
    return replace(
        needs,
        allergies=needs.allergies | criteria.allergens,
        other_allergies=needs.other_allergies.union(criteria.foods),
        halal_only=needs.halal_only or criteria.halal,
        vegetarian=needs.vegetarian or criteria.vegetarian,
        vegan=needs.vegan or criteria.vegan,
    )
