"""Answers questions about Halal, allergens and diets."""

from dataclasses import replace

from actions.base import register_action
from actions.presenters.suitability.assessments import describe_subjects
from actions.presenters.suitability.dish_lists import list_containing_dishes, list_suitable_dishes
from actions.presenters.suitability.findings import Subject, format_truncated_list
from actions.presenters.suitability.kitchen_records import describe_restaurant, describe_topics
from actions.presenters.suitability.subjects import create_subjects
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import (
    AskAllergens,
    AskHalal,
    DietCriteria,
    DietFollowUp,
    QueryKind,
)
from restaurant.dialogue.needs import AllergyNameQuestion, FurtherAllergyQuestion
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.dialogue.support import ContactStaff
from restaurant.diet.allergens import Allergen
from restaurant.diet.halal import evaluate_assurance
from restaurant.diet.ingredient_parser import Ingredient, find_foods
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import Reply
from restaurant.service import order_lifecycle, order_status
from restaurant.text.formatting import translate_name


@register_action("action_answer_diet_question")
def answer_diet_question(turn: TurnContext, query: AskHalal | AskAllergens) -> None:
    match query.kind:
        case QueryKind.TERMINOLOGY:
            turn.add_response("utter_meaning")
        case QueryKind.ALLERGY_NOTE:
            _add_answer(turn, _report_allergy_note(turn))
        case QueryKind.IS_NUT:
            sentences = [_describe_nut(turn, food) for food in find_foods(", ".join(query.foods))]
            _add_answer(turn, [*sentences, turn.render_response("utter_is_nut_advice")])
        case _ if query.restaurant and not turn.selected_restaurant:  # It has been deleted.
            turn.enqueue_commands(ExplainStaleButton())
        case _:
            turn.state.diet.last_query = query
            turn.record_query("ask_halal" if query.follow_up_criteria.halal else "ask_allergens")
            _answer_about_food(turn, query)


def _answer_about_food(turn: TurnContext, query: AskHalal | AskAllergens) -> None:
    needs = replace(turn.customer.needs, school=query.school or turn.customer.needs.school)
    match query.kind:
        case QueryKind.SUITABLE_DISHES:
            list_suitable_dishes(turn, query)
        case QueryKind.CONTAINING_DISHES:
            _add_answer(turn, list_containing_dishes(turn, query))
        case QueryKind.KITCHEN:
            _add_answer(turn, describe_topics(turn, query.topics), offers_staff=True)
        case QueryKind.RESTAURANT:
            list_query = AskHalal(DietCriteria(halal=True), restaurant=turn.restaurant.id)
            button = turn.create_button("utter_button_halal_dishes", list_query)
            turn.add_reply(Reply("\n".join(describe_restaurant(turn, needs)), (button,)))
        case QueryKind.ALLERGEN_DATA:
            count = sum(dish.allergens is not None for dish in turn.menu.dishes)
            turn.add_response("utter_allergen_help", count=count, total=len(turn.menu.dishes))
            turn.push_optional_question(FurtherAllergyQuestion())
        case _:
            _assess_subjects(turn, query, needs)


def _assess_subjects(
    turn: TurnContext, query: AskHalal | AskAllergens, needs: DietaryProfile
) -> None:
    if not (subjects := create_subjects(turn, query)):
        _add_answer(turn, _describe_missing_subject(turn, query, needs))
        return
    sentences = describe_subjects(turn, subjects, query.concerns, needs)
    sentences += describe_topics(turn, query.topics)
    if query.kind is QueryKind.FOOD and _would_be_halal_here(turn, subjects[0], needs):
        name = turn.restaurant.name
        sentences.append(turn.render_response("utter_not_served_here", restaurant=name))
    if turn.result.warnings and query.omits_ingredient:
        sentences.append(turn.render_response("utter_leaving_out_clears_nothing"))
    _add_answer(turn, sentences)
    if query.kind is QueryKind.DISHES and query.lines:
        turn.references.set_subjects(line.dish_id for line in query.lines)
    if not turn.state.checkout.is_active:
        turn.state.push_question(DietFollowUp())


def _describe_missing_subject(
    turn: TurnContext, query: AskHalal | AskAllergens, needs: DietaryProfile
) -> list[str]:
    is_cart = query.kind is QueryKind.CART
    prompt = turn.render_response(
        "utter_nothing_to_check" if is_cart else "utter_which_dish_to_check"
    )
    if query.concerns.halal and not is_cart:
        return [*describe_restaurant(turn, needs), prompt]
    return describe_topics(turn, query.topics) or [prompt]


def _would_be_halal_here(turn: TurnContext, subject: Subject, needs: DietaryProfile) -> bool:
    """Whether a "doubtful" verdict on meat from elsewhere does not apply to this restaurant."""
    if subject.is_served_here or not turn.selected_restaurant or turn.result.verdict != "doubtful":
        return False
    has_meat = any(each.kind.slaughtered for each in subject.composition.ingredients)
    return has_meat and evaluate_assurance(turn.menu.halal, needs, turn.today).covers(meat=True)


def _report_allergy_note(turn: TurnContext) -> list[str]:
    orders = order_lifecycle.lock_open_orders(turn.unit, turn.customer.id)
    if orders_with_allergies := [order for order in orders if order.allergies]:
        return [order_status.describe_allergies(turn.unit, each) for each in orders_with_allergies]
    if names := turn.customer.needs.allergy_names:
        allergies = format_truncated_list(turn, [*map(translate_name, names)])
        return [turn.render_response("utter_allergy_not_yet_sent", allergies=allergies)]
    turn.state.push_question(AllergyNameQuestion())
    return [turn.render_response("utter_no_allergy_on_record")]


def _describe_nut(turn: TurnContext, food: Ingredient) -> str:
    if Allergen.TREE_NUTS in food.contains:
        suffix = "tree_nut"
    elif Allergen.PEANUTS in food.contains:
        suffix = "peanut"
    else:
        suffix = "borderline" if Allergen.TREE_NUTS in food.may_contain else "no"
    return turn.render_response(f"utter_is_nut_{suffix}", food=food.text.capitalize())


def _add_answer(turn: TurnContext, sentences: list[str], *, offers_staff: bool = False) -> None:
    warnings = turn.result.warnings
    button = turn.create_button("utter_button_ask_staff", ContactStaff())
    buttons = (button,) if offers_staff or "undeclared" in warnings else ()
    turn.add_reply(Reply("\n".join(dict.fromkeys(sentences)), buttons, urgent=bool(warnings)))
