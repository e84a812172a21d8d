"""The second schema. Each change is a function of its own, called from `upgrade`."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The currencies whose exponent is not 2 in Babel 2.19.0, the version locked for schema 0001.
_CURRENCIES_BY_EXPONENT = {
    0: "ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP "
    "LUF MGA MGF MMK MRO PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER ZMK ZWD",
    3: "BHD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}
_QUERY_FIELD_NAMES = {
    "aim": "mode",
    "wanted": "included",
    "unwanted": "excluded",
    "like": "similar_to",
    "pairing": "is_pairing",
    "goes_with": "paired_with",
    "served": "temperature",
    "dear": "expensive",
}


def upgrade() -> None:
    _add_place_generations()
    _allow_places_without_coordinates()
    _add_telegram_delivery_state()
    _store_currency_exponents()
    _index_order_steps_by_time()
    _create_menu_baselines()
    _create_order_events()
    _convert_conversations()
    _add_discounts()
    _convert_delivery_to_zones()
    _add_order_revisions()
    _create_payments()
    _add_handover_payment_method()


def _add_order_revisions() -> None:
    op.add_column("orders", sa.Column("revisions", sa.Text, nullable=False, server_default="[]"))


def _convert_delivery_to_zones() -> None:
    restaurants = sa.table("restaurants", sa.column("id", sa.Integer), sa.column("shop", sa.Text))
    connection = op.get_bind()
    for row in connection.execute(sa.select(restaurants)).all():
        shop = json.loads(row.shop)
        shop["delivery"] = [shop["delivery"]] if shop["delivery"] else []
        update = restaurants.update().where(restaurants.c.id == row.id)
        connection.execute(update.values(shop=json.dumps(shop)))


def _convert_conversations() -> None:
    customers = sa.table("customers", sa.column("id", sa.Text), sa.column("conversation", sa.Text))
    connection = op.get_bind()
    rows = [
        {"key": row.id, "state": json.dumps(_convert_conversation(json.loads(row.conversation)))}
        for row in connection.execute(sa.select(customers))
    ]
    update = customers.update().where(customers.c.id == sa.bindparam("key"))
    if rows:
        connection.execute(update.values(conversation=sa.bindparam("state")), rows)


def _convert_conversation(old: dict[str, Any]) -> dict[str, Any]:
    """Keeps the parts of an order. Any other open question is dropped, and so asked again."""
    notes = old["notes"]
    day = notes.get("DayWanted")
    questions = _convert_cart_questions(notes)
    if old["awaiting"] in ("erasure", "message_for_staff", "remark_for_staff"):
        questions.append({"awaiting": old["awaiting"]})
    elif question := _convert_checkout_question(old["awaiting"], notes):
        questions.append(question)
    return {
        "questions": questions,
        "cart": _convert_cart_state(notes.get("Edited")),
        "recommendation": _convert_recommendation_state(notes.get("Suggesting")),
        "place_search": _convert_place_search_state(notes.get("Looking")),
        "references": {"shown": old["shown"], "focus": old["focus"]},
        "checkout": {
            "is_active": "CheckingOut" in notes,
            "preferences": notes.get("Preferences", {}),
            "requested_day": day and {"day": day["day"], "part": day["part"] or None},
        },
    }


def _convert_recommendation_state(old: dict[str, Any] | None) -> dict[str, Any]:
    if not old:
        return {}
    query = {_QUERY_FIELD_NAMES.get(name, name): value for name, value in old["wishes"].items()}
    return {"query": query, "seen": old["seen"]}


def _convert_place_search_state(old: dict[str, Any] | None) -> dict[str, Any]:
    if not old:
        return {}
    area = old["here"] and {"name": old["area"], "location": old["here"]}
    return {"query": old["search"], "area": area, "shown": old["shown"]}


def _convert_cart_state(old: dict[str, Any] | None) -> dict[str, Any]:
    if not old:
        return {}
    history = {"version": old["version"], "undo_stack": old["earlier"], "last_line": old["last"]}
    return {"history": history}


def _convert_cart_questions(notes: dict[str, Any]) -> list[dict[str, Any]]:
    """Only `times_asked` is renamed."""
    return [
        {**note, "awaiting": awaiting, "ask_count": note["times_asked"]}
        for name, awaiting in (("OpenChoice", "cart_option"), ("Held", "cart"))
        if (note := notes.get(name))
    ]


def _convert_checkout_question(awaiting: str | None, notes: dict[str, Any]) -> dict[str, Any]:
    match awaiting:
        case "name" | "phone" | "address" | "delivery_location" | "time":
            return {"awaiting": "detail", "detail": awaiting}
        case "name_check" | "address_check":
            detail = awaiting.removesuffix("_check")
            proposed = notes["Checking"]["details"][detail]
            return {"awaiting": "detail", "detail": detail, "proposed": proposed}
        case "confirmation" if "Summary" in notes:
            return {"awaiting": awaiting, **notes["Summary"]}
    return {}


def _store_currency_exponents() -> None:
    """Rewrites "GBP" as "GBP/2". Every menu and bill starts with its currency."""
    code_end = len('{"currency":"GBP')
    restaurants = sa.table("restaurants", sa.column("menu", sa.Text))
    orders = sa.table("orders", sa.column("bill", sa.Text), sa.column("currency", sa.Text))

    def select_suffix(code: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        suffixes = [(code.in_(c.split()), f"/{n}") for n, c in _CURRENCIES_BY_EXPONENT.items()]
        return sa.case(*suffixes, else_="/2")

    def insert_suffix(document: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        head = sa.func.substr(document, 1, code_end, type_=sa.Text)
        suffix = select_suffix(sa.func.substr(document, code_end - 2, 3))
        return head + suffix + sa.func.substr(document, code_end + 1)

    op.execute(restaurants.update().values(menu=insert_suffix(restaurants.c.menu)))
    currency = orders.c.currency + select_suffix(orders.c.currency)
    op.execute(orders.update().values(bill=insert_suffix(orders.c.bill), currency=currency))


def _add_telegram_delivery_state() -> None:
    op.add_column("staff_chats", sa.Column("topic_id", sa.Integer))
    op.add_column("outbox", sa.Column("topic_id", sa.Integer))
    op.add_column("outbox", sa.Column("error", sa.Text))
    op.create_table(
        "channel_heartbeats",
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("channel", name="pk_channel_heartbeats"),
    )


def _add_place_generations() -> None:
    """Each directory becomes one generation. Areas had no directory, so they get an unnamed one."""
    generations = op.create_table(
        "place_generations",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("directory", sa.Text, nullable=False),
        sa.Column("is_published", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_place_generations"),
    )
    for name, key, directory in (("areas", "name", "''"), ("places", "id", "places.directory")):
        op.add_column(name, sa.Column("generation", sa.Integer))
        op.execute(
            f"INSERT INTO {generations.name} (directory, is_published) "
            f"SELECT DISTINCT {directory}, true FROM {name}"
        )
        op.execute(
            f"UPDATE {name} SET generation = "
            f"(SELECT g.id FROM {generations.name} g WHERE g.directory = {directory})"
        )
        with op.batch_alter_table(name) as batch:
            batch.alter_column("generation", nullable=False)
            batch.drop_constraint(f"pk_{name}", type_="primary")
            batch.create_primary_key(f"pk_{name}", [key, "generation"])
    op.drop_index("ix_places_directory", "places")
    op.drop_column("places", "directory")


def _allow_places_without_coordinates() -> None:
    with op.batch_alter_table("places") as batch:
        for column in ("band", "latitude", "longitude"):
            batch.alter_column(column, nullable=True)
    op.create_table(
        "area_members",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.Column("area", sa.Text, nullable=False),
        sa.Column("place_id", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", "generation", name="pk_area_members"),
    )
    op.create_index("ix_area_members_area", "area_members", ["area"])


def _index_order_steps_by_time() -> None:
    op.create_index("ix_order_steps_at", "order_steps", ["at"])


def _create_menu_baselines() -> None:
    op.create_table(
        "menu_baselines",
        sa.Column("restaurant_id", sa.Integer, nullable=False),
        sa.Column("export_id", sa.Text, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
        sa.Column("menu", sa.Text, nullable=False),
        sa.Column("withheld", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["restaurant_id"], ["restaurants.id"], name="fk_menu_baselines_restaurant_id"
        ),
        sa.PrimaryKeyConstraint("restaurant_id", "export_id", name="pk_menu_baselines"),
    )


def _create_order_events() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "order_events",
        sa.Column("id", serial, nullable=False),
        sa.Column("idempotency_key", sa.Text, nullable=False),
        sa.Column("queue", sa.Text, nullable=False),
        sa.Column("destination", sa.String(32), nullable=False),
        sa.Column("type", sa.String(32), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("order_number", serial, nullable=False),
        sa.Column("order", sa.Text, nullable=False),
        sa.Column("balance", sa.Text, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("attempt_count", sa.Integer, nullable=False),
        sa.Column("failure_count", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("error", sa.Text),
        sa.ForeignKeyConstraint(
            ["order_number"], ["orders.number"], name="fk_order_events_order_number"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_order_events"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_order_events_queue_id", "order_events", ["queue", "id"])


def _add_discounts() -> None:
    op.add_column(
        "orders", sa.Column("discount_amount", sa.BigInteger, nullable=False, server_default="0")
    )
    op.create_table(
        "redemptions",
        sa.Column("order_number", sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column("promotion", sa.Text, nullable=False),
        sa.Column("customer_id", sa.Text, nullable=False),
        sa.Column("phone_key", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["order_number"], ["orders.number"], name="fk_redemptions_order_number"
        ),
        sa.PrimaryKeyConstraint("order_number", name="pk_redemptions"),
    )
    for column in ("customer_id", "phone_key"):
        op.create_index(f"ix_redemptions_{column}", "redemptions", [column])


def _create_payments() -> None:
    amounts = ("amount", "tip", "covered", "refund_requested", "captured", "refunded")
    flags = ("is_accepted", "has_pending_refund", "is_mismatched")
    texts = ("token", "currency", "session_id", "intent_id", "url", "problem")
    op.create_table(
        "payments",
        sa.Column("order_number", sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in (*amounts, "refund_failed")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in flags),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("state", sa.String(32), nullable=False),
        sa.Column("refund_count", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("poll_at", sa.DateTime),
        sa.Column("problem_at", sa.DateTime),
        sa.ForeignKeyConstraint(
            ["order_number"], ["orders.number"], name="fk_payments_order_number"
        ),
        sa.PrimaryKeyConstraint("order_number", name="pk_payments"),
        sa.UniqueConstraint("token", name="uq_payments_token"),
    )
    for column in ("session_id", "intent_id", "poll_at", "problem_at"):
        op.create_index(f"ix_payments_{column}", "payments", [column])
    op.create_table(
        "payment_accounts",
        sa.Column("restaurant_id", sa.Integer, nullable=False),
        sa.Column("secret_key", sa.Text, nullable=False),
        sa.Column("webhook_secret", sa.Text, nullable=False),
        sa.Column("base_url", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["restaurant_id"], ["restaurants.id"], name="fk_payment_accounts_restaurant_id"
        ),
        sa.PrimaryKeyConstraint("restaurant_id", name="pk_payment_accounts"),
    )


def _add_handover_payment_method() -> None:
    """A completed order counts as paid by the method that its customer named."""
    op.add_column("orders", sa.Column("paid_by", sa.String(32)))
    orders = sa.table("orders", *(sa.column(n, sa.Text) for n in ("status", "handover", "paid_by")))
    for method in ("cash", "card"):
        names_method = orders.c.handover.contains(f'"payment":"{method}"')
        update = orders.update().where(orders.c.status == "COMPLETED", names_method)
        op.execute(update.values(paid_by=method.upper()))
