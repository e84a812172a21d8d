"""Parses Sufra's JSON menu format. Any invalid entry rejects the whole file."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

import msgspec

from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing import field_validation, halal_evidence
from restaurant.importing.json_limits import check_json_limits
from restaurant.importing.menu_json_schema import (
    GroupEntry,
    ItemEntry,
    MenuDocument,
    OptionEntry,
    PromotionEntry,
)
from restaurant.importing.menu_validation import (
    list_dangling_references,
    validate_group_rules,
    validate_menu,
    validate_promotion,
)
from restaurant.importing.normalization import IdGenerator, collapse_lines, quote_text
from restaurant.importing.option_ids import deduplicate_option_ids
from restaurant.importing.parse_result import (
    Diagnostics,
    ExplicitFields,
    MenuParseResult,
    make_option_key,
)
from restaurant.ordering.menu import (
    NUTRIENTS,
    TASTES,
    Dish,
    Menu,
    Option,
    OptionGroup,
    Promotion,
)
from restaurant.ordering.money import parse_currency_code, to_minor_units

MAX_GROUPS = 80_000
_MAX_ERRORS = 10
# An export omits these if they are empty, so omitting one clears it.
_OPTION_RULES = frozenset({"item", "default", "prices"})
_DISH_RULES = frozenset({"hours", "diets"})


def parse_menu_json(
    text: str, filename: str, currency: str | None, default_currency: str | None
) -> MenuParseResult:
    diagnostics = Diagnostics()
    parser = _JsonMenuParser("", diagnostics)
    document = parser.convert_entry(_decode_document(text, filename), MenuDocument)
    parser.currency = _resolve_currency(document.currency, currency, default_currency)
    if not 0 < len(document.items) <= field_validation.MAX_DISHES:
        raise UserFacingError(f"{filename} needs from 1 to {field_validation.MAX_DISHES:,} items.")
    groups = parser.parse_list(document.option_groups, "Option group", parser.parse_group)
    parser.group_ids = {group.id for group in groups}
    dishes = [] if parser.errors else parser.parse_list(document.items, "Item", parser.parse_dish)
    promotions = parser.parse_entries(
        document.promotions or [], "Promotion", parser.parse_promotion
    )
    if parser.errors:
        raise UserFacingError(
            "\n".join([f"{filename} was not imported.", *parser.errors[:_MAX_ERRORS]])
        )
    if parser.unknown_keys:
        keys = ", ".join(map(quote_text, sorted(parser.unknown_keys)[:20]))
        diagnostics.problems.append(
            f"These fields are not part of the format and were left: {keys}."
        )
    halal = {key: str(value) for key, value in document.halal.items() if value is not None}
    evidence = halal_evidence.update_evidence(HalalEvidence(), halal)
    menu = Menu(parser.currency, tuple(dishes), tuple(groups), evidence, tuple(promotions))
    diagnostics.problems += list_dangling_references(validate_menu(menu))
    parser.explicit_fields.has_promotions = document.promotions is not None or bool(
        document.export_id
    )
    parser.explicit_fields.has_translations = bool(document.export_id)
    parser.explicit_fields.evidence = frozenset(halal)
    parser.explicit_fields.dishes = {
        dish.id: _find_explicit_fields(item) | (_DISH_RULES if document.export_id else frozenset())
        for dish, item in zip(dishes, document.items, strict=True)
    }
    return MenuParseResult(
        deduplicate_option_ids(menu, diagnostics.notes),
        tuple(diagnostics.notes),
        tuple(diagnostics.problems),
        parser.explicit_fields,
        explicit_ids=frozenset(_normalize_id(item.get("id") or "") for item in document.items),
        export_id=document.export_id,
    )


@dataclass
class _JsonMenuParser:
    currency: str
    diagnostics: Diagnostics
    group_ids: set[str] = field(default_factory=set)
    errors: list[str] = field(default_factory=list)
    unknown_keys: set[str] = field(default_factory=set)
    explicit_fields: ExplicitFields = field(default_factory=ExplicitFields)

    def parse_entries(
        self, entries: list[Any], kind: str, parse: Callable[[Any, str], Any]
    ) -> list[Any]:
        """Failures are appended to `self.errors`."""
        values = []
        for number, entry in enumerate(entries, 1):
            name = isinstance(entry, dict) and (entry.get("name") or entry.get("id"))
            source_location = f"{kind} {number}" + (f" {quote_text(name)}" if name else "")
            try:
                values.append(parse(entry, source_location))
            except UserFacingError as error:
                self.errors.append(f"{source_location}: {error}")
        return values

    def parse_list(
        self, entries: list[Any], kind: str, parse: Callable[[Any, str], Any]
    ) -> list[Any]:
        """As `parse_entries`, and generates missing ids."""
        values = self.parse_entries(entries, kind, parse)
        id_counts = Counter(value.id for value in values if value.id)
        self.errors += [
            f"{kind}: the id {quote_text(entry_id)} is used {n} times."
            for entry_id, n in id_counts.items()
            if n > 1
        ]
        ids = IdGenerator(id_counts)
        return [
            value if value.id else replace(value, id=ids.generate_id(value.name))
            for value in values
        ]

    def convert_entry[T](self, entry: Any, kind: type[T]) -> T:
        if isinstance(entry, dict):
            self.unknown_keys |= entry.keys() - kind.__struct_fields__  # type: ignore[attr-defined]
            entry = {key: value for key, value in entry.items() if value is not None}
        try:
            return msgspec.convert(entry, kind, strict=False)
        except msgspec.ValidationError as error:
            message, _, path = str(error).partition(" - at `$.")
            raise UserFacingError(
                f"{path.rstrip('`')}: {message}." if path else f"{message}."
            ) from None

    def parse_group(self, entry: Any, source_location: str) -> OptionGroup:
        group = self.convert_entry(entry, GroupEntry)
        if not 0 < len(group.options) <= field_validation.MAX_OPTIONS:
            raise UserFacingError(
                f"options: There must be from 1 to {field_validation.MAX_OPTIONS}."
            )
        name = collapse_lines(group.name or str(group.id))[: field_validation.MAX_NAME_LENGTH]
        options = self.parse_list(group.options, f"{source_location}, option", self.parse_option)
        for option, source in zip(options, () if self.errors else group.options, strict=False):
            key = make_option_key(name, option.name)
            self.explicit_fields.options[key] = _find_explicit_fields(source) | _OPTION_RULES
        self.explicit_fields.options[make_option_key(name)] = frozenset(group.translations)
        min_count = int(group.required) if group.min is None else group.min
        max_count = group.max if group.max is not None or group.multi or min_count > 1 else 1
        parsed = OptionGroup(
            id=_normalize_id(group.id),
            name=name,
            translations=field_validation.validate_group_translations(group.translations),
            options=tuple(options),
            free=group.free,
            halves=group.halves,
        ).replace_limits(min_count, max_count)
        validate_group_rules(parsed)
        return parsed

    def parse_option(self, entry: Any, source_location: str) -> Option:
        option = self.convert_entry(entry, OptionEntry)
        return field_validation.validate_food(
            Option(
                **self._parse_food(option, source_location),
                item=_normalize_id(option.item),
                default=option.default,
                prices={id: self._parse_money("prices", p) for id, p in option.prices.items()},
            )
        )

    def parse_promotion(self, entry: Any, source_location: str) -> Promotion:
        promotion = self.convert_entry(entry, PromotionEntry)
        values: dict[str, Any] = msgspec.structs.asdict(promotion) | {
            "amount": self._parse_money("amount", promotion.amount),
            "minimum": self._parse_money("minimum", promotion.minimum),
            "items": tuple(map(_normalize_id, promotion.items)),
            "categories": tuple(promotion.categories),
        }
        return validate_promotion(Promotion(**values))

    def parse_dish(self, entry: Any, source_location: str) -> Dish:
        item = self.convert_entry(entry, ItemEntry)
        groups = tuple(dict.fromkeys(map(_normalize_id, item.option_groups)))
        if missing := [group for group in groups if group not in self.group_ids]:
            raise UserFacingError(
                f"option_groups: There is no group with the id {quote_text(missing[0])}."
            )
        with prefix_errors("tastes"):
            tastes = self._parse_numbers(item.tastes, TASTES)
            shares = field_validation.normalize_tastes([tastes.get(name, 0) for name in TASTES])
        food_fields = self._parse_food(item, source_location)
        with prefix_errors("meals"):
            meals = field_validation.parse_meals(item.meals)
        with prefix_errors("nutrition"):
            nutrition = self._parse_numbers(item.nutrition, NUTRIENTS)
        dish = Dish(
            **food_fields,
            category=item.category,
            description=item.description,
            hours=item.hours,
            diets=tuple(item.diets),
            option_groups=groups,
            meals=meals,
            tastes=None if item.tastes_estimated else shares,
            nutrition=nutrition,
        )
        return field_validation.validate_dish(dish)

    def _parse_food(self, food: OptionEntry | ItemEntry, source_location: str) -> dict[str, Any]:
        contains = None if food.allergens is None else ", ".join(food.allergens)
        allergens, may_contain = field_validation.parse_allergen_declaration(
            contains, ", ".join(food.may_contain), self.diagnostics.problems, source_location
        )
        return {
            "id": _normalize_id(food.id),
            "name": food.name,
            "price": self._parse_money("price", food.price),
            "available": food.available,
            "translations": food.translations,
            "aliases": tuple(food.aliases),
            "ingredients": tuple(food.ingredients),
            "allergens": allergens,
            "may_contain": may_contain,
        }

    def _parse_money(self, field_name: str, amount: Decimal) -> int:
        with prefix_errors(field_name):
            return to_minor_units(amount, self.currency)

    def _parse_numbers(self, values: dict[str, Any], known: tuple[str, ...]) -> dict[str, float]:
        self.unknown_keys |= values.keys() - known
        try:
            return {key: float(values[key]) for key in known if values.get(key) is not None}
        except TypeError, ValueError, OverflowError:
            raise UserFacingError("Each value must be a number.") from None


def _find_explicit_fields(food: dict[str, Any]) -> frozenset[str]:
    """Always includes `allergens`, because omitting it means "not declared"."""
    names = {name for name, value in food.items() if value is not None} | {"allergens"}
    names.update(food.get("translations") or ())  # An empty text clears one.
    return frozenset(names - {"tastes"} if food.get("tastes_estimated") else names)


def _normalize_id(value: object) -> str:
    return collapse_lines(str(value))


def _decode_document(text: str, filename: str) -> Any:
    document = decode_json(text, filename)
    if not isinstance(document, dict) or "items" not in document:
        raise UserFacingError(f'{filename} must be one JSON object, with "currency" and "items".')
    return document


def decode_json(text: str, filename: str) -> Any:
    limit = f"{field_validation.MAX_DISHES:,} items, or of {MAX_GROUPS:,} option groups"
    check_json_limits(text, filename, field_validation.MAX_DISHES + MAX_GROUPS, limit)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        source_location = f"line {error.lineno}, column {error.colno}"
        raise UserFacingError(
            f"{filename} is not valid JSON: {error.msg} at {source_location}."
        ) from None
    except ValueError:
        raise UserFacingError(f"{filename} holds a number that is too long.") from None


def _resolve_currency(
    in_file: str, requested_currency: str | None, default_currency: str | None
) -> str:
    if not (code := in_file or requested_currency or default_currency):
        raise UserFacingError('The file has no "currency". Add one, or give --currency.')
    if requested_currency and parse_currency_code(code) != requested_currency:
        raise UserFacingError(
            f"The file's prices are in {parse_currency_code(code)}, not in {requested_currency}."
        )
    return parse_currency_code(code, default_currency)
