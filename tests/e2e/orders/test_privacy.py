import re
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import Column, Table, Text, func, insert, select, text

from restaurant.dialogue.support import AwaitStaffMessage
from restaurant.ordering.cart import Line
from restaurant.ordering.orders import Fulfillment, Status
from restaurant.ordering.shop import DeliveryZone
from restaurant.service import (
    privacy,
    restaurants,
    support,
    transcript,
    turn_lifecycle,
)
from restaurant.service.jobs.scheduler import run_periodic_jobs
from restaurant.storage import customers, exchanges, orders, retention
from restaurant.storage.column_types import metadata
from restaurant.storage.impressions import impressions
from restaurant.storage.table_registry import list_tables
from tests.support import ChatClient

PERSONAL = ("Zubeida", "7946 0456", "Quince Lane", "sesame")


def find_tables_containing(application, *secrets):
    """Searches every cell of the database, as stored. Menus name allergens in their own right."""
    found = set()
    with application.begin_read() as unit:
        for table in list_tables():
            cells = str(unit.tx.execute(text(f"SELECT * FROM {table.name}")).all()).lower()
            if any(secret.lower() in cells for secret in secrets):
                found.add(table.name)
    return found - {"restaurants"}


@pytest.fixture
def zubeida(dialogue, kitchen_driver, restaurant):
    """A regular, who has left her details wherever they can be left."""
    kitchen_driver.call_service(
        restaurants.update_shop, restaurant.id, lambda s: replace(s, delivery=(DeliveryZone(),))
    )
    client = ChatClient(dialogue, "test:zb77")
    for message in (
        "I'm allergic to sesame",
        "recommend something sweet",
        "2 chicken tagines",
        "checkout for delivery to 9 Quince Lane, my name is Zubeida, phone +44 20 7946 0456",
        "yes",
    ):
        placed = client.send_message(message).placed
    kitchen_driver.advance_order(placed, Status.ACCEPTED, acknowledged=["sesame"])
    client.send_message("I want to complain, the driver could not find Quince Lane")
    kitchen_driver.call_service(
        support.add_staff_reply, restaurant.id, 1, "Sorry, Zubeida.", by="Idris"
    )
    kitchen_driver.advance_order(placed, Status.READY, Status.COMPLETED)

    noted = Fulfillment(note="ask for Zubeida")
    other = kitchen_driver.place_order(
        client.id, lines=[Line("kunafa", note="for Zubeida")], handover=noted
    )
    kitchen_driver.advance_order(other, Status.REJECTED, reason="Quince Lane is flooded")
    with kitchen_driver.application.begin_transaction() as unit:
        transcript.record_miss(
            unit, customers.find_customer(unit.tx, client.id), "not_understood", "this is Zubeida"
        )
        unit.tx.execute(impressions.update().values(vote=-1, reason="Zubeida hates it"))
    return client


def get_totals(application):
    with application.begin_read() as unit:
        sold = [
            (o.number, o.status, o.bill.total, len(o.bill.lines))
            for o in orders.search_orders(unit.tx)
        ]
        return sold, unit.tx.execute(select(func.sum(impressions.c.vote))).scalar()


@pytest.mark.both_databases
def test_erasure_removes_personal_data_from_every_table_and_keeps_the_totals(
    zubeida, kitchen_driver, application
):
    kitchen_driver.place_order("test:noor")
    before = get_totals(application)
    expected_tables = {"customers", "exchanges", "orders", "order_steps", "misses", "impressions"}
    assert find_tables_containing(application, *PERSONAL) == expected_tables | {
        "help_requests",
        "help_messages",
    }

    zubeida.send_message("please delete my data")
    assert "customers" in find_tables_containing(application, *PERSONAL)
    zubeida.send_message("yes")

    assert find_tables_containing(application, *PERSONAL) == set()
    assert find_tables_containing(application, zubeida.id) == {"exchanges"}
    assert kitchen_driver.get_messages(zubeida.id) == [zubeida.reply_text]
    assert get_totals(application) == before
    assert "Name: Noor" in kitchen_driver.staff_messages[-1]


def test_a_table_added_later_is_erased_without_being_listed(kitchen_driver):
    table = Table("loyalty_cards", metadata, Column("customer_id", Text))
    try:
        with kitchen_driver.application.begin_transaction() as unit:
            table.create(unit.tx)
            unit.tx.execute(insert(table), [{"customer_id": "test:a"}, {"customer_id": "test:b"}])
            privacy.erase_customer(unit, "test:a")
            assert unit.tx.execute(select(table)).all() == [("test:b",)]
            table.drop(unit.tx)
    finally:
        metadata.remove(table)


def test_no_table_names_a_customer_in_a_column_that_erasure_would_miss():
    column_names = {
        column.name
        for table in list_tables()
        for column in table.columns
        if re.search("customer|sender|diner|user_id|recipient", column.name)
        or any(key.references(customers.customers) for key in column.foreign_keys)
    }
    assert column_names == {"customer_id"}


@pytest.mark.parametrize("answer", ["no", "no, don't delete anything", "what would that erase?"])
def test_nothing_is_erased_without_a_plain_yes(client, application, answer):
    client.place_order("2 kofta wraps")
    client.send_message("forget me")
    client.send_message(answer)
    assert "orders" in find_tables_containing(application, "7946 0123")


def test_an_old_button_asks_again(client, application):
    client.send_message("forget me")
    old = client.find_button("Yes, forget me")
    number = client.place_order("2 kofta wraps")
    client.send_message(old.payload)
    assert f"Order #{number} will be cancelled" in client.reply_text
    assert find_tables_containing(application, "7946 0123")


def test_erasure_cancels_an_unaccepted_order_and_notifies_staff(client, kitchen_driver):
    number = client.place_order("2 kofta wraps")
    client.send_message("forget me")
    client.press_button("Yes, forget me")
    assert kitchen_driver.get_order(number).status == Status.CANCELLED
    assert kitchen_driver.staff_messages == [f"Order #{number}: cancelled (customer)."]
    assert client.place_order("a lentil soup") != number


@pytest.mark.parametrize("staff_finish", [True, False])
@pytest.mark.both_databases
def test_erasure_is_deferred_until_an_accepted_order_is_finished(
    client, kitchen_driver, application, clock, staff_finish
):
    number = client.place_order("2 kofta wraps")
    kitchen_driver.advance_order(number, Status.ACCEPTED)
    client.send_message("forget me")
    client.send_message("yes")
    run_periodic_jobs(application, 30)
    assert kitchen_driver.get_order(number).handover.name == "Noor"
    if staff_finish:
        kitchen_driver.advance_order(number, Status.READY, Status.COMPLETED)
    else:
        clock.advance(hours=25)
    run_periodic_jobs(application, 30)
    assert find_tables_containing(application, "7946 0123") == set()
    (notice,) = kitchen_driver.get_messages()
    assert "erased" in notice


@pytest.mark.both_databases
def test_message_text_expires_but_orders_and_saved_details_stay(
    zubeida, kitchen_driver, application, clock, monkeypatch
):
    monkeypatch.setattr("restaurant.service.application.BATCH_SIZE", 3)
    clock.advance(days=6)
    run_periodic_jobs(application, 7)
    assert "exchanges" in find_tables_containing(application, *PERSONAL)
    ChatClient(zubeida.dialogue).send_message("hello")
    clock.advance(days=1, seconds=1)
    run_periodic_jobs(application, 7)
    assert find_tables_containing(application, *PERSONAL) == {"customers", "orders", "order_steps"}
    assert [
        exchange.said
        for exchange in kitchen_driver.call_service(transcript.list_exchanges, "test:noor")
    ] == ["hello"]


@pytest.mark.both_databases
def test_an_expiry_backlog_is_processed_on_consecutive_runs(application, clock, monkeypatch):
    monkeypatch.setattr(privacy, "EXPIRY_BATCH_SIZE", 4)
    with application.begin_transaction() as unit:
        for n in range(10):
            exchanges.add_exchange(unit.tx, "test:noor", str(n), unit.now, "hello", ())
    clock.advance(days=8)
    remaining_counts = []
    for _ in range(3):
        run_periodic_jobs(application, 7)
        with application.begin_read() as unit:
            remaining_counts.append(len(exchanges.list_recent_exchanges(unit.tx, "test:noor", 10)))
    assert remaining_counts == [6, 2, 0]


@pytest.mark.both_databases
def test_a_customer_who_returns_during_expiry_keeps_their_conversation(application, clock):
    def push_question():
        with application.begin_transaction() as unit:
            customer = turn_lifecycle.begin_turn(unit, "test:noor")
            customer.conversation.push_question(AwaitStaffMessage())
            customers.save_customer(unit.tx, customer)

    push_question()
    clock.advance(days=8)
    rules = retention.build_retention_rules(clock() - timedelta(days=7))
    with application.begin_read() as unit:
        found = {rule: rule.find_expired_ids(unit.tx, 10) for rule in rules}
    assert ["test:noor"] in found.values()
    push_question()
    with application.begin_transaction() as unit:
        for rule, ids in found.items():
            rule.expire_rows(unit.tx, ids)
        state = customers.find_customer(unit.tx, "test:noor").conversation
        assert state.open_question == AwaitStaffMessage()


def test_a_deferred_erasure_waits_for_an_order_that_was_placed_since(kitchen_driver, clock):
    kitchen_driver.advance_order(kitchen_driver.place_order(), Status.ACCEPTED)
    kitchen_driver.call_service(privacy.erase_customer, "test:noor")
    clock.advance(days=1, minutes=15)
    newer = kitchen_driver.place_order(allergies=("sesame",))
    clock.advance(minutes=10)
    privacy.run_deferred_erasures(kitchen_driver.application)
    assert kitchen_driver.get_order(newer).allergies == ("sesame",)
    kitchen_driver.advance_order(newer, Status.REJECTED, reason="Closing")
    privacy.run_deferred_erasures(kitchen_driver.application)
    assert not kitchen_driver.get_order(newer).handover.name
