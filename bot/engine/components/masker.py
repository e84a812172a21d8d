"""The pipeline's tokenizer. It masks the menu, so that the classifier learns sentence shapes."""

from pathlib import Path

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from bot.engine.components.base import (
    IS_PLAIN_ORDER,
    MASKED_WORDS,
    TrainedComponent,
    current_segment,
)
from restaurant.nlu.masking import mask_menu_terms
from restaurant.nlu.orders.detection import is_plain_order
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=True)
class MenuMasker(TrainedComponent):
    """In training and `rasa test nlu`, the lookup tables replace a live menu."""

    _training_menu: Menu

    def restore(self, directory: Path) -> None:
        self._training_menu = msgspec.json.decode((directory / "menu.json").read_bytes(), type=Menu)

    def train(self, training_data: TrainingData) -> Resource:
        tables = {table["name"]: table["elements"] for table in training_data.lookup_tables}
        with self._storage.write_to(self._resource) as directory:
            (directory / "menu.json").write_bytes(
                msgspec.json.encode(_build_menu(tables), enc_hook=str)
            )
        return self._resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        for example in training_data.intent_examples:
            example.set(
                MASKED_WORDS, mask_menu_terms(example.get("text") or "", self._training_menu)
            )
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        menu = self._training_menu
        if active := current_segment.get(None):
            segment, context = active
            if segment.assigned_intent:
                return messages
            menu = context.menu
        for message in messages:
            message.set(MASKED_WORDS, mask_menu_terms(message.get("text"), menu))
            message.set(IS_PLAIN_ORDER, is_plain_order(message.get("text"), menu))
        return messages


def _build_menu(tables: dict[str, list[str]]) -> Menu:
    categories = tables["category"]
    options = tuple(Option(id=name, name=name) for name in tables["option"])
    dishes = tuple(
        Dish(
            id=name, name=name, category=categories[index % len(categories)], option_groups=("all",)
        )
        for index, name in enumerate(tables["dish"])
    )
    return Menu("USD", dishes, (OptionGroup(id="all", name="all", options=options, multi=True),))
