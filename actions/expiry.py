"""Removing the parts of an order that have become invalid since the last turn."""

from datetime import timedelta

from actions.amendments.state import expire_amendment
from actions.presenters.cart import format_drafts
from actions.turn import TurnContext
from restaurant.dialogue.cart import ClarifyDrafts
from restaurant.dialogue.groups import GroupState
from restaurant.messages import Reply

GROUP_TTL = timedelta(hours=12)


def remove_expired(turn: TurnContext) -> list[Reply]:
    """Returns a notice for each removal."""
    notices = [
        expire_amendment(turn),
        _remove_deleted_drafts(turn),
        _remove_past_time(turn),
        _remove_old_group(turn),
    ]
    return [Reply(notice) for notice in notices if notice]


def _remove_deleted_drafts(turn: TurnContext) -> str:
    if not (question := turn.state.find_question(ClarifyDrafts)):
        return ""
    deleted = [draft for draft in question.drafts if not turn.is_draft_on_menu(draft)]
    turn.state.set_pending_drafts(turn.pending_drafts)
    names = format_drafts(turn, deleted)
    return turn.render_response("utter_held_dish_deleted", dishes=names) if deleted else ""


def _remove_old_group(turn: TurnContext) -> str:
    """A group expires only if no order has been started for it."""
    group = turn.state.group
    if not (group.stated_at and turn.now - group.stated_at > GROUP_TTL and turn.is_cart_empty):
        return ""
    turn.state.group = GroupState()
    has_needs = any(diner.has_needs for diner in group.diners)
    return turn.render_response("utter_group_expired") if has_needs else ""


def _remove_past_time(turn: TurnContext) -> str:
    """A checkout in progress rejects a past time itself, and asks for another."""
    checkout = turn.state.checkout
    requested, wanted_at = checkout.requested_day, checkout.preferences.wanted_at
    is_past = (requested and requested.day < turn.today) or (wanted_at and wanted_at < turn.now)
    if not is_past or checkout.is_active:
        return ""
    checkout.set_time(None)
    return turn.render_response("utter_time_expired")
