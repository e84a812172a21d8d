"""Parses requests for a group, and the edits of its plan."""

from msgspec.structs import replace

from recommender.taste.lexicon import Course
from restaurant.dialogue.commands import Command, UnsplitText
from restaurant.dialogue.groups import (
    AddGroupPlan,
    GroupPlan,
    ParseGroupRequest,
    PlanGroupOrder,
    SetDiners,
    SwapPlannedDish,
)
from restaurant.dialogue.needs import StateNeeds
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.profile_statements import parse_profile_statement
from restaurant.nlu.groups.mentions import find_diner_mentions, parse_diner_needs
from restaurant.nlu.groups.requests import GroupRequest, has_only_criteria, is_planning
from restaurant.nlu.mentions import find_question_subjects
from restaurant.nlu.parsers.needs import extract_needs, parse_needs
from restaurant.nlu.recommendations.queries import parse_recommendation_query, resolve_food_terms
from restaurant.nlu.references import resolve_items
from restaurant.nlu.registry import register_resolver
from restaurant.text.matcher import Rule

_ACCEPT = Rule("groups.accept")
_CHILD = Rule("groups.child")
_EACH = Rule("groups.each")
_EXCLUSION = Rule("groups.exclusion")
_FORGET = Rule("groups.forget")
_SWAP = Rule("groups.swap")
_SWAP_VERB = Rule("groups.swap_verb")
_WHOLE_PLAN = Rule("groups.whole_plan")
_WITH_MAINS = Rule("groups.with_mains")


def extract_own_needs(text: str, request: GroupRequest, context: ParseContext) -> StateNeeds | None:
    """Keeps every allergy of the whole message `text` that is not known to be a companion's."""
    whole, own_text = extract_needs(text, context), request.own_text
    if whole is None or own_text == text:
        return whole
    needs = parse_needs(own_text, context.customer.needs)
    unattributed = [name for name in whole.allergies if name not in request.companion_allergies]
    if not (unattributed or parse_profile_statement(own_text)):
        return None
    inferred = tuple(name for name in whole.inferred if name in unattributed)
    allergies = tuple(dict.fromkeys([*needs.allergies, *unattributed]))
    return replace(needs, allergies=allergies, inferred=inferred)


def create_group_commands(request: GroupRequest) -> tuple[Command, Command]:
    return SetDiners(request.diners), ParseGroupRequest(
        request.criteria_text, request.is_refinement
    )


@register_resolver(ParseGroupRequest)
def parse_group_criteria(command: ParseGroupRequest, context: ParseContext) -> PlanGroupOrder:
    text, menu = command.text, context.menu
    query = resolve_food_terms(parse_recommendation_query(text, menu), menu)
    if query.budget is not None and _EACH.matches(text):
        query = replace(query, budget=query.budget * len(context.state.group.diners))
    if _WITH_MAINS.matches(text):
        courses = (Course.MAIN.value, *query.included.courses)
        query = replace(query, included=replace(query.included, courses=courses, categories=()))
    return PlanGroupOrder(query, command.is_refinement)


def parse_plan_edit(text: str, context: ParseContext) -> list[Command]:
    """Returns nothing unless `text` ends the group, or accepts, edits or refines its open plan."""
    if context.state.group.diners and _FORGET.matches(text):
        return [SetDiners()]
    plan, is_reply = context.state.group.open_plan, is_planning(context)
    # After another question, only "add it all" is about the plan, and "add it" is not.
    if plan and (accept := _ACCEPT.search(text)) and (is_reply or _WHOLE_PLAN.matches(accept.text)):
        rest = text[accept.end :].strip()
        return [AddGroupPlan(plan.portions), *([UnsplitText(rest)] if rest else [])]
    if plan and _SWAP.matches(text) and (swap := _parse_swap(text, plan, context)):
        return [swap]
    if is_reply and (has_only_criteria(text) or _EXCLUSION.matches(text)):
        refinement = parse_group_criteria(ParseGroupRequest(text, is_refinement=True), context)
        query = refinement.query
        if query.budget is not None or query.diets or query.excluded or query.spicy is not None:
            return [refinement]
    return []


def _parse_swap(text: str, plan: GroupPlan, context: ParseContext) -> SwapPlannedDish | None:
    menu, planned = context.menu, list(plan.quantities)
    named = [[dish.id for dish in each.dishes] for each in find_question_subjects(text, menu)]
    in_cart = {line.dish_id for line in context.cart_lines}
    if not is_planning(context) and any(in_cart.intersection(ids) for ids in named):
        return None  # It edits the cart.
    # In "the soup instead of the salad", the dish to remove is the second.
    cue = _SWAP.search(text)
    after_cue = find_question_subjects(text[cue.end :], menu) if cue else []
    targets = [dish.id for each in after_cue[:1] for dish in each.dishes if dish.id in planned]
    targets = targets or _find_described_dishes(text, plan)
    if not targets and is_planning(context):
        targets = resolve_items(text, planned, menu) or []
        if not (targets or named):
            return SwapPlannedDish() if _SWAP_VERB.matches(text) else None
    if not targets:
        return None
    replacements = next((ids for ids in named if targets[0] not in ids), [])
    return (
        SwapPlannedDish(targets[0], tuple(replacements)) if len(targets) == 1 else SwapPlannedDish()
    )


def _find_described_dishes(text: str, plan: GroupPlan) -> list[str]:
    """Returns the mains of the diners that `text` describes: "the vegan one", "for my son"."""
    nouns = {mention.noun for mention in find_diner_mentions(text)} - {""}
    needs, is_child = parse_diner_needs(text), _CHILD.matches(text)
    mains = [(portion.dish, portion.diner) for portion in plan.portions if portion.diner]
    by_relation = [dish_id for dish_id, diner in mains if diner.relation in nouns]
    by_description = [
        dish_id
        for dish_id, diner in mains
        if (is_child and diner.is_child) or (diner.has_needs and diner.needs == needs)
    ]
    return [*dict.fromkeys(by_relation or by_description)]
