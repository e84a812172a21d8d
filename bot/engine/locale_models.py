"""The intent models of the languages other than English, trained when first needed."""

import hashlib
import re
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from bot.engine import intent_model
from bot.engine.intent_model import HARMLESS, Example, IntentModel, Weights, fit_weights
from restaurant import nlu, search, text
from restaurant.nlu.context import Answer
from restaurant.nlu.masking import mask_menu_terms
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup
from restaurant.search.lexicon import load_lexicon
from restaurant.text.locale import Locale, activate_locale

SAFETY_LABELS = ("emergency", "state_allergy")
# The other intents are neither. These two may accompany a yes or be one, so they are unlabelled.
ANSWER_LABELS = {"affirm": Answer.YES, "deny": Answer.NO, "thanks": "", "checkout": ""}

_MODEL_DIRECTORY = user_cache_path("sufra") / "locale_models"
# Examples are masked as messages are, so each placeholder first becomes a term of a menu.
_TERMS = {"DISH": "zorpak", "OPTION": "vimlok", "CATEGORY": "kwandak", "NUMBER": "2"}
_PLACEHOLDER = re.compile("|".join(_TERMS))
_MENU = Menu(
    "USD",
    (Dish(id="dish", name=_TERMS["DISH"], category=_TERMS["CATEGORY"], option_groups=("all",)),),
    (OptionGroup(id="all", name="", options=(Option(id="option", name=_TERMS["OPTION"]),)),),
)


@cache
def load_locale_model(locale: Locale) -> IntentModel:
    """The weights are cached on disk, by a hash of the locale's files and of the NLU code."""
    _MODEL_DIRECTORY.mkdir(parents=True, exist_ok=True)
    path = _MODEL_DIRECTORY / f"{locale.code}-{_compute_fingerprint(locale)}.npz"
    with FileLock(_MODEL_DIRECTORY / f"{locale.code}.lock"):
        if not path.exists():
            for outdated in _MODEL_DIRECTORY.glob(f"{locale.code}-*"):
                outdated.unlink()
            _train_weights(locale).save(partial := path.with_suffix(".partial.npz"))
            partial.replace(path)
        return IntentModel(Weights.load(path), None)


def _compute_fingerprint(locale: Locale) -> str:
    packages = (Path(package.__path__[0]) for package in (nlu, search, text))
    code = (file for package in packages for file in package.rglob("*.py"))
    data = (file for file in locale.directory.rglob("*.*") if file.name != "responses.yml")
    digest = hashlib.sha256()
    for file in sorted((Path(__file__), Path(intent_model.__file__), *code, *data)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:20]


def _train_weights(locale: Locale) -> Weights:
    with activate_locale(locale):
        examples = [
            _create_example(line.removeprefix("- "), block["intent"])
            for block in locale.read_data("examples")["nlu"]
            for line in block["examples"].splitlines()
        ]
        foods = {stems[0] for stems in load_lexicon().foods if len(stems) == 1}
        return fit_weights([example for example in examples if example.words], foods, None)


def _create_example(sentence: str, intent: str) -> Example:
    words = mask_menu_terms(_PLACEHOLDER.sub(lambda match: _TERMS[match[0]], sentence), _MENU)
    safety_label = intent if intent in SAFETY_LABELS else HARMLESS
    return Example(tuple(words), intent, safety_label, ANSWER_LABELS.get(intent, Answer.NEITHER))
