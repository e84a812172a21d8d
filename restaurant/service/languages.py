"""Selects the language of a message by its recipient, whoever's action caused it."""

from contextlib import AbstractContextManager

from restaurant.service.application import UnitOfWork
from restaurant.storage import customers
from restaurant.text.locale import DEFAULT_LANGUAGE, activate_locale, find_locale


def activate_restaurant_language(
    unit: UnitOfWork, restaurant_id: int
) -> AbstractContextManager[None]:
    """For tickets and staff chats."""
    return activate_locale(find_locale(unit.restaurants[restaurant_id].shop.language))


def activate_customer_language(unit: UnitOfWork, customer_id: str) -> AbstractContextManager[None]:
    """For a notice outside the customer's own turn."""
    customer = customers.find_customer(unit.tx, customer_id)
    language = customer.conversation.language if customer else DEFAULT_LANGUAGE
    return activate_locale(find_locale(language))
