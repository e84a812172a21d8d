"""Imports every module of this package, which registers its actions with `executor`."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

import actions
from actions.base import executor

type BoundAction = Callable[[], object]

# The SDK's `register_package` would also import any top-level module named like a sub-package.
for module in pkgutil.walk_packages(actions.__path__, "actions."):
    importlib.import_module(module.name)


def bind_action(name: str, tracker_state: dict[str, Any]) -> BoundAction:
    """Returns the action `name`, called with the tracker on which the policy chose it."""
    run_action, tracker = executor.actions[name], Tracker.from_dict(tracker_state)
    return lambda: run_action(CollectingDispatcher(), tracker, {})
