"""Plans the order of a group, swaps its dishes, and adds it to the cart."""

from msgspec.structs import replace

from actions.base import register_action
from actions.presenters import groups as presenter
from actions.presenters.suitability.warnings import warn_of_conflicts
from actions.turn import TurnContext
from restaurant.dialogue.cart import EditCart
from restaurant.dialogue.commands import Command
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.groups import (
    MAX_DINERS,
    AddGroupPlan,
    GroupPlan,
    GroupState,
    OfferGroupPlan,
    PlanGroupOrder,
    SetDiners,
    SwapPlannedDish,
)
from restaurant.dialogue.menu import ShowMenu
from restaurant.dialogue.needs import AllergyNameQuestion
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.dialogue.support import ContactStaff
from restaurant.messages import SuggestedItem
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.service import order_lifecycle
from restaurant.service.groups.planning import METHOD, GroupPlanner


@register_action("action_set_diners")
def set_diners(turn: TurnContext, command: SetDiners) -> None:
    if not command.diners:
        turn.state.group = GroupState()
        turn.add_response("utter_group_forgotten")
        return
    group = turn.state.group
    turn.state.group = GroupState(command.diners, turn.now, group.query, group.open_plan)
    if reply := presenter.create_companions_reply(turn):
        turn.add_reply(reply)
        for order in order_lifecycle.add_allergies(turn.unit, turn.customer):
            turn.add_response("utter_allergy_sent", urgent=True, number=order.number)
        if turn.selected_restaurant:
            warn_of_conflicts(turn, turn.customer.cart.lines, turn.state.checkout.preferences.note)


@register_action("action_plan_group_order", resumes_checkout=False)
def plan_group_order(turn: TurnContext, command: PlanGroupOrder) -> None:
    group, query = turn.state.group, command.query
    if not group.diners:
        turn.enqueue_commands(ExplainStaleButton())
        return
    if len(group.diners) > MAX_DINERS:
        staff = turn.create_button("utter_button_ask_staff", ContactStaff())
        turn.add_response("utter_group_too_large", staff, limit=MAX_DINERS)
        group.plan = None
        return
    if previous := group.open_plan:
        if query.more:
            group.rejected = tuple(dict.fromkeys([*group.rejected, *previous.quantities]))
        if query.cheaper:
            total = _create_planner(turn).compute_total(previous)
            query = replace(query, budget=total - 1, cheap=True)
    group.query = query.refine(group.query) if command.is_refinement else query
    group.awaits_allergy = bool(turn.state.find_question(AllergyNameQuestion))
    if group.awaits_allergy:
        return
    planner = _create_planner(turn)
    plan = planner.build_plan()
    if plan.unserved:
        staff = turn.create_button("utter_button_ask_staff", ContactStaff())
        diners = presenter.format_diners(turn, plan.unserved)
        turn.add_response("utter_group_unserved", staff, urgent=True, diners=diners)
    if plan.portions and planner.is_affordable(plan):
        _offer_plan(turn, planner, plan)
        return
    group.plan = None
    if plan.portions:
        _offer_higher_budget(turn, planner.compute_total(plan))


@register_action("action_swap_planned_dish", resumes_checkout=False)
def swap_planned_dish(turn: TurnContext, command: SwapPlannedDish) -> None:
    group = turn.state.group
    if not (plan := group.open_plan) or command.dish not in ("", *plan.quantities):
        turn.enqueue_commands(ExplainStaleButton())
        return
    planner = _create_planner(turn)
    if not planner.is_current(plan):
        _replan(turn)
    elif not command.dish:
        buttons = (presenter.create_swap_button(turn, dish_id) for dish_id in plan.quantities)
        turn.add_response("utter_group_which_swap", *buttons)
        turn.mark_checked(plan.quantities)
        _ask_to_run(turn, SwapPlannedDish())
    elif swapped := planner.swap_dish(plan, command.dish, command.replacements):
        group.rejected = (*group.rejected, command.dish)
        _offer_plan(turn, planner, swapped)
    else:
        response = "utter_group_cannot_swap" if command.replacements else "utter_group_no_swap"
        turn.add_response(response, dish=turn.menu.dish_by_id[command.dish].local_name)
        _offer_plan(turn, planner, plan)


@register_action("action_add_group_plan")
def add_group_plan(turn: TurnContext, command: AddGroupPlan) -> None:
    plan = turn.state.group.open_plan
    if not plan or plan.portions != command.portions:
        turn.enqueue_commands(ExplainStaleButton())
    elif not _create_planner(turn).is_current(plan):
        _replan(turn)
    else:
        turn.state.group.is_added = True
        lines, drafts = list(turn.cart_lines), list(turn.pending_drafts)
        for dish_id, quantity in plan.quantities.items():
            draft = LineDraft((dish_id,), quantity, text=turn.menu.dish_by_id[dish_id].local_name)
            if list_unanswered_groups(draft.line, turn.menu):
                drafts.append(draft)
            else:
                lines.append(draft.line)
        turn.enqueue_commands(EditCart(tuple(lines), tuple(drafts)))


def _create_planner(turn: TurnContext) -> GroupPlanner:
    return GroupPlanner(turn.unit, turn.restaurant, turn.customer)


def _replan(turn: TurnContext) -> None:
    turn.add_response("utter_group_plan_outdated")
    turn.enqueue_commands(PlanGroupOrder(is_refinement=True))


def _offer_plan(turn: TurnContext, planner: GroupPlanner, plan: GroupPlan) -> None:
    """A dish that was already in the open plan is not a new impression."""
    group = turn.state.group
    shown = group.open_plan.quantities if group.open_plan else ()
    planner.record_impressions(dish_id for dish_id in plan.quantities if dish_id not in shown)
    group.plan, group.is_added = plan, False
    turn.add_reply(presenter.create_plan_reply(turn, planner, plan))
    turn.mark_checked(plan.quantities)  # Each card names the diners that it does not suit.
    turn.result.suggested += [SuggestedItem(dish_id, METHOD) for dish_id in plan.quantities]
    turn.references.set_list(plan.quantities)
    _ask_to_run(turn, AddGroupPlan(plan.portions))


def _offer_higher_budget(turn: TurnContext, total: int) -> None:
    retry = PlanGroupOrder(RecommendationQuery(budget=total), is_refinement=True)
    amount = turn.format_money(total)
    turn.add_response(
        "utter_group_over_budget",
        turn.create_button("utter_button_raise_budget", retry, total=amount),
        turn.create_button("utter_button_menu", ShowMenu()),
        total=amount,
        budget=turn.format_money(turn.state.group.query.budget or 0),
    )
    _ask_to_run(turn, retry)


def _ask_to_run(turn: TurnContext, on_yes: Command) -> None:
    turn.state.push_question(OfferGroupPlan(on_yes.serialize()))
