"""The wording of a group's diners and of the plan of its order."""

from collections import Counter
from collections.abc import Iterable

from actions.presenters.needs import list_needs
from actions.turn import TurnContext
from restaurant.dialogue.groups import (
    AddGroupPlan,
    Diner,
    GroupPlan,
    Portion,
    SetDiners,
    SwapPlannedDish,
)
from restaurant.dialogue.needs import StateNeeds
from restaurant.diet.profile import merge_profiles
from restaurant.messages import Button, Card, Reply
from restaurant.ordering.cart import Line
from restaurant.ordering.price_ranges import find_unselected_price_groups
from restaurant.service.groups.planning import GroupPlanner
from restaurant.text.formatting import format_list, format_names


def format_diners(turn: TurnContext, diners: Iterable[Diner]) -> str:
    """For example: you, your son (allergy to milk) and 2 guests (vegan)."""
    counts = Counter(sorted(diners, key=lambda diner: not diner.is_customer))
    return format_list([_format_diner(turn, diner, count) for diner, count in counts.items()])


def describe_companions(turn: TurnContext) -> str:
    """Returns "" unless a diner has a need that is not among the customer's stored ones."""
    stored = turn.customer.needs
    diners = [d for d in turn.state.group.diners if merge_profiles(stored, d.needs) != stored]
    names = format_diners(turn, diners)
    return turn.render_response("utter_group_needs", diners=names) if diners else ""


def create_companions_reply(turn: TurnContext) -> Reply | None:
    """Has a button that saves the allergies of each unnamed adult, who may be the customer."""
    if not (text := describe_companions(turn)):
        return None
    unnamed = (d.needs for d in turn.state.group.diners if not (d.relation or d.is_child))
    stored = set(turn.customer.needs.allergy_names)
    buttons = [
        turn.create_button(
            "utter_button_own_allergy", StateNeeds(names), allergies=format_names(names)
        )
        for names in dict.fromkeys(needs.allergy_names for needs in unnamed)
        if not stored.issuperset(names)
    ]
    forget = turn.create_button("utter_button_forget_group", SetDiners())
    return Reply(f"{text} {turn.render_response('utter_group_needs_scope')}", (*buttons, forget))


def create_plan_reply(turn: TurnContext, planner: GroupPlanner, plan: GroupPlan) -> Reply:
    budget, total = turn.state.group.query.budget, turn.format_money(planner.compute_total(plan))
    served_count = len(turn.state.group.diners) - len(plan.unserved)
    heading = turn.render_response(
        "utter_group_plan" if budget is None else "utter_group_plan_within",
        summary=turn.render_response("utter_reason_party", total=total, people=served_count),
        budget=turn.format_money(budget or 0),
    )
    command = AddGroupPlan(plan.portions, restaurant=turn.restaurant.id)
    cards = tuple(
        _create_card(turn, planner, [each for each in plan.portions if each.dish == dish_id])
        for dish_id in plan.quantities
    )
    return Reply(
        heading, (turn.create_button("utter_button_add_plan", command, total=total),), cards
    )


def create_swap_button(turn: TurnContext, dish_id: str) -> Button:
    return Button(
        turn.render_response(
            "utter_button_swap_named", dish=turn.menu.dish_by_id[dish_id].local_name
        ),
        SwapPlannedDish(dish_id, restaurant=turn.restaurant.id).serialize(),
        short_title=turn.render_response("utter_button_swap"),
    )


def _create_card(turn: TurnContext, planner: GroupPlanner, portions: list[Portion]) -> Card:
    render, dish = turn.render_response, turn.menu.dish_by_id[portions[0].dish]
    recipients = [portion.diner for portion in portions if portion.diner]
    excluded = planner.menu.list_unsuited_diners(dish.id)
    sentences = (
        recipients and render("utter_group_for", diners=format_diners(turn, recipients)),
        len(recipients) < len(portions) and render("utter_group_to_share"),
        excluded and render("utter_group_not_for", diners=format_diners(turn, excluded)),
        not excluded and planner.menu.has_needs and render("utter_group_suits_all"),
    )
    price = turn.format_money(sum(portion.price for portion in portions))
    is_minimum = find_unselected_price_groups(Line(dish.id), turn.menu)
    return Card(
        title=f"{len(portions)} × {dish.local_name}",
        price=render("utter_price_from", price=price) if is_minimum else price,
        detail=" ".join(str(sentence) for sentence in sentences if sentence),
        photo=dish.photo,
        buttons=(create_swap_button(turn, dish.id),),
    )


def _format_diner(turn: TurnContext, diner: Diner, count: int) -> str:
    if diner.is_customer:
        response = "utter_diner_customer"
    elif count > 1:
        response = "utter_diner_children" if diner.is_child else "utter_diner_guests"
    elif diner.relation:
        response = "utter_diner_relation"
    else:
        response = "utter_diner_child" if diner.is_child else "utter_diner_guest"
    name = turn.render_response(response, count=count, relation=diner.relation)
    return f"{name} ({'; '.join(list_needs(turn, diner.needs))})" if diner.has_needs else name
