"""Converts modifiers to a draft's choices and notes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from restaurant.dialogue.drafts import (
    NOTE_SEPARATOR,
    IssueKind,
    LineDraft,
    Modifier,
    ModifierKind,
    ParseIssue,
)
from restaurant.nlu import keywords
from restaurant.nlu.orders.comparatives import select_dishes, select_size
from restaurant.nlu.orders.negation import remove_negation
from restaurant.nlu.orders.option_matcher import has_ingredient, match_group, match_options
from restaurant.nlu.orders.option_rules import find_refusal
from restaurant.nlu.roles import CUES, ROLE_BY_LABEL, Role
from restaurant.ordering.cart import Amount, Choice
from restaurant.ordering.line_validation import list_unanswered_groups
from restaurant.ordering.menu import Dish, Menu, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import GroupOption, MenuIndex, list_group_options
from restaurant.text.matcher import Rule
from restaurant.text.tokenizer import Stems, stem_phrase, tokenize_text

_MAX_COMPARED_MODIFIERS = 16  # Keeps parsing linear.
_NAME_RULE_BY_AMOUNT: dict[Amount | None, Rule] = {
    Amount.NONE: keywords.NEGATED_NAME,
    Amount.LIGHT: keywords.LIGHT_NAME,
    Amount.EXTRA: keywords.EXTRA_NAME,
}


def apply_modifiers(
    draft: LineDraft, modifiers: Iterable[Modifier], index: MenuIndex
) -> list[ParseIssue]:
    """Applies `modifiers`, or queues them in `draft.waiting` until the dish is resolved."""
    draft.waiting += tuple(modifiers)
    if len(draft.dishes) > 1:
        _apply_comparatives(draft, index)
    if not draft.is_resolved:
        return []
    dish = index.menu.dish_by_id[draft.dishes[0]]
    issues: list[ParseIssue] = []
    negated_group: OptionGroup | None = None  # The scope of the last negation.
    modifiers = _drop_redundant_size(_consume_group_names(draft, dish, index))
    if index.menu.has_option_rules:  # A displaced option makes room in a full group.
        modifiers = sorted(modifiers, key=lambda modifier: not modifier.displaced)
    for modifier in modifiers:
        modifier = _convert_count_to_multiple(dish, modifier, index)
        modifier = _convert_amount_to_option(dish, modifier, index.menu)
        offers = _find_options(draft, dish, modifier, index)
        if (
            modifier.carried
            and offers
            and not _is_in_negation_scope(offers[0], negated_group, modifier)
        ):
            modifier = remove_negation(modifier)
        is_negated = modifier.amount == Amount.NONE
        negated_group = (
            (offers[0].group if offers else negated_group or _ANY_GROUP) if is_negated else None
        )
        before = draft.line
        issues += _apply_modifier(draft, dish, modifier, offers)
        if offers and (refusal := find_refusal(before, draft.line, offers[0], index.menu)):
            draft.choices, draft.note = before.choices, before.note
            issues.append(refusal)
    draft.waiting = ()
    return issues


def _apply_comparatives(draft: LineDraft, index: MenuIndex) -> None:
    for modifier in draft.waiting:
        dishes = [index.menu.dish_by_id[dish_id] for dish_id in draft.dishes]
        if selected := select_dishes(dishes, modifier):
            draft.dishes = tuple(dish.id for dish in selected)
            draft.waiting = tuple(other for other in draft.waiting if other is not modifier)


def _consume_group_names(draft: LineDraft, dish: Dish, index: MenuIndex) -> list[Modifier]:
    """Returns `draft.waiting` without group names. "No syrup" clears that group."""
    modifiers = []
    for modifier in draft.waiting:
        group = match_group(dish, modifier, index)
        if modifier.qualified and _follows_group_name(dish, modifier, index):
            modifier = replace(modifier, noted=False)
        if group and modifier.amount in (None, Amount.NONE):
            if _clear_group(draft, group, modifier) and not has_ingredient(dish, modifier.stems):
                continue
        elif group and modifier.amount == Amount.REGULAR and not modifier.noted:
            others = (
                other for other in draft.waiting[:_MAX_COMPARED_MODIFIERS] if other is not modifier
            )
            if any(o.group is group for other in others for o in match_options(dish, other, index)):
                continue
        modifiers.append(modifier)
    return modifiers


def _convert_count_to_multiple(dish: Dish, modifier: Modifier, index: MenuIndex) -> Modifier:
    """Returns "double" for "two shots", if the group of that name has such an option."""
    name = load_lexicon().multiples.get("".join(stem_phrase(modifier.text)[:1]))
    if name and (found := index.find_options(dish, name)):
        is_in_group = found.items[0].group is match_group(dish, modifier, index)
        return replace(modifier, stems=name, noted=False) if is_in_group else modifier
    return modifier


def _convert_amount_to_option(dish: Dish, modifier: Modifier, menu: Menu) -> Modifier:
    """Returns the option Acısız (without chilli) for "acı olmasın", if `dish` offers it."""
    if not (rule := _NAME_RULE_BY_AMOUNT.get(modifier.amount)):
        return modifier
    for option in menu.get_options(dish).values():
        match = rule.fullmatch(option.local_name)
        if match and stem_phrase(match["name"]) == modifier.stems:
            stems = stem_phrase(option.local_name)
            return replace(modifier, stems=stems, amount=Amount.REGULAR, carried=False)
    return modifier


def _follows_group_name(dish: Dish, modifier: Modifier, index: MenuIndex) -> bool:
    """Whether `modifier` starts with its option's group name: "the drink water"."""
    prefix = stem_phrase(modifier.text)[: -len(modifier.stems)]
    return any(
        stem_phrase(offer.group.local_name) == prefix
        for offer in match_options(dish, modifier, index)
    )


def _clear_group(draft: LineDraft, group: OptionGroup, modifier: Modifier) -> bool:
    """Deselects `group`, or selects its "none" option. Returns whether `draft` changed."""
    before, ids = draft.choices, {option.id for option in group.options}
    draft.choices = frozenset(
        c for c in before if c.option_id not in ids or c.amount == Amount.NONE
    )
    empty_options = [
        o for o in group.options if stem_phrase(o.local_name)[:1] in keywords.EMPTY_OPTION.stems
    ]
    if empty_options and modifier.amount == Amount.NONE:
        draft.select_option(GroupOption(group, empty_options[0]))
    elif modifier.amount == Amount.NONE and not group.min_count:
        draft.choices |= {Choice(o.id, Amount.NONE) for o in group.options if o.default}
    return draft.choices != before


def _find_options(
    draft: LineDraft, dish: Dish, modifier: Modifier, index: MenuIndex
) -> Sequence[GroupOption]:
    """Matches a name, a comparison ("the bigger one") or a group's name ("with syrup")."""
    if offers := match_options(dish, modifier, index):
        found = index.find_options(dish, modifier.stems)
        partial = found.items if found and modifier.amount == Amount.NONE else ()
        return [o for o in partial if o.option.id in draft.line.selected_option_ids] or offers
    found = index.find_options(dish, modifier.stems) if modifier.alone else None
    if found and found.items[0].group in list_unanswered_groups(draft.line, index.menu):
        return found.items  # Any word of an option's name answers the question about its group.
    if offer := select_size(draft.line, modifier, index.menu):
        return [offer]
    is_requested = modifier.amount == Amount.REGULAR and not modifier.qualified
    group = match_group(dish, modifier, index) if is_requested else None
    return list_group_options(group) if group and group.options[1:] else ()


def _drop_redundant_size(modifiers: Sequence[Modifier]) -> Sequence[Modifier]:
    """Drops the "regular" of "a large regular cola"."""
    sizes = [m for m in modifiers if m.kind == ModifierKind.SIZE and m.leading]
    return [
        m for m in modifiers if m not in sizes[1:] or m.stems not in keywords.DEFAULT_SIZE.stems
    ]


def copy_choices(old: LineDraft, new: LineDraft, index: MenuIndex) -> None:
    """Queues the choices of `old` on `new`, which ignores those that it does not offer."""
    kept = convert_choices(index.menu.dish_by_id[old.dishes[0]], old.choices, index.menu)
    new.waiting = (*kept, *old.waiting, *new.waiting)


def convert_choices(dish: Dish, choices: frozenset[Choice], menu: Menu) -> tuple[Modifier, ...]:
    """Returns modifiers that repeat the `choices` of `dish` on any dish that offers them."""
    options, modifiers = menu.get_options(dish), []
    for choice in sorted(choices):
        option = options[choice.option_id]
        item = menu.get_option_dish(option)
        modifiers.append(
            Modifier(
                stem_phrase(option.local_name),
                "",
                ModifierKind.ASIDE,
                choice.amount,
                quantity=choice.quantity if item or choice.half or choice.quantity > 1 else 0,
                half=choice.half,
                modifiers=convert_choices(item, choice.choices, menu) if item else (),
            )
        )
    return tuple(modifiers)


_ANY_GROUP = OptionGroup(id="", name="", options=())


def _is_in_negation_scope(
    offer: GroupOption, negated_group: OptionGroup | None, modifier: Modifier
) -> bool:
    if not offer.group.multi or not load_lexicon().base_options.isdisjoint(modifier.stems):
        return False
    return negated_group is _ANY_GROUP or negated_group is offer.group


def _apply_modifier(
    draft: LineDraft, dish: Dish, modifier: Modifier, offers: Sequence[GroupOption]
) -> Iterator[ParseIssue]:
    chosen = draft.line.selected_option_ids
    if modifier.amount is None or modifier.amount == Amount.NONE:
        _apply_negation(draft, dish, modifier, offers, chosen)
        return
    if len(offers) > 1:
        offers = _filter_likely_options(offers, chosen, modifier)
    if len(offers) > 1:
        # "On the side" holds for whichever is chosen.
        if modifier.noted and not modifier.qualified:
            draft.add_note(modifier.text)
        offers = _expand_to_group(offers, modifier)
        ids = tuple(offer.option.id for offer in offers)
        yield ParseIssue(
            IssueKind.WHICH_OPTION, modifier.text, (dish.id,), ids, amount=modifier.amount
        )
    elif offers and _restores_ingredient(draft, dish, modifier, offers[0]):
        draft.choices -= {Choice(offers[0].option.id, Amount.NONE)}
    elif offers and not (modifier.kind == ModifierKind.MANNER and modifier.amount == Amount.LIGHT):
        chosen_in_group = chosen.intersection(option.id for option in offers[0].group.options)
        if modifier.replacing and len(chosen_in_group) == 1:
            _clear_group(draft, offers[0].group, modifier)
        draft.select_option(offers[0], modifier.amount)
        if modifier.noted:
            draft.add_note(modifier.text)
    elif modifier.kind == ModifierKind.SIZE:
        if modifier.stems not in keywords.DEFAULT_SIZE.stems and not has_ingredient(
            dish, modifier.stems
        ):
            yield ParseIssue(IssueKind.ONE_SIZE, modifier.text, (dish.id,))
    elif modifier.kind == ModifierKind.MANNER or (
        modifier.kind == ModifierKind.FOOD and modifier.amount == Amount.LIGHT
    ):
        draft.add_note(modifier.text)
    elif modifier.kind == ModifierKind.FOOD:
        _drop_notes(draft, modifier.stems)
        if modifier.amount == Amount.EXTRA or not has_ingredient(dish, modifier.stems):
            template = "{}" if modifier.amount == Amount.EXTRA else load_lexicon().formats.addition
            draft.add_note(template.format(modifier.text))
            yield ParseIssue(IssueKind.NOT_AN_OPTION, modifier.text, (dish.id,))


def _expand_to_group(offers: Sequence[GroupOption], modifier: Modifier) -> Sequence[GroupOption]:
    """Returns all options of the group of `offers`, if `modifier` names that group."""
    group = offers[0].group
    if stem_phrase(group.local_name)[-1:] == modifier.stems and all(
        o.group is group for o in offers
    ):
        return list_group_options(group)
    return offers


def _restores_ingredient(
    draft: LineDraft, dish: Dish, modifier: Modifier, offer: GroupOption
) -> bool:
    """Whether `modifier` requests an ingredient that `draft` omits."""
    is_omitted = Choice(offer.option.id, Amount.NONE) in draft.choices
    return is_omitted and modifier.amount == Amount.REGULAR and has_ingredient(dish, modifier.stems)


def _filter_likely_options(
    offers: Sequence[GroupOption], chosen: set[str], modifier: Modifier
) -> Sequence[GroupOption]:
    """Prefers a chosen option ("extra sauce"), then unanswered groups, then the shortest name."""
    if already := [offer for offer in offers if offer.option.id in chosen]:
        return already[:1]
    unanswered = [o for o in offers if chosen.isdisjoint(option.id for option in o.group.options)]
    offers = unanswered or offers
    # "Vanilla" is not the Sugar Free Vanilla Syrup, if there is a Vanilla Syrup.
    names = [set(stem_phrase(offer.option.local_name)) for offer in offers]
    shortest = min(names, key=len)
    is_variant = [shortest < name for name in names]
    return [offers[names.index(shortest)]] if is_variant.count(False) == 1 else offers


def _is_omittable(dish: Dish, modifier: Modifier, offers: Sequence[GroupOption]) -> bool:
    """Whether `modifier` is an ingredient or extra, rather than a size or a group name."""
    lexicon, word = load_lexicon(), modifier.stems[-1]
    if offers:
        return len(offers) == 1 and offers[0].group.multi
    is_a_heading = (
        word in lexicon.generic_nouns
        or (word,) in keywords.SPICE_LEVEL.stems
        or modifier.kind != ModifierKind.FOOD
    )
    return not is_a_heading and (
        word in lexicon.ingredients or has_ingredient(dish, modifier.stems)
    )


def _is_negated_note(note: str) -> bool:
    words = [token.text for token in tokenize_text(note)][:-1]
    return any(ROLE_BY_LABEL[label] == Role.NOT for _, label in CUES.find_prefixes(words))


def _apply_negation(
    draft: LineDraft,
    dish: Dish,
    modifier: Modifier,
    offers: Sequence[GroupOption],
    chosen: set[str],
) -> None:
    ids = {offer.option.id for offer in offers}
    draft.choices = frozenset(choice for choice in draft.choices if choice.option_id not in ids)
    dropped = _drop_notes(draft, modifier.stems)
    was_added = not all(map(_is_negated_note, dropped)) or not chosen.isdisjoint(ids)
    if len(offers) == 1 and offers[0].option.default and (modifier.amount or modifier.displaced):
        draft.choices |= {Choice(offers[0].option.id, Amount.NONE)}
        return
    left_out = modifier.displaced and not was_added and _is_omittable(dish, modifier, offers)
    if (modifier.amount is None and not left_out) or (
        was_added and not has_ingredient(dish, modifier.stems)
    ):
        return
    if len(offers) == 1 and offers[0].group.multi and not modifier.noted:
        draft.select_option(offers[0], Amount.NONE)
    elif modifier.kind != ModifierKind.ASIDE and not _is_excluded_by_choice(draft, offers):
        draft.add_note(modifier.text)


def _is_excluded_by_choice(draft: LineDraft, offers: Sequence[GroupOption]) -> bool:
    """Whether another option of a single-choice group is selected, so that no note is needed."""
    rivals = (option.id for o in offers if not o.group.multi for option in o.group.options)
    return len(offers) == 1 and not draft.line.selected_option_ids.isdisjoint(rivals)


def _drop_notes(draft: LineDraft, stems: Stems) -> list[str]:
    dropped = [note for note in draft.notes if stem_phrase(note)[-len(stems) :] == stems]
    draft.note = NOTE_SEPARATOR.join(note for note in draft.notes if note not in dropped)
    return dropped
