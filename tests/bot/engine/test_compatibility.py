import shutil
import sys
from importlib.util import find_spec

import pytest
import yaml

from bot.engine import compatibility, training
from bot.engine.compatibility import PlaceholderError
from bot.engine.loading import load_agent
from bot.engine.turn_queue import Dialogue
from bot.settings import RASA_PROJECT
from tests.support import PICKUP_CHECKOUT_MESSAGE, ChatClient


@pytest.fixture
def small_project(tmp_path):
    """The real pipeline, domain and rules, with four examples of each intent."""
    project = tmp_path / "project"
    shutil.copytree(RASA_PROJECT / "data", project / "data")
    for name in ("config.yml", "domain.yml"):
        shutil.copy(RASA_PROJECT / name, project)
    for path in (project / "data/nlu").iterdir():
        document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for block in document["nlu"]:
            if "intent" in block:
                block["examples"] = "\n".join(block["examples"].splitlines()[:4])
        path.write_text(yaml.safe_dump(document))
    return project


def test_using_a_placeholder_raises_an_error_that_names_it():
    from rasa.core.policies.ted_policy import TEDPolicy

    with pytest.raises(PlaceholderError, match=r"ted_policy\.TEDPolicy is a placeholder"):
        TEDPolicy()
    with pytest.raises(PlaceholderError, match=r"TEDPolicy\.load is a placeholder"):
        TEDPolicy.load()
    with pytest.raises(PlaceholderError, match=r"aiormq\.connect is a placeholder"):
        sys.modules["aiormq"].connect()


def test_training_and_turns_use_no_placeholder(
    small_project, application, restaurant, tmp_path, monkeypatch
):
    # Recorded as well as raised, since Rasa catches some exceptions.
    used_names, raise_error = [], compatibility._raise_placeholder_error

    def record_use(name):
        used_names.append(name)
        raise_error(name)

    monkeypatch.setattr(compatibility, "_raise_placeholder_error", record_use)
    monkeypatch.setattr(training, "_MODEL_DIRECTORY", tmp_path / "models")

    client = ChatClient(Dialogue(application, load_agent(small_project)))
    client.send_message(f"two kunafas and {PICKUP_CHECKOUT_MESSAGE}")

    assert client.send_message("yes").placed == 1
    # Introspection, as by `inspect` and `pickle`, probes every module for private attributes.
    assert [name for name in used_names if "._" not in name] == []
    assert find_spec("tensorflow") is None
