"""Builds menu files in memory, and summarises parse results for assertions."""

import io
import json
from textwrap import dedent

import openpyxl

from restaurant.importing.menu_spreadsheet import SpreadsheetOptions
from restaurant.importing.merging.changes import Consent
from restaurant.service import restaurants
from restaurant.service.menu_import import import_menu, read_menu_file
from restaurant.service.places.directory import read_directory


def parse_csv_menu(text, currency="GBP", **options):
    data = dedent(text).lstrip("\n").encode()
    return read_menu_file(data, "menu.csv", currency, options=SpreadsheetOptions(**options))


def build_xlsx(merged=(), hidden=(), **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        workbook.worksheets[0].merge_cells(cells)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def get_prices(result):
    """Each dish's price or, where it has a required choice, its price by choice."""
    found = {}
    for dish in result.menu.dishes:
        groups = [group for group in result.menu.get_option_groups(dish) if group.required]
        by_choice = {o.name: dish.price + o.price for group in groups for o in group.options}
        found[dish.name] = by_choice or dish.price
    return found


def get_categories(result):
    return {name: [d.name for d in dishes] for name, dishes in result.menu.categories.items()}


def import_text(unit, text, accepted=frozenset(Consent)):
    return import_menu(unit, "Ada's", parse_csv_menu(text), accepted)


def get_stored_restaurant(unit):
    return restaurants.require_restaurant(unit, "Ada's")


def read_places(content, **options):
    data = content if isinstance(content, str) else json.dumps(content)
    return [entry.place for entry in read_directory(data.encode(), "file", **options).entries]
