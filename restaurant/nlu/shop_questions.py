"""Recognises the topics of a question about the restaurant itself."""

from restaurant.dialogue.menu import ShopTopic, UnrecordedTopic
from restaurant.ordering.menu import Menu
from restaurant.text.matcher import Rule

TABLE_BOOKING = Rule("shop_questions.booking")
DETAILS_PURPOSE = Rule("shop_questions.details_purpose")


def find_topics[T: (ShopTopic, UnrecordedTopic)](text: str, topics: type[T]) -> tuple[T, ...]:
    return tuple(topic for topic in topics if Rule(f"shop_questions.{topic}").matches(text))


def is_shop_question(text: str, menu: Menu) -> bool:
    """Whether `text` has an unrecorded topic that no name on `menu` has, as "Meal Deal" does."""
    topics = set(find_topics(text, UnrecordedTopic))
    names = (f"{dish.name} {dish.category}" for dish in menu.dishes)
    return bool(topics) and all(topics.isdisjoint(find_topics(n, UnrecordedTopic)) for n in names)
