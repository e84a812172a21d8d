"""Names that owners' templates and scripts depend on. They may be added, but not removed."""

import json
from string import Formatter

import click
import yaml
from click.testing import CliRunner

from bot.cli import bootstrap
from bot.cli.main import main
from tests.restaurant.storage.released import RELEASED, load_sqlite_dump

CHAT_LINES = ("I'm allergic to sesame", "suggest a dessert", "a kofta wrap with avocado")


def list_placeholders():
    """Returns the placeholders of each response key."""
    domain = yaml.load((bootstrap.RASA_PROJECT / "domain.yml").read_bytes(), yaml.CSafeLoader)
    return {
        key: {name for _, name, _, _ in Formatter().parse(variants[0]["text"]) if name}
        for key, variants in domain["responses"].items()
    }


def list_options(command=main, path="sufra"):
    """Returns the option flags of `command` and of each subcommand."""
    options = [param for param in command.params if isinstance(param, click.Option)]
    flags = {path: {flag for option in options for flag in option.opts + option.secondary_opts}}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            flags |= list_options(command.get_command(context, name), f"{path} {name}")
    return flags


def list_key_paths(value, prefix=""):
    if isinstance(value, list):
        return {path for item in value for path in list_key_paths(item, prefix)}
    if isinstance(value, dict):
        nested = (list_key_paths(item, f"{prefix}{key}.") for key, item in value.items())
        return {prefix + key for key in value}.union(*nested)
    return set()


def list_json_keys():
    """Returns the key paths that each command prints with --json."""

    def run_command(*arguments, stdin=None):
        result = CliRunner().invoke(main, [*arguments, "--json"], stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    stdin = "\n".join([*(json.dumps({"sender": "a", "message": t}) for t in CHAT_LINES), "?"])
    chat = run_command("chat", "--restaurant", "Dar Zaytoun", stdin=stdin)
    outputs = {
        "chat": f"[{','.join(chat.splitlines())}]",
        "orders": run_command("orders"),
        "halal": run_command("halal", "gelatin"),
        "menu show": run_command("menu", "show", "--restaurant", "Warung Sabang"),
        "shop show": run_command("shop", "show", "--restaurant", "Warung Sabang"),
    }
    return {command: list_key_paths(json.loads(output)) for command, output in outputs.items()}


def assert_none_removed(section, current):
    released = json.loads((RELEASED / "interfaces.json").read_bytes())[section]
    assert released.keys() - current.keys() == set()
    removed = {key: set(names.split()) - current[key] for key, names in released.items()}
    assert {key: names for key, names in removed.items() if names} == {}


def test_released_response_keys_and_placeholders_exist():
    assert_none_removed("responses", list_placeholders())


def test_released_commands_and_options_exist():
    assert_none_removed("options", list_options())


def test_released_json_keys_exist(home, agent, monkeypatch):
    monkeypatch.setattr(bootstrap, "load_rasa", lambda: agent)
    load_sqlite_dump("sqlite.sql", home / "sufra.db")
    assert_none_removed("json_keys", list_json_keys())
