"""The display name and composition of each line, option and food in a diet query."""

from collections.abc import Iterator

from actions.presenters.cards import format_line_title
from actions.presenters.suitability.findings import Subject, create_subject
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import DietCriteria, DietQuery, QueryKind
from restaurant.diet.composition import DishComposition, analyze_text
from restaurant.diet.words import get_word_keys
from restaurant.ordering.pricing import is_on_menu
from restaurant.service.diet import get_option_composition

_MAX_NAME_LENGTH = 60


def create_subjects(turn: TurnContext, query: DietQuery) -> list[Subject]:
    """Skips lines and options that have left the menu since `query` was stored."""
    lines = (line for line in query.lines if is_on_menu(line, turn.menu))
    subjects = [create_subject(turn, line, format_line_title(turn, line)) for line in lines]
    # In "is the pork biryani halal?", pork is assessed separately unless the biryani has it.
    keys = {key for subject in subjects for key in subject.composition.words}
    foods = (food for food in query.foods if not (keys and keys.issuperset(get_word_keys(food))))
    return [
        *subjects,
        *_create_option_subjects(turn, query),
        *(_create_food_subject(turn, food, query) for food in foods),
    ]


def _create_option_subjects(turn: TurnContext, query: DietQuery) -> Iterator[Subject]:
    options_by_name = {
        option.local_name: option
        for group in turn.menu.option_groups
        for option in group.options
        if (group.id, option.id) in query.options
    }
    for name, option in options_by_name.items():
        yield Subject(f"“{name}”", get_option_composition(turn.menu, option))


def _create_food_subject(turn: TurnContext, food: str, query: DietQuery) -> Subject:
    composition, restaurant = analyze_text(food), turn.selected_restaurant
    is_halal_query = query.kind is QueryKind.FOOD and query.concerns == DietCriteria(halal=True)
    if restaurant and is_halal_query and _is_plain_meat(composition):
        name = turn.render_response("utter_the_meat_here", meat=food, restaurant=restaurant.name)
        return Subject(name, composition)  # "Is the lamb halal?" means this restaurant's lamb.
    is_label = query.kind is QueryKind.LABEL or len(food) > _MAX_NAME_LENGTH
    name = turn.render_response("utter_that_label") if is_label else f"“{food}”"
    return Subject(name, composition, is_served_here=False)


def _is_plain_meat(composition: DishComposition) -> bool:
    kinds = {food.kind.name for food in composition.ingredients}
    is_qualified = any(" " in food.text for food in composition.ingredients)
    return bool(kinds) and kinds <= {"meat", "unnamed_meat"} and not is_qualified
