"""A customer's ratings of places, visits to them, and order of Halal levels."""

from restaurant.diet.halal_evidence import HalalStatus
from restaurant.ordering.mealtimes import get_meal_at
from restaurant.ordering.orders import Order
from restaurant.ordering.places import Place, make_place_id
from restaurant.service import feedback
from restaurant.service.application import UnitOfWork
from restaurant.storage import place_ratings

RATINGS = range(1, 6)


def rate_place(unit: UnitOfWork, customer_id: str, place: Place, rating: int) -> None:
    place_ratings.save_rating(unit.tx, customer_id, place.id, rating)


def record_visit(unit: UnitOfWork, order: Order) -> None:
    place_ratings.add_visit(unit.tx, order.customer_id, make_place_id(order.restaurant_id))


def remove_visit(unit: UnitOfWork, order: Order) -> None:
    place_ratings.delete_visit(unit.tx, order.customer_id, make_place_id(order.restaurant_id))


def set_level_order(unit: UnitOfWork, customer_id: str, levels: tuple[HalalStatus, ...]) -> None:
    place_ratings.set_level_order(unit.tx, customer_id, levels)


def record_impressions(unit: UnitOfWork, customer_id: str, places: list[Place]) -> list[int]:
    """Returns the id of a new impression for each of `places`, so that it can be voted on."""
    shops = (restaurant.shop for restaurant in unit.restaurants.values())
    meal = get_meal_at(next((shop.convert_to_local_time(unit.now) for shop in shops), unit.now))
    subjects = (feedback.Subject(p.restaurant_id, p.id, p.name, "nearby") for p in places)
    return [i.id for i in feedback.record_impressions(unit, customer_id, "place", subjects, meal)]
