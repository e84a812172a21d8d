"""Parses a spreadsheet's option groups, from a dish's cell or from separate rows."""

import re
from dataclasses import replace

from restaurant.errors import UserFacingError, prefix_errors
from restaurant.importing import field_validation, row_attributes
from restaurant.importing.flags import read_optional_flag
from restaurant.importing.keywords import contains_keyword
from restaurant.importing.normalization import (
    IdGenerator,
    normalize_text,
    quote_text,
    slugify_text,
    split_outside_brackets,
)
from restaurant.importing.option_rules import GroupRule, parse_rule
from restaurant.importing.price_cells import PriceCellParser
from restaurant.importing.price_parser import Price, looks_like_money
from restaurant.importing.row_classifier import MenuRow
from restaurant.ordering.menu import Option, OptionGroup

_MAX_RULE_LENGTH = 200
_COMMA = r"(?<!\d),|,(?!\d)"  # Not a decimal comma.
_GROUP_PATTERN = re.compile(r"(?P<name>[^:()]*)(?:\((?P<rule>[^()]*)\))? ?:(?P<options>.+)")
_LEAD_IN_PATTERN = re.compile(  # "Choice of a, b" and "Choose 2 from a, b" have no colon.
    r"^((?:your )?choice of|(?:choose|pick|select)\b[^:,]*? from) (?!.*:)", re.IGNORECASE
)
_MARK_PATTERN = re.compile(r" ?\((default|sold out)\)", re.IGNORECASE)
_SIZE_PRICE_PATTERN = re.compile(r"(?P<size>.{1,200}?)[ :=+]+(?P<price>[^\w\s]?\d[^\s:]*(?: \W)?)")
_SURCHARGE_PATTERN = re.compile(r"(?P<name>[^+]+?)[ (]*\+ ?(?P<price>[^\d+]{0,4}\d[^+()]*)\)?")
_TRAILING_PRICE_PATTERN = re.compile(
    r"(?P<name>.+?)[ :]+\(?(?P<price>[^\w\s(]?[\d.,]+(?:p| ?[^\w\s)])?)\)?"
)


class OptionGroupRegistry:
    """The option groups of one file. Equal groups are stored once."""

    def __init__(self, price_parser: PriceCellParser) -> None:
        self._price_parser = price_parser
        self.by_id: dict[str, OptionGroup] = {}
        self._by_name: dict[str, str] = {}
        self._by_content: dict[OptionGroup, str] = {}
        self._ids = IdGenerator()

    def parse_option_row(self, entry: MenuRow, problems: list[str]) -> Option:
        """Several prices, in columns or under "Surcharge by size", depend on the dish's size."""
        prices = self._price_parser.parse_row(entry) if entry.price_cells else [Price("", 0)]
        by_size = dict(prices) if len(prices) > 1 else {}
        if "" in by_size:
            raise UserFacingError("An option has one price, or one for each named size.")
        for part in split_outside_brackets(re.sub(_COMMA, ";", entry.get_cell("prices")), ";/\n"):
            if not (match := _SIZE_PRICE_PATTERN.fullmatch(part)):
                raise UserFacingError(f"Write {quote_text(part)} as a size and a price: large 2.")
            by_size[match["size"]] = self._price_parser.parse_amount(match["price"])
        option = Option(
            id=entry.get_cell("id"),
            name=entry.name,
            price=min(price.amount for price in prices),
            available=row_attributes.is_row_available(entry),
            item=entry.get_cell("item"),
            default=bool(read_optional_flag(entry.get_cell("default"), heading="default")),
            prices=by_size,
            **row_attributes.parse_food_attributes(entry, problems),
        )
        return field_validation.validate_food(option)

    def define_groups(self, rows: list[tuple[MenuRow, Option]]) -> None:
        """Builds groups from the `rows` with an "Option of" cell. Call it before `add_group`."""
        members: dict[str, list[tuple[MenuRow, Option]]] = {}
        for entry, option in rows:
            key = entry.get_cell("group_id") or slugify_text(entry.get_cell("option_of"))
            members.setdefault(key, []).append((entry, option))
        for group_id, entries in members.items():
            first = entries[0][0]
            cells = dict.fromkeys(entry.get_cell("choose") for entry, _ in entries)
            rule = parse_rule("", ", ".join(filter(None, cells))[:_MAX_RULE_LENGTH])
            options = tuple(option for _, option in entries)
            with prefix_errors(first.source_location):
                group = _build_group(first.get_cell("option_of"), rule, options)
                translations = _parse_group_translations([entry for entry, _ in entries])
            self.by_id[group_id] = replace(group, id=group_id, translations=translations)
            self._by_name.setdefault(normalize_text(group.name), group_id)
        self._ids = IdGenerator(self.by_id)

    def add_group(self, group: OptionGroup, id_stem: str) -> str:
        if group not in self._by_content:
            self._by_content[group] = group_id = self._ids.generate_id(id_stem)
            self.by_id[group_id] = replace(group, id=group_id)
        return self._by_content[group]

    def parse_cell(self, cell: str, heading: str) -> list[str]:
        """Returns the ids of the groups that `cell` refers to or defines inline."""
        ids = []
        for part in split_outside_brackets(cell, ";|\n"):
            named = [self._find_group_id(part)]
            if not all(named):
                named = list(map(self._find_group_id, part.split(",")))
            if not all(named):
                label, group = self._parse_inline_group(part, heading)
                # The same choice has the same id in any file, and no other choice has it.
                named = [self.add_group(group, " ".join([label, group.options[0].id]))]
            ids += named
        return ids

    def _find_group_id(self, text: str) -> str:
        return text if text in self.by_id else self._by_name.get(normalize_text(text), "")

    def _parse_inline_group(self, text: str, heading: str) -> tuple[str, OptionGroup]:
        """Returns the group's heading as it is written, and the group."""
        if len(text) > field_validation.MAX_DESCRIPTION_LENGTH:
            raise UserFacingError("The list is too long for one cell. Give each option a row.")
        match = _GROUP_PATTERN.fullmatch(_LEAD_IN_PATTERN.sub(r"\1:", text))
        label, rule_text, entries = match.groups("") if match else (heading, "any", text)
        rule = parse_rule(label.strip(), rule_text)
        parts = filter(str.strip, re.split(rf"{_COMMA}| / | or (?=[^,]*$)", entries))
        is_extra = contains_keyword(label, "extras")
        options = tuple(self._parse_option(part.strip(), is_extra, rule) for part in parts)
        if not match and len(options) == 1 and not options[0].price:
            raise UserFacingError(
                f"No row is an option of {quote_text(text)}. Or write Size: small, large +1."
            )
        return label, _build_group(rule.name, rule, options)

    def _parse_option(self, text: str, is_extra: bool, rule: GroupRule) -> Option:
        marks = {mark.lower() for mark in _MARK_PATTERN.findall(text)}
        text = _MARK_PATTERN.sub("", text)
        priced = _SURCHARGE_PATTERN.fullmatch(text)
        if not priced and (trailing := _TRAILING_PRICE_PATTERN.fullmatch(text[:300])):
            priced = trailing if looks_like_money(trailing["price"]) else None
            if priced and not (is_extra or rule.price):
                raise UserFacingError(
                    f"In {quote_text(text)}, put + before what is added to the dish's price."
                )
        name, price = priced.group("name", "price") if priced else (text, rule.price)
        return Option(
            id="",
            name=name,
            price=self._price_parser.parse_amount(price) if price else 0,
            available="sold out" not in marks,
            item=name if rule.are_dishes else "",
            default="default" in marks,
        )


def _parse_group_translations(entries: list[MenuRow]) -> dict[str, str]:
    """Reads each column such as "Option of (ar)" from the first of `entries` that fills it."""
    translations = {
        key.replace("option_of", "name"): text
        for entry in reversed(entries)
        for key, text in row_attributes.parse_translations(entry, ["option_of"]).items()
    }
    return field_validation.validate_group_translations(translations)


def _build_group(name: str, rule: GroupRule, options: tuple[Option, ...]) -> OptionGroup:
    group = OptionGroup(id="", name=name, options=options, free=rule.free, halves=rule.halves)
    return field_validation.validate_group(group.replace_limits(rule.min_count, rule.max_count))
