"""The suitability check. `actions.base` applies it to the replies of every action.

An action that has reported a dish's conflicts itself says so with `TurnContext.mark_checked`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from actions.presenters.suitability.findings import (
    SUITABILITY_BY_VERDICT,
    Subject,
    create_subject,
    describe_avoided_food,
    describe_findings,
    describe_reasons,
    describe_vegetarian_suitability,
    format_diet,
    format_free_of,
    record_warning,
)
from actions.turn import TurnContext
from restaurant.diet.dietary_checks import AllergenPresence
from restaurant.diet.halal import evaluate_assurance, get_worst_verdict
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.profile import DietaryProfile
from restaurant.messages import Button, Card, Reply
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.parts import list_dish_lines
from restaurant.ordering.pricing import is_on_menu
from restaurant.service.diet import Conflicts, compute_conflicts, get_composition
from restaurant.service.dish_names import find_named_dishes
from restaurant.service.notes import find_note_conflicts
from restaurant.text.formatting import format_list, translate_name

MAX_DETAILED_DISHES = 3  # Above this count, each dish gets one short line.


def check_replies(turn: TurnContext, start_index: int) -> None:
    """Labels the dish cards from `start_index` on, and precedes other mentions with a warning."""
    needs, replies = turn.customer.get_order_needs(), turn.result.replies
    if not (turn.selected_restaurant and (needs.has_diet or needs.has_allergies)):
        return
    index = start_index
    while index < len(replies):
        reply = replies[index]
        replies[index] = structs.replace(
            reply, cards=tuple(_label_card(turn, c) for c in reply.cards)
        )
        lines = [*dict.fromkeys(_find_named_lines(turn, reply))]
        if warning := _create_warning(turn, _describe_mentions(turn, lines)):
            replies.insert(index, warning)
            index += 1
        index += 1


def warn_of_conflicts(turn: TurnContext, lines: Iterable[Line], order_note: str = "") -> None:
    """For lines whose options and notes are known. A warning does not block the order."""
    needs = turn.customer.get_order_needs()
    if not (needs.has_diet or needs.has_allergies):
        return
    sentences = []
    for line in (line for line in lines if is_on_menu(line, turn.menu)):
        sentences += _describe_line(turn, line, turn.customer.get_order_needs(line.dish_id))
        sentences += _describe_note(turn, line.note)
        turn.mark_checked(each.dish_id for each in list_dish_lines(line, turn.menu))
    if warning := _create_warning(turn, [*sentences, *_describe_note(turn, order_note)]):
        turn.add_reply(warning)


def record_refusable_line(turn: TurnContext, lines: Iterable[Line]) -> None:
    """If exactly one of the cart's `lines` has a conflict, stores the result of refusing it."""
    needs = turn.customer.get_order_needs()
    if not (needs.has_diet or needs.has_allergies):
        return
    cart_lines = turn.cart_lines
    keys = {(line.dish_id, line.choices) for line in lines}
    warned = [
        line
        for line in cart_lines
        if (line.dish_id, line.choices) in keys
        and find_conflicts(turn, line, turn.customer.get_order_needs(line.dish_id))
    ]
    if len(warned) == 1:
        kept = (_drop_conflict(turn, line) if line in warned else line for line in cart_lines)
        turn.state.cart.lines_if_refused = tuple(filter(None, kept))


def _drop_conflict(turn: TurnContext, line: Line) -> Line | None:
    """Returns `line` without the one optional choice that causes its conflict, or else None."""
    groups = turn.menu.get_option_groups(turn.menu.dish_by_id[line.dish_id])
    optional_ids = {option.id for group in groups if not group.required for option in group.options}
    variants = (
        replace(line, choices=line.choices - {choice})
        for choice in line.choices
        if choice.option_id in optional_ids
    )
    needs = turn.customer.get_order_needs(line.dish_id)
    return next((each for each in variants if not find_conflicts(turn, each, needs)), None)


def find_conflicts(turn: TurnContext, line: Line, needs: DietaryProfile) -> Conflicts:
    menu = turn.menu
    composition = get_composition(menu, menu.dish_by_id[line.dish_id], line.choices)
    return compute_conflicts(composition, needs, evaluate_assurance(menu.halal, needs, turn.today))


def _find_named_lines(turn: TurnContext, reply: Reply) -> Iterator[Line]:
    """Yields each dish in `reply`, with the options of its Add button or else of the cart."""
    texts = [reply.text, *(b.title for b in reply.buttons), *(c.detail for c in reply.cards)]
    offered = _find_offered_lines(reply.flatten_cards().buttons)
    ordered = [each for line in turn.cart_lines for each in list_dish_lines(line, turn.menu)]
    for dishes in find_named_dishes(turn.restaurant, "\n".join(texts)):
        dish_ids = [dish.id for dish in dishes]
        yield from (
            [line for line in offered if line.dish_id in dish_ids]
            or [line for line in ordered if line.dish_id in dish_ids]
            or map(Line, dish_ids)
        )
    yield from _find_offered_lines(reply.buttons)


def _find_offered_lines(buttons: Iterable[Button]) -> list[Line]:
    presses = (b.press.arguments for b in buttons if b.press and b.press.intent == "add_dish")
    return [Line(p["dish"], choices=frozenset(map(Choice, p.get("options", ())))) for p in presses]


def _label_card(turn: TurnContext, card: Card) -> Card:
    """A card without buttons is a sold-out dish, and is identified by its title."""
    named = [] if card.buttons else find_named_dishes(turn.restaurant, card.title)
    lines = _find_offered_lines(card.buttons) or [Line(dishes[0].id) for dishes in named]
    if not lines:
        return card
    needs = turn.customer.get_order_needs()
    label = _format_label(turn, find_conflicts(turn, lines[0], needs), needs)
    return structs.replace(card, detail=f"{label} {card.detail}".strip())


def _describe_mentions(turn: TurnContext, lines: list[Line]) -> list[str]:
    unsuitable = []
    for line in lines:
        dish = turn.menu.dish_by_id[line.dish_id]
        needs = turn.unchecked_needs.get(dish.name, turn.customer.get_order_needs(dish.id))
        if conflicts := find_conflicts(turn, line, needs):
            unsuitable.append((line, dish.local_name, needs, conflicts))
    if len(unsuitable) > MAX_DETAILED_DISHES:
        return [
            f"{name}: {_format_label(turn, found, needs)}" for _, name, needs, found in unsuitable
        ]
    return [text for line, _, needs, _ in unsuitable for text in _describe_line(turn, line, needs)]


def _describe_line(turn: TurnContext, line: Line, needs: DietaryProfile) -> list[str]:
    subject = create_subject(turn, line, turn.menu.dish_by_id[line.dish_id].local_name)
    return _describe_conflicts(turn, subject, find_conflicts(turn, line, needs), needs)


def _describe_note(turn: TurnContext, note: str) -> list[str]:
    if not note:
        return []
    needs = turn.customer.get_order_needs()
    assurance = evaluate_assurance(turn.menu.halal, needs, turn.today)
    composition, conflicts = find_note_conflicts(note, needs, assurance)
    subject = Subject(turn.render_response("utter_note_subject", note=note), composition)
    return _describe_conflicts(turn, subject, conflicts, needs)


def _describe_conflicts(
    turn: TurnContext, subject: Subject, conflicts: Conflicts, needs: DietaryProfile
) -> list[str]:
    _record_conflicts(turn, conflicts)
    sentences = describe_findings(turn, subject, conflicts.allergies)
    if halal := conflicts.halal:
        heading = turn.render_response(f"utter_verdict_{halal.verdict.value}", subject=subject.name)
        sentences.append(heading + describe_reasons(turn, halal, needs))
    if conflicts.diet:
        sentences.append(describe_vegetarian_suitability(turn, subject, vegan=needs.vegan))
    return [
        *sentences,
        *(describe_avoided_food(turn, subject, food) for food, _ in conflicts.avoided),
    ]


def _format_label(turn: TurnContext, conflicts: Conflicts, needs: DietaryProfile) -> str:
    """For example: ⚠️ Contains milk. ⚠️ Not vegan."""
    _record_conflicts(turn, conflicts)
    parts = []
    for presence in AllergenPresence:
        if labels := [
            translate_name(each.label) for each in conflicts.allergies if each.presence is presence
        ]:
            response = f"utter_caution_{presence.value}"
            parts.append(turn.render_response(response, allergens=format_list(labels)))
    results = {format_free_of(turn, food): each.suitability for food, each in conflicts.avoided}
    if conflicts.halal:
        diet = turn.render_response("utter_need_halal")
        results[diet] = SUITABILITY_BY_VERDICT[conflicts.halal.verdict.value]
    if conflicts.diet:
        results[format_diet(turn, vegan=needs.vegan)] = conflicts.diet.suitability
    for diet, suitability in results.items():
        parts.append(turn.render_response(f"utter_caution_{suitability.value}", diet=diet))
    return " ".join(parts)


def _record_conflicts(turn: TurnContext, conflicts: Conflicts) -> None:
    for finding in conflicts.allergies:
        record_warning(turn, finding.warning)
    if conflicts.halal:
        verdicts = [conflicts.halal.verdict, Verdict(turn.result.verdict or "halal")]
        turn.result.verdict = get_worst_verdict(verdicts).value


def _create_warning(turn: TurnContext, sentences: list[str]) -> Reply | None:
    """Omits the sentences that this turn's replies already contain."""
    reply_text = "\n".join(reply.text for reply in turn.result.replies)
    if not (new := [each for each in dict.fromkeys(sentences) if each not in reply_text]):
        return None
    return Reply(turn.render_response("utter_conflicts", conflicts="\n".join(new)), urgent=True)
