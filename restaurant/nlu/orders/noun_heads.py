"""Finds the spans of a clause that are dishes rather than modifiers.

Coleslaw is a modifier in "a burger with coleslaw", and a head in "a side of coleslaw".
"""

from collections.abc import Sequence

from restaurant.nlu import keywords
from restaurant.nlu.orders.compounds import ends_with_negation
from restaurant.nlu.orders.option_matcher import has_ingredient
from restaurant.nlu.orders.piece_counts import count_pieces
from restaurant.nlu.roles import LIST_SEPARATORS, Role
from restaurant.nlu.tagger import Span, get_span
from restaurant.ordering.menu import Dish
from restaurant.search.lexicon import load_lexicon
from restaurant.search.menu_index import MenuIndex
from restaurant.text.tokenizer import stem_phrase

GOVERNORS = (Role.WITH, Role.NOT, Role.EXTRA, Role.LIGHT, Role.UNIT)
MODIFIER_ROLES = (
    *(Role.NAME, Role.FOOD, Role.WORD, Role.MANNER, Role.SIZE, Role.PLAIN, Role.ORDINAL),
    *(Role.EXTRA, Role.LIGHT, Role.UNIT, Role.CONTAINER),
)
MAX_DISTANCE = 16  # In spans, from a determiner to its head. Keeps parsing linear.

_BETWEEN_COUNT_AND_NAME = (Role.SIZE, Role.WORD, Role.CONTAINER, Role.OF, Role.TIMES, Role.ONLY)
_COUNTS = (Role.ARTICLE, Role.NUMBER, Role.MORE)


def list_dishes(span: Span, index: MenuIndex) -> Sequence[Dish]:
    """Returns the dishes that `span` names, including the members of its category."""
    named = span.dishes.items if span.dishes else ()
    if not span.category or span.is_full_dish:
        return named
    members = index.menu.categories[span.category]
    if load_lexicon().is_drink_class(span.stems):  # Coffees are drinks too.
        return list(dict.fromkeys([*members, *index.drinks]))
    if span.is_vague or not named:
        return members
    if len(named) == 1 and _is_category_default(named[0], span):
        return named
    return [*members, *(dish for dish in named if dish.category != span.category)]


def _is_category_default(dish: Dish, span: Span) -> bool:
    """Whether `span` means `dish`, not its category: "rice" for the Pilau Rice."""
    plural = span.is_plural or load_lexicon().is_plural(span.category.lower())
    return not plural and stem_phrase(dish.local_name)[1:] in (span.stems, span.stems[1:])


def is_offered(
    span: Span, dishes: Sequence[Dish], index: MenuIndex, *, is_full: bool = False
) -> bool:
    found = (
        (index.find_options(dish, span.stems) for dish in dishes[:MAX_DISTANCE])
        if span.options
        else ()
    )
    return any(offers and (offers.is_full or not is_full) for offers in found)


def is_option_count(spans: Sequence[Span], position: int) -> bool:
    """Whether the number at `position` counts an option: "two sugars"."""
    following = get_span(spans, position + 1)
    if following.role in (Role.EXTRA, Role.MORE):
        following = get_span(spans, position + 2)
    if following.role == Role.UNIT:
        return True
    return following.is_food and following.stems[-1] in load_lexicon().countable_options


def find_heads(spans: Sequence[Span], host_dishes: Sequence[Dish], index: MenuIndex) -> set[int]:
    """Returns the heads' positions. Options before the first belong to `host_dishes`."""
    heads: set[int] = set()
    is_in_list = False  # Inside "with ..." or "without ...".
    for position, span in enumerate(spans):
        if span.slot:
            heads.add(position)
            host_dishes, is_in_list = list_dishes(span, index), False
        elif span.role in GOVERNORS:
            is_in_list = True
        elif (
            span.role in (*_COUNTS, Role.SIDE)
            and get_span(spans, position - 1).role not in GOVERNORS
        ) or span.role == Role.TO:
            is_in_list = False
        elif span.is_food or span.role == Role.WORD:
            dishes = list_dishes(span, index)
            if dishes and _is_dish(spans, position, is_in_list, host_dishes, index):
                is_part = is_offered(span, host_dishes, index)  # More of its options may follow.
                host_dishes = [*dishes, *host_dishes] if is_part else dishes
            elif dishes or not _is_unknown_dish(spans, position, is_in_list, host_dishes):
                continue
            if position - 1 in heads and _extends_name(spans[position - 1], span):
                heads.remove(position - 1)
            heads.add(position)
            is_in_list = False
    return heads


def _extends_name(name: Span, span: Span) -> bool:
    """Whether `span` continues `name` as one longer name: "lamb tikka balti"."""
    if span.is_full_name or not name.is_food:
        return False
    return name.is_full_name or span.is_vague or not (name.dishes and span.dishes)


def _is_dish(
    spans: Sequence[Span],
    position: int,
    is_in_list: bool,
    host_dishes: Sequence[Dish],
    index: MenuIndex,
) -> bool:
    before, after = get_span(spans, position - 1), get_span(spans, position + 1)
    span, determiner = spans[position], _find_determiner(spans, position)
    is_full = span.is_full_dish
    if determiner.role == Role.SIDE and (is_full or not span.options):
        return True
    if Role.CONTAINER in (before.role, before.cue) and span.is_full_name and not is_in_list:
        return True  # "And a tub of mint sauce".
    portion = get_span(spans, position - 1 - (before.role == Role.OF))
    if portion.options and count_pieces(portion.text) and not (span.options and before is portion):
        return True  # "4 pieces of chicken", but not "6 piece barbecue wings".
    if _names_option_group(spans, position, host_dishes, index):
        return False
    if ends_with_negation(spans[max(0, position - 2) : position]) and _is_short_name(span):
        # "No rings" refuses the Onion Rings, unless a dish in hand has them as an option.
        return not (span.options and is_offered(span, host_dishes, index, is_full=False))
    is_refused = position == 2 and spans[0].role == Role.NOT and before.role == Role.THE
    if is_refused and _is_head_noun(span) and not _is_part_of(span, host_dishes, index):
        return True  # "Nix the pickles" refuses the Fried Pickles.
    if span.options:
        # "With vanilla and espresso" is an espresso shot, if there is one, and no second drink.
        in_the_list = (
            is_in_list and determiner.role != Role.THE and (before.cue or before.role) != Role.SIZE
        )
        is_certain = is_full and not in_the_list
        if _describes_next_dish(spans, position, index, is_certain and not after.dishes):
            return False
        is_listed = is_in_list and before.role != Role.EXTRA
        is_separate = is_full and (
            determiner.role in _COUNTS
            or after.role == Role.ON_THE_SIDE
            or (not is_listed and _is_required_choice(span, host_dishes, index))
        )
        if not (is_separate and before.role != Role.UNIT) and is_offered(
            span, host_dishes, index, is_full=is_certain
        ):
            return False
        definite = determiner.role == Role.THE and (
            not is_in_list or _is_contrast(get_span(spans, position - 2))
        )
        if span.options.is_full and not is_full and not definite:
            return span.stems in load_lexicon().dishes
    if host_dishes and before.role in GOVERNORS and set(span.stems) <= load_lexicon().fillings:
        return _is_contrast(before) or (
            is_full and before.role == Role.NOT and host_dishes[0] in list_dishes(span, index)
        )
    if is_full or not span.is_vague:
        return True
    follows_option = before.is_full_name and not (is_in_list or span.options or after.dishes)
    if follows_option and is_offered(before, list_dishes(span, index), index):
        return True  # "A 10 inch pepperoni".
    if after.is_food:
        return False
    if _is_option_target(spans, position, host_dishes):
        return True
    if span.category or (
        determiner.role == Role.THE and before.role not in GOVERNORS and not is_in_list
    ):
        return True
    if _is_contrast(before) or (
        determiner.role == Role.THE and _is_contrast(get_span(spans, position - 2))
    ):
        return True
    is_food = any(word in load_lexicon().ingredients for word in span.stems)
    alone = before.role in (Role.STOP, Role.TO, Role.INSTEAD_OF) and after.role != Role.WORD
    if before.role in LIST_SEPARATORS and not is_in_list:
        return is_food and after.role != Role.WORD
    return not is_in_list and (
        determiner.role in _COUNTS or alone or (determiner.role == Role.STOP and is_food)
    )


def _is_option_target(spans: Sequence[Span], position: int, host_dishes: Sequence[Dish]) -> bool:
    """True for "mint sauce on the lamb", unless the lamb is a part of the dish in hand."""
    marker, determiner = get_span(spans, position - 2), get_span(spans, position - 1)
    if marker.text not in keywords.LOCATIVE or determiner.role != Role.THE or not host_dishes:
        return False
    span, host = spans[position], host_dishes[0]
    is_named = span.dishes is not None and host in span.dishes.items
    is_new_item = any(s.is_full_dish for s in spans[max(0, position - MAX_DISTANCE) : position])
    return not is_new_item and (is_named or not has_ingredient(host, span.stems))


def _is_required_choice(span: Span, dishes: Sequence[Dish], index: MenuIndex) -> bool:
    """Whether `span` is, say, a meal's side. Only the cart tells if that is still to be chosen."""
    matches = filter(None, (index.find_options(d, span.stems) for d in dishes[:MAX_DISTANCE]))
    return any(m.items[0].group.required and not m.items[0].group.multi for m in matches)


def _names_option_group(
    spans: Sequence[Span], position: int, host_dishes: Sequence[Dish], index: MenuIndex
) -> bool:
    """Whether a span and its unit name a group of `host_dishes`: "a shot of espresso"."""
    neighbours = (get_span(spans, position - 1), get_span(spans, position + 1))
    units = [span.stems[0] for span in neighbours if Role.UNIT in (span.role, span.cue)]
    name = (*(token.stem for token in spans[position].tokens), *units)
    found = index.groups.find(name) if name[1:] else None
    return found is not None and any(found.items[0].id in d.option_groups for d in host_dishes)


def _is_short_name(span: Span) -> bool:
    """Whether `span` is the last word of a dish's name, and not an ingredient."""
    lexicon = load_lexicon()
    is_common = span.stems in lexicon.foods or span.stems[0] in lexicon.preparations
    return not is_common and _is_head_noun(span)


def _is_part_of(span: Span, dishes: Sequence[Dish], index: MenuIndex) -> bool:
    return is_offered(span, dishes, index) or any(has_ingredient(d, span.stems) for d in dishes)


def _is_head_noun(span: Span) -> bool:
    dishes = span.dishes.items if span.dishes else ()
    return any(stem_phrase(dish.local_name)[-1:] == span.stems for dish in dishes)


def _is_contrast(span: Span) -> bool:
    return span.role == Role.NOT and span.text in keywords.CONTRASTIVE_NEGATION


def _find_determiner(spans: Sequence[Span], position: int) -> Span:
    """Returns the span that precedes the adjectives of the span at `position`."""
    start = position - 1
    while position - start < MAX_DISTANCE and _is_adjective(get_span(spans, start)):
        start -= 1
    return get_span(spans, start)


def _is_adjective(span: Span) -> bool:
    is_option = span.is_full_name and not span.dishes  # Not an amount, then: "two double classics".
    return (span.cue or span.role) in _BETWEEN_COUNT_AND_NAME or (
        is_option and span.cue == Role.EXTRA
    )


def _describes_next_dish(
    spans: Sequence[Span], position: int, index: MenuIndex, is_full: bool
) -> bool:
    for later in spans[position + 1 : position + MAX_DISTANCE]:
        if later.dishes and is_offered(spans[position], later.dishes.items, index, is_full=is_full):
            return later.dishes.is_full or not later.is_full_name
        if later.role not in (*MODIFIER_ROLES, *LIST_SEPARATORS) or (
            later.dishes and not later.options
        ):
            break
    return False


def _is_unknown_dish(
    spans: Sequence[Span], position: int, is_in_list: bool, host_dishes: Sequence[Dish]
) -> bool:
    """Whether the span at `position` requests a dish that is not on the menu."""
    lexicon = load_lexicon()
    span, after = spans[position], get_span(spans, position + 1)
    if span.options and (span.options.is_full or span.stems not in lexicon.dishes or is_in_list):
        return False
    if span.stems[0] in lexicon.servings and get_span(spans, position - 1).is_full_name:
        return False  # A "burger meal" is at least a burger.
    if host_dishes and span.stems[-1] in lexicon.countable_options & lexicon.for_drinks:
        return False  # "Two sugars".
    if span.stems in lexicon.dishes:
        return not (is_in_list and span.stems[0] in lexicon.base_options) and not (
            after.dishes and after.is_full_name
        )
    if (
        is_in_list
        or after.role in (*MODIFIER_ROLES, Role.ONES)
        or span.stems[0] in lexicon.function_words
        or span.stems[0] in lexicon.small_talk
    ):
        return False
    start = position
    while position - start < MAX_DISTANCE and get_span(spans, start - 1).role in (
        Role.WORD,
        Role.FOOD,
    ):
        start -= 1
    determiner = _find_determiner(spans, start)
    if determiner.role in _COUNTS:
        return (
            get_span(spans, start - 2).role not in (Role.TO, Role.WORD, Role.THE)
            and span.stems[0].isalpha()
        )
    unfamiliar = (
        span.stems[0] not in lexicon.common_words and len(span.text) > 3 and span.text.isalpha()
    )
    alone = get_span(spans, position - 1).role in (Role.AND, Role.STOP, Role.SOME, Role.SIZE)
    return span.role == Role.WORD and unfamiliar and alone
