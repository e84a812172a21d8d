"""Applies modifiers to a deal: each fills or empties a slot, or changes one of its dishes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from restaurant.dialogue.drafts import (
    NOTE_SEPARATOR,
    IssueKind,
    LineDraft,
    Modifier,
    ModifierKind,
    ParseIssue,
)
from restaurant.nlu.orders.modifier_applier import apply_modifiers
from restaurant.nlu.orders.option_matcher import has_ingredient, match_group, match_options
from restaurant.nlu.orders.option_rules import create_refusal
from restaurant.ordering.cart import MAX_QUANTITY, Amount, Choice, Line
from restaurant.ordering.line_editing import (
    Slot,
    format_part_note,
    list_slots,
    replace_part_choices,
)
from restaurant.ordering.menu import Dish, Option
from restaurant.ordering.parts import DishPart, OptionPart, resolve_line
from restaurant.search.menu_index import GroupOption, MenuIndex
from restaurant.text.tokenizer import stem_phrase

type SlotOption = tuple[Slot, Option]


def apply_to_parts(
    draft: LineDraft, modifiers: Iterable[Modifier], index: MenuIndex
) -> list[ParseIssue]:
    """Like `apply_modifiers`, but also reaches the dishes inside `draft`."""
    waiting = (*draft.waiting, *modifiers)
    has_slots = draft.dishes[0] in index.menu.deal_ids or any(m.quantity for m in waiting)
    draft.waiting = ()
    if not (has_slots and draft.is_resolved):
        return apply_modifiers(draft, waiting, index)
    filler = _SlotFiller(draft, index)
    filler.apply_all(waiting)
    return filler.issues


def find_slots(line: Line, modifier: Modifier, index: MenuIndex) -> list[SlotOption]:
    """Returns the options that `modifier` names, in the outermost dish that has any."""
    found: list[SlotOption] = []
    for slot in list_slots(line, index.menu):
        if found and len(slot.part.path) != len(found[0][0].part.path):
            continue
        offers = match_options(slot.part.dish, modifier, index)
        found += [(slot, offer.option) for offer in offers if offer.group is slot.group]
    return found


def list_inner_parts(line: Line, index: MenuIndex) -> list[DishPart]:
    is_deal = line.dish_id in index.menu.deal_ids
    return list(resolve_line(line, index.menu).iter_dishes())[1:] if is_deal else []


def is_accepted(dish: Dish, modifier: Modifier, index: MenuIndex) -> bool:
    return bool(match_options(dish, modifier, index) or match_group(dish, modifier, index))


class _SlotFiller:
    def __init__(self, draft: LineDraft, index: MenuIndex) -> None:
        self.draft, self.index, self.menu = draft, index, index.menu
        self.dish = self.menu.dish_by_id[draft.dishes[0]]
        self.issues: list[ParseIssue] = []
        self.inherited: list[Modifier] = []  # The size of a removed part, for its replacement.
        self.deferred: list[Modifier] = []  # The size for the parts that are still missing.
        self.remaining: list[Modifier] = []  # Applied after the slots, so that they see the parts.

    def apply_all(self, modifiers: Sequence[Modifier]) -> None:
        for modifier in modifiers:
            slots = self._find_slots(modifier)
            if not (slots and self._is_slot_choice(modifier, slots)):
                self.remaining.append(modifier)
            elif modifier.amount in (None, Amount.NONE):
                self._remove_option(modifier)
            else:
                self._add_option(modifier, slots)
        own = [modifier for modifier in self.remaining if not self._delegate_modifier(modifier)]
        self.issues += apply_modifiers(self.draft, own, self.index)
        self.draft.waiting = tuple(self.deferred)

    def _find_slots(self, modifier: Modifier) -> list[SlotOption]:
        return find_slots(self.draft.line, modifier, self.index)

    def _is_slot_choice(self, modifier: Modifier, slots: Sequence[SlotOption]) -> bool:
        """False for an option of a part, such as the cheese of a "Cheese Pizza" in the deal."""
        slot, option = slots[0]
        if modifier.quantity:
            return bool(option.item or not slot.part.path or modifier.half)
        is_named = (found := self.index.find_options(self.dish, modifier.stems)) and found.is_full
        return bool(option.item and (is_named or not self._find_accepting_parts(modifier)))

    def _remove_option(self, modifier: Modifier) -> None:
        for _ in range(modifier.quantity or MAX_QUANTITY):
            slots = self._find_slots(modifier)
            selected = [(slot, each) for slot, o in slots for each in slot.find_selected(o.id)]
            if not selected:
                return
            self._remove_portion(*selected[-1])

    def _remove_portion(self, slot: Slot, selected: OptionPart) -> None:
        self.draft.choices = slot.remove_choice(selected.choice, 1).choices
        parts = list_inner_parts(self.draft.line, self.index)
        if selected.item and all(part.dish is not selected.item.dish for part in parts):
            prefix = format_part_note(selected.item.dish, "")
            notes = (note for note in self.draft.notes if not note.startswith(prefix))
            self.draft.note = NOTE_SEPARATOR.join(notes)
        self.inherited = [
            Modifier(stem_phrase(each.option.local_name), "", ModifierKind.ASIDE)
            for selection in (selected.item.selections if selected.item else ())
            for each in selection.selected
            if selection.group.max_count == 1 and not each.option.default
        ]

    def _add_option(self, modifier: Modifier, slots: Sequence[SlotOption]) -> None:
        selected = [(slot, option) for slot, option in slots if slot.find_selected(option.id)]
        has_room = any(slot.free_count > 0 for slot, _ in slots)
        if selected and modifier.modifiers and (modifier.replacing or not has_room):
            self._amend_parts(modifier, selected[0][1])
            return
        slots = [each for each in slots if each[0].missing_count] or slots
        if len({option.item or option.name for _, option in slots}) > 1:
            if not slots[0][0].missing_count:  # Otherwise the draft's question asks for it.
                ids = tuple(option.id for _, option in slots)
                dishes = (slots[0][0].part.dish.id,)
                self.issues.append(ParseIssue(IssueKind.WHICH_PART, modifier.text, dishes, ids))
            return
        slot, option = slots[0]
        for whole in slot.find_selected(option.id) if modifier.half else ():
            if whole.choice.half in (0, modifier.half):  # "The olives on one half only".
                self._remove_portion(slot, whole)
        if not any(self.menu.is_available(each) for _, each in slots):
            self._refuse_option(IssueKind.OPTION_SOLD_OUT, slot, option)
            return
        quantity = modifier.quantity or 1
        if modifier.replacing and not has_room:
            quantity = max(self._empty_slot(modifier, slots), quantity)
        choices = self._create_part_choices(modifier, option)
        for added_count in range(quantity):
            if not self._add_choice(modifier, choices, is_first=not added_count):
                return

    def _add_choice(
        self, modifier: Modifier, choices: frozenset[Choice], *, is_first: bool
    ) -> bool:
        """Adds one portion. Returns False if no more are to be added."""
        slots = [each for each in self._find_slots(modifier) if self.menu.is_available(each[1])]
        slot, option = min(slots, key=lambda s: (not s[0].missing_count, s[0].free_count <= 0))
        is_implied = any(map(slot.is_implied, slot.find_selected(option.id)))
        is_unbounded = modifier.quantity == MAX_QUANTITY and not is_first
        has_exact_count = slot.group.min_count == slot.group.max_count
        if is_unbounded and not (slot.missing_count or (has_exact_count and slot.free_count > 0)):
            return False
        if slot.free_count <= 0 and not is_implied:
            self._refuse_option(IssueKind.ABOVE_MAX, slot, option)
            return False
        half = modifier.half if slot.group.halves else 0
        choice = Choice(option.id, modifier.amount or Amount.REGULAR, 1, half, choices)
        is_answer = modifier.alone and slot.missing_count
        self.draft.choices = (slot.append_choice if is_answer else slot.add_choice)(choice).choices
        return True

    def _empty_slot(self, modifier: Modifier, slots: Sequence[SlotOption]) -> int:
        """Makes room for `modifier` unless it is unclear what it replaces. Returns the count."""
        kinds = {
            each.option.item or each.option.id for s, _ in slots for each in s.selection.selected
        }
        if len(kinds) > 1 and modifier.quantity != MAX_QUANTITY:
            return 0
        limit, removed_count = modifier.quantity if not modifier.bare else MAX_QUANTITY, 0
        while removed_count < limit:
            filled = [slot for slot, _ in self._find_slots(modifier) if slot.selection.selected]
            if not filled:
                break
            self._remove_portion(filled[-1], filled[-1].selection.selected[-1])
            removed_count += 1
        return removed_count

    def _refuse_option(self, kind: IssueKind, slot: Slot, option: Option) -> None:
        self.issues.append(create_refusal(kind, slot.part.dish, GroupOption(slot.group, option)))

    def _create_part_choices(self, modifier: Modifier, option: Option) -> frozenset[Choice]:
        dish = self.menu.get_option_dish(option)
        own = self._keep_own_modifiers(dish, (*self.inherited, *modifier.modifiers))
        return self._edit_part(dish, frozenset(), own) if dish else frozenset()

    def _keep_own_modifiers(
        self, dish: Dish | None, modifiers: Sequence[Modifier]
    ) -> list[Modifier]:
        """Passes those that are not about `dish` on: "a meal with a cola, no mayo"."""
        own = []
        for each in modifiers:
            is_descriptive = dish and (each.leading or has_ingredient(dish, each.stems))
            if (dish and is_accepted(dish, each, self.index)) or (
                is_descriptive and not is_accepted(self.dish, each, self.index)
            ):
                own.append(each)
            elif each.text:
                self.remaining.append(each)
        return own

    def _amend_parts(self, modifier: Modifier, option: Option) -> None:
        dish = self.menu.get_option_dish(option)
        own = self._keep_own_modifiers(dish, modifier.modifiers)
        parts = [p for p in list_inner_parts(self.draft.line, self.index) if p.dish is dish]
        self._edit_parts(parts, own, MAX_QUANTITY if modifier.bare else modifier.quantity)

    def _find_accepting_parts(self, modifier: Modifier) -> list[DishPart]:
        parts = list_inner_parts(self.draft.line, self.index)
        return [part for part in parts if is_accepted(part.dish, modifier, self.index)]

    def _delegate_modifier(self, modifier: Modifier) -> bool:
        """Applies `modifier` to the parts that accept it. Returns False if it is the deal's."""
        if any(not each.option.item for each in match_options(self.dish, modifier, self.index)):
            return False
        slots = list_slots(self.draft.line, self.menu)
        is_deferred = modifier.kind == ModifierKind.ASIDE  # It overrides no explicit size.
        if (is_deferred or modifier.kind == ModifierKind.SIZE) and self._awaits_part(
            modifier, slots
        ):
            self.deferred.append(replace(modifier, kind=ModifierKind.ASIDE, alone=False))
            is_deferred = True
        waiting = [
            slot.part
            for slot in slots
            if slot.part.path
            and (slot.missing_count or (is_deferred and not slot.selection.selected))
            if any(
                o.group is slot.group for o in match_options(slot.part.dish, modifier, self.index)
            )
        ]
        parts = waiting if waiting or is_deferred else self._find_accepting_parts(modifier)
        if waiting and modifier.alone and not modifier.quantity:  # The answer to one question.
            parts = waiting[:1]
        self._edit_parts(parts, [replace(modifier, quantity=0)], modifier.quantity or MAX_QUANTITY)
        return bool(parts) or is_deferred

    def _awaits_part(self, modifier: Modifier, slots: Sequence[Slot]) -> bool:
        """Whether a dish that could fill one of the incomplete `slots` accepts `modifier`."""
        options = (option for slot in slots if slot.missing_count for option in slot.group.options)
        dishes = filter(None, map(self.menu.get_option_dish, options))
        return any(match_options(dish, modifier, self.index) for dish in dishes)

    def _edit_parts(
        self, parts: Sequence[DishPart], modifiers: Sequence[Modifier], quantity: int
    ) -> None:
        """Applies `modifiers` to the first `quantity` portions of `parts`."""
        for part in parts:
            current_paths = (p.path for p in list_inner_parts(self.draft.line, self.index))
            if quantity > 0 and part.path in current_paths:  # Equal parts merge after an edit.
                choices = self._edit_part(part.dish, part.path[-1].choices, modifiers)
                line = replace_part_choices(self.draft.line, part.path, choices, quantity)
                self.draft.choices = line.choices
                quantity -= part.path[-1].quantity

    def _edit_part(
        self, dish: Dish, choices: frozenset[Choice], modifiers: Sequence[Modifier]
    ) -> frozenset[Choice]:
        """Returns `choices` after `modifiers`. A part's note goes on the line, with its name."""
        part = LineDraft((dish.id,), choices=choices)
        self.issues += [
            replace(issue, kind=IssueKind.WHICH_PART)
            if issue.kind == IssueKind.WHICH_OPTION
            else issue
            for issue in apply_to_parts(part, modifiers, self.index)
        ]
        for note in part.notes:
            self.draft.add_note(format_part_note(dish, note))
        return part.choices
