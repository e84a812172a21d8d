"""A menu: dishes, the groups of options that they offer, and promotions."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.ordering.money import Currency
from restaurant.text.locale import get_locale

TASTES = ("sweet", "salty", "sour", "bitter", "umami", "astringent")
NUTRIENTS = (
    "protein_g",
    "fat_g",
    "saturated_fat_g",
    "carbohydrate_g",
    "cholesterol_mg",
    "sodium_mg",
)


class Meal(StrEnum):
    BREAKFAST = "breakfast"
    LUNCH = "lunch"
    DINNER = "dinner"
    SNACK = "snack"


class DietTag(StrEnum):
    """The owner's claim about a dish. It never overrides an ingredient or an allergen."""

    VEGAN = "vegan"
    VEGETARIAN = "vegetarian"
    GLUTEN_FREE = "gluten_free"
    DAIRY_FREE = "dairy_free"
    NUT_FREE = "nut_free"


@dataclass(frozen=True, kw_only=True)
class MenuEntry:
    """A dish, an option or a group. Rules and diet checks use `name`; replies, `local_name`."""

    id: str
    name: str
    # By FIELD:LANGUAGE, as in OpenStreetMap: "name:ar", "description:fr" or "category:de".
    translations: dict[str, str] = field(default_factory=dict, hash=False)

    @property
    def local_name(self) -> str:
        return self.find_translation("name") or self.name

    def find_translation(self, field_name: str) -> str | None:
        """Returns `field_name` in the active locale's language, if the owner has translated it."""
        return (
            self.translations.get(f"{field_name}:{get_locale().code}")
            if self.translations
            else None
        )

    def list_names(self) -> list[str]:
        """Returns `name` and its translations."""
        return [self.name, *(v for k, v in self.translations.items() if k.startswith("name:"))]


@dataclass(frozen=True, kw_only=True)
class Food(MenuEntry):
    """The fields that `Dish` and `Option` share."""

    price: int = 0
    aliases: tuple[str, ...] = ()
    ingredients: tuple[str, ...] = ()
    allergens: frozenset[Allergen] | None = None  # None: not declared. Empty: declared free.
    may_contain: frozenset[Allergen] = frozenset()
    available: bool = True
    sold_out_until: datetime | None = None  # When `available` becomes true by itself.

    def __post_init__(self) -> None:
        if self.available and self.sold_out_until:
            object.__setattr__(self, "sold_out_until", None)


@dataclass(frozen=True, kw_only=True)
class Option(Food):
    """Its price is added to the dish's."""

    item: str = ""  # The id of the dish that this option is, if any.
    default: bool = False
    # Replaces `price` if the line also has the option whose id is the key.
    prices: dict[str, int] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, kw_only=True)
class OptionGroup(MenuEntry):
    """Read the limits as `min_count` and `max_count`, and set them with `replace_limits`."""

    options: tuple[Option, ...]
    multi: bool = False
    required: bool = False
    min: int = 0  # Set only above 1, which `required` expresses.
    max: int | None = None  # Set only above 1, which `not multi` expresses.
    free: int = 0  # The number of choices, cheapest first, that cost nothing.
    halves: bool = False

    @property
    def min_count(self) -> int:
        return self.min or int(self.required)

    @property
    def max_count(self) -> int | None:
        """None means unlimited."""
        return self.max if self.multi else 1

    @property
    def is_deal_slot(self) -> bool:
        """Whether it requires a choice among dishes."""
        return self.required and any(option.item for option in self.options)

    def replace_limits(self, min_count: int, max_count: int | None) -> OptionGroup:
        return replace(
            self,
            required=min_count > 0,
            multi=max_count != 1,
            min=0 if min_count == 1 else min_count,
            max=None if max_count == 1 else max_count,
        )


@dataclass(frozen=True, kw_only=True)
class Dish(Food):
    category: str = ""
    description: str = ""
    option_groups: tuple[str, ...] = ()
    meals: tuple[Meal, ...] = ()  # Empty if unspecified.
    tastes: tuple[float, ...] | None = None  # Shares that sum to 1, in the order of TASTES.
    tastes_estimated: bool = False
    nutrition: dict[str, float] = field(default_factory=dict, hash=False)  # Keys from NUTRIENTS.
    photo: str = ""  # The name of a stored photo.
    hours: str = ""  # When it is on sale, in the syntax of `Shop.hours`. Empty means always.
    diets: tuple[DietTag, ...] = ()

    @property
    def local_description(self) -> str:
        return self.find_translation("description") or self.description

    def list_texts(self) -> tuple[str, ...]:
        """Returns all that the menu says of the dish, in every language."""
        own_texts = (self.name, self.category, self.description, *self.aliases, *self.ingredients)
        return (*own_texts, *self.translations.values())


@dataclass(frozen=True, kw_only=True)
class Promotion:
    """A discount of either `percent` or `amount`. `name` is unique within a menu."""

    name: str
    percent: Decimal = Decimal(0)
    amount: int = 0
    code: str = ""  # Empty if it applies automatically.
    minimum: int = 0  # Of the subtotal, inclusive.
    items: tuple[str, ...] = ()  # Dish ids. Without these or `categories`, every line counts.
    categories: tuple[str, ...] = ()
    hours: str = ""
    expires: date | None = None  # The last valid day, in the shop's time zone.
    once_per_customer: bool = False


@dataclass(frozen=True, eq=False)
class Menu:
    """Compared by identity, so that it can key a cache."""

    currency: str
    dishes: tuple[Dish, ...] = ()
    option_groups: tuple[OptionGroup, ...] = ()
    halal: HalalEvidence = field(default_factory=HalalEvidence)
    promotions: tuple[Promotion, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "currency", Currency(self.currency))

    @cached_property
    def dish_by_id(self) -> dict[str, Dish]:
        return {dish.id: dish for dish in self.dishes}

    @cached_property
    def group_by_id(self) -> dict[str, OptionGroup]:
        return {group.id: group for group in self.option_groups}

    @cached_property
    def categories(self) -> dict[str, list[Dish]]:
        """In the owner's order. Dishes without a category are under the empty string."""
        categories: dict[str, list[Dish]] = {}
        for dish in self.dishes:
            categories.setdefault(dish.category, []).append(dish)
        return categories

    @cached_property
    def category_translations(self) -> dict[str, dict[str, str]]:
        """By category and language. The majority wins, as a moved dish may keep a stale one."""
        counts = Counter(
            (dish.category, key.removeprefix("category:"), text)
            for dish in self.dishes
            for key, text in dish.translations.items()
            if dish.category and key.startswith("category:")
        )
        translations: dict[str, dict[str, str]] = {}
        for (category, language, text), _ in counts.most_common():
            translations.setdefault(category, {}).setdefault(language, text)
        return translations

    def get_local_category(self, category: str) -> str:
        return self.category_translations.get(category, {}).get(get_locale().code, category)

    @cached_property
    def dishes_by_group(self) -> dict[str, list[Dish]]:
        """The dishes that offer each group, by its id."""
        dishes_by_group: dict[str, list[Dish]] = {group.id: [] for group in self.option_groups}
        for dish in self.dishes:
            for group_id in dish.option_groups:
                dishes_by_group[group_id].append(dish)
        return dishes_by_group

    @cached_property
    def has_defaults(self) -> bool:
        return any(option.default for group in self.option_groups for option in group.options)

    @cached_property
    def deal_ids(self) -> frozenset[str]:
        """The ids of the dishes that have other dishes as options."""
        groups = (g for g in self.option_groups if any(option.item for option in g.options))
        return frozenset(dish.id for group in groups for dish in self.dishes_by_group[group.id])

    @cached_property
    def deal_ids_by_dish(self) -> dict[str, list[str]]:
        """The ids of the deals that offer each dish, by its id."""
        deal_ids: dict[str, list[str]] = {}
        for deal in (dish for dish in self.dishes if dish.id in self.deal_ids):
            for dish_id in {dish.id for dish in self.list_option_dishes(deal)}:
                deal_ids.setdefault(dish_id, []).append(deal.id)
        return deal_ids

    @cached_property
    def dishes_with_halves(self) -> dict[str, Dish]:
        groups = (group for group in self.option_groups if group.halves)
        return {dish.id: dish for group in groups for dish in self.dishes_by_group[group.id]}

    @cached_property
    def has_option_rules(self) -> bool:
        """Whether a dish is a deal, or a group requires or counts its choices."""
        groups = self.option_groups
        return bool(self.deal_ids) or any(g.min_count or g.max or g.free for g in groups)

    def list_option_dishes(self, dish: Dish) -> list[Dish]:
        options = self.get_options(dish).values() if dish.id in self.deal_ids else ()
        return [self.dish_by_id[option.item] for option in options if option.item]

    @cached_property
    def deals(self) -> list[Dish]:
        slot_ids = {group.id for group in self.option_groups if group.is_deal_slot}
        return [dish for dish in self.dishes if not slot_ids.isdisjoint(dish.option_groups)]

    @cached_property
    def sold_out_ids(self) -> frozenset[str]:
        return frozenset(dish.id for dish in self.dishes if not dish.available)

    @cached_property
    def dishes_with_hours(self) -> list[Dish]:
        return [dish for dish in self.dishes if dish.hours]

    def get_option_dish(self, option: Option) -> Dish | None:
        return self.dish_by_id[option.item] if option.item else None

    def is_available(self, option: Option) -> bool:
        """False if `option` or its dish is marked sold out. Ignores stock counts and hours."""
        return option.available and (not option.item or self.dish_by_id[option.item].available)

    def get_option_groups(self, dish: Dish) -> list[OptionGroup]:
        return [self.group_by_id[group_id] for group_id in dish.option_groups]

    def get_options(self, dish: Dish) -> dict[str, Option]:
        """An option's id is unique among the groups of any one dish."""
        return {
            option.id: option for group in self.get_option_groups(dish) for option in group.options
        }
