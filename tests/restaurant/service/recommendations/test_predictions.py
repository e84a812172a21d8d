from dataclasses import replace

import pytest

from bot.cli.bootstrap import open_application
from restaurant.service import feedback, restaurants
from restaurant.service.jobs.model_training import refit_model
from restaurant.service.recommendations import predictions
from restaurant.service.recommendations.predictions import refit_stale_models
from restaurant.storage import dish_choices


@pytest.fixture
def menu_without_tastes(application, restaurant):
    with application.begin_transaction() as unit:
        dishes = tuple(replace(dish, tastes=None) for dish in restaurant.menu.dishes)
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, dishes=dishes))


@pytest.fixture
def other_worker(application, settings, clock):
    worker = open_application(settings, clock)
    yield worker
    worker.database.close()


def get_cached_predictor(application, restaurant):
    with application.begin_read() as unit:
        return predictions.get_predictor(unit, restaurant.id)


def test_predictions_follow_an_order_made_after_the_fit(
    application, restaurant, menu_without_tastes, order_history, place_order, get_suggestions
):
    refit_model(application.database, restaurant.id)
    assert next(iter(get_suggestions("a starter").values())).method == "popular"
    place_order("kofta_wrap")
    suggestions = get_suggestions("a starter")
    assert list(suggestions) == ["lentil_soup", "baba_ghanoush"]  # The dip is twice as popular.
    assert suggestions["lentil_soup"].method == "lufm"


def test_one_worker_fits_and_the_others_load_its_model(
    application, other_worker, restaurant, place_order, clock
):
    place_order("kofta_wrap")
    assert get_cached_predictor(other_worker, restaurant) is None
    refit_stale_models(application)
    place_order("kunafa")
    refit_stale_models(other_worker)
    assert get_cached_predictor(other_worker, restaurant).dish_ids == ("kofta_wrap",)

    clock.now += predictions.LEASE_TTL * 2  # The first worker has died.
    refit_stale_models(other_worker)
    assert set(get_cached_predictor(other_worker, restaurant).dish_ids) == {"kofta_wrap", "kunafa"}


def test_nothing_is_refitted_until_there_are_new_orders(application, restaurant, place_order):
    place_order("kofta_wrap")
    refit_model(application.database, restaurant.id)
    first = get_cached_predictor(application, restaurant)
    refit_stale_models(application)
    assert get_cached_predictor(application, restaurant) is first


@pytest.mark.both_databases
def test_an_unreadable_model_is_replaced(application, restaurant, place_order, get_suggestions):
    place_order("kofta_wrap")
    with application.begin_transaction() as unit:
        dish_choices.save_model(unit.tx, restaurant.id, 1, b"from another release")
    assert len(get_suggestions()) == 3
    refit_stale_models(application)
    assert get_cached_predictor(application, restaurant).dish_ids == ("kofta_wrap",)


def test_a_dish_deleted_since_the_fit_is_not_offered(
    application, restaurant, menu_without_tastes, order_history, place_order, get_suggestions
):
    place_order("kofta_wrap")
    refit_model(application.database, restaurant.id)
    with application.begin_transaction() as unit:
        restaurants.update_menu(
            unit,
            restaurant.id,
            lambda m: replace(m, dishes=tuple(d for d in m.dishes if d.id != "lentil_soup")),
        )
    assert list(get_suggestions("a starter")) == ["baba_ghanoush"]


def test_a_restaurant_whose_only_order_was_aborted_can_be_fitted(
    application, restaurant, place_order, get_suggestions
):
    order = place_order("kofta_wrap")
    with application.begin_transaction() as unit:
        feedback.record_aborted_order(unit, order)
    refit_model(application.database, restaurant.id)
    place_order("kunafa")
    assert len(get_suggestions()) == 3
    assert get_cached_predictor(application, restaurant).dish_ids == ()


def test_a_model_stored_by_another_process_serves_the_next_suggestion(
    application,
    other_worker,
    restaurant,
    menu_without_tastes,
    order_history,
    place_order,
    get_suggestions,
):
    place_order("kofta_wrap")
    assert get_suggestions("a starter", application=other_worker)["lentil_soup"].method == "popular"
    refit_model(application.database, restaurant.id)
    assert get_suggestions("a starter", application=other_worker)["lentil_soup"].method == "lufm"
