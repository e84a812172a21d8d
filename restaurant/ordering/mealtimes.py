"""Maps a local time to a meal."""

from datetime import datetime

from restaurant.ordering.menu import Meal

# Each meal runs from its hour until the next one's. Food ordered after midnight is a late dinner.
_MEAL_START_HOURS = ((17, Meal.DINNER), (15, Meal.SNACK), (11, Meal.LUNCH), (5, Meal.BREAKFAST))


def get_meal_at(local_time: datetime) -> Meal:
    return next((meal for hour, meal in _MEAL_START_HOURS if local_time.hour >= hour), Meal.DINNER)
