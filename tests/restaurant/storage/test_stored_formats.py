"""Decoding ignores unknown keys and fills in defaults, so a renamed field loses data silently.

These tests fail instead. Keep the stored name, or migrate it. A new field or enum member needs a
sample in unreleased_documents.json, keyed by "table.column".
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from enum import Enum
from pathlib import Path

import msgspec
import psycopg
import pytest
from msgspec import inspect
from sqlalchemy import select

from bot.cli.bootstrap import open_application
from bot.engine.turn_queue import Dialogue
from restaurant.ordering.menu import NUTRIENTS, TASTES
from restaurant.ordering.money import format_money
from restaurant.service import backups
from restaurant.service.recommendations import predictions
from restaurant.storage import places
from restaurant.storage.column_types import Document
from restaurant.storage.table_registry import list_tables
from tests.restaurant.storage.released import RELEASED, load_sqlite_dump
from tests.support import ChatClient, list_stored_orders

UNRELEASED = json.loads((Path(__file__).parent / "unreleased_documents.json").read_bytes())
SET_FIELDS = {"allergens", "allergies", "avoided", "choices", "may_contain", "other_allergies"}
# Stored differently now, so tests check their behaviour instead of their values.
MIGRATED_COLUMNS = {"customers.conversation", "places.directory"}
DOCUMENT_COLUMNS = {
    str(column): column
    for table in list_tables()
    for column in table.c
    if isinstance(column.type, Document)
}


@pytest.fixture
def source():
    return "database"


@pytest.fixture
def application(source, settings, clock, tmp_path):
    """The released installation, migrated in place or restored from its backup."""
    if source == "database" and settings.database_url:
        with psycopg.connect(settings.database_url) as connection:
            connection.execute((RELEASED / "postgresql.sql").read_bytes())
    elif source == "database":
        load_sqlite_dump("sqlite.sql", settings.home / "sufra.db")
    application = open_application(settings, clock)
    if source == "backup":
        backup = load_sqlite_dump("sqlite.sql", tmp_path / "backup.db")
        backups.restore_backup(application.database, backup, replacing=False)
    yield application
    application.database.close()


def sort_sets(fields):
    """A JSON object hook that makes the order of stored sets irrelevant."""
    return {
        key: sorted(value, key=str) if key in SET_FIELDS and isinstance(value, list) else value
        for key, value in fields.items()
    }


def parse_json(text):
    return text and json.loads(text, object_hook=sort_sets)


def serialize_value(column, value):
    """`value` as SQLite stores it, with documents as parsed JSON."""
    match value:
        case _ if isinstance(column.type, Document):
            return parse_json(msgspec.json.encode(value, enc_hook=str))
        case datetime():
            return f"{value:%Y-%m-%d %H:%M:%S.%f}"
        case Enum():
            return value.name
    return value


def drop_added_keys(actual, expected):
    match actual, expected:
        case dict(), dict():
            return {k: drop_added_keys(v, expected[k]) for k, v in actual.items() if k in expected}
        case list(), list() if len(actual) == len(expected):
            return list(map(drop_added_keys, actual, expected, strict=True))
    return actual


def convert_delivery_to_zones(shop):
    return shop | {"delivery": [shop["delivery"]] if shop["delivery"] else []}


def read_released_rows(connection, table):
    """Without the columns in MIGRATED_COLUMNS."""
    return [
        {
            name: parse_json(value) if f"{table}.{name}" in DOCUMENT_COLUMNS else value
            for name, value in dict(row).items()
            if f"{table}.{name}" not in MIGRATED_COLUMNS
        }
        for row in connection.execute(f"SELECT * FROM {table}")
    ]


@pytest.mark.both_databases
@pytest.mark.parametrize("source", ["database", "backup"])
def test_every_released_value_survives(application, tmp_path):
    tables = {table.name: table for table in list_tables()}
    released = sqlite3.connect(load_sqlite_dump("sqlite.sql", tmp_path / "released.db"))
    released.row_factory = sqlite3.Row
    with closing(released), application.begin_read() as unit:
        names = {row[0] for row in released.execute("SELECT tbl_name FROM sqlite_master")}
        for name in sorted(names - {"alembic_version", "sqlite_sequence"}):
            table, expected_rows = tables[name], read_released_rows(released, name)
            rows = [
                {c.name: serialize_value(c, value) for c, value in zip(table.c, row, strict=True)}
                for row in unit.tx.execute(select(table))
            ]
            assert len(rows) == len(expected_rows) > 0, name
            for expected in expected_rows:
                if name == "restaurants":
                    expected["shop"] = convert_delivery_to_zones(expected["shop"])
                assert expected in [drop_added_keys(row, expected) for row in rows], name


@pytest.mark.both_databases
def test_released_amounts_arrays_and_models_keep_their_meaning(application):
    with application.begin_read() as unit:
        restaurants = list(unit.restaurants.values())
        assert "kofta_wrap" in predictions.get_predictor(unit, 1).dish_ids
        assert places.find_place(unit.tx, "ef61c24d109ab9b1").name == "Fig Tree"
        assert places.find_areas(unit.tx, ["orchard end"])
    currencies = [restaurant.menu.currency.serialize() for restaurant in restaurants]
    assert currencies == ["GBP/2", "IDR/0", "KWD/3"]
    bills = [order.bill for order in list_stored_orders(application)]
    assert format_money(bills[0].total, bills[0].currency) == "£19.00"
    assert format_money(bills[-1].total, bills[-1].currency) == "IDR99,235"
    shop, [satay] = restaurants[1].shop, restaurants[1].menu.dishes
    assert (shop.location.latitude, shop.location.longitude) == (-6.2, 106.8)
    assert dict(zip(TASTES, satay.tastes, strict=True)) == {
        "sweet": 0.25,
        "salty": 0.3,
        "sour": 0.1,
        "bitter": 0.02,
        "umami": 0.28,
        "astringent": 0.05,
    }
    assert satay.nutrition.keys() <= set(NUTRIENTS)


@pytest.mark.both_databases
@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_released_customer_orders_again(application, agent):
    regular = ChatClient(Dialogue(application, agent))
    regular.send_message("check out for pickup")
    assert regular.cart == ["1 × Rice Pudding"]
    assert "sesame" in regular.reply_text
    assert regular.send_message("yes").placed == 4


def decode_documents(column_name):
    column_type = DOCUMENT_COLUMNS[column_name].type
    texts = map(json.dumps, UNRELEASED[column_name])
    return [column_type.process_result_value(text, None) for text in texts]


@pytest.mark.parametrize("column_name", UNRELEASED)
def test_unreleased_documents_round_trip(column_name):
    column = DOCUMENT_COLUMNS[column_name]
    expected = parse_json(json.dumps(UNRELEASED[column_name]))
    actual = [serialize_value(column, value) for value in decode_documents(column_name)]
    assert drop_added_keys(actual, expected) == expected


def find_declared_names(type_info, ancestors=()):
    """Every field and enum member that a type can hold."""
    match type_info:
        case inspect.EnumType(cls=cls):
            yield from (f"{cls.__name__}.{member.name}" for member in cls)
        case inspect.DataclassType() | inspect.StructType() if type_info.cls not in ancestors:
            for field in type_info.fields:
                yield f"{type_info.cls.__name__}.{field.name}"
                yield from find_declared_names(field.type, (*ancestors, type_info.cls))
        case inspect.CollectionType(item_type=item_type):
            yield from find_declared_names(item_type, ancestors)
        case inspect.DictType(key_type=key_type, value_type=value_type):
            yield from find_declared_names(key_type, ancestors)
            yield from find_declared_names(value_type, ancestors)
        case inspect.UnionType(types=types) | inspect.TupleType(item_types=types):
            for member_type in types:
                yield from find_declared_names(member_type, ancestors)


def find_sampled_names(value):
    """Every enum member in `value`, and every field that differs from its default."""
    match value:
        case Enum():
            yield f"{type(value).__name__}.{value.name}"
        case dict():
            yield from find_sampled_names(list(value.items()))
        case list() | tuple() | set() | frozenset():
            for item in value:
                yield from find_sampled_names(item)
        case _:
            for field in getattr(inspect.type_info(type(value)), "fields", ()):
                item, factory = getattr(value, field.name), field.default_factory
                if item != (field.default if factory is msgspec.NODEFAULT else factory()):
                    yield f"{type(value).__name__}.{field.name}"
                yield from find_sampled_names(item)


def test_every_stored_field_and_enum_member_has_a_sample(application):
    with application.begin_read() as unit:
        samples = [list(unit.tx.scalars(select(column))) for column in DOCUMENT_COLUMNS.values()]
    samples += map(decode_documents, UNRELEASED)
    types = (inspect.type_info(column.type.kind) for column in DOCUMENT_COLUMNS.values())
    declared = {name for type_info in types for name in find_declared_names(type_info)}
    assert declared - set(find_sampled_names(samples)) == set()
