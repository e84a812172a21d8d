import pytest

from restaurant.service import support


@pytest.fixture
def get_staff_messages(application, restaurant):
    def list_messages():
        with application.begin_read() as unit:
            requests = support.list_open_requests(unit, restaurant.id)
        return [(r.kind, r.order_number, m.text) for r in requests for m in r.messages]

    return list_messages
