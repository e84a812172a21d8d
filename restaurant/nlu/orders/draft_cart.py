"""The mutable cart that a message is applied to, with its queries and primitive edits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from restaurant.dialogue.drafts import IssueKind, LineDraft, Modifier, ModifierKind, ParseIssue
from restaurant.dialogue.references import select_items
from restaurant.nlu import keywords
from restaurant.nlu.orders.deals.filler import apply_to_parts, is_accepted, list_inner_parts
from restaurant.nlu.orders.dish_matcher import DishMatch, are_similar, find_variant, matches_name
from restaurant.nlu.orders.modifier_applier import copy_choices
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.option_matcher import (
    has_ingredient,
    is_plausible,
    match_group,
    match_options,
)
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import MAX_LINES, Amount, Line
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import Dish
from restaurant.search.menu_index import MenuIndex
from restaurant.text.tokenizer import stem_phrase


@dataclass(frozen=True)
class OrderContext:
    """The dialogue state that a message may refer to."""

    lines: tuple[Line, ...] = ()
    last: Line | None = None  # The line last added or changed.
    pending_drafts: tuple[LineDraft, ...] = ()  # The first is the subject of the open question.
    shown: tuple[str, ...] = ()
    focus: str | None = None
    previous_lines: tuple[Line, ...] | None = None  # The cart before its last change.
    last_order: tuple[Line, ...] = ()  # The lines to reorder, if any.
    selected_dishes: tuple[str, ...] = ()  # The dishes given in answer to "which do you mean?".
    focused_options: tuple[str, ...] = ()  # The names of the selected extras last discussed.
    party_size: int = 0  # The answer to "how many people?".


class DraftCart:
    """A removed draft stays in `drafts` with the quantity 0."""

    def __init__(self, context: OrderContext, index: MenuIndex) -> None:
        dish_by_id = index.menu.dish_by_id
        self.index = index
        self.shown = [dish_by_id[dish_id] for dish_id in context.shown if dish_id in dish_by_id]
        self.focus = dish_by_id.get(context.focus or "")
        self.drafts = [LineDraft.from_line(line) for line in context.lines]
        self.new_drafts: list[LineDraft] = []  # Added by this message, or pending.
        self.issues: list[ParseIssue] = []
        self.unattached: list[Modifier] = []  # Modifiers that have no dish yet.
        self.removed: LineDraft | None = None  # The next dish may replace it.
        self.remainder: LineDraft | None = None  # Of the last `split_draft`.
        # The antecedents of "take them off", which take precedence over `last`.
        self.focused_options = [Modifier(stem_phrase(n), n) for n in context.focused_options]
        self.is_amended = False  # Whether an existing line was changed by name.
        self.is_undo = False
        # Kept, though a new dish may replace it.
        self.possibly_replaced: Dish | None = None
        self.is_replacing = False  # Whether an incomplete draft replaced a line.
        self.party_size = context.party_size  # The multiplier for "each"; 0 if unknown.
        self._selected_ids = context.selected_dishes
        earlier = context.lines if context.previous_lines is None else context.previous_lines
        self.last_changed = [draft for draft in self.drafts if draft.line not in earlier]
        kept_ids = {line.dish_id for line in context.lines}
        is_removal = not self.last_changed
        self.last_removed = [x for x in earlier if is_removal and x.dish_id not in kept_ids]
        # False if the last edit ended with a removal, or with a dish that could not be added.
        self.has_antecedent = bool(self.last_changed) and any(
            context.last and line.dish_id == context.last.dish_id for line in context.lines
        )
        self.is_reorder = bool(context.last_order)
        self.last = self._find_last_mentioned(context)  # The antecedent of "it".
        for draft in context.pending_drafts:
            self.append_draft(replace(draft))
        self._pending = list(self.new_drafts)
        if context.pending_drafts:
            self.last = self.new_drafts[0]

    def _find_last_mentioned(self, context: OrderContext) -> LineDraft | None:
        """Returns None if the focus has moved to a dish that is not in the cart."""
        drafts = [d for d in self.drafts if not self.focus or d.dishes == (self.focus.id,)]
        touched = [draft for draft in drafts if draft.line == context.last] or drafts
        return touched[-1] if touched else None

    @property
    def host_dishes(self) -> Sequence[Dish]:
        """The dishes to which an option without a dish belongs."""
        return self._list_with_parts(self.last) if self.last else [self.focus] if self.focus else []

    def get_dish(self, draft: LineDraft) -> Dish:
        return self.index.menu.dish_by_id[draft.dishes[0]]

    def get_dishes(self, draft: LineDraft) -> list[Dish]:
        return [self.index.menu.dish_by_id[dish_id] for dish_id in draft.dishes]

    def is_incomplete(self, draft: LineDraft) -> bool:
        """Whether the dish or a required option is unresolved. Existing lines are complete."""
        if not draft.is_resolved:
            return True
        return bool(draft.text and list_unanswered_groups(draft.line, self.index.menu))

    def is_pending(self, draft: LineDraft) -> bool:
        """Whether `draft` is incomplete and comes from an earlier message."""
        return any(draft is other for other in self._pending) and self.is_incomplete(draft)

    def is_new(self, draft: LineDraft) -> bool:
        return any(draft is other for other in reversed(self.new_drafts[-MAX_LINES:]))

    def list_recent(self) -> list[LineDraft]:
        """Returns `last`, then the other drafts, newest first."""
        newest = self.drafts[: -2 * MAX_LINES : -1]
        others = [draft for draft in newest if draft is not self.last and draft.quantity]
        return [self.last, *others] if self.last and self.last.quantity else others

    def list_new(self) -> list[LineDraft]:
        return list(filter(self.is_new, self.list_recent()))

    def find_by_ordinal(self, ordinal: int) -> list[LineDraft]:
        return select_items([draft for draft in self.drafts if draft.quantity], ordinal)

    def accepts_any(self, draft: LineDraft, modifiers: Iterable[Modifier]) -> bool:
        """Whether any of `modifiers` names an option or an option group of `draft`."""
        dishes = self._list_with_parts(draft)
        return any(is_accepted(dish, m, self.index) for m in modifiers for dish in dishes)

    def _list_with_parts(self, draft: LineDraft) -> list[Dish]:
        return [
            *self.get_dishes(draft),
            *(p.dish for p in list_inner_parts(draft.line, self.index)),
        ]

    def names_chosen_group(self, draft: LineDraft, text: str) -> bool:
        """Whether `text` names an option group in which `draft` has a choice."""
        group = match_group(self.get_dish(draft), Modifier(stem_phrase(text), text), self.index)
        chosen = {choice.option_id for choice in draft.choices}
        return group is not None and any(option.id in chosen for option in group.options)

    def find_accepting(self, modifiers: Sequence[Modifier]) -> list[LineDraft]:
        """Returns the drafts that offer `modifiers` as options, or else as ingredients."""
        recent = self.list_recent()
        if offering := [draft for draft in recent if self.accepts_any(draft, modifiers)]:
            return offering
        containing = [d for d in recent if any(self._has_ingredient(d, m) for m in modifiers)]
        plausible = self.filter_plausible(containing, modifiers)
        if plausible or not containing or all(m.amount == Amount.REGULAR for m in modifiers):
            return plausible
        # "No milk", of a muffin and a tea.
        return containing + self.filter_plausible(recent, modifiers)

    def filter_plausible(
        self, drafts: Iterable[LineDraft], modifiers: Sequence[Modifier]
    ) -> list[LineDraft]:
        return [d for d in drafts if all(is_plausible(self.get_dish(d), m) for m in modifiers)]

    def filter_salient(self, drafts: list[LineDraft]) -> list[LineDraft]:
        """Returns the draft under discussion, or else those last changed, or else `drafts`."""
        if not drafts or self.is_new(drafts[0]):
            return drafts[:1]
        latest = [d for d in drafts if any(d is other for other in self.last_changed)]
        if drafts[0] is self.last and not any(draft is self.last for draft in latest):
            return drafts[:1]
        return latest or drafts

    def require_one_dish(self, drafts: list[LineDraft], text: str) -> list[LineDraft]:
        """Returns `drafts`, or reports WHICH_LINE and returns [] if their dish is ambiguous."""
        dishes = dict.fromkeys(draft.dishes[0] for draft in reversed(drafts))
        if len(dishes) <= 1:
            return drafts
        if not (selected := [draft for draft in drafts if draft.dishes[0] in self._selected_ids]):
            self.issues.append(ParseIssue(IssueKind.WHICH_LINE, text, tuple(dishes)))
        return selected

    def find_matching(
        self, phrase: NounPhrase, match: DishMatch, *, is_loose: bool
    ) -> list[LineDraft]:
        """Returns the drafts that `phrase` names. If `is_loose`, "coke" matches a diet coke."""
        ids = {dish.id for dish in match.dishes}
        drafts = [draft for draft in self.list_recent() if not ids.isdisjoint(draft.dishes)]
        if is_loose and not drafts and ids and phrase.head:
            drafts = [d for d in self.list_recent() if matches_name(self.get_dish(d), match.name)]
        return self.filter_described(drafts, [m for m in match.modifiers if m.leading]) or drafts

    def filter_described(
        self, drafts: Iterable[LineDraft], modifiers: Sequence[Modifier]
    ) -> list[LineDraft]:
        """Keeps the drafts that satisfy each modifier, or else lack the option it negates."""
        drafts = list(drafts)
        for modifier in modifiers:
            matches = [draft for draft in drafts if self._satisfies(draft, modifier)]
            drafts = matches or [draft for draft in drafts if self._lacks_option(draft, modifier)]
        return drafts

    def _satisfies(self, draft: LineDraft, modifier: Modifier) -> bool:
        if modifier.amount is None:
            return False
        dish = self.get_dish(draft)
        ids = {offer.option.id for offer in match_options(dish, modifier, self.index)}
        is_negated = modifier.amount == Amount.NONE
        chosen = [c for c in draft.choices if (c.amount == Amount.NONE) == is_negated]
        if ids:
            return any(c.option_id in ids for c in chosen)
        if not is_negated:
            return has_ingredient(dish, modifier.stems)
        return set(modifier.stems) <= set(stem_phrase(draft.note))

    def _has_ingredient(self, draft: LineDraft, modifier: Modifier) -> bool:
        return has_ingredient(self.get_dish(draft), modifier.stems)

    def _lacks_option(self, draft: LineDraft, modifier: Modifier) -> bool:
        """Whether `modifier` negates an option that `draft` offers but has not selected."""
        if modifier.amount not in (None, Amount.NONE) or not self.accepts_any(draft, [modifier]):
            return False
        built_in = modifier.amount == Amount.NONE and self._has_ingredient(draft, modifier)
        return not built_in and not self._satisfies(draft, replace(modifier, amount=Amount.REGULAR))

    def report_issue(self, kind: IssueKind, text: str = "") -> None:
        self.issues.append(ParseIssue(kind, text))

    def append_draft(self, draft: LineDraft, modifiers: Iterable[Modifier] = ()) -> None:
        self.drafts.append(draft)
        self.new_drafts.append(draft)
        self.apply_modifiers(draft, modifiers)

    def expand_candidates(self, draft: LineDraft, quantity: int) -> None:
        """Replaces `draft` with `quantity` of each of its candidate dishes."""
        draft.quantity = 0
        for dish_id in draft.dishes:
            self.append_draft(replace(draft, dishes=(dish_id,), quantity=quantity, unsure=False))

    def apply_modifiers(self, draft: LineDraft, modifiers: Iterable[Modifier]) -> None:
        was_complete = not (draft.text or list_unanswered_groups(draft.line, self.index.menu))
        self.issues += apply_to_parts(draft, modifiers, self.index)
        if was_complete and list_unanswered_groups(draft.line, self.index.menu):
            draft.text = self.get_dish(draft).local_name  # Marks it as incomplete.
        self.last = draft

    def split_draft(self, draft: LineDraft, quantity: int | None) -> LineDraft:
        """Returns a new draft of `quantity` split off `draft`, or `draft` if that is all of it."""
        if quantity is None or not 0 < quantity < draft.quantity:
            self.remainder = None
            return draft
        draft.quantity -= quantity
        self.remainder = draft
        self.drafts.append(part := replace(draft, quantity=quantity))
        if self.is_new(draft):
            self.new_drafts.append(part)
        return part

    def add_match(
        self, phrase: NounPhrase, match: DishMatch, template: LineDraft | None = None
    ) -> None:
        """Adds a draft for `match`. Its quantity and choices default to those of `template`."""
        ids = tuple(dish.id for dish in match.dishes)
        text = phrase.text or match.dishes[0].local_name
        draft = LineDraft(
            ids, phrase.count or 1, text=text, name=match.name, unsure=match.is_uncertain
        )
        draft.unsure &= match.dishes != (self.focus,)  # It has just been discussed.
        draft.unsure |= draft.has_unusual_quantity
        if self.removed and not template and not phrase.has(Role.ARTICLE):
            template = (
                self.removed if are_similar(self.get_dish(self.removed), match.dishes[0]) else None
            )
        if template:
            draft.quantity = phrase.count or template.quantity
            copy_choices(template, draft, self.index)
        modifiers = [m for m in self.unattached if self.accepts_any(draft, [m])]
        self.unattached = [modifier for modifier in self.unattached if modifier not in modifiers]
        for modifier in match.modifiers:
            if self.new_drafts and (target := self._find_earlier_target(modifier, draft)):
                self.apply_modifiers(target, [modifier])
            else:
                modifiers.append(modifier)
        self.removed = self.remainder = None
        self.append_draft(draft, modifiers)

    def _find_earlier_target(self, modifier: Modifier, draft: LineDraft) -> LineDraft | None:
        """Returns the pizza for the olives of "a pizza and a cola, no olives"."""
        if modifier.kind not in (ModifierKind.FOOD, ModifierKind.MANNER) or modifier.leading:
            return None
        if self.accepts_any(draft, [modifier]) or self._has_ingredient(draft, modifier):
            return None
        new_drafts = self.list_new()
        misplaced = not is_plausible(self.get_dish(draft), modifier)
        offering = [d for d in new_drafts if self.accepts_any(d, [modifier])]
        if misplaced:
            return next(iter(offering or self.filter_plausible(new_drafts, [modifier])), None)
        return offering[0] if offering and modifier.kind == ModifierKind.FOOD else None

    def update_draft(self, draft: LineDraft, phrase: NounPhrase) -> None:
        """Applies `phrase`. With modifiers, its count splits `draft`; without, it is the total."""
        if phrase.has_requests and not phrase.has(Role.IT):
            draft = self.split_draft(draft, phrase.count)
        if phrase.count is not None:
            draft.unsure &= not draft.has_unusual_quantity  # A restated quantity is confirmed.
            draft.quantity = phrase.count
        for modifier in phrase.modifiers:
            if modifier.bare and draft.is_resolved and not self.accepts_any(draft, [modifier]):
                variant = find_variant(self.get_dish(draft), modifier.stems, self.index)
                if variant:  # "Make it diet".
                    others = tuple(other for other in phrase.modifiers if other is not modifier)
                    self.replace_draft(draft, NounPhrase(), DishMatch((variant,), others))
                    return
        plain = (m for m in phrase.modifiers if m.text in keywords.PLAIN)
        if phrase.has(Role.PLAIN) and not self.accepts_any(draft, plain):
            self._remove_extras(draft)
        self.apply_modifiers(draft, phrase.modifiers)

    def _remove_extras(self, draft: LineDraft) -> None:
        """Clears the note and all choices except those of single-choice groups."""
        groups = self.index.menu.get_option_groups(self.get_dish(draft))
        kept = {option.id for group in groups if not group.multi for option in group.options}
        draft.choices = frozenset(choice for choice in draft.choices if choice.option_id in kept)
        draft.note = ""

    def replace_draft(self, old: LineDraft, phrase: NounPhrase, match: DishMatch) -> None:
        template, remainder = replace(old), self.remainder
        if len(match.dishes) > 1 and old.is_resolved:  # The replaced dish is no candidate.
            others = tuple(dish for dish in match.dishes if dish.id != old.dishes[0])
            match = replace(match, dishes=others)
        name = set(stem_phrase(self.get_dish(old).local_name))  # "Duck, not goat" needs no note.
        kept = (m for m in match.modifiers if m.amount != Amount.NONE or not name >= set(m.stems))
        old.quantity = 0
        self.add_match(phrase, replace(match, modifiers=tuple(kept)), template)
        self.is_replacing |= self.is_incomplete(self.new_drafts[-1])
        self.remainder = remainder
