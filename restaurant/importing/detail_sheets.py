"""Reads a sheet of allergens, ingredients or nutrients that has no prices."""

from restaurant.importing import field_validation, row_attributes
from restaurant.importing.allergen_codes import Legend, expand_codes
from restaurant.importing.column_detection import ColumnLayout, ColumnRoles
from restaurant.importing.dish_variants import merge_allergens
from restaurant.importing.header_parser import parse_heading
from restaurant.importing.menu_export import NO_CURRENCY
from restaurant.importing.normalization import collapse_lines, slugify_text
from restaurant.importing.parse_result import Diagnostics, ExplicitFields, MenuParseResult
from restaurant.importing.row_classifier import MenuRow
from restaurant.importing.table_reader import Row, Sheet
from restaurant.ordering.menu import Dish, Menu

_MAX_TITLE_ROWS = 50


def read_detail_rows(sheet: Sheet) -> list[MenuRow]:
    """Returns an empty list if `sheet` has no header with such columns."""
    for index, header in enumerate(sheet.rows[:_MAX_TITLE_ROWS]):
        if layout := _detect_layout(header):
            return [
                MenuRow(sheet.format_location(row), row, layout, collapse_lines(name), "")
                for row in sheet.rows[index:]
                if row.cells != header.cells and (name := layout.get_cell(row, "name"))
            ]
    return []


def parse_details(entries: list[MenuRow], legend: Legend) -> MenuParseResult:
    """Rows of one name, such as the sizes of a dish, declare the union of their allergens."""
    diagnostics = Diagnostics()
    expand_codes(entries, legend, diagnostics)
    dishes: dict[str, Dish] = {}
    explicit = ExplicitFields()
    for entry in entries:
        attributes = row_attributes.parse_dish_attributes(entry, diagnostics.problems)
        dish = Dish(id=slugify_text(entry.name), name=entry.name, **attributes)
        fields = row_attributes.find_explicit_fields(entry)
        if fields or dish != Dish(id=dish.id, name=dish.name):  # Otherwise a section heading.
            dish = field_validation.validate_dish(dish)
            dishes[dish.id] = merge_allergens(dishes.get(dish.id, dish), dish)
            explicit.dishes[dish.id] = explicit.dishes.get(dish.id, frozenset()) | fields
    return MenuParseResult(
        Menu(NO_CURRENCY, tuple(dishes.values())),
        ("The file has no prices, so it only adds details to the dishes that it names.",),
        tuple(dict.fromkeys(diagnostics.problems)),
        explicit,
        frozenset(),
        # Each kind of sheet has a baseline of its own, apart from the priced file's.
        export_id=" ".join(["details", *sorted(entries[0].layout.roles)]),
        has_prices=False,
    )


def _detect_layout(header: Row) -> ColumnLayout | None:
    """Without a heading for names, they are in the first column that has no other role."""
    headings = list(map(parse_heading, header.cells))
    matrix = row_attributes.find_allergen_columns(header.cells)
    roles: ColumnRoles = {}
    for index, heading in enumerate(headings):
        if heading.role in row_attributes.DETAIL_ROLES and index not in matrix:
            roles.setdefault(heading.role, []).append(index)
    names = [n for n, heading in enumerate(headings) if heading.role == "name"]
    unknown = [n for n, heading in enumerate(headings) if not heading.role and n not in matrix]
    is_title = len(set(header.cells) - {""}) < 2
    if is_title or not (roles or matrix) or not (names or unknown):
        return None
    name = min(names, key=lambda index: headings[index].rank) if names else unknown[0]
    return ColumnLayout(roles | {"name": [name]}, {}, header)
