import pytest

from restaurant.errors import UserFacingError
from restaurant.service import integrations, restaurants, stock
from restaurant.service.restaurants import remove_restaurant
from restaurant.storage import accounts, staff
from tests.support import MENU, PICKUP_CHECKOUT_MESSAGE, ChatClient, store_order

pytestmark = pytest.mark.both_databases


@pytest.fixture
def unused_restaurant(application, restaurant):
    with application.begin_transaction() as unit:
        return restaurants.create_restaurant(unit, "Oops Grill", MENU)


def test_removal_deletes_a_restaurants_rows_and_its_id_is_not_reused(
    application, restaurant, unused_restaurant
):
    with application.begin_transaction() as unit:
        for each in (restaurant, unused_restaurant):
            accounts.add_account(unit.tx, f"cook {each.id}", each.id, None)
            staff.add_chat(unit.tx, staff.StaffChat(f"test:{each.id}", each.id, "", unit.now))
            stock.set_count(unit, each, "kunafa", 3)
            integrations.update_integrations(unit, each.id, {"webhook": "http://127.0.0.1/orders"})
        remove_restaurant(unit, unused_restaurant)
        assert integrations.find_webhook_secret(unit, restaurant.id)
        assert not integrations.find_webhook_secret(unit, unused_restaurant.id)
        assert list(unit.restaurants) == [restaurant.id]
        assert [account.name for account in accounts.list_accounts(unit.tx)] == ["cook 1"]
        assert staff.find_chat(unit.tx, "test:2") is None
        assert stock.get_counts(unit, restaurant) == {"kunafa": 3}
        assert restaurants.create_restaurant(unit, "Next", MENU).id > unused_restaurant.id


def test_a_restaurant_with_orders_cannot_be_removed(application, unused_restaurant):
    with application.begin_transaction() as unit:
        store_order(unit, unused_restaurant)
        with pytest.raises(UserFacingError, match="has had orders"):
            remove_restaurant(unit, unused_restaurant)


@pytest.mark.parametrize("is_at_summary", [False, True])
def test_a_customer_of_a_removed_restaurant_can_order_elsewhere(
    application, dialogue, unused_restaurant, is_at_summary, caplog
):
    client = ChatClient(dialogue)
    for message in (
        "Oops Grill",
        "recommend a dessert",
        "one kunafa",
        *[PICKUP_CHECKOUT_MESSAGE] * is_at_summary,
    ):
        client.send_message(message)
    assert client.cart == ["1 × Kunafa"]
    buttons = {
        b.payload for a in client.results for r in a.replies for b in r.flatten_cards().buttons
    }
    with application.begin_transaction() as unit:
        remove_restaurant(unit, unused_restaurant)
    assert not client.send_message("yes").placed
    assert client.cart == []
    for payload in sorted(buttons):
        client.send_message(payload)
    client.send_message("two kofta wraps")
    assert "2 × Kofta Wrap" in client.cart
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
