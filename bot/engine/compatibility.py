"""Runs the published Rasa 3.6.21 on current Python and libraries, without TensorFlow.

Every adaptation is in this module, with its reason. Rasa's own files are never modified.
"""

import argparse
import importlib.metadata
import importlib.resources
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import numpy as np
import packaging.version

# An installed wheel holds Rasa here. A checkout has it in the virtual environment.
_BUNDLE_DIRECTORY = Path(__file__).parent.parent / "_bundled"

# Modules that Rasa imports unconditionally and Sufra never uses, with the names that Rasa imports.
_PLACEHOLDERS: dict[str, tuple[str, ...]] = {
    # These import TensorFlow.
    "rasa.core.policies.ted_policy": ("TEDPolicy",),
    "rasa.nlu.classifiers.diet_classifier": ("DIETClassifier",),
    "rasa.nlu.selectors.response_selector": ("ResponseSelector",),
    "rasa.utils.tensorflow.callback": ("RasaModelCheckpoint", "RasaTrainingLogger"),
    "rasa.utils.tensorflow.data_generator": ("RasaBatchDataGenerator",),
    # These import scikit-learn and matplotlib, which would add a second to every start.
    "rasa.nlu.extractors.crf_entity_extractor": ("CRFEntityExtractor", "CRFEntityExtractorOptions"),
    "rasa.utils.tensorflow.model_data": (
        "Data",
        "FeatureArray",
        "RasaModelData",
        "ragged_array_to_ndarray",
    ),
    # Imports every stock component. config.yml names its components by import path instead.
    "rasa.engine.recipes.default_components": ("DEFAULT_COMPONENTS",),
    # Each connector imports its vendor's SDK or a server. Sufra's are in `bot.channels`.
    "rasa.core.channels.botframework": ("BotFrameworkInput",),
    "rasa.core.channels.callback": ("CallbackInput",),
    "rasa.core.channels.console": ("CmdlineInput",),
    "rasa.core.channels.facebook": ("FacebookInput",),
    "rasa.core.channels.hangouts": ("HangoutsInput",),
    "rasa.core.channels.mattermost": ("MattermostInput",),
    "rasa.core.channels.rasa_chat": ("RasaChatInput",),
    "rasa.core.channels.rocketchat": ("RocketChatInput",),
    "rasa.core.channels.slack": ("SlackInput",),
    "rasa.core.channels.socketio": ("SocketIOInput",),
    "rasa.core.channels.telegram": ("TelegramInput",),
    "rasa.core.channels.twilio": ("TwilioInput",),
    "rasa.core.channels.twilio_voice": ("TwilioVoiceInput",),
    "rasa.core.channels.webexteams": ("WebexTeamsInput",),
    # Clients for tracker stores and event brokers. Sufra stores conversations in its database.
    "aiormq": (),
    "boto3.dynamodb.conditions": ("Key",),
    "pymongo.collection": ("Collection",),
    "rasa.core.brokers.pika": ("PikaEventBroker",),
    # Imports APScheduler, for reminder events. No action emits one.
    "rasa.core.jobs": ("scheduler", "kill_scheduler"),
}


class PlaceholderError(AttributeError):
    """Code used a part of Rasa that Sufra does not install. `hasattr` reads it as absence."""


def _raise_placeholder_error(name: str) -> NoReturn:
    raise PlaceholderError(f"{name} is a placeholder: Sufra does not install this part of Rasa.")


class _PlaceholderModule(ModuleType):
    def __getattr__(self, name: str) -> NoReturn:
        _raise_placeholder_error(f"{self.__name__}.{name}")


class _PlaceholderClass(type):
    """A class that can be imported, listed and passed to `isinstance`, and nothing else."""

    def __call__(cls, *args: object, **kwargs: object) -> NoReturn:
        _raise_placeholder_error(f"{cls.__module__}.{cls.__name__}")

    def __getattr__(cls, name: str) -> NoReturn:
        _raise_placeholder_error(f"{cls.__module__}.{cls.__name__}.{name}")

    def name(cls) -> str:
        """`rasa.core.channels` indexes connectors by this value when it is imported."""
        return cls.__name__


def _register_module(module_name: str, **attributes: object) -> None:
    sys.modules[module_name] = _PlaceholderModule(module_name)
    vars(sys.modules[module_name]).update(attributes)


def _create_placeholder(module_name: str, class_name: str) -> type:
    return _PlaceholderClass(class_name, (), {"__module__": module_name})


def adapt_imports() -> None:
    """Makes `rasa` importable. Must run before its first import."""
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    if _BUNDLE_DIRECTORY.is_dir():
        sys.path.append(str(_BUNDLE_DIRECTORY))
    for module_name, names in _PLACEHOLDERS.items():
        _register_module(module_name, **{n: _create_placeholder(module_name, n) for n in names})
    # setuptools 82 removed pkg_resources. Rasa calls these two functions.
    _register_module(
        "pkg_resources",
        get_distribution=importlib.metadata.distribution,
        resource_filename=lambda package, name: str(importlib.resources.files(package) / name),
    )
    # packaging 22 removed this class. Rasa only passes it to `isinstance`.
    vars(packaging.version)["LegacyVersion"] = _create_placeholder("packaging", "LegacyVersion")
    # numpy 2 moved this class. Rasa names it in a warning filter.
    vars(np)["VisibleDeprecationWarning"] = np.exceptions.VisibleDeprecationWarning


def adapt_graph_runner() -> None:
    """Rasa stores the input `(key, value)` under `key`, which Dask now reads as a cycle."""
    from dask.task_spec import DataNode
    from rasa.engine.runner.dask import DaskGraphRunner

    def add_inputs(inputs: dict[str, Any], graph: dict[str, Any]) -> None:
        for key, value in inputs.items():
            graph[key] = DataNode(key, (key, value))

    DaskGraphRunner._add_inputs_to_graph = staticmethod(add_inputs)


def adapt_argument_parser() -> None:
    """Rasa's `test nlu` command nests argument groups, which argparse rejects since 3.14."""
    del argparse._ArgumentGroup.add_argument_group
