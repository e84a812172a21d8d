from datetime import UTC, datetime

import pytest
from sqlalchemy import bindparam, exc, insert, select, update

from restaurant.storage.impressions import impressions
from restaurant.storage.prepared_statement import PreparedStatement

pytestmark = pytest.mark.both_databases

ROW = {
    "customer_id": "100% 'quoted'",
    "channel": "test",
    "kind": "place",
    "subject_id": "a",
    "subject_name": "A",
    "rank": 1,
    "meal": "lunch",
    "shown_at": datetime(2027, 3, 1, 12, tzinfo=UTC),
}
ADD = PreparedStatement(insert(impressions))


def test_rows_equal_those_of_an_ordinary_execution(application):
    query = select(impressions).where(impressions.c.rank == bindparam("position")).order_by("id")
    change = PreparedStatement(update(impressions).where(impressions.c.id == bindparam("key")))
    with application.begin_transaction() as unit:
        ids = [ADD.insert_row(unit.tx, ROW) for _ in range(3)]
        change.execute(unit.tx, {"key": ids[0], "added": True})
        change.execute(unit.tx, {"key": ids[1], "vote": -1})
        rows = PreparedStatement(query.limit(2)).fetch_rows(unit.tx, {"position": 1})
        expected = unit.tx.execute(query, {"position": 1}).all()

    assert [(row.id, row.added, row.vote) for row in expected] == [
        (ids[0], True, None),
        (ids[1], False, -1),
        (ids[2], False, None),
    ]
    assert rows == [list(row) for row in expected[:2]]


def test_a_constraint_violation_is_not_reported_as_an_outage(application):
    with pytest.raises(exc.IntegrityError), application.begin_transaction() as unit:
        ADD.execute(unit.tx, ROW | {"channel": None})
