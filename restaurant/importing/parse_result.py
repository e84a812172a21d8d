"""The result of parsing a menu file."""

from dataclasses import dataclass, field, fields

from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.importing.normalization import normalize_text
from restaurant.importing.option_ids import is_price_group
from restaurant.importing.translations import ALL_TRANSLATIONS
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup

DISH_FIELDS = frozenset(each.name for each in fields(Dish))

type OptionKey = tuple[str, str | None]


@dataclass
class Diagnostics:
    notes: list[str] = field(default_factory=list)  # How the file was interpreted.
    problems: list[str] = field(default_factory=list)  # What the owner should correct.


@dataclass
class ExplicitFields:
    """The fields that a file sets even if their value is the default, as by clearing them."""

    dishes: dict[str, frozenset[str]] = field(default_factory=dict)  # By id.
    options: dict[OptionKey, frozenset[str]] = field(default_factory=dict)  # And their groups.
    evidence: frozenset[str] = frozenset()
    has_promotions: bool = False  # The file lists every promotion, even if there is none.
    has_translations: bool = False  # Likewise for translations.

    @property
    def common(self) -> frozenset[str]:
        """The explicit fields of every dish, option and group."""
        return frozenset([ALL_TRANSLATIONS] if self.has_translations else [])


@dataclass(frozen=True)
class MenuParseResult:
    menu: Menu
    notes: tuple[str, ...]
    problems: tuple[str, ...]
    explicit_fields: ExplicitFields
    explicit_ids: frozenset[str]  # Dish ids that are the file's own, and not made from a name.
    export_id: str = ""  # Identifies the export that the file was edited from.
    skipped: tuple[str, ...] = ()  # The names of the dishes whose rows could not be used.
    guessed_price_column: str = ""  # Its name, if neither a heading nor a currency marks it.
    has_prices: bool = True  # False for a sheet that only adds details to existing dishes.

    def get_dish_fields(self, dish: Dish) -> frozenset[str]:
        """The fields that the file specifies. A merge leaves the others as they are."""
        specified = _find_nondefault_fields(dish, Dish(id="", name=""))
        if all(map(is_price_group, self.menu.get_option_groups(dish))):
            specified -= {"option_groups"}
        explicit = self.explicit_fields.dishes.get(dish.id, frozenset())
        return specified | explicit | self.explicit_fields.common | {"price"}

    def get_option_fields(self, group: OptionGroup, option: Option) -> frozenset[str]:
        """An option that is written in a dish's cell always specifies its price."""
        key = make_option_key(group.name, option.name)
        explicit = self.explicit_fields.options.get(key, frozenset({"price"}))
        specified = _find_nondefault_fields(option, Option(id="", name=""))
        return specified | explicit | self.explicit_fields.common

    def get_group_fields(self, group: OptionGroup) -> frozenset[str]:
        explicit = self.explicit_fields.options.get(make_option_key(group.name), frozenset())
        return explicit | self.explicit_fields.common

    def get_evidence_fields(self) -> list[str]:
        names = (each.name for each in fields(HalalEvidence))
        return [name for name in names if name in self.explicit_fields.evidence]


def make_option_key(group_name: str, option_name: str | None = None) -> OptionKey:
    """Without `option_name`, returns the key of the group itself."""
    return normalize_text(group_name), option_name and normalize_text(option_name)


def _find_nondefault_fields[F: (Dish, Option)](food: F, default: F) -> frozenset[str]:
    return frozenset(name for name, value in vars(food).items() if value != getattr(default, name))
