"""The wording of answers about a dish. Where the menu has no data, the answer says so."""

from collections.abc import Sequence

from actions.presenters.cards import format_line_price, format_line_title
from actions.presenters.cart import format_option_title
from actions.presenters.options import describe_group, format_group_options, format_surcharge
from actions.turn import TurnContext
from restaurant.dialogue.menu import AskDish, DishAspect
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.menu import OptionGroup
from restaurant.ordering.price_ranges import (
    compute_minimum_price,
    find_unselected_price_groups,
    is_size_group,
)
from restaurant.search import dish_text
from restaurant.search.lexicon import load_lexicon
from restaurant.service.recommendations.features import get_dish_features
from restaurant.service.recommendations.filters import SPICY_THRESHOLD
from restaurant.text.formatting import format_alternatives, format_list
from restaurant.text.tokenizer import stem_phrase


def describe_line(turn: TurnContext, line: Line, question: AskDish) -> list[str]:
    return _DishPresenter(turn, line, question).describe_aspect()


def describe_lines(turn: TurnContext, lines: Sequence[Line], question: AskDish) -> list[str]:
    """An answer that is the same for several of `lines` is given once."""
    answers: dict[str, tuple[list[str], list[str]]] = {}
    for line in lines:
        name = turn.menu.dish_by_id[line.dish_id].local_name
        rows = describe_line(turn, line, question)
        answers.setdefault("\n".join(rows).replace(name, ""), (rows, []))[1].append(name)
    for rows, (_, *other_names) in answers.values():
        if other_names:
            rows.append(turn.render_response("utter_same_for", dishes=format_list(other_names)))
    return [row for rows, _ in answers.values() for row in rows]


class _DishPresenter:
    def __init__(self, turn: TurnContext, line: Line, question: AskDish) -> None:
        self.turn, self.line, self.question = turn, line, question
        self.dish = turn.menu.dish_by_id[line.dish_id]
        self.groups = turn.menu.get_option_groups(self.dish)
        self.asked_groups = [group for group in self.groups if group.id in question.groups]
        options = turn.menu.get_options(self.dish)
        self.asked_options = [options[each] for each in question.options if each in options]
        self.title, self.price = format_line_title(turn, line), format_line_price(turn, line)

    def describe_aspect(self) -> list[str]:
        if self.question.missing_options:
            names = format_alternatives(self.question.missing_options)
            return self._render("utter_option_not_offered", options=names) + self._describe_price()
        return {
            DishAspect.OVERVIEW: self._describe_overview,
            DishAspect.NUTRITION: self._describe_nutrition,
            DishAspect.PRICE: self._describe_price,
            DishAspect.PORTION: self._describe_portion,
            DishAspect.HEAT: self._describe_heat,
            DishAspect.STOCK: self._describe_stock,
            DishAspect.INGREDIENTS: self._describe_ingredients,
            DishAspect.CHOICES: self._describe_choices,
            DishAspect.CONTENT: self._describe_content,
            DishAspect.KIND: self._describe_kind,
            DishAspect.QUALITY: self._describe_quality,
        }[self.question.aspect]()

    def _describe_overview(self) -> list[str]:
        sentences = self._render("utter_dish_price", dish=self.title, price=self.price)
        if ingredients := format_list(self.dish.ingredients):
            sentences += self._render("utter_dish_ingredients", ingredients=ingredients)
        elif not (self.dish.local_description or self.dish.id in self.turn.menu.deal_ids):
            sentences += self._render("utter_dish_no_ingredients")
        return [" ".join(sentences), *(describe_group(self.turn, group) for group in self.groups)]

    def _describe_nutrition(self) -> list[str]:
        figures = [
            self.turn.render_response(
                "utter_nutrient",
                amount=f"{amount:g}",
                unit=key.rpartition("_")[2],
                nutrient=self.turn.render_response(f"utter_nutrient_{key}"),
            )
            for key, amount in self.dish.nutrition.items()
        ]
        if not figures:
            return self._render("utter_no_nutrition")
        rows = self._render("utter_nutrition", figures=format_list(figures))
        return rows + self._render("utter_no_other_nutrition")

    def _describe_price(self) -> list[str]:
        line, price = self.line, self.price
        if (count := line.quantity) > 1:
            return self._render("utter_price_of_several", count=count, dish=self.title, price=price)
        unselected = find_unselected_price_groups(line, self.turn.menu)
        if len(unselected) == 1:
            price = self._format_prices(line, unselected[0])
        rows = self._render("utter_dish_price", dish=self.title, price=price)
        if line.choices or self.question.missing_options:
            return rows
        return rows + [
            describe_group(self.turn, g) for g in self.asked_groups if g not in unselected
        ]

    def _describe_portion(self) -> list[str]:
        """A size such as "6 pieces" states the amount, but "Large" does not."""
        sizes = list(filter(is_size_group, self.groups))
        rows = self._describe_groups(sizes)
        for text in filter(dish_text.describes_portion, (self.dish.description, self.dish.name)):
            return self._render("utter_menu_says", text=text) + rows
        is_counted = any(dish_text.has_number(o.name) for group in sizes for o in group.options)
        if is_counted or (sizes and self.question.detail):
            return rows
        return self._render("utter_portion_untold" if sizes else "utter_one_size_untold") + rows

    def _describe_heat(self) -> list[str]:
        if groups := list(filter(dish_text.is_heat_group, self.groups)):
            return self._describe_groups(groups[:1])
        if dish_text.describes_heat(self.dish.description):
            return self._quote_description()
        features = get_dish_features(self.turn.menu)
        if heat := features.heat[features.index_by_id[self.dish.id]]:
            return self._render("utter_heat_hot" if heat >= SPICY_THRESHOLD else "utter_heat_warm")
        return self._render("utter_heat_mild" if self.dish.ingredients else "utter_heat_untold")

    def _describe_stock(self) -> list[str]:
        """A question about an iced mocha must not get a yes for a hot one."""
        dish = self.dish
        stems = stem_phrase(
            " ".join([self.title, dish.category, dish.local_description, *dish.aliases])
        )
        is_as_asked = self.question.keywords.issubset(stems)
        response = "utter_dish_stocked" if is_as_asked else "utter_dish_only"
        return self._render(response, dish=self.title, price=self.price)

    def _describe_ingredients(self) -> list[str]:
        if self.dish.id in self.turn.menu.deal_ids:
            return self._describe_parts()
        if self.dish.local_description and not self.dish.ingredients:
            return self._quote_description()
        response = "utter_made_with" if self.dish.ingredients else "utter_ingredients_unlisted"
        return self._render(response, ingredients=format_list(self.dish.ingredients))

    def _describe_parts(self) -> list[str]:
        rows = self._quote_description() if self.dish.local_description else []
        if self.dish.ingredients:
            rows += self._render("utter_made_with", ingredients=format_list(self.dish.ingredients))
        rows += self._render("utter_deal_includes")
        return rows + [describe_group(self.turn, group) for group in self.groups]

    def _describe_choices(self) -> list[str]:
        if self.asked_groups:
            return self._describe_groups(self.asked_groups)
        if dish_text.find_ingredients(self.dish, self.question.detail) or self._is_in_description():
            return self._describe_kind()  # "What sauce is on it?"
        return self._render("utter_no_such_choice", group=self.question.detail)

    def _describe_content(self) -> list[str]:
        dish, food, dish_by_id = self.dish, self.question.detail, self.turn.menu.dish_by_id
        if ingredients := dish_text.find_ingredients(dish, food):
            return self._list_ingredients(ingredients)
        if self._is_in_description():
            return self._quote_description()
        if defaults := [option.local_name for option in self.asked_options if option.default]:
            return self._render("utter_included_by_default", options=format_list(defaults))
        parts = {option for option in self.asked_options if option.item}
        if groups := [g for g in self.groups if not parts.isdisjoint(g.options)]:
            return self._describe_groups(groups[:1])
        if titles := [format_option_title(self.turn, option) for option in self.asked_options]:
            return self._render("utter_only_as_option", options=format_list(titles))
        if self.asked_groups:
            return self._describe_groups(self.asked_groups)
        if dish.id in self.turn.menu.deal_ids:
            return self._describe_food_in_parts(food)
        rows = self._render("utter_not_said_to_come_with", food=food)
        if names := [
            dish_by_id[d].local_name for d in self.question.related_dishes if d != dish.id
        ]:
            return rows + self._render("utter_sold_apart", dishes=format_alternatives(names))
        if stem_phrase(food) in load_lexicon().dishes:
            return rows
        response = "utter_food_absent" if dish.ingredients else "utter_food_unknown"
        return self._render(response, subject=dish.local_name, food=food)

    def _describe_food_in_parts(self, food: str) -> list[str]:
        """A deal lacks `food` only if all of its possible parts do."""
        rows = []
        for part in dict.fromkeys(self.turn.menu.list_option_dishes(self.dish)):
            if foods := format_list(dish_text.find_ingredients(part, food)):
                rows += self._render("utter_food_listed", subject=part.local_name, foods=foods)
        return (
            rows or self._render("utter_not_said_to_come_with", food=food) + self._describe_parts()
        )

    def _describe_kind(self) -> list[str]:
        food = self.question.detail
        ingredients = dish_text.find_ingredients(self.dish, food)
        if specific := [each for each in ingredients if stem_phrase(each) != stem_phrase(food)]:
            return self._list_ingredients(specific)
        if ingredients:
            return self._render("utter_kind_untold", food=food)
        return self._describe_content()

    def _describe_quality(self) -> list[str]:
        dish = self.dish
        stems = self.question.keywords.difference(stem_phrase(dish.local_name))
        if stems.intersection(stem_phrase(dish.local_description)):
            return self._quote_description()
        if ingredients := [each for each in dish.ingredients if stems & {*stem_phrase(each)}]:
            return self._list_ingredients(ingredients)
        if not self.asked_options:
            return self._render("utter_untold")
        name = self.asked_options[0].local_name
        price = format_surcharge(self.turn, self.asked_options[0])
        return self._render(
            "utter_option_offered", dishes=dish.local_name, option=name, price=price
        )

    def _describe_groups(self, groups: Sequence[OptionGroup]) -> list[str]:
        rows = []
        for group in groups:
            if is_size_group(group):
                prices = self._format_prices(Line(self.dish.id), group)
                rows += self._render("utter_dish_price", price=prices)
            else:
                options = format_group_options(self.turn, group)
                rows += self._render("utter_dish_choices", options=options)
        return rows

    def _format_prices(self, line: Line, group: OptionGroup) -> str:
        """Returns the price of `line` with each option of `group`."""
        prices = []
        for option in group.options:
            variant = Line(line.dish_id, choices=line.choices | {Choice(option.id)})
            price = self.turn.format_money(compute_minimum_price(variant, self.turn.menu))
            prices += self._render("utter_price_with_option", price=price, option=option.local_name)
        return format_alternatives(prices)

    def _is_in_description(self) -> bool:
        keywords = self.question.keywords
        return bool(keywords) and keywords.issubset(stem_phrase(self.dish.local_description))

    def _quote_description(self) -> list[str]:
        return self._render("utter_menu_says", text=self.dish.local_description)

    def _list_ingredients(self, names: Sequence[str]) -> list[str]:
        return self._render(
            "utter_food_listed", subject=self.dish.local_name, foods=format_list(names)
        )

    def _render(self, response: str, **values: object) -> list[str]:
        """Returns one row. The placeholder `dish` defaults to the dish's name."""
        return [self.turn.render_response(response, **{"dish": self.dish.local_name} | values)]
