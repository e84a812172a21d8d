"""Routes an edit whose head may fill a slot: to a deal in the cart, or else to a new line."""

from collections.abc import Sequence
from dataclasses import replace

from restaurant.dialogue.drafts import REFUSALS, IssueKind, LineDraft, Modifier, ModifierKind
from restaurant.nlu.orders.deals.conversion import convert_to_deal
from restaurant.nlu.orders.deals.filler import SlotOption, find_slots
from restaurant.nlu.orders.deals.headless_edits import apply_headless_edit
from restaurant.nlu.orders.draft_cart import DraftCart
from restaurant.nlu.orders.edit_parser import Edit, Verb
from restaurant.nlu.orders.negation import negate_text
from restaurant.nlu.orders.noun_heads import MAX_DISTANCE, list_dishes
from restaurant.nlu.orders.noun_phrases import NounPhrase
from restaurant.nlu.orders.option_rules import create_refusal
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import SlotMention
from restaurant.ordering.cart import MAX_QUANTITY, Amount
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import GroupOption
from restaurant.text.tokenizer import stem_phrase

type _Target = tuple[LineDraft, list[SlotOption]]


def route_edit(cart: DraftCart, edit: Edit) -> Edit | None:
    """Applies `edit` to a slot and returns None, or else returns it with its original heads."""
    phrase, old = edit.phrase, edit.old
    if not (_get_mention(phrase) or (old and _get_mention(old))):
        return None if apply_headless_edit(cart, edit) or convert_to_deal(cart, edit) else edit
    if phrase.quantity is None or phrase.quantity == phrase.count:
        if old and _get_mention(old):
            is_applied = _swap_option(cart, old, phrase)
        elif edit.verb == Verb.REMOVE:
            is_applied = _remove_option(cart, phrase)
        else:
            surplus = _count_surplus(cart, phrase) if edit.verb == Verb.ADD else 0
            if surplus:
                _add_option(cart, replace(phrase, quantity=(phrase.count or 0) - surplus), Verb.ADD)
                return Edit(Verb.ADD, replace(_restore_head(phrase), quantity=surplus))
            # "Swap one of them for wedges" counts the wedges.
            counted = replace(phrase, quantity=phrase.quantity or old.quantity) if old else phrase
            is_applied = not (old and old.head) and _add_option(cart, counted, edit.verb)
        if is_applied:
            return None
    return Edit(edit.verb, _restore_head(phrase), old and _restore_head(old))


def _get_mention(phrase: NounPhrase) -> SlotMention | None:
    return phrase.head.slot if phrase.head else None


def _restore_head(phrase: NounPhrase) -> NounPhrase:
    if not (mention := _get_mention(phrase)):
        return phrase
    if (span := mention.span).dishes or span.category:
        return replace(phrase, head=span)
    return replace(
        phrase, head=None, modifiers=[*phrase.modifiers, Modifier(span.stems, span.text)]
    )


def _create_modifier(phrase: NounPhrase, quantity: int = 1) -> Modifier:
    stems = phrase.head.stems if phrase.head else phrase.requests[0].stems
    nested = tuple(phrase.modifiers) if phrase.head else ()
    is_bare = not phrase.is_counted
    return Modifier(stems, phrase.text, bare=is_bare, quantity=quantity, modifiers=nested)


def _find_targets(cart: DraftCart, phrase: NounPhrase) -> list[_Target]:
    """Returns the drafts that have a slot for the head of `phrase`, most recent first."""
    mention, modifier, targets = _get_mention(phrase), _create_modifier(phrase), []
    named_ids = set(mention.deal_ids if mention else ())
    for draft in cart.list_recent()[:MAX_DISTANCE]:
        if not named_ids or named_ids.intersection(draft.dishes):
            lines = (replace(draft.line, dish_id=dish_id) for dish_id in draft.dishes)
            if slots := next(
                filter(None, (find_slots(x, modifier, cart.index) for x in lines)), []
            ):
                targets.append((draft, slots))
    return targets


def _find_containing(cart: DraftCart, phrase: NounPhrase) -> _Target | None:
    """Returns the deal that holds the head of `phrase`, unless a later line is that dish."""
    mention = _get_mention(phrase)
    targets = (t for t in _find_targets(cart, phrase) if _count_selected(t[1]))
    if not (mention and (target := next(targets, None))):
        return None
    ids = {dish.id for dish in list_dishes(mention.span, cart.index)} - cart.index.menu.deal_ids
    first = next(d for d in cart.list_recent() if d is target[0] or ids.intersection(d.dishes))
    return target if mention.is_attached or first is target[0] else None


def _count_selected(slots: Sequence[SlotOption]) -> int:
    return sum(each.choice.quantity for slot, o in slots for each in slot.find_selected(o.id))


def _create_removal(phrase: NounPhrase, quantity: int) -> Modifier:
    modifier = _create_modifier(phrase, quantity)
    return replace(modifier, amount=Amount.NONE, text=negate_text(phrase.text), modifiers=())


def _count_surplus(cart: DraftCart, phrase: NounPhrase) -> int:
    """Returns 1 for "a meal and two colas", where the second cola is a line of its own."""
    mention = _get_mention(phrase)
    if not (mention and mention.span.dishes and phrase.count) or mention.is_attached:
        return 0
    targets = _find_targets(cart, phrase)
    counts = [draft.quantity * slot.missing_count for draft, slots in targets for slot, _ in slots]
    return max(0, phrase.count - sum(counts)) if any(counts) and not targets[1:] else 0


def _remove_option(cart: DraftCart, phrase: NounPhrase) -> bool:
    if not (target := _find_containing(cart, phrase)):
        return False
    draft, quantity = _select_portions(cart, target, phrase)
    cart.apply_modifiers(draft, [_create_removal(phrase, quantity)])
    cart.is_replacing |= cart.is_incomplete(draft)
    return True


def _select_portions(cart: DraftCart, target: _Target, phrase: NounPhrase) -> tuple[LineDraft, int]:
    """Returns the draft and the number of its choices that "one of the colas" refers to."""
    draft, selected_count = target[0], _count_selected(target[1])
    if draft.quantity > 1 and (count := phrase.target_count):
        return cart.split_draft(draft, -(-count // selected_count)), min(count, selected_count)
    return draft, min(phrase.target_count or selected_count, selected_count)


def _swap_option(cart: DraftCart, old: NounPhrase, new: NounPhrase) -> bool:
    if not (target := _find_containing(cart, old)):
        mention = _get_mention(old)
        ids = {d.id for d in list_dishes(mention.span, cart.index)} if mention else set()
        is_line = any(
            ids.intersection(d.dishes) for d in cart.list_recent() if not cart.is_incomplete(d)
        )
        return not is_line and bool(new.head) and _add_option(cart, new, Verb.CHANGE)
    if not (new.head or new.requests):  # "Change the cola to two".
        return False
    slot, option = next(each for each in target[1] if each[0].find_selected(each[1].id))
    addition = _create_modifier(new)
    is_offered = any(s.group is slot.group for s, _ in find_slots(slot.line, addition, cart.index))
    if not (is_offered or new.head):  # "Change the cola to a large".
        return _add_option(cart, replace(old, modifiers=new.modifiers), Verb.CHANGE)
    if not is_offered:
        offer = GroupOption(slot.group, option)
        cart.issues.append(create_refusal(IssueKind.NOT_A_CHOICE, slot.part.dish, offer, new.text))
        return True
    draft, quantity = _select_portions(
        cart, target, new if new.count and not old.is_counted else old
    )
    before, issue_count = draft.line, len(cart.issues)
    addition = replace(addition, quantity=quantity)
    cart.apply_modifiers(draft, [_create_removal(old, quantity), addition])
    if any(issue.kind in REFUSALS for issue in cart.issues[issue_count:]):
        draft.choices, draft.note = before.choices, before.note
    return True


def _add_option(cart: DraftCart, phrase: NounPhrase, verb: Verb) -> bool:
    mention = _get_mention(phrase)
    if not (mention and (target := _select_target(cart, phrase, mention, verb))):
        return False
    draft, slots = target
    is_single = slots[0][0].group.max_count == 1
    is_replacing = (
        verb != Verb.ADD or phrase.is_fronted or (is_single and not mention.repeats_group)
    )
    is_answer = cart.is_pending(draft)
    draft, quantity = _divide_quantity(cart, target, phrase, mention)
    modifier = replace(_create_modifier(phrase, quantity), replacing=is_replacing, alone=is_answer)
    drafts = [draft]
    if phrase.has(Role.EACH) and is_single:  # "Both cola", after the portions have diverged.
        others = (t for t in _find_targets(cart, phrase) if t[0] is not draft)
        drafts += [other for other, slots in others if slots[0][0].missing_count]
    for each in drafts:
        cart.apply_modifiers(each, [modifier])
    return True


def _select_target(
    cart: DraftCart, phrase: NounPhrase, mention: SlotMention, verb: Verb
) -> _Target | None:
    """Returns None if the head of `phrase` is a line of its own."""
    targets, is_dish = _find_targets(cart, phrase), bool(mention.span.dishes)
    if mention.is_portion:
        return next((t for t in targets if t[0] is cart.remainder), next(iter(targets), None))
    if not targets or (is_dish and phrase.has(Role.SIDE)):
        return None
    is_definite = phrase.is_fronted or (phrase.has(Role.THE) and phrase.has_requests)
    if is_definite and (containing := _find_containing(cart, phrase)):
        return containing
    is_continued = mention.is_attached and not phrase.is_counted
    if is_continued and any(slot.free_count > 0 for slot, _ in targets[0][1]):
        return targets[0]
    for draft, slots in targets:
        if cart.is_incomplete(draft) and any(slot.missing_count for slot, _ in slots):
            return draft, slots
    draft, slots = targets[0]
    slot, option = slots[0]
    if not (option.item or slot.group.max_count != 1):  # A plain option, and a dish of its name.
        return None
    if cart.is_new(draft) and slot.group.free > slot.selection.choice_count:
        return targets[0]
    ids = {dish.id for dish in list_dishes(mention.span, cart.index)} - cart.index.menu.deal_ids
    if verb != Verb.ADD and not mention.is_attached:
        is_line = any(ids.intersection(other.dishes) for other in cart.list_recent())
        is_current = draft is cart.last or not (phrase.has(Role.IT) or verb == Verb.CORRECT)
        return targets[0] if is_current and not is_line and not phrase.has(Role.MORE) else None
    has_room = any(slot.free_count > 0 for slot, _ in slots)
    is_change = mention.is_attached and not mention.repeats_group and slot.group.max_count == 1
    is_another = is_dish and phrase.is_counted and not (has_room or is_change or draft.quantity > 1)
    is_located = mention.is_attached and not cart.is_new(draft) and bool(mention.deal_ids)
    is_answer = cart.is_new(draft) and not mention.deal_ids  # It was pending, and may be no more.
    is_open = mention.is_attached or is_answer or not is_dish
    return targets[0] if is_located or (is_open and not is_another) else None


def _divide_quantity(
    cart: DraftCart, target: _Target, phrase: NounPhrase, mention: SlotMention
) -> tuple[LineDraft, int]:
    """Returns the portions of the deal that `phrase` is for, and its quantity in each of them."""
    (draft, slots), count = target, phrase.count
    if mention.is_portion:
        is_another = phrase.has(Role.MORE) or (
            phrase.link == Role.AND
            and draft is not cart.remainder
            and draft.quantity <= (count or 1)
        )
        if is_another and not phrase.has(Role.OTHER):
            text = draft.text or cart.get_dish(draft).local_name
            cart.append_draft(draft := replace(draft, quantity=count or 1, text=text))
        return cart.split_draft(draft, count), 1
    is_plural = mention.span.is_plural and not load_lexicon().is_plural(slots[0][1].name)
    is_for_all = phrase.has(Role.EACH, Role.OTHER) or (is_plural and slots[0][0].missing_count)
    if (
        is_for_all
        and not phrase.is_counted
        and (slots[0][1].item or phrase.has(Role.EACH, Role.OTHER))
    ):
        return draft, MAX_QUANTITY
    free_count = sum(slot.free_count for slot, _ in slots)
    if draft.quantity == 1 or phrase.has(Role.EACH):
        return draft, count or 1
    if (
        not count and mention.repeats_group and free_count <= 0
    ):  # "Two meals with a cola and a tea".
        part = cart.split_draft(draft, 1)
        cart.apply_modifiers(part, [_create_removal_of(slots)])
        return part, 1
    capacity = sum(slot.group.max_count or MAX_QUANTITY for slot, _ in slots)
    if count and count <= draft.quantity and (capacity == 1 or not slots[0][0].group.min_count):
        return cart.split_draft(draft, count), 1
    if count and count > capacity and count % draft.quantity == 0:
        return draft, count // draft.quantity
    return draft, count or 1


def _create_removal_of(slots: Sequence[SlotOption]) -> Modifier:
    name = slots[0][0].selection.selected[-1].option.local_name
    return Modifier(stem_phrase(name), "", ModifierKind.FOOD, Amount.NONE, quantity=1)
