"""The demo: a fictional food court with a few weeks of sample orders."""

from pathlib import Path
from typing import Any

import yaml

from restaurant.service import menu_import, restaurants, shop_settings
from restaurant.service.application import Application, UnitOfWork
from restaurant.service.demo.sample_data import Stall, generate_sample_data

_DATA_DIRECTORY = Path(__file__).parent


def seed_food_court(application: Application) -> None:
    """Does nothing if a restaurant exists, so that a visitor's changes persist."""
    with application.begin_transaction() as unit:
        if unit.restaurants:
            return
        food_court = yaml.load((_DATA_DIRECTORY / "food_court.yml").read_bytes(), yaml.CBaseLoader)
        stalls = [_create_stall(unit, stall, food_court["rules"]) for stall in food_court["stalls"]]
        generate_sample_data(unit, stalls, food_court["not_understood"])


def _create_stall(unit: UnitOfWork, stall: dict[str, Any], common_rules: dict[str, str]) -> Stall:
    parsed = menu_import.read_menu_file(
        (_DATA_DIRECTORY / stall["menu"]).read_bytes(), stall["menu"], "GBP"
    )
    menu_import.import_menu(unit, stall["name"], parsed)
    restaurant_id = restaurants.require_restaurant(unit, stall["name"]).id
    shop_settings.update_settings(unit, restaurant_id, common_rules | stall["rules"])
    restaurant = shop_settings.update_evidence(unit, restaurant_id, stall["halal"])
    return Stall(restaurant, stall["disliked"], stall["not_on_menu"])
