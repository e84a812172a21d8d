"""Asking about pending drafts and ambiguous options, until they are answered or discarded."""

from collections.abc import Sequence

from msgspec.structs import replace

from actions.base import register_action
from actions.presenters.cart import present_discarded_drafts
from actions.presenters.clarification import (
    MAX_BUTTONS,
    present_draft_question,
    present_option_question,
)
from actions.turn import TurnContext
from restaurant.dialogue.cart import (
    AskClarification,
    ChooseOption,
    Clarification,
    ClarifyDrafts,
    LeaveOut,
)
from restaurant.dialogue.drafts import LineDraft

MAX_REMINDERS = 2


@register_action("action_ask_about_held")
def ask_clarification(turn: TurnContext, command: AskClarification) -> None:
    """Runs at the end of a turn, and yields to any other question that the turn asked."""
    drafts_question, intent = turn.state.find_question(ClarifyDrafts), turn.result.intent
    may_ask = isinstance(turn.state.open_question, Clarification)
    if not drafts_question:
        if question := turn.open_option_question:
            _repeat_option_question(turn, question, may_ask=may_ask)
    elif turn.result.placed or intent in ("confirm_order", "goodbye"):
        _discard_drafts(turn, drafts_question.drafts)
    elif not may_ask or (drafts_question.ask_count and not turn.resumes_checkout):
        return  # A customer who is browsing may be deciding on the answer.
    elif drafts_question.delayed_checkout and intent == "checkout":
        _discard_drafts(turn, drafts_question.drafts)
    else:
        _ask_about_drafts(turn, drafts_question)


@register_action("action_leave_out")
def discard_pending_item(turn: TurnContext, command: LeaveOut) -> None:
    if drafts := [draft for draft in turn.pending_drafts if command.text in (None, draft.text)]:
        _discard_drafts(turn, drafts if command.text is None else drafts[:1])
    elif (question := turn.open_option_question) and command.text in (None, question.text):
        _discard_option(turn, question)
    else:
        turn.add_response("utter_stale_button")


def _ask_about_drafts(turn: TurnContext, question: ClarifyDrafts) -> None:
    is_checking_out = turn.state.checkout.is_active
    if question.ask_count > MAX_REMINDERS:  # A draft that lacks only an option lasts to checkout.
        _discard_drafts(turn, [d for d in question.drafts if is_checking_out or not d.is_resolved])
    if not (current := turn.state.find_question(ClarifyDrafts)):
        return
    draft, is_reminder = current.drafts[0], current.ask_count > 0
    has_delayed = is_checking_out and is_reminder
    asked = replace(current, ask_count=current.ask_count + 1, delayed_checkout=has_delayed)
    turn.state.push_question(asked)
    turn.result.unclear += [each.text for each in current.drafts]
    if not (is_reminder or draft.is_resolved):
        turn.references.shown = draft.dishes[:MAX_BUTTONS]
    present_draft_question(turn, draft, is_reminder=is_reminder)


def _repeat_option_question(turn: TurnContext, question: ChooseOption, *, may_ask: bool) -> None:
    """The dish is already in the cart, so checkout does not wait for the answer."""
    if question.text in turn.result.unclear:
        return  # It was asked in this turn.
    if turn.state.checkout.is_active or question.ask_count > MAX_REMINDERS:
        _discard_option(turn, question)
    elif may_ask:
        turn.state.push_question(question := replace(question, ask_count=question.ask_count + 1))
        present_option_question(turn, question)


def _discard_drafts(turn: TurnContext, drafts: Sequence[LineDraft]) -> None:
    turn.state.set_pending_drafts(tuple(d for d in turn.pending_drafts if d not in drafts))
    present_discarded_drafts(turn, drafts)


def _discard_option(turn: TurnContext, question: ChooseOption) -> None:
    turn.state.remove_question(ChooseOption)
    turn.add_response("utter_left_out", dishes=f"“{question.text}”")
