"""Applies edits in order, so a correction works alike within and across messages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import isfinite

from restaurant.dialogue.drafts import IssueKind, LineDraft, Modifier, ModifierKind, ParseIssue
from restaurant.dialogue.references import select_items
from restaurant.nlu import keywords
from restaurant.nlu.orders.anaphora import apply_anaphoric_edit, disambiguate_draft
from restaurant.nlu.orders.comparatives import select_dishes
from restaurant.nlu.orders.dish_matcher import (
    DishMatch,
    are_similar,
    find_nearest_dishes,
    find_variant,
    match_dishes,
    matches_name,
    share_name_word,
)
from restaurant.nlu.orders.dish_options import select_as_option, select_by_ordinal
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Edit, Verb
from restaurant.nlu.orders.line_removal import find_target_drafts, narrow_to_one_dish, remove_drafts
from restaurant.nlu.orders.negation import negate_text
from restaurant.nlu.orders.noun_heads import list_dishes
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.quantities import multiply_by_party, resolve_quantity
from restaurant.nlu.orders.restatements import apply_restatement, restore_removed
from restaurant.nlu.roles import Role
from restaurant.ordering.cart import MAX_QUANTITY, Amount
from restaurant.ordering.menu import Dish
from restaurant.search.lexicon import load_lexicon
from restaurant.text.tokenizer import stem_phrase


def apply_edit(cart: DraftCart, edit: Edit) -> None:
    if edit.phrase.may_be_addition and not find_target_drafts(cart, edit.phrase):
        edit = replace(edit, verb=Verb.ADD)
    if edit.verb in (Verb.ADD, Verb.CORRECT) and restore_removed(cart, edit.phrase):
        return
    if edit.verb == Verb.ADD and apply_restatement(cart, edit.phrase):
        return
    if edit.verb != Verb.NOTE:
        _dispatch_edit(cart, edit)
    last = cart.last
    if last and edit.verb != Verb.REMOVE and (edit.verb != Verb.NOTE or cart.is_new(last)):
        for note in edit.phrase.unparsed:
            if not cart.names_chosen_group(last, note):
                last.add_note(note)


def _dispatch_edit(cart: DraftCart, edit: Edit) -> None:
    phrase, verb = resolve_quantity(cart, edit.phrase), edit.verb
    if phrase.is_distributive and verb in (Verb.ADD, Verb.CORRECT):
        phrase, verb = multiply_by_party(cart, phrase), Verb.ADD
    quantity, minimum = phrase.quantity, 1 if verb == Verb.ADD else 0
    if quantity is not None and not (minimum <= quantity <= MAX_QUANTITY and quantity % 1 == 0):
        number = f"{quantity:.12g}" if isfinite(quantity) else "…"  # Over 308 digits.
        cart.report_issue(IssueKind.BAD_QUANTITY, f"{number} {phrase.text}".strip())
    elif verb == Verb.REMOVE:
        remove_drafts(cart, phrase)
    elif edit.old:
        _swap_dish(cart, resolve_quantity(cart, edit.old), phrase)
    elif phrase.head and phrase.head.cue == Role.HALVES:
        _add_halves(cart, phrase, list_dishes(phrase.head, cart.index))
    elif disambiguate_draft(cart, phrase) or select_by_ordinal(cart, phrase):
        return
    elif (match := _match_in_context(cart, phrase, verb)) is None:
        apply_anaphoric_edit(cart, phrase, verb)
    elif not match.dishes:
        _report_not_on_menu(cart, phrase)
    elif select_as_option(cart, phrase, match, verb):
        return
    elif (last := cart.last) and _is_alternative(cart, last, phrase, match):
        last.dishes = tuple(dict.fromkeys([*last.dishes, *(dish.id for dish in match.dishes)]))
        template = load_lexicon().formats.disjunction if phrase.link == Role.OR else "{} {}"
        last.text = template.format(last.text, phrase.text)
        cart.apply_modifiers(last, match.modifiers)
    elif last and verb == Verb.ADD and _replaces_part(cart, last, phrase, match):
        cart.replace_draft(cart.split_draft(last, phrase.count), phrase, match)
    elif not _amend_existing(cart, phrase, match, verb) and not _correct_previous(
        cart, phrase, match, verb
    ):
        if last and _may_replace(cart, last, phrase, match):
            cart.possibly_replaced = cart.get_dish(last)
        cart.add_match(phrase, match)
        if phrase.is_every_kind:
            cart.expand_candidates(cart.new_drafts[-1], phrase.count or 1)


def _add_halves(cart: DraftCart, phrase: NounPhrase, dishes: Sequence[Dish]) -> None:
    """Adds the menu's half-and-half dish, or else a draft with `dishes` as candidates."""
    matches = map(cart.index.dishes.find, sorted(keywords.HALF_AND_HALF.stems))
    if found := next(filter(None, matches), None):
        halves = Modifier(stem_phrase(phrase.text), phrase.text, ModifierKind.MANNER)
        cart.add_match(phrase, DishMatch(found.items, (*phrase.modifiers, halves)))
    else:
        cart.report_issue(IssueKind.NO_HALVES, phrase.text)
        cart.add_match(phrase, DishMatch(tuple(dishes), tuple(phrase.modifiers)))


def _may_replace(cart: DraftCart, last: LineDraft, phrase: NounPhrase, match: DishMatch) -> bool:
    """Whether `phrase` may replace `last`: "just a tea then", after a coffee."""
    old = cart.get_dish(last)
    is_similar = old not in match.dishes and are_similar(old, match.dishes[0])
    return phrase.is_fallback and is_similar and not cart.new_drafts and not cart.removed


def _replaces_part(cart: DraftCart, last: LineDraft, phrase: NounPhrase, match: DishMatch) -> bool:
    """Whether `phrase` replaces some portions of `last`: "three colas, one diet"."""
    old, new = cart.get_dish(last), match.dishes[0]
    if old is new or not (phrase.head and phrase.count and phrase.count < last.quantity):
        return False
    if phrase.has(Role.OF_THEM):
        return are_similar(old, new) and not phrase.head.is_plural
    variant = phrase.head.is_vague and matches_name(new, stem_phrase(old.name))
    return variant and cart.is_new(last) and phrase.link != Role.AND


def _is_alternative(cart: DraftCart, last: LineDraft, phrase: NounPhrase, match: DishMatch) -> bool:
    """Whether `match` is another candidate for `last`: "a tea or a coffee"."""
    first, second = cart.get_dish(last), match.dishes[0]
    has_same_groups = first.option_groups == second.option_groups
    if not last.text or (last.choices and not has_same_groups):
        return False
    if phrase.link == Role.OR:
        return True
    similar = first.category == second.category and bool(
        first.category or (has_same_groups and first.option_groups)
    )
    return phrase.shares_article and similar and first is not second


def _match_in_context(
    cart: DraftCart, phrase: NounPhrase, verb: Verb, old: LineDraft | None = None
) -> DishMatch | None:
    """Returns the dishes that `phrase` names, narrowed by context; None for an anaphor."""
    if not phrase.head and phrase.ordinal is None:
        return _select_from_shown(cart, phrase)
    if not phrase.head:
        if phrase.ordinal is None or not (selected := select_items(cart.shown, phrase.ordinal)):
            return None
        of_the_cart = cart.remainder or (verb == Verb.CHANGE and phrase.has_requests)
        return None if of_the_cart else DishMatch(tuple(selected), tuple(phrase.modifiers))
    match = match_dishes(phrase.head, phrase.modifiers, cart.index)
    if len(match.dishes) <= 1 and not match.is_uncertain:
        return match
    is_definite, head = phrase.has(Role.THE, Role.ONES), phrase.head
    if is_definite and head.category and head.stems[-1] not in stem_phrase(head.category):
        # "The pudding" is the Banana Pudding, although the word also means the Desserts.
        named = tuple(d for d in match.dishes if head.dishes and d in head.dishes.items)
        match = replace(match, dishes=named or match.dishes)
    in_cart = [cart.get_dish(draft) for draft in cart.list_recent()]
    is_specific = not (old or phrase.head.is_vague or phrase.has(Role.OF_THEM))
    recounting = (verb != Verb.ADD or phrase.has(Role.ONLY)) and phrase.count and is_specific
    is_in_cart = phrase.has(Role.MORE) or recounting or _is_definite_change(phrase, verb)
    if is_in_cart:
        scopes = [in_cart]
    else:
        scopes = [cart.shown, [cart.focus] if cart.focus else []] if is_definite else []
        scopes = scopes or ([cart.shown] if head.is_vague and not head.category else [])
    # "The chicken one" is the chicken version of the last dish, or else a shown dish.
    previous = old or cart.removed or cart.last
    base = cart.get_dish(previous) if previous and previous.is_resolved else cart.focus
    base_dishes = [base] if base else []
    if verb != Verb.ADD and not old:
        base_dishes += in_cart
    is_elliptical = phrase.head.is_vague and (
        is_definite or bool(cart.removed or (previous and cart.is_new(previous)))
    )
    variants = (find_variant(base, match.name, cart.index) for base in base_dishes)
    variant = tuple(islice(filter(None, variants), 1))
    candidates = [tuple(d for d in match.dishes if d in dishes) for dishes in scopes]
    swapping = verb == Verb.CHANGE and is_definite and not phrase.has_requests
    if (verb != Verb.ADD or is_elliptical) and not is_in_cart:
        candidates.insert(0, variant)
    elif phrase.has(Role.MORE) or swapping:  # "Another, but chicken"; "the hot one instead".
        candidates.append(variant)
    if is_definite and stem_phrase(match.dishes[0].local_name)[-1:] == match.name:
        candidates.append(match.dishes[:1] if len(match.dishes) == 1 else ())  # "The club".
    dishes = next(filter(None, candidates), None)
    return replace(match, dishes=dishes, is_uncertain=False) if dishes else match


def _is_definite_change(phrase: NounPhrase, verb: Verb) -> bool:
    return verb == Verb.CHANGE and phrase.has(Role.THE) and not phrase.has(Role.IT)


def _select_from_shown(cart: DraftCart, phrase: NounPhrase) -> DishMatch | None:
    """Matches "the cheapest one" in `cart.shown`, unless one of those was just ordered."""
    last, shown = cart.last, cart.shown
    if len(shown) < 2 or not phrase.has(Role.THE):
        return None
    if last and (cart.is_new(last) or cart.get_dish(last) in shown):
        return None
    for modifier in phrase.modifiers:
        if dishes := select_dishes(shown, modifier):
            phrase.text = modifier.text
            return DishMatch(tuple(dishes), tuple(m for m in phrase.modifiers if m is not modifier))
    return None


def _amend_existing(cart: DraftCart, phrase: NounPhrase, match: DishMatch, verb: Verb) -> bool:
    """Applies `phrase` to a matching draft. Returns False if it needs a new draft."""
    referring = phrase.is_fronted or (verb == Verb.CHANGE and phrase.has(Role.THE))
    matches = cart.find_matching(phrase, match, is_loose=referring and not phrase.has(Role.IT))
    if not matches:
        return False
    if phrase.has(Role.TWICE):
        cart.append_draft(replace(matches[0]))
        return True
    if phrase.has(Role.MORE):
        if not phrase.has_requests:
            cart.append_draft(replace(matches[0], quantity=phrase.count or 1))
        return not phrase.has_requests
    in_a_list = phrase.link == Role.AND and (cart.is_new(matches[0]) or not cart.is_amended)
    definite = phrase.has(Role.THE) and phrase.has_requests and not in_a_list
    restating = phrase.has(Role.ONLY) or (cart.is_reorder and phrase.link != Role.AND)
    limiting = restating and phrase.quantity is not None
    answering = cart.is_pending(matches[0]) and phrase.has_requests and phrase.link != Role.AND
    if verb == Verb.ADD and not (phrase.is_fronted or definite or limiting or answering):
        return False
    if phrase.has_requests or phrase.quantity is not None or phrase.is_fronted:
        cart.update_draft(matches[0], replace(phrase, modifiers=list(match.modifiers)))
        cart.is_amended = True
        return True
    if matches[0] is not cart.last and phrase.has(Role.IT, Role.ARTICLE):
        return False
    cart.last = matches[0]
    return True


def _correct_previous(cart: DraftCart, phrase: NounPhrase, match: DishMatch, verb: Verb) -> bool:
    """Replaces the draft that `phrase` corrects. Returns False if there is none."""
    last, dish = cart.last, match.dishes[0]
    if verb == Verb.ADD or cart.removed or not last or not last.quantity:
        return False
    if not (cart.has_antecedent or cart.is_new(last) or phrase.has(Role.IT, Role.OF_THEM)):
        return False  # "Rice instead" refers to a dish that was just removed or refused.
    is_certain = (
        cart.is_new(last) or are_similar(cart.get_dish(last), dish) or phrase.has(Role.ONES)
    )
    is_variant = any(
        matches_name(dish, stem_phrase(cart.get_dish(d).local_name)) for d in cart.drafts
    )
    if verb == Verb.CORRECT and not is_certain and (phrase.is_counted or not is_variant):
        return False
    if _is_definite_change(phrase, verb) and phrase.has_requests:
        return False  # "Make the soup large", when there is no soup yet.
    similar = [draft for draft in cart.list_recent() if are_similar(cart.get_dish(draft), dish)]
    same_named = [draft for draft in similar if share_name_word(cart.get_dish(draft), dish)]
    salient = cart.filter_salient(same_named or similar or cart.list_recent())
    candidates = [last] if phrase.has(Role.IT) else salient
    if not (candidates := cart.require_one_dish(candidates, phrase.text)):
        return True
    old = candidates[0]
    if phrase.has(Role.OF_THEM) or (phrase.count and phrase.head and phrase.head.is_vague):
        old = cart.split_draft(old, phrase.count)
    cart.replace_draft(old, phrase, match)
    return True


def _swap_dish(cart: DraftCart, old: NounPhrase, new: NounPhrase) -> None:
    if not old.head and old.requests and not old.has(Role.ONES):  # One option for another.
        displaced = list(map(_mark_displaced, old.requests))
        if new.head:
            displaced.append(Modifier(new.head.stems, new.text))
        apply_anaphoric_edit(
            cart, replace(new, modifiers=[*displaced, *new.modifiers]), Verb.CHANGE
        )
        return
    if old.is_bare_pronoun and not new.head and new.requests and new.quantity is None:
        apply_anaphoric_edit(cart, replace(new, roles=new.roles | old.roles), Verb.CHANGE)
        return
    targets = find_target_drafts(cart, old)
    if not targets and _swap_option(cart, old, new):
        return
    if new.head and (named := find_target_drafts(cart, new)):
        if old.head and not targets:  # "Substitute rice for the chips".
            old, new, targets = new, old, named
        elif not old.head and new.count:  # "That should be 3 teas".
            cart.update_draft(named[0], new)
            return
    if targets and not (targets := narrow_to_one_dish(cart, targets, old)):
        return
    match = _match_in_context(cart, new, Verb.CORRECT, targets[0] if targets else None)
    if match and not match.dishes:
        _report_not_on_menu(cart, new)
    elif targets and match:
        cart.replace_draft(cart.split_draft(targets[0], old.target_count), new, match)
    elif targets:
        cart.update_draft(
            cart.split_draft(targets[0], old.target_count if new.has_requests else None), new
        )
    elif match and (new.link != Role.TO or (old.has(Role.IT) and not old.head)):
        cart.add_match(new, match)  # "Rice rather than chips", with no chips in the cart.
    elif not old.head and old.quantity is not None:
        apply_anaphoric_edit(cart, new, Verb.CHANGE)
    else:
        cart.report_issue(IssueKind.NOT_IN_CART, old.text)


def _mark_displaced(modifier: Modifier) -> Modifier:
    is_usual = modifier.amount == Amount.REGULAR
    return replace(modifier, amount=None, text=negate_text(modifier.text), displaced=is_usual)


def _swap_option(cart: DraftCart, old: NounPhrase, new: NounPhrase) -> bool:
    """Handles "change the drink to water" where `old` is an option of a meal."""
    if not (old.head and (new.head or new.requests)):
        return False
    part = Modifier(old.head.stems, old.text)
    if not (containing := cart.find_accepting([part])):
        return False
    modifiers = [Modifier(new.head.stems, new.text)] if new.head else new.modifiers
    containing = cart.filter_salient(cart.filter_described(containing, [part]) or containing)
    for draft in cart.require_one_dish(containing, old.text)[:1]:
        must_stay = cart.accepts_any(draft, [part]) and not cart.accepts_any(draft, modifiers)
        cart.apply_modifiers(draft, modifiers if must_stay else [_mark_displaced(part), *modifiers])
    return True


def _report_not_on_menu(cart: DraftCart, phrase: NounPhrase) -> None:
    dishes = tuple(dish.id for dish in find_nearest_dishes(phrase, cart.index))
    cart.issues.append(
        ParseIssue(IssueKind.NOT_ON_MENU, phrase.text, dishes, quantity=phrase.count or 1)
    )
    cart.last = cart.remainder = None
