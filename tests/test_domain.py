import re

import msgspec.inspect
import pytest
import yaml

from bot.settings import RASA_PROJECT
from restaurant.dialogue.state import AnyQuestion
from restaurant.nlu.registry import ANSWER_PARSERS, RESOLVERS


@pytest.fixture(scope="module")
def domain():
    return yaml.load((RASA_PROJECT / "domain.yml").read_bytes(), yaml.CSafeLoader)


def flatten_union(type_info):
    if isinstance(type_info, msgspec.inspect.UnionType):
        for member in type_info.types:
            yield from flatten_union(member)
    else:
        yield type_info.cls


def test_every_action_and_question_in_the_domain_has_code_and_a_rule(agent, domain):
    from actions import registry

    rules = [
        r
        for f in RASA_PROJECT.glob("data/rules/*.yml")
        for r in yaml.safe_load(f.read_bytes())["rules"]
    ]
    assert set(domain["actions"]) <= set(registry.executor.actions)
    # A resolver replaces its command before any policy runs.
    resolved = {command_type.__struct_config__.tag for command_type in RESOLVERS}
    routed = {rule["steps"][0]["intent"] for rule in rules}
    assert routed <= set(domain["intents"]) <= routed | resolved
    asked = {r["condition"][0]["slot_was_set"][0]["awaiting"] for r in rules if "condition" in r}
    assert asked == set(domain["slots"]["awaiting"]["values"])
    question_types = list(flatten_union(msgspec.inspect.type_info(AnyQuestion)))
    assert {each.__struct_config__.tag for each in question_types} == asked
    assert {each.answer_type for each in question_types} <= ANSWER_PARSERS.keys()


def test_every_response_that_the_code_names_is_in_the_domain(domain):
    sources = [
        f for part in ("actions", "bot", "restaurant") for f in (RASA_PROJECT / part).rglob("*.py")
    ]
    named = {
        name for f in sources for name in re.findall(r'"(utter_\w*[a-z0-9])"', f.read_text("utf-8"))
    }
    assert len(named) > 100
    assert named - domain["responses"].keys() == set()
