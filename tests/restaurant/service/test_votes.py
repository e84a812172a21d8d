import pytest

from restaurant.service import votes


@pytest.mark.both_databases
def test_a_changed_vote_replaces_the_first_and_its_reason(
    get_suggestions, get_impressions, application
):
    impression_id = get_suggestions("with lamb")["lamb_tagine"].impression_id

    def cast_vote(*vote):
        with application.begin_transaction() as unit:
            votes.cast_vote(
                unit, "test:noor", votes.find_impression(unit, "test:noor", impression_id), *vote
            )
        return get_impressions("vote", "reason", id=impression_id)

    assert cast_vote(-1, "too\nrich") == cast_vote(-1) == [(-1, "too rich")]
    assert get_suggestions("with lamb") == {}
    assert cast_vote(1) == [(1, None)]
    assert get_suggestions("with lamb")["lamb_tagine"].reason == "You gave this a thumbs up"


def test_another_customers_impression_is_not_found(get_suggestions, application):
    impression_id = get_suggestions("with lamb")["lamb_tagine"].impression_id
    with application.begin_read() as unit:
        assert votes.find_impression(unit, "test:sami", impression_id) is None
