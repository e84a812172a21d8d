"""The fields of Sufra's JSON menu format. Lists of entries are validated one entry at a time."""

from datetime import date
from decimal import Decimal
from typing import Any

import msgspec

from restaurant.ordering.menu import (
    DietTag,
)


class FoodEntry(msgspec.Struct, kw_only=True):
    name: str
    id: str | int = ""
    translations: dict[str, str] = {}
    aliases: list[str] = []
    ingredients: list[str] = []
    allergens: list[str] | None = None
    may_contain: list[str] = []
    available: bool = True


class OptionEntry(FoodEntry, kw_only=True):
    price: Decimal = Decimal(0)
    item: str | int = ""
    default: bool = False
    prices: dict[str, Decimal] = {}


class ItemEntry(FoodEntry, kw_only=True):
    price: Decimal
    category: str = ""
    description: str = ""
    hours: str = ""
    diets: list[DietTag] = []
    meals: list[str] = []
    option_groups: list[str | int] = []
    nutrition: dict[str, Any] = {}
    tastes: dict[str, Any] = {}
    tastes_estimated: bool = False


class GroupEntry(msgspec.Struct, kw_only=True):
    id: str | int
    options: list[Any]
    name: str = ""
    translations: dict[str, str] = {}
    multi: bool = False
    required: bool = False
    min: int | None = None
    max: int | None = None
    free: int = 0
    halves: bool = False


class PromotionEntry(msgspec.Struct, kw_only=True):
    name: str
    percent: Decimal = Decimal(0)
    amount: Decimal = Decimal(0)
    code: str = ""
    minimum: Decimal = Decimal(0)
    items: list[str | int] = []
    categories: list[str] = []
    hours: str = ""
    expires: date | None = None
    once_per_customer: bool = False


class MenuDocument(msgspec.Struct, kw_only=True):
    items: list[Any]
    currency: str = ""
    export_id: str = ""
    option_groups: list[Any] = []
    halal: dict[str, Any] = {}
    promotions: list[Any] | None = None
