import pytest
from sqlalchemy import event

from restaurant.service import feedback, transcript, votes
from restaurant.storage import dish_choices


def test_every_impression_keeps_its_method_rank_and_meal(get_suggestions, get_impressions):
    suggestions = get_suggestions("for lunch")
    expected = [(id_, "popular", rank, "lunch", "test") for rank, id_ in enumerate(suggestions, 1)]
    assert get_impressions("subject_id", "method", "rank", "meal", "channel") == expected


@pytest.mark.both_databases
def test_a_dish_shown_twice_is_credited_once(
    get_suggestions, place_order, get_impressions, application, restaurant
):
    get_suggestions("with lamb")
    with application.begin_transaction() as unit:
        feedback.record_added_dishes(unit, "test:noor", restaurant.id, ["lamb_tagine", "kunafa"])
    get_suggestions("with lamb")
    order = place_order("lamb_tagine", "kunafa")
    assert get_impressions("added", "order_number", "revenue") == [
        (True, order.number, 1300),
        (False, None, 0),
    ]


def test_an_old_suggestion_gets_no_credit(get_suggestions, place_order, get_impressions, clock):
    get_suggestions("with lamb")
    clock.advance(days=1)
    place_order("lamb_tagine")
    assert get_impressions("order_number") == [(None,)]


@pytest.mark.both_databases
def test_an_aborted_order_is_removed_from_the_counts(
    get_suggestions, place_order, get_impressions, application, restaurant
):
    get_suggestions("with lamb")
    order = place_order("lamb_tagine")
    with application.begin_transaction() as unit:
        feedback.record_aborted_order(unit, order)
        assert not any(dish_choices.get_popularity(unit.tx, restaurant.id).values())
        assert votes.get_taste_profile(unit, "test:noor", restaurant.id).recent == []
    assert get_impressions("added", "order_number", "revenue") == [(True, None, 0)]
    assert get_suggestions("my usual") == {}


@pytest.mark.both_databases
def test_the_meal_is_asked_about_once(place_order, application):
    order = place_order("lemonade", "kunafa", "lamb_tagine", "lentil_soup")
    with application.begin_transaction() as unit:
        feedback.request_meal_feedback(unit, order)
        feedback.request_meal_feedback(unit, order)
        (notice,) = transcript.list_exchanges(unit, "test:noor")
    assert [card.title for card in notice.replies[0].cards] == [
        "Lamb Tagine",
        "Kunafa",
        "Lentil Soup",
    ]


def test_query_cost_does_not_grow_with_order_history(get_suggestions, place_order, application):
    steps = []

    @event.listens_for(application.database.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    def count_steps_after(visits):
        for _ in range(visits):
            place_order("kofta_wrap")
            get_suggestions()
        steps.clear()
        get_suggestions()
        return len(steps)

    assert 0 < count_steps_after(2) == count_steps_after(40)
