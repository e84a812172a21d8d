"""Splits a question about a dish into its aspect, its subject and its detail."""

from dataclasses import dataclass

from restaurant.dialogue.cart import ClarifyDrafts
from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.menu import DishAspect
from restaurant.nlu import mentions
from restaurant.nlu.diet.questions import split_container_and_content, strip_food_name
from restaurant.nlu.option_mentions import find_menu_options
from restaurant.nlu.recommendations.cue_tagger import tag_phrases
from restaurant.nlu.recommendations.queries import parse_recommendation_query
from restaurant.nlu.references import QUESTION_OPENER, has_pronoun
from restaurant.ordering.menu import Menu
from restaurant.search.lexicon import load_lexicon
from restaurant.text.matcher import Rule, RuleTable
from restaurant.text.tokenizer import stem_phrase, stem_word

_CUES = RuleTable("dish_aspects")
_CHOICES_QUESTION = Rule("cart.choices_question")
_COPULA_OPENER = Rule("dish_questions.copula_opener")
_MODAL_OPENER = Rule("dish_questions.modal_opener")
_KIND_QUESTIONS = (Rule("dish_questions.which_kind"), Rule("dish_questions.which_meat"))
_CONTENT = Rule("dish_questions.content")
_PARTS = Rule("dish_questions.parts")
_RESTAURANT = Rule("dish_questions.restaurant")
_MAX_COMPARED_DISHES = 4


@dataclass(frozen=True)
class DishQuestion:
    aspect: DishAspect
    subject: str  # The text that may name a dish or its options. Empty for the dish in focus.
    detail: str = ""  # The food, quality or option group that is asked about.
    asks_selection: bool = False  # "Which curries are mild?"


def split_dish_question(text: str, menu: Menu) -> DishQuestion:
    cues = [p.cue for p in tag_phrases(text, menu, _CUES) if p.cue not in ("stop", "comma")]
    groups = " ".join(mentions.find_group_names(text, menu))
    container, content = _split_content_question(text)
    if mentions.mentions_nutrition(text):
        return DishQuestion(DishAspect.NUTRITION, text)
    if "unrecorded" in cues:
        return DishQuestion(DishAspect.QUALITY, text, asks_selection="which" in cues)
    if "difference" in cues:
        return _split_comparison(text, cues, menu)
    if "portion" in cues:
        return DishQuestion(DishAspect.PORTION, text, groups)
    asks_surcharge = cues[-1:] == ["surcharge"] and not content and QUESTION_OPENER.match(text)
    if "price" in cues or asks_surcharge:
        return DishQuestion(DishAspect.PRICE, text, groups)
    if groups and "which" in cues:
        return DishQuestion(DishAspect.CHOICES, text, groups)
    if "stock" not in cues and (question := _split_kind_question(text)):
        return question
    if content:
        return DishQuestion(DishAspect.CONTENT, container, content)
    for aspect in (DishAspect.STOCK, DishAspect.INGREDIENTS, DishAspect.HEAT):
        if aspect in cues:
            return DishQuestion(aspect, text, groups, asks_selection="which" in cues)
    if (_COPULA_OPENER.match(text) and "opinion" not in cues) or _MODAL_OPENER.match(text):
        return _split_quality_question(text, menu)
    return DishQuestion(DishAspect.OVERVIEW, text, groups)


def is_dish_question(text: str, context: DialogueContext) -> bool:
    """Whether `text` is one of the questions that the classifier cannot recognise alone."""
    if not (context.selected_restaurant and QUESTION_OPENER.match(text)):
        return False
    menu, is_polar = context.menu, bool(_COPULA_OPENER.match(text))
    if _PARTS.matches(text) and _is_about_deal(text, context):
        return True
    question = split_dish_question(text, menu)
    match question.aspect:
        case _ if question.asks_selection:
            return compares_heat(question, context)
        case DishAspect.PRICE if is_polar:  # "Is the syrup free?"
            return bool(find_menu_options(text, menu) or mentions.find_group_names(text, menu))
        case DishAspect.KIND:
            return True
        case DishAspect.QUALITY if mentions.mentions_preparation(question.detail):
            return bool(mentions.find_question_subjects(question.subject, menu))
        case DishAspect.PORTION if is_polar and mentions.mentions_food(text, menu):
            return True
        case DishAspect.PORTION | DishAspect.HEAT | DishAspect.CONTENT if context.references.focus:
            return not question.subject or has_pronoun(question.subject, menu)
    return False


def asks_for_draft_choices(text: str, context: DialogueContext) -> bool:
    """Whether `text` asks for the possible answers to the open question about a pending draft."""
    is_open = isinstance(context.open_question, ClarifyDrafts) and bool(context.pending_drafts)
    return is_open and _CHOICES_QUESTION.matches(text)


def _is_about_deal(text: str, context: DialogueContext) -> bool:
    named = [
        d.id for each in mentions.find_question_subjects(text, context.menu) for d in each.dishes
    ]
    pending = [dish_id for draft in context.pending_drafts for dish_id in draft.dishes]
    return not context.menu.deal_ids.isdisjoint(named or [context.references.focus, *pending])


def compares_heat(question: DishQuestion, context: DialogueContext) -> bool:
    """Whether `question` asks which of a few shown dishes is milder or hotter."""
    shown_count = len(context.references.shown)
    if question.aspect is not DishAspect.HEAT or not 1 < shown_count <= _MAX_COMPARED_DISHES:
        return False
    query = parse_recommendation_query(question.subject, context.menu)
    return query.among and not query.names_dishes


def _split_content_question(text: str) -> tuple[str, str]:
    """Returns the dish and the food of "does the wrap have rice". The food is "" for other text."""
    if (match := _CONTENT.search(text)) and not _RESTAURANT.matches(match["container"]):
        return match["container"], strip_food_name(match["content"])
    container, content = split_container_and_content(text)
    if not stem_phrase(container) or _RESTAURANT.matches(f"{container} {content}"):
        return text, ""
    return container, strip_food_name(content)


def _split_kind_question(text: str) -> DishQuestion | None:
    lexicon = load_lexicon()
    for match in filter(None, (rule.search(text) for rule in _KIND_QUESTIONS)):
        food = match["food"].lower()
        is_food = stem_word(food) in lexicon.ingredients or stem_word(food) in lexicon.subtypes
        if is_food and lexicon.meats.issuperset(stem_phrase(match["meat"])):
            return DishQuestion(DishAspect.KIND, text[match.end :], food)
    return None


def _split_comparison(text: str, cues: list[str], menu: Menu) -> DishQuestion:
    """Options are compared by listing their group, and dishes by price or ingredients."""
    if groups := {offer.group.local_name for offer, _ in find_menu_options(text, menu).values()}:
        return DishQuestion(DishAspect.CHOICES, text, " ".join(sorted(groups)).lower())
    subject = text if mentions.mentions_food(text, menu) else ""
    return DishQuestion(DishAspect.PRICE if "price" in cues else DishAspect.INGREDIENTS, subject)


def _split_quality_question(text: str, menu: Menu) -> DishQuestion:
    """The text after the first dish's name is the quality, even if it names another dish."""
    if not (subjects := mentions.find_question_subjects(text, menu)):
        return DishQuestion(DishAspect.QUALITY, text, text)
    before, name, after = text.partition(subjects[0].text)
    return DishQuestion(DishAspect.QUALITY, before + name, after)
