"""Resolves a question about a dish to lines, options and foods."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from msgspec import structs

from restaurant.dialogue.cart import ShowCart, SkipEdit, SkipReason
from restaurant.dialogue.commands import Command, Segment
from restaurant.dialogue.drafts import IssueKind, LineDraft, ParseIssue
from restaurant.dialogue.menu import AskDish, DishAspect, OptionOffer, SubjectIssue
from restaurant.diet.words import get_word_keys
from restaurant.nlu import mentions, references
from restaurant.nlu.context import ParseContext
from restaurant.nlu.diet.questions import (
    is_allergen_name,
    split_container_and_content,
    strip_food_name,
)
from restaurant.nlu.dish_kinds import find_dish_ids_of_kind, find_dish_kind
from restaurant.nlu.dish_questions import (
    DishQuestion,
    asks_for_draft_choices,
    compares_heat,
    split_dish_question,
)
from restaurant.nlu.option_mentions import (
    apply_named_options,
    find_dish_options,
    find_menu_options,
    find_missing_option,
    find_named_groups,
    find_unoffered_options,
)
from restaurant.nlu.orders.parser import parse_order
from restaurant.nlu.parsers.diet_queries import create_allergen_query
from restaurant.nlu.parsers.menu import parse_menu_page, parse_shop_question
from restaurant.nlu.registry import ParseResult, register_parser
from restaurant.nlu.shop_questions import is_shop_question
from restaurant.ordering.cart import Line
from restaurant.ordering.menu import Menu
from restaurant.ordering.price_ranges import is_size_group
from restaurant.ordering.pricing import is_on_menu
from restaurant.search.dish_text import find_ingredients
from restaurant.text.matcher import Rule

_CONJUNCTION = Rule("dish_questions.conjunction")
_COMPARISON = Rule("dish_questions.comparison")
_ATTACHMENT = Rule("dish_questions.attachment")
_DEFINITE_ARTICLE = Rule("dish_questions.definite_article")
_PRICE_OF_THAT = Rule("dish_questions.price_of_that")
_DISH_ONLY_ASPECTS = (DishAspect.NUTRITION, DishAspect.PORTION, DishAspect.HEAT, DishAspect.CONTENT)
_MAX_MISSING_DISHES = 4


@register_parser(AskDish)
def parse_dish_question(text: str, context: ParseContext) -> ParseResult:
    menu = context.menu
    if asks_for_draft_choices(text, context):
        return _create_choices_query(context.pending_drafts[0], menu)
    if is_shop_question(text, menu):
        return parse_shop_question(text, context)
    if _asks_cart_total(text, context):
        return ShowCart()
    question, lines = _resolve_question(text, context)
    if question.aspect is DishAspect.CONTENT and _is_allergen(question.detail, menu):
        return _parse_allergen_question(text, question.detail, lines, context)
    command = _create_command(question, lines, menu)
    if not lines and (option_question := _parse_option_question(question, command, menu)):
        return option_question
    reports = (AskDish(missing_dishes=command.missing_dishes),) if command.missing_dishes else ()
    is_category = _covers_category(text, lines, menu)
    if question.asks_selection and question.aspect in (DishAspect.HEAT, DishAspect.QUALITY):
        is_named = mentions.find_question_subjects(text, menu) and not is_category
        if not (is_named or compares_heat(question, context)):
            return *reports, Segment(text, "recommend")
    if question.aspect.is_on_card and is_category:
        return *reports, parse_menu_page(question.subject, context)
    if lines or reports:
        return command
    if question.aspect is DishAspect.NUTRITION or (
        question.aspect is DishAspect.QUALITY and mentions.mentions_food(text, menu)
    ):
        return structs.replace(command, issue=SubjectIssue.GENERIC)
    if mentions.is_unrelated(text, menu):
        return SkipEdit(SkipReason.NOT_FOOD, text, reported_intent="out_of_scope")
    is_unnamed = references.is_anaphoric(question.subject, menu)
    issue = SubjectIssue.UNNAMED if is_unnamed else SubjectIssue.UNRECOGNIZED
    return structs.replace(command, issue=issue, unclear_text=text)


def _create_choices_query(draft: LineDraft, menu: Menu) -> AskDish:
    """Asks for the candidate dishes of `draft`, or for the required options of its one dish."""
    if not draft.is_resolved:
        return AskDish(DishAspect.PRICE, tuple(map(Line, draft.dishes)))
    groups = menu.get_option_groups(menu.dish_by_id[draft.dishes[0]])
    required_ids = frozenset(group.id for group in groups if group.required)
    return AskDish(DishAspect.CHOICES, (Line(draft.dishes[0]),), groups=required_ids)


def _asks_cart_total(text: str, context: ParseContext) -> bool:
    """After an edit, "how much is that?" may mean one line or all, and the cart shows both."""
    dish_ids = {line.dish_id for line in context.cart_lines}
    is_about_cart = context.references.focus in dish_ids and not context.last_query_intent
    return len(dish_ids) > 1 and is_about_cart and _PRICE_OF_THAT.matches(text)


def _resolve_question(text: str, context: ParseContext) -> tuple[DishQuestion, list[Line]]:
    """A follow-up repeats the last question with another dish, food or option."""
    menu, last = context.menu, context.state.browsing.last_question
    if not (last and (subject := references.find_follow_up_subject(text, context, last.intent))):
        question = split_dish_question(text, menu)
        return question, _find_lines(question, context)
    groups = " ".join(mentions.find_group_names(subject, menu))
    question = DishQuestion(last.aspect, subject, groups or last.detail, last.asks_selection)
    is_dish = any(mention.is_certain for mention in mentions.find_question_subjects(subject, menu))
    if last.aspect is DishAspect.CONTENT and not (is_dish and _DEFINITE_ARTICLE.matches(subject)):
        question = replace(question, subject="", detail=strip_food_name(subject))
    elif last.lines and not is_dish and find_menu_options(subject, menu):
        lines = (replace(line, quantity=1) for line in last.lines if is_on_menu(line, menu))
        return question, [apply_named_options(line, subject, menu) for line in lines]
    return question, _find_lines(question, context)


def _find_lines(question: DishQuestion, context: ParseContext) -> list[Line]:
    """Returns no lines if `question` is about options alone, or about nothing on the menu."""
    subject, menu = question.subject, context.menu
    named = mentions.find_question_subjects(subject, menu)
    if question.aspect is DishAspect.PRICE and (line := _parse_deal(subject, named, menu)):
        return [line]
    if question.aspect is DishAspect.PRICE and (line := _find_surcharge_line(subject, named, menu)):
        return [line]
    if not any(mention.is_certain for mention in named) and _is_about_options(question, menu):
        candidates = references.resolve_lines(subject, context)
        lines = [line for line in candidates if _is_option_target(line, question, menu)]
    elif named:
        lines = [line for mention in named for line in _create_lines(mention, question, context)]
    else:
        lines = _find_unnamed_lines(question, context)
    if len(named) <= 1 and question.aspect.is_on_card:
        lines = [apply_named_options(line, subject, menu) for line in lines]
    return list(dict.fromkeys(lines))


def _parse_deal(subject: str, named: Sequence[references.Mention], menu: Menu) -> Line | None:
    """Returns the one line of "the meal with rice and a cola", whose parts are no subjects."""
    if len(named) < 2 or not all(dish.id in menu.deal_ids for dish in named[0].dishes):
        return None
    parse = parse_order(subject[max(0, subject.find(named[0].text)) :], menu)
    lines = [*parse.lines, *(draft.line for draft in parse.drafts if draft.is_resolved)]
    is_one_line = len(lines) == 1 == len(parse.lines) + len(parse.drafts)
    return Line(lines[0].dish_id, named[0].quantity, lines[0].choices) if is_one_line else None


def _find_surcharge_line(text: str, named: list[references.Mention], menu: Menu) -> Line | None:
    """Returns the one dish whose options `text` prices: "a large than a small", "rice with it"."""
    if not named or len(named[-1].dishes) > 1:
        return None
    dish = named[-1].dishes[0]
    if _COMPARISON.matches(text):
        return Line(dish.id) if len(named) == 1 else None  # Its card lists every size.
    is_attached = len(named) == 2 and _ATTACHMENT.matches(text) and not _CONJUNCTION.matches(text)
    if is_attached and find_dish_options(named[0].text, dish, menu):
        return apply_named_options(Line(dish.id), named[0].text, menu)
    return None


def _is_about_options(question: DishQuestion, menu: Menu) -> bool:
    subject = question.subject
    is_dish_aspect = question.aspect in (*_DISH_ONLY_ASPECTS, DishAspect.KIND, DishAspect.QUALITY)
    if is_dish_aspect or mentions.find_categories(subject, menu):
        return False
    return bool(find_menu_options(subject, menu) or mentions.find_group_names(subject, menu))


def _is_option_target(line: Line, question: DishQuestion, menu: Menu) -> bool:
    """A size applies to the dish in focus, but "how much is bacon?" asks about the option alone."""
    subject, dish = question.subject, menu.dish_by_id[line.dish_id]
    groups = [offer.group for offer in find_dish_options(subject, dish, menu)]
    groups = groups or find_named_groups(question.detail, menu.get_option_groups(dish))
    is_attached = references.has_pronoun(subject, menu) or _ATTACHMENT.matches(subject)
    return is_attached or any(map(is_size_group, groups))


def _create_lines(
    mention: references.Mention, question: DishQuestion, context: ParseContext
) -> list[Line]:
    """A number is a quantity only in a question about price, and unless it is a size: 12 wings."""
    lines = []
    for dish in references.resolve_mention(mention, context):
        is_size = find_dish_options(str(mention.quantity), dish, context.menu)
        is_counted = question.aspect is DishAspect.PRICE and not is_size
        lines.append(Line(dish.id, mention.quantity if is_counted else 1, mention.choices))
    return lines


def _find_unnamed_lines(question: DishQuestion, context: ParseContext) -> list[Line]:
    subject, menu = question.subject, context.menu
    if find_dish_kind(subject, menu) and question.aspect.is_on_card:
        return list(map(Line, find_dish_ids_of_kind(subject, menu)))
    if mentions.find_missing_dishes(subject, menu):
        return []
    if mentions.find_categories(subject, menu) and (ids := find_dish_ids_of_kind(subject, menu)):
        return list(map(Line, ids))
    if dishes := mentions.find_dishes_with_food(subject, menu):
        return [Line(dish.id) for dish in dishes]
    if question.aspect is DishAspect.KIND and not references.has_pronoun(subject, menu):
        return [Line(dish.id) for dish in menu.dishes if find_ingredients(dish, question.detail)]
    if question.aspect in _DISH_ONLY_ASPECTS or references.is_anaphoric(subject, menu):
        lines = references.resolve_lines(subject, context)
        return [Line(line.dish_id, choices=line.choices) for line in lines]
    return []


def _create_command(question: DishQuestion, lines: list[Line], menu: Menu) -> AskDish:
    aspect, subject, detail = question.aspect, question.subject, question.detail
    dishes = [menu.dish_by_id[line.dish_id] for line in lines]
    offers = (offer for dish in dishes for offer in find_dish_options(detail, dish, menu))
    related = (d for mention in mentions.find_dish_mentions(detail, menu) for d in mention.dishes)
    is_kind = lines and find_dish_kind(subject, menu)
    missing = [] if is_kind else mentions.find_missing_dishes(subject, menu)[:_MAX_MISSING_DISHES]
    texts = {DishAspect.PRICE: subject, DishAspect.STOCK: subject, DishAspect.QUALITY: detail}
    option_text = texts.get(aspect, "") if len(dishes) == 1 else ""
    keywords = mentions.find_content_words(detail)
    if aspect is DishAspect.STOCK:
        keywords = mentions.find_qualifiers(subject, menu)
    return AskDish(
        aspect,
        tuple(lines),
        detail,
        keywords=keywords,
        groups=frozenset(group.id for group in find_named_groups(detail, menu.option_groups)),
        options=tuple(dict.fromkeys(offer.option.id for offer in offers)),
        related_dishes=tuple(dish.id for dish in related),
        missing_options=find_unoffered_options(option_text, dishes[0], menu) if option_text else (),
        missing_dishes=tuple(
            ParseIssue(IssueKind.NOT_ON_MENU, each.text, tuple(dish.id for dish in each.dishes))
            for each in missing
        ),
        asks_total=aspect is DishAspect.PRICE and _is_enumeration(subject, lines, menu),
        asks_selection=question.asks_selection,
    )


def _parse_option_question(question: DishQuestion, command: AskDish, menu: Menu) -> AskDish | None:
    """Returns None if `question` names neither an option nor a group of options."""
    missing_name = find_missing_option(question.subject, menu)
    named = find_menu_options(question.subject, menu).values()
    if named and not missing_name and question.aspect is not DishAspect.CHOICES:
        offers = (OptionOffer(o.option.id, tuple(d.id for d in dishes)) for o, dishes in named)
        return structs.replace(command, offers=tuple(offers), missing_dishes=())
    used_groups = {group.id: group for d in menu.dishes for group in menu.get_option_groups(d)}
    if not (groups := find_named_groups(missing_name or question.detail, used_groups.values())):
        return None
    return structs.replace(
        command,
        groups=frozenset(group.id for group in groups),
        missing_options=(missing_name,) if missing_name else (),
        missing_dishes=(),
    )


def _parse_allergen_question(
    text: str, allergen: str, lines: list[Line], context: ParseContext
) -> Command:
    """The diet's parser takes the forms that it knows. A dish in the cart is checked as ordered."""
    if not lines or split_container_and_content(text)[1]:
        return Segment(text, "ask_allergens")
    variants = (
        [line] if line.choices else references.get_ordered_lines(line.dish_id, context)
        for line in lines
    )
    return create_allergen_query(allergen, chain.from_iterable(variants))


def _is_allergen(food: str, menu: Menu) -> bool:
    """A dish's ingredients cannot answer for an allergen: the egg may be in the bun."""
    is_dish = any(mention.is_certain for mention in mentions.find_dish_mentions(food, menu))
    has_allergen = any(map(is_allergen_name, get_word_keys(food)))
    is_on_menu = is_dish or find_menu_options(food, menu)
    return is_allergen_name(food) or (has_allergen and not is_on_menu)


def _is_enumeration(subject: str, lines: list[Line], menu: Menu) -> bool:
    """Whether `subject` names each of `lines`, as "a soup and two teas" does."""
    is_list = _CONJUNCTION.matches(subject) and not _COMPARISON.matches(subject)
    return is_list and len(mentions.find_question_subjects(subject, menu)) == len(lines)


def _covers_category(text: str, lines: list[Line], menu: Menu) -> bool:
    categories = (menu.categories[name] for name in mentions.find_categories(text, menu))
    return len(lines) > 1 and any({Line(d.id) for d in dishes} <= {*lines} for dishes in categories)
