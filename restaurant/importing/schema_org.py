"""Reads a schema.org `Menu` from JSON-LD (schema.org/Menu, schema.org/MenuItem)."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from restaurant.errors import UserFacingError
from restaurant.importing.menu_builder import build_parse_result
from restaurant.importing.menu_json import decode_json
from restaurant.importing.menu_spreadsheet import MAX_ROWS
from restaurant.importing.normalization import collapse_lines
from restaurant.importing.parse_result import Diagnostics, MenuParseResult
from restaurant.importing.price_cells import PriceCellParser
from restaurant.importing.row_classifier import MenuRow, build_menu_row

type _Node = dict[str, Any]

_NUTRIENT_BY_PROPERTY = {
    "proteinContent": "protein_g",
    "fatContent": "fat_g",
    "saturatedFatContent": "saturated_fat_g",
    "carbohydrateContent": "carbohydrate_g",
    "cholesterolContent": "cholesterol_mg",
    "sodiumContent": "sodium_mg",
}
_OFF_SALE = {"Discontinued", "OutOfStock", "SoldOut"}


def is_schema_menu(text: str) -> bool:
    return bool(re.search(r'"hasMenu(?:Section|Item)?"\s*:', text))


def parse_schema_menu(
    text: str, filename: str, currency: str | None, default_currency: str | None
) -> MenuParseResult:
    """The menu may be anywhere in the document, such as in a `Restaurant` or an `@graph`."""
    nodes = list(_iter_nodes(decode_json(text, filename)))
    reader = _MenuReader({_get_text(n, "@id"): n for n in nodes if "@id" in n and len(n) > 2})
    for node in nodes:  # Parents precede their children, so each item gets its own section.
        if "hasMenuSection" in node or "hasMenuItem" in node:
            reader.read_section(node)
    if not reader.rows:
        raise UserFacingError(f"{filename} has no MenuItem under hasMenuItem.")
    diagnostics = Diagnostics(["Read as a schema.org menu."])
    parser = PriceCellParser.from_rows(reader.rows, currency, default_currency, None, diagnostics)
    return build_parse_result(reader.rows, parser, filename, diagnostics)


@dataclass
class _MenuReader:
    node_by_id: dict[str, _Node]
    rows: list[MenuRow] = field(default_factory=list)
    visited: set[int] = field(default_factory=set)
    group_ids: dict[str, str] = field(default_factory=dict)  # By the group's content.

    def read_section(self, root: _Node) -> None:
        pending = [(root, "")]
        while pending:
            section, category = pending.pop()
            if id(section) in self.visited:
                continue
            self.visited.add(id(section))
            if "MenuSection" in str(section.get("@type")):
                category = _get_text(section, "name") or category
            for item in self._get_children(section, "hasMenuItem"):
                self._read_item(item, category)
            children = self._get_children(section, "hasMenuSection")
            pending += [(child, _get_text(child, "name") or category) for child in children[::-1]]

    def _read_item(self, item: _Node, category: str) -> None:
        """Each offer is a size."""
        nutrition = next(iter(self._get_children(item, "nutrition")), {})
        cells = {
            "name": _get_text(item, "name"),
            "category": category,
            "description": _get_text(item, "description"),
            "aliases": _get_text(item, "alternateName"),
            "diets": ", ".join(re.findall(r"\w+Diet\b", str(item.get("suitableForDiet")))),
            "option_groups": "; ".join(self._read_add_ons(item)),
            **{role: _get_text(nutrition, name) for name, role in _NUTRIENT_BY_PROPERTY.items()},
        }
        offers = self._get_offers(item)
        for offer in offers:
            label = _get_text(offer, "name") or _get_text(offer, "description")
            variant = {"variant": label} if len(offers) > 1 else {}
            self._add_row(cells | variant | self._read_offer(offer))

    def _read_add_ons(self, item: _Node) -> Iterator[str]:
        """Yields group ids. A section is a group, and the other add-ons form one more."""
        groups: dict[str, list[_Node]] = {}
        for add_on in self._get_children(item, "menuAddOn"):
            self.visited.add(id(add_on))
            members = self._get_children(add_on, "hasMenuItem")
            name = _get_text(add_on, "name") if members else ""
            groups.setdefault(name or "Extras", []).extend(members or [add_on])
        for name, members in groups.items():
            options = [
                {"name": _get_text(member, "name")} | self._read_offer(self._get_offers(member)[0])
                for member in members
            ]
            if (key := repr((name, options))) not in self.group_ids:
                self.group_ids[key] = f"add_ons_{len(self.group_ids) + 1}"
                group = {"option_of": name, "choose": "any", "group_id": self.group_ids[key]}
                for option in options:
                    self._add_row(option | group)
            yield self.group_ids[key]

    def _get_offers(self, item: _Node) -> list[_Node]:
        """Flattens an `AggregateOffer`. Without any offer, `item` may hold the price itself."""
        offers = self._get_children(item, "offers") or [item]
        return [each for offer in offers for each in self._get_children(offer, "offers") or [offer]]

    def _read_offer(self, offer: _Node) -> dict[str, str]:
        priced = next(iter(self._get_children(offer, "priceSpecification")), {}) | offer
        availability = _get_text(offer, "availability").replace(":", "/").rpartition("/")[2]
        return {
            "price": _get_text(priced, "price"),
            "currency": _get_text(priced, "priceCurrency"),
            "available": availability and ("no" if availability in _OFF_SALE else "yes"),
        }

    def _get_children(self, node: _Node, name: str) -> list[_Node]:
        """Resolves `@id` references."""
        value = node.get(name)
        return [
            child if len(child) > 2 else self.node_by_id.get(_get_text(child, "@id"), child)
            for child in (value if isinstance(value, list) else [value])
            if isinstance(child, dict)
        ]

    def _add_row(self, cells: dict[str, str]) -> None:
        if len(self.rows) >= MAX_ROWS:
            raise UserFacingError(f"The menu is over the limit of {MAX_ROWS:,} offers.")
        self.rows.append(build_menu_row(f"Offer {len(self.rows) + 1}", cells))


def _iter_nodes(value: object) -> Iterator[_Node]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from _iter_nodes(child)


def _get_text(node: _Node, name: str) -> str:
    """Returns the first value of the property `name`, without any language tag."""
    value = node.get(name)
    if isinstance(value, list):
        value = next(iter(value), None)
    if isinstance(value, dict):
        value = value.get("@value", value.get("@id"))
    return "" if value is None else collapse_lines(html.unescape(str(value)))
