"""Classifies a block's rows as sections, dishes, options or Halal evidence."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from restaurant.importing.column_detection import CLEAR_MARKER, ColumnLayout, ColumnRoles, is_blank
from restaurant.importing.dish_names import strip_sold_out_suffix
from restaurant.importing.header_parser import is_size, parse_heading
from restaurant.importing.keywords import contains_keyword, is_keyword
from restaurant.importing.normalization import collapse_lines, normalize_text
from restaurant.importing.table_detection import Block, Table, get_single_cell
from restaurant.importing.table_reader import Row, Sheet

EVIDENCE_CATEGORY = "Halal evidence"
PROMOTION_CATEGORY = "Promotions"


@dataclass
class MenuRow:
    """A row that describes a dish, an option or a field of Halal evidence."""

    source_location: str
    row: Row
    layout: ColumnLayout
    name: str
    category: str
    subcategory: str = ""
    size: str = ""  # Set if the name cell contains a size of the previous dish.
    extra_description: list[str] = field(default_factory=list)  # From the following rows.
    overrides: dict[str, str] = field(default_factory=dict)  # Rewritten cells, by role.

    def get_cell(self, role: str) -> str:
        if role in self.overrides:
            return self.overrides[role]
        if role not in self.layout.roles:
            return ""
        text = self.layout.get_cell(self.row, role)
        return "" if is_blank(text) else text

    @cached_property
    def price_cells(self) -> dict[int, str]:
        cells = {column: self.row.get_cell(column) for column in self.layout.prices}
        return {column: text for column, text in cells.items() if not is_blank(text)}

    def get_variant_label(self, price_column: int) -> str:
        """Returns the size for `price_column`. Size and price columns may alternate."""
        columns = sorted(self.layout.roles.get("variant", ()))
        if len(columns) == len(self.layout.prices) > 1 and columns[-1] > min(self.layout.prices):
            columns = [columns[list(self.layout.prices).index(price_column)]]
        cells = (collapse_lines(self.row.get_cell(column)) for column in columns)
        return self.size or " ".join(cell for cell in cells if not is_blank(cell))

    @property
    def is_variant(self) -> bool:
        return any(map(self.get_variant_label, self.layout.prices))

    @property
    def is_marked_sold_out(self) -> bool:
        """Whether the name's suffix or an unused column says "sold out"."""
        notes = (*self.layout.roles.get("", ()), *self.layout.roles.get("unused", ()))
        is_noted = any(is_keyword(self.row.get_cell(column), "sold out") for column in notes)
        return not self.is_exported and (is_noted or strip_sold_out_suffix(self.name) != self.name)

    @property
    def is_exported(self) -> bool:
        """Whether Sufra exported the row, in which case no heuristics apply to it."""
        return "option_of" in self.layout.roles and bool(self.get_cell("id"))

    @property
    def is_promotion(self) -> bool:
        has_discount = bool(self.get_cell("discount")) and not self.price_cells
        return has_discount and is_keyword(self.category, "promotions")


def build_menu_row(
    source_location: str, cells: Mapping[str, str], extra_cells: Mapping[str, str] | None = None
) -> MenuRow:
    """For a format that needs no detection. `cells` are by role, and `extra_cells` by heading."""
    extra_cells = extra_cells or {}
    layout = _build_layout(tuple(cells), tuple(extra_cells))
    row = Row(0, (*cells.values(), *extra_cells.values()))
    name, category = collapse_lines(cells["name"]), cells.get("category", "")
    return MenuRow(source_location, row, layout, name, category)


@lru_cache(maxsize=16)
def _build_layout(known_roles: tuple[str, ...], headings: tuple[str, ...]) -> ColumnLayout:
    roles: ColumnRoles = {}
    for index, role in enumerate([*known_roles, *(parse_heading(h).role for h in headings)]):
        roles.setdefault(role, []).append(index)
    return ColumnLayout(roles, {roles["price"][0]: ""}, Row(0, (*known_roles, *headings)))


def classify_rows(block: Block, category: str) -> list[MenuRow]:
    """`category` is the default, until a section heading or a cell sets another."""
    classifier = _RowClassifier(block.sheet, _detect_section_style(block), category)
    for table in block.tables:
        classifier.add_table(table)
    return classifier.entries


@dataclass
class _RowClassifier:
    sheet: Sheet
    style: str | None  # The first section heading.
    category: str  # Applies to the following rows.
    entries: list[MenuRow] = field(default_factory=list)

    def add_table(self, table: Table) -> None:
        layout = table.layout
        self.category = _clean_heading(table.section) or self.category
        forward_fills = _needs_forward_fill(table)
        description_rows = _find_description_rows(table)
        rows = _resolve_size_rows(table)
        for previous, (row, name, size) in zip(
            [None, *(r for r, _, _ in rows)], rows, strict=False
        ):
            own_category = _clean_heading(layout.get_cell(row, "category"))
            subcategory = _clean_heading(layout.get_cell(row, "subcategory"))
            if own_category and forward_fills:
                self.category = own_category
            category = own_category or self.category or subcategory
            location = self.sheet.format_location(row)
            entry = MenuRow(location, row, layout, name, category, subcategory, size)
            if entry.is_exported or category.lower() == CLEAR_MARKER:
                entry.category = entry.get_cell("category")
            if not (entry.is_exported or entry.is_promotion) and _is_totals_or_units_row(entry):
                continue
            if (
                entry.price_cells
                or entry.is_promotion
                or entry.get_cell("option_of")
                or (own_category and name)
            ):
                self._add_dish(entry)
            elif row.number in description_rows and self.entries:
                self.entries[-1].extra_description.append(get_single_cell(row))
            elif name:
                self._add_unpriced(entry, previous)
            else:
                self._add_nameless(entry, own_category)

    def _add_dish(self, entry: MenuRow) -> None:
        """A size row without a name, or named like "Chips - Large", continues the previous dish."""
        is_size_row = entry.is_variant and not entry.is_exported
        previous_entry = self.entries[-1] if self.entries and is_size_row else None
        if previous_entry and (
            not entry.name or entry.name.startswith(f"{previous_entry.name} - ")
        ):
            entry.name, entry.category = previous_entry.name, previous_entry.category
            if not previous_entry.price_cells:  # A web shop's row for the dish as a whole.
                entry.extra_description.append(self.entries.pop().get_cell("description"))
        self.entries.append(entry)

    def _add_unpriced(self, entry: MenuRow, previous: Row | None) -> None:
        """Handles a section heading, a footnote, a description line, or a dish without a price."""
        roles = entry.layout.roles
        if "category" not in roles and _is_section(entry, previous, self.style):
            self.category = _clean_heading(entry.name)
        elif not (get_single_cell(entry.row) and _is_prose(entry.name)):
            self.entries.append(entry)
        elif self.entries and self.entries[-1].row is previous and "description" not in roles:
            self.entries[-1].extra_description.append(entry.name)

    def _add_nameless(self, entry: MenuRow, own_category: str) -> None:
        """Handles a description line or a section heading. Ignores cells right of the prices."""
        is_left_of_prices = any(entry.row.cells[: max(entry.layout.prices)])
        if entry.get_cell("description") and self.entries:
            self.entries[-1].extra_description.append(entry.get_cell("description"))
        elif not entry.get_cell("id") and (own_category or is_left_of_prices):
            self.category = (
                own_category or _clean_heading(get_single_cell(entry.row)) or self.category
            )


def _find_description_rows(table: Table) -> set[int]:
    """Returns the row numbers of descriptions, if most dishes have one on the next row."""
    priced = {row.number for row in table.rows if table.layout.has_price(row)}
    below = {
        row.number
        for row in table.rows
        if row.number - 1 in priced
        and row.number not in priced
        and " " in (text := get_single_cell(row))
        if not text.istitle() and not _looks_like_heading(text)
    }
    return below if len(below) > 1 and 2 * len(below) > len(priced) else set()


def _resolve_size_rows(table: Table) -> list[tuple[Row, str, str]]:
    """Returns each row with its name and size. "Half" and "Full" take the previous row's name."""
    rows: list[tuple[Row, str, str]] = []
    unpriced = sized = ""  # The previous row's name, if it was unpriced or a size.
    for row in table.rows:
        name = collapse_lines(table.layout.get_cell(row, "name"))
        is_priced = table.layout.has_price(row)
        if table.layout.get_cell(row, "option_of"):
            rows.append((row, name or table.layout.get_cell(row, "item"), ""))
            unpriced = sized = ""
        elif is_priced and (dish := unpriced or sized) and is_size(name):
            rows[len(rows) - bool(unpriced) :] = [(row, dish, name.strip(" -–•"))]
            unpriced, sized = "", dish
        else:
            rows.append((row, name, ""))
            unpriced, sized = "" if is_priced or contains_keyword(name, "sections") else name, ""
    return rows


def unify_categories(entries: list[MenuRow]) -> None:
    """Replaces variants such as "Starters" and "STARTERS." with the most common spelling."""
    spellings = Counter(entry.category for entry in entries if not entry.is_exported)
    canonical_names = {
        normalize_text(text) or text: text for text, _ in reversed(spellings.most_common())
    }
    for entry in entries:
        if not entry.is_exported:
            entry.category = canonical_names[normalize_text(entry.category) or entry.category]


def _is_totals_or_units_row(entry: MenuRow) -> bool:
    texts = [cell for cell in entry.row.cells if cell]
    is_units = not entry.name and entry.price_cells and not re.search(r"\d", "".join(texts))
    return bool(is_units) or is_keyword(entry.name or texts[0], "totals")


def _needs_forward_fill(table: Table) -> bool:
    """Whether each category appears only in the row of its first dish."""
    cells = [table.layout.get_cell(row, "category") for row in table.rows]
    repeats = sum(bool(first) and first == second for first, second in pairwise(cells))
    return "option_of" not in table.layout.roles and not repeats


def _detect_section_style(block: Block) -> str | None:
    """Returns any heading above the first dish, as an example of the later headings."""
    table = next((table for table in block.tables if table.rows), block.tables[0])
    first_heading = None
    for row in table.rows:
        if table.layout.has_price(row):
            break
        text = table.layout.get_cell(row, "name")
        if text and not _is_prose(text) and (text.isupper() or not (first_heading or "").isupper()):
            first_heading = text
    is_alone = sum(bool(get_single_cell(row)) for t in block.tables for row in t.rows) < 2
    if (
        first_heading
        and is_alone
        and len(block.tables) == 1
        and not _looks_like_heading(first_heading)
    ):
        return None
    return first_heading or table.section or None


def _looks_like_heading(text: str) -> bool:
    return text.isupper() or contains_keyword(text, "sections") or text != _clean_heading(text)


def _is_section(entry: MenuRow, previous: Row | None, style: str | None) -> bool:
    """Whether the unpriced `entry` is a section heading and not a dish."""
    name = entry.name
    if entry.get_cell("id") or entry.get_cell("number") or is_size(name):
        return False
    after_gap = previous is None or entry.row.number > previous.number + 1
    if name.isupper() and (style is None or style.isupper()) and len(name) < 60:
        return style is not None or bool(get_single_cell(entry.row))
    if _is_prose(name):
        return False
    if not get_single_cell(entry.row):
        return style == name or (
            style is not None and (after_gap or contains_keyword(name, "sections"))
        )
    if style is None:
        return _looks_like_heading(name)
    return not style.isupper() or after_gap or contains_keyword(name, "sections")


def _is_prose(text: str) -> bool:
    is_list = text.count(",") > 1 and "&" not in text and " and " not in text
    ends_sentence = text.endswith((".", "!")) and " " in text
    return len(text.split()) > 7 or is_list or ends_sentence or (text[0].islower() and "," in text)


def _clean_heading(text: str) -> str:
    return collapse_lines(text.replace("_", " ") if " " not in text else text).strip(" -–—=*#~•:")
