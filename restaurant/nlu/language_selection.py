"""Decides a turn's language: the customer's choice, then their words, then a default."""

import re
from functools import cache

from restaurant.dialogue.commands import Command
from restaurant.dialogue.context import DialogueContext
from restaurant.dialogue.small_talk import ChooseLanguage
from restaurant.nlu.contact.message_details import find_details
from restaurant.nlu.language_detection import detect_language, detect_menu_language
from restaurant.nlu.safety import describes_reaction
from restaurant.search.menu_index import get_menu_index
from restaurant.text.locale import (
    DEFAULT_LANGUAGE,
    activate_locale,
    find_locale,
    list_languages,
    match_language,
)
from restaurant.text.matcher import Rule
from restaurant.text.normalizer import normalize_word
from restaurant.text.tokenizer import stem_phrase

_WORD = re.compile(r"\w+(?:['’]\w+)*")
_TRAILING_QUANTITY = re.compile(r"\D+ \d{1,2}\b")
_MAX_REQUEST_LENGTH = 60  # Characters.


def parse_language_request(text: str, context: DialogueContext) -> ChooseLanguage | None:
    """For "/language", "en français svp" and "Türkçe", in any language, with nothing else."""
    if len(text) > _MAX_REQUEST_LENGTH:
        return None
    names, nouns, verbs, fillers = map(_map_words, ("names", "nouns", "verbs", "fillers"))
    words = set(map(normalize_word, _WORD.findall(text)))
    if any(all(word not in each for each in (names, nouns, verbs, fillers)) for word in words):
        return None
    if not (requested := words & names.keys()):
        return ChooseLanguage() if words & nouns.keys() else None
    # "Turkish" and "French, please" may choose a coffee or a dressing.
    index = get_menu_index(context.menu) if context.selected_restaurant else None
    is_on_menu = index and any(index.look_up(stem_phrase(word)) for word in requested)
    if words.isdisjoint([*verbs, *nouns]) and (is_on_menu or context.open_question):
        return None
    languages = {names[word] for word in requested}
    return ChooseLanguage(languages.pop() if len(languages) == 1 else "")


def select_language(
    text: str, command: Command | None, hint: str, context: DialogueContext
) -> tuple[str, bool]:
    """Returns the language, and whether the customer has confirmed it. `hint` is a BCP 47 tag."""
    if isinstance(command, ChooseLanguage) and (chosen := match_language(command.language)):
        return chosen, True
    language, is_confirmed = context.state.language, context.state.is_language_confirmed
    restaurant = context.selected_restaurant or next(iter(context.restaurants.values()), None)
    if not is_confirmed:
        if restaurant and language == DEFAULT_LANGUAGE:
            language = restaurant.shop.language
        language = match_language(hint) or language
    if context.awaited_detail in ("name", "address") and not describes_reaction(text):
        return language, is_confirmed
    with activate_locale(find_locale(language)):
        menu = restaurant.menu if restaurant else None
        detected = detect_language(text, menu, is_confirmed=is_confirmed)
        if detected not in (None, language):
            detected = detect_language(
                _remove_contact(text, context), menu, is_confirmed=is_confirmed
            )
    has_no_evidence = not (detected or is_confirmed or hint) and language == DEFAULT_LANGUAGE
    if menu and has_no_evidence and _TRAILING_QUANTITY.match(text):  # "Nasi goreng 2 es teh 1".
        menu_text = " ".join(f"{d.name} {d.category} {d.description}" for d in menu.dishes)
        if (menu_language := detect_menu_language(menu_text)) != language:
            return menu_language, True
    return detected or language, is_confirmed or detected is not None


def _remove_contact(text: str, context: DialogueContext) -> str:
    """Returns "deliver to" for "deliver to 3 rue de la Paix"."""
    if context.state.checkout.is_active and Rule("contact_words.street_type").matches(text):
        return ""
    details, _ = find_details(text, context)
    return text.replace(details.address, "").replace(details.name, "")


@cache
def _map_words(field: str) -> dict[str, str]:
    """Maps each word of that `field` of `SelectionWords`, in every language, to its language."""
    return {
        normalize_word(word): code
        for code in list_languages()
        for word in getattr(find_locale(code).selection, field).split()
    }
