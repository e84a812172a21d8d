"""Resolves phrases that refer to an earlier dish: "make it large", "one of them lamb"."""

from dataclasses import replace
from itertools import islice

from restaurant.dialogue.drafts import UNNAMED, IssueKind, LineDraft, Modifier, ModifierKind
from restaurant.dialogue.references import select_items
from restaurant.nlu import keywords
from restaurant.nlu.orders.dish_matcher import DishMatch, match_dishes, matches_name
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Edit, Verb
from restaurant.nlu.orders.negation import negate_modifier, remove_negation
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.option_matcher import has_ingredient, match_options
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import Amount
from restaurant.ordering.menu import Dish
from restaurant.search.lexicon import load_lexicon
from restaurant.search.name_index import MAX_CANDIDATES
from restaurant.text.tokenizer import stem_phrase

_MAX_UNRESOLVED_DRAFTS = 3
_MAX_SEARCHED_DISHES = 200


def disambiguate_draft(cart: DraftCart, phrase: NounPhrase) -> bool:
    """Applies `phrase` to an unresolved draft if it selects among the draft's candidates."""
    unresolved = (draft for draft in cart.list_recent() if not draft.is_resolved)
    for draft in [cart.remainder] if cart.remainder else islice(unresolved, _MAX_UNRESOLVED_DRAFTS):
        # Within a message, "a curry and a lamb curry" is two items.
        is_in_list = phrase.link == Role.AND and draft is cart.last and draft is not cart.remainder
        is_in_list &= draft.name not in load_lexicon().courses  # But "a drink, add a cola" is one.
        if draft.is_resolved or not draft.quantity or is_in_list:
            continue
        dishes, modifiers = _filter_candidates(cart, draft, phrase)
        if dishes and (len(dishes) < len(draft.dishes) or len(dishes) == 1):
            part = cart.split_draft(draft, None if phrase.has(Role.ONLY) else phrase.target_count)
            part.quantity = phrase.count or part.quantity
            part.dishes, part.unsure = tuple(dish.id for dish in dishes), False
            cart.apply_modifiers(part, modifiers)
            return True
    return False


def _filter_candidates(
    cart: DraftCart, draft: LineDraft, phrase: NounPhrase
) -> tuple[list[Dish], list[Modifier]]:
    """Returns the candidates of `draft` that `phrase` selects, and its unused modifiers."""
    candidates = cart.get_dishes(draft)
    if phrase.ordinal is not None and (selected := select_items(candidates, phrase.ordinal)):
        return selected, phrase.modifiers
    for modifier in phrase.modifiers:
        if others := _exclude_negated(candidates, modifier, phrase):
            return others, [other for other in phrase.modifiers if other is not modifier]
    match = match_dishes(phrase.head, phrase.modifiers, cart.index) if phrase.head else None
    if match and not match.dishes:
        return [], []
    modifiers = list(match.modifiers if match else phrase.modifiers)
    # "With chicken" is part of a name too, unless it is an option.
    regular = (m for m in modifiers if m.amount == Amount.REGULAR)
    naming = [] if match else [m for m in regular if m.bare or not cart.accepts_any(draft, [m])][:1]
    stems = match.name if match else naming[0].stems if naming else ()
    if stems and (found := cart.index.dishes.find((*stems, *draft.name))):
        dishes = [dish for dish in found.items if draft.name or dish in candidates]
        return dishes, [modifier for modifier in modifiers if modifier not in naming]
    if match:
        return [dish for dish in match.dishes if dish in candidates], modifiers
    for modifier in modifiers:  # "The one with bacon", or "beef".
        is_distinguishing = phrase.has(Role.ONES) or (
            modifier.bare and not cart.accepts_any(draft, [modifier])
        )
        if is_distinguishing and modifier.is_regular_food:
            matches = [dish for dish in candidates if has_ingredient(dish, modifier.stems)]
            return matches, [other for other in modifiers if other is not modifier]
    return [], modifiers


def _exclude_negated(dishes: list[Dish], modifier: Modifier, phrase: NounPhrase) -> list[Dish]:
    """Returns `dishes` minus those that "non spicy" excludes, or [] if it excludes none."""
    stems = stem_phrase(modifier.text)
    is_negated = modifier.amount == Amount.NONE and phrase.has(Role.THE, Role.ONES)
    if not (is_negated or stems[:1] in keywords.DENIAL.stems):
        return []
    others = [dish for dish in dishes if not matches_name(dish, stems[-1:])]
    return others if len(others) < len(dishes) else []


def resolve_option_pronoun(cart: DraftCart, edit: Edit) -> Edit | None:
    """Reads the object of "take them off" or "swap them for ham" as `cart.focused_options`.

    Returns None if those have been removed already. Moves the focus to the options of `edit`.
    """
    phrase, focused = edit.phrase, cart.focused_options
    is_about_options = not (phrase.head or phrase.is_counted or phrase.has(Role.IT, Role.ONES))
    cart.focused_options = phrase.requests if is_about_options else []
    if focused and edit.verb == Verb.REMOVE and phrase.is_bare_pronoun:
        removals = [negate_modifier(m) for m in focused if m.amount not in (None, Amount.NONE)]
        return Edit(Verb.CHANGE, NounPhrase(modifiers=removals)) if removals else None
    if focused and edit.old and edit.old.is_bare_pronoun and not phrase.is_counted:
        is_size = any(modifier.kind == ModifierKind.SIZE for modifier in phrase.requests)
        return edit if is_size else replace(edit, old=NounPhrase(modifiers=focused))
    return edit


def apply_anaphoric_edit(cart: DraftCart, phrase: NounPhrase, verb: Verb) -> None:
    if phrase.negation or (phrase.has(Role.EACH) and _apply_to_each(cart, phrase)):
        return
    if (
        (phrase.is_repetition or phrase.has(Role.TWICE))
        and not phrase.has_requests
        and not cart.new_drafts
        and cart.last_changed[1:]
    ):
        for draft in cart.last_changed:  # "The same for my friend" repeats the whole last message.
            cart.append_draft(replace(draft))
        return
    if not (drafts := _find_antecedents(cart, phrase, verb)):
        _add_unnamed(cart, phrase)
    text = ", ".join(modifier.text for modifier in phrase.requests)
    draft_by_dishes = {d.dishes: d for d in reversed(cart.require_one_dish(drafts, text))}
    for draft in draft_by_dishes.values():
        _apply_to_draft(cart, draft, phrase, verb)


def _apply_to_draft(cart: DraftCart, draft: LineDraft, phrase: NounPhrase, verb: Verb) -> None:
    is_another = phrase.has(Role.MORE) and not _increments_option(phrase)
    if phrase.has(Role.TWICE):
        cart.append_draft(replace(draft))
    elif is_another and (phrase.has_requests or not cart.is_incomplete(draft)):
        cart.append_draft(another := replace(draft, quantity=phrase.count or 1))
        cart.update_draft(another, phrase)
    elif verb == Verb.ADD and phrase.has_requests and _is_separate_item(cart, draft, phrase):
        _split_or_copy(cart, draft, phrase)
    elif verb == Verb.ADD and phrase.count and phrase.link == Role.AND and phrase.has(Role.TO):
        cart.append_draft(replace(draft, quantity=phrase.count))  # "And one for my friend".
    elif phrase.has(Role.POSSESSIVE) and phrase.has_requests:
        cart.update_draft(cart.split_draft(draft, 1), phrase)
    elif phrase.count is not None or phrase.has_requests:
        cart.update_draft(draft, phrase)


def _increments_option(phrase: NounPhrase) -> bool:
    """Whether `phrase` adds an option rather than a dish: "another shot"."""
    counted = load_lexicon().countable_options
    return any(modifier.bare and modifier.stems[-1] in counted for modifier in phrase.requests)


def _find_antecedents(cart: DraftCart, phrase: NounPhrase, verb: Verb) -> list[LineDraft]:
    """Returns the drafts that `phrase` may refer to, or [] if its dish is not in the cart."""
    is_partitive = phrase.is_counted or phrase.has(Role.OTHER) or phrase.ordinal is not None
    if cart.remainder and cart.remainder.quantity and is_partitive:
        return [cart.remainder]
    if phrase.ordinal is not None:
        several = cart.last and cart.last.quantity > 1 and cart.is_new(cart.last)
        if several and cart.last and phrase.has_requests:  # "Two teas, the first with milk".
            phrase.quantity = 1
            return [cart.last]
        return cart.find_by_ordinal(phrase.ordinal)
    recent = cart.list_recent()
    if phrase.has(Role.OTHER):
        return recent[1:2] or recent
    is_focus_unordered = cart.focus and not cart.last
    if is_focus_unordered and (
        phrase.is_counted or not phrase.requests or _applies_to_focus(cart, phrase)
    ):
        return []
    restrictive = [modifier for modifier in phrase.requests if modifier.leading]
    if (
        restrictive
        and phrase.has(Role.THE)
        and (selected := cart.filter_described(recent, restrictive))
    ):
        phrase.modifiers = [
            m for m in phrase.modifiers if not m.leading or m.amount == Amount.REGULAR
        ]
        return selected[:1]
    accepting = cart.find_accepting(phrase.requests)
    if verb != Verb.ADD and not phrase.has(Role.IT):  # "Actually no ham" is for the dish with ham.
        removed = [remove_negation(m) for m in phrase.requests if m.amount == Amount.NONE]
        accepting = cart.filter_described(accepting, removed) or accepting
    is_separate = phrase.is_counted and not (cart.last and cart.last.quantity > (phrase.count or 1))
    has_only_sizes = all(m.kind == ModifierKind.SIZE for m in phrase.requests)
    if recent and cart.is_pending(recent[0]) and has_only_sizes:
        is_separate = False  # "A normal one" is an answer.
    if (
        phrase.requests
        and not accepting
        and is_separate
        and _find_dishes_with_options(cart, phrase)
    ):
        return []
    candidates = accepting or cart.filter_plausible(recent, phrase.requests) or recent
    if phrase.has(Role.POSSESSIVE) and (phrase.requests or phrase.count) and not cart.new_drafts:
        return candidates
    is_the_last = candidates[:1] == recent[:1] and (phrase.has(Role.IT) or phrase.is_counted)
    return candidates[:1] if is_the_last or not phrase.requests else cart.filter_salient(candidates)


def _applies_to_focus(cart: DraftCart, phrase: NounPhrase) -> bool:
    """Whether `phrase` names an option of `cart.focus`, or omits one of its ingredients."""
    dish = cart.focus
    return dish is not None and any(
        cart.index.find_options(dish, m.stems) or _omits_ingredient(m, dish)
        for m in phrase.requests
    )


def _omits_ingredient(modifier: Modifier, dish: Dish) -> bool:
    return modifier.amount == Amount.NONE and has_ingredient(dish, modifier.stems)


def _is_separate_item(cart: DraftCart, draft: LineDraft, phrase: NounPhrase) -> bool:
    """Whether `phrase` can be another portion: "a large one", but not "an extra shot"."""
    if phrase.is_fronted or not (phrase.link == Role.AND or cart.is_new(draft) or phrase.count):
        return False
    if phrase.has(Role.OTHER):
        return draft is cart.last and draft is not cart.remainder and cart.is_new(draft)
    if phrase.count:
        return phrase.link == Role.AND or cart.is_new(draft) or phrase.count != draft.quantity
    if not phrase.has(Role.ARTICLE):
        return False
    dish = cart.get_dish(draft)
    offers = (o for m in phrase.requests if m.bare for o in match_options(dish, m, cart.index))
    chosen = {choice.option_id for choice in draft.choices}
    exclusive_ids = (option.id for o in offers if not o.group.multi for option in o.group.options)
    listed = phrase.has(Role.ONES, Role.PLAIN) and phrase.link == Role.AND
    return listed or not chosen.isdisjoint(exclusive_ids)


def _split_or_copy(cart: DraftCart, draft: LineDraft, phrase: NounPhrase) -> None:
    """Splits `draft` for "two wraps, one spicy"; copies it for "and one with olives"."""
    described = bool(draft.choices or draft.note) and phrase.link == Role.AND
    is_partitive = phrase.has(Role.OF_THEM) or draft is cart.remainder or phrase.ordinal is not None
    fewer = phrase.count is not None and phrase.count < draft.quantity
    is_answer = cart.is_incomplete(draft) and phrase.link != Role.AND
    if is_partitive or (fewer and not described) or is_answer:
        cart.update_draft(draft, phrase)
    else:
        duplicate = replace(
            draft, quantity=phrase.count or 1, choices=frozenset(), note="", waiting=()
        )
        duplicate.text = duplicate.text or cart.get_dish(draft).local_name
        cart.append_draft(duplicate, phrase.modifiers)


def _apply_to_each(cart: DraftCart, phrase: NounPhrase) -> bool:
    last = cart.last
    if not phrase.requests and last and not last.is_resolved:  # "One of each".
        cart.expand_candidates(last, phrase.count or 1)
        return True
    if not phrase.requests and not cart.new_drafts and len(cart.shown) > 1 and not cart.focus:
        for dish in cart.shown:
            cart.add_match(phrase, DishMatch((dish,)))
        return True
    drafts = cart.list_new() or cart.list_recent()
    if phrase.requests:
        offering = [draft for draft in drafts if cart.accepts_any(draft, phrase.requests)]
        drafts = offering or cart.filter_plausible(drafts, phrase.requests)
    if phrase.requests and drafts and drafts[0].quantity > 1 and not phrase.has(Role.IT):
        drafts = [draft for draft in drafts if draft.dishes == drafts[0].dishes][:1]
    for draft in drafts:
        if phrase.has(Role.MORE) and not phrase.requests:  # "One more of each".
            draft.quantity += phrase.count or 1
        elif phrase.count and phrase.is_factor and phrase.has(Role.TWICE):
            draft.quantity *= phrase.count  # "The whole order three times".
        else:
            draft.quantity = phrase.count or draft.quantity * (2 if phrase.has(Role.TWICE) else 1)
        cart.apply_modifiers(draft, phrase.modifiers)
    return bool(drafts)


def _add_unnamed(cart: DraftCart, phrase: NounPhrase) -> None:
    """Adds a dish inferred from the context ("I'll take two") or from the options named."""
    dishes = _find_dishes_with_options(cart, phrase)
    modifiers, focus = tuple(phrase.modifiers), cart.focus
    is_anaphoric = phrase.has(Role.IT, Role.ONES) or (phrase.is_counted and not phrase.requests)
    named = any(m.kind == ModifierKind.FOOD and m.amount != Amount.NONE for m in phrase.requests)
    sized = any(modifier.kind == ModifierKind.SIZE for modifier in phrase.requests)
    if focus and phrase.ordinal is None and (is_anaphoric or _applies_to_focus(cart, phrase)):
        cart.add_match(phrase, DishMatch((focus,), modifiers))
    elif is_anaphoric and cart.shown and phrase.ordinal is None:
        cart.add_match(replace(phrase, text=UNNAMED), DishMatch(tuple(cart.shown), modifiers))
    elif dishes and named and (phrase.is_counted or sized):
        text = " ".join(modifier.text for modifier in phrase.requests if modifier.bare)
        cart.add_match(
            replace(phrase, text=text or phrase.requests[0].text), DishMatch(dishes, modifiers)
        )
    elif is_anaphoric and (matches := _find_dishes_with_ingredient(cart, phrase)):
        draft = LineDraft(matches, phrase.count or 1, text=phrase.requests[0].text, unsure=True)
        cart.append_draft(draft, modifiers)
    elif phrase.requests:
        cart.unattached += phrase.requests
    elif phrase.is_counted or phrase.ordinal is not None:
        cart.report_issue(IssueKind.WHICH_DISH)


def _find_dishes_with_ingredient(cart: DraftCart, phrase: NounPhrase) -> tuple[str, ...]:
    """Returns the ids of the dishes with the ingredient that `phrase` omits."""
    omissions = [modifier for modifier in phrase.requests if modifier.amount == Amount.NONE]
    dishes = cart.index.menu.dishes[:_MAX_SEARCHED_DISHES] if omissions else ()
    ids = tuple(dish.id for dish in dishes if _omits_ingredient(omissions[0], dish))
    return ids[:MAX_CANDIDATES]


def _find_dishes_with_options(cart: DraftCart, phrase: NounPhrase) -> tuple[Dish, ...]:
    """Returns the dishes that offer every option in `phrase`."""
    index = cart.index
    options = [modifier.stems for modifier in phrase.requests if index.options.find(modifier.stems)]
    dishes = index.find_dishes_with_option(options[0])[:MAX_CANDIDATES] if options else ()
    return tuple(
        dish for dish in dishes if all(index.find_options(dish, option) for option in options)
    )
