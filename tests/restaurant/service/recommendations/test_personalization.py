import numpy as np
import pytest

from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.ordering.menu import TASTES, Meal, Menu
from restaurant.service import restaurants, votes
from restaurant.service.history_import import import_history
from restaurant.service.recommendations.pipeline import suggest_dishes
from restaurant.storage import customers
from tests.support import make_dish

CLUSTER_COUNT, CLUSTER_SIZE = 4, 12


def get_cluster(dish_id):
    return int(dish_id.removeprefix("dish_")) % CLUSTER_COUNT


@pytest.fixture
def clustered_restaurant(application, restaurant):
    """Its mains form `CLUSTER_COUNT` groups, each dominated by one taste."""
    rng = np.random.default_rng(0)
    dishes = []
    for index in range(CLUSTER_COUNT * CLUSTER_SIZE):
        concentrations = 5 + 100 * (np.arange(len(TASTES)) == index % CLUSTER_COUNT)
        tastes = tuple(rng.dirichlet(concentrations).tolist())
        fields = {"category": "Mains", "meals": tuple(Meal), "tastes": tastes}
        dishes.append(make_dish(f"Dish {index}", 500, **fields))
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda _: Menu("GBP", tuple(dishes)))
    with application.begin_read() as unit:
        return unit.restaurants[restaurant.id]


def import_visits(application, restaurant, visits):
    """`visits` holds a customer, a day of the month and a dish index."""
    rows = (f"c{customer},Dish {dish},2026-07-{day:02},dinner" for customer, day, dish in visits)
    data = "\n".join(["customer,dish,date,meal", *rows]).encode()
    import_history(application, restaurant, data, "history.csv")


def simulate_hit_rate(application, restaurant, *, casts_votes):
    """Returns the share of later suggestions that are in each customer's hidden cluster.

    No dish is shown twice, so a vote can only help by moving other dishes.
    """
    hits = []
    for number in range(3 * CLUSTER_COUNT):
        seen = []
        with application.begin_transaction() as unit:
            customer = customers.lock_customer(unit.tx, f"test:{casts_votes}{number}", unit.now)
            for round_index in range(4):
                suggest_dishes(unit, restaurant, customer, RecommendationQuery(), seen)
                for impression in votes.list_last_impressions(unit, customer.id):
                    seen.append(impression.subject_id)
                    is_hit = get_cluster(impression.subject_id) == number % CLUSTER_COUNT
                    if round_index:
                        hits.append(is_hit)
                    if casts_votes:
                        votes.cast_vote(unit, customer.id, impression, 1 if is_hit else -1)
    return np.mean(hits)


@pytest.mark.parametrize("past_customer_count", [0, 300])
def test_votes_move_the_ranking_towards_a_hidden_taste(
    application, clustered_restaurant, past_customer_count
):
    if past_customer_count:
        dishes = np.random.default_rng(1).integers(48, size=(past_customer_count, 3))
        visits = [(customer, day + 1, dish) for (customer, day), dish in np.ndenumerate(dishes)]
        import_visits(application, clustered_restaurant, visits)
    control = simulate_hit_rate(application, clustered_restaurant, casts_votes=False)
    assert control == pytest.approx(1 / CLUSTER_COUNT)
    assert simulate_hit_rate(application, clustered_restaurant, casts_votes=True) > 0.75


def test_opposite_tastes_are_searched_separately(
    clustered_restaurant, place_order, get_suggestions
):
    place_order("dish_0", "dish_1")
    suggestions = get_suggestions("something new")
    assert {get_cluster(dish_id) for dish_id in suggestions} == {0, 1}
    assert {s.method for s in suggestions.values()} <= {"taste", "alternative"}


def test_a_list_holds_a_dish_that_is_new_to_the_customer(
    clustered_restaurant, place_order, get_suggestions
):
    ordered_ids = {"dish_0", "dish_1", "dish_2", "dish_3"}
    place_order(*ordered_ids)
    assert [dish_id in ordered_ids for dish_id in get_suggestions()] == [True, True, False]


def test_an_imported_history_overrules_the_graph_but_not_a_named_taste(
    application, clustered_restaurant, place_order, get_suggestions
):
    place_order("dish_0")
    assert {get_cluster(dish_id) for dish_id in get_suggestions("something new")} == {0}

    # The customers of dish n return for dish n + 1, which is in another cluster.
    visits = [(n, day + 1, 2 * (n % 10) + day) for n in range(300) for day in (0, 1)]
    import_visits(application, clustered_restaurant, visits)
    first = next(iter(get_suggestions("something new").values()))
    assert (first.dish.id, first.method) == ("dish_1", "lufm")
    assert first.reason == "People who order your Dish 0 tend to order this too"
    assert {get_cluster(dish_id) for dish_id in get_suggestions("something sour")} == {2}


def test_a_list_starts_with_a_main_although_a_starter_is_likelier(place_order, get_suggestions):
    place_order("kofta_wrap")
    for _ in range(4):
        place_order("lentil_soup")
    assert next(iter(get_suggestions())) == "kofta_wrap"
