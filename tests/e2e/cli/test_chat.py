"""`sufra chat` and `sufra orders`, in JSON and interactive modes."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import bootstrap
from bot.cli.main import COMMANDS, main
from tests.support import PICKUP_CHECKOUT_MESSAGE


@pytest.fixture
def run_sufra(agent, restaurant, monkeypatch):
    monkeypatch.setattr(bootstrap, "load_rasa", lambda: agent)  # The same model, already loaded.
    return lambda *arguments, lines=(): CliRunner().invoke(main, arguments, "\n".join(lines))


def test_a_script_orders_in_json_and_finds_the_order(run_sufra):
    texts = ("2 kofta wraps with extra avocado, no onions", PICKUP_CHECKOUT_MESSAGE, "yes")
    lines = [json.dumps({"sender": "a", "message": text}) for text in texts]
    output = run_sufra("chat", "--json", lines=[*lines, "not json"]).stdout
    added, summary, placed, unreadable = map(json.loads, output.splitlines())
    assert (added["intent"], added["total"], added["unclear"]) == ("order", "19.00", [])
    assert added["cart"][0]["options"] == [
        {"id": "avocado", "amount": "extra"},
        {"id": "onions", "amount": "none"},
    ]
    assert summary["replies"][-1]["buttons"][0]["title"] == "Confirm order"
    assert (placed["placed"], placed["cart"]) == (1, [])
    assert "error" in unreadable
    [order] = json.loads(run_sufra("orders", "--json").stdout)
    assert (order["number"], order["total"], order["name"]) == (1, "19.00", "Noor")
    assert "2 × Kofta Wrap" in run_sufra("orders").stdout


def test_a_person_presses_buttons_by_number(run_sufra):
    assert (
        "Order #1 is with"
        in run_sufra("chat", lines=["a kunafa", PICKUP_CHECKOUT_MESSAGE, "#1", ""]).stdout
    )


def test_an_order_from_the_terminal_is_printed_and_posted_before_exit(run_sufra, printer, webhook):
    run_sufra("shop", "set", "--printer", printer.address, "--webhook", webhook.url)
    run_sufra("chat", lines=["a kunafa", PICKUP_CHECKOUT_MESSAGE, "yes", ""])
    [(_, _, body)] = webhook.requests
    assert json.loads(body)["type"] == "order.placed"
    assert "1 x Kunafa" in printer.receive_ticket().text


def test_an_unknown_restaurant_is_rejected_with_the_known_names(run_sufra):
    refused = run_sufra("chat", "--restaurant", "Nowhere")
    assert refused.exit_code == 1
    assert "Dar Zaytoun" in refused.stderr


def test_commands_import_slow_libraries_lazily():
    imports = "; ".join(f"import bot.cli.{name}" for name in COMMANDS)
    script = f"{imports}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rasa", "tensorflow", "numba", "matplotlib", "alembic"} & set(loaded)
