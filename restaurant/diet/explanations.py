"""Formats the reasons for a Halal verdict, from the templates in data/explanations.yml.

Another locale has its own wording in terms.yml. The verdict never depends on the locale.
"""

from collections.abc import Iterable

from restaurant.diet.halal import IngredientVerdict, VerdictBasis
from restaurant.diet.ingredient_parser import Ingredient
from restaurant.diet.knowledge_base import Verdict, read_yaml
from restaurant.diet.profile import DietaryProfile
from restaurant.diet.words import get_word_keys
from restaurant.text.formatting import translate_name
from restaurant.text.locale import DEFAULT_LOCALE, get_locale

_MAX_NAME_LENGTH = 60
_MAX_NAME_COUNT = 12
_TEMPLATES: dict[str, str] = read_yaml("explanations.yml")


def explain_verdicts(reasons: Iterable[IngredientVerdict], needs: DietaryProfile) -> list[str]:
    """Returns one line for each distinct explanation, with the ingredients that share it."""
    names: dict[str, dict[tuple[str, ...], str]] = {}
    for reason in reasons:
        name = _format_ingredient_name(reason.ingredient)
        names.setdefault(_get_explanation(reason, needs), {}).setdefault(get_word_keys(name), name)
    return [_format_line([*filter(None, group.values())], why) for why, group in names.items()]


def _format_line(names: list[str], why: str) -> str:
    if len(names) > _MAX_NAME_COUNT:
        omitted_count = len(names) - _MAX_NAME_COUNT
        names[_MAX_NAME_COUNT:] = [_get_template("more_names").format(count=omitted_count)]
    return f"{', '.join(names)}: {why}." if names else f"{why.capitalize()}."


def _format_ingredient_name(ingredient: Ingredient) -> str:
    """Appends an additive's E number or name, whichever its text omits."""
    text = ingredient.text
    if len(text) > _MAX_NAME_LENGTH:
        return text[:_MAX_NAME_LENGTH] + "…"
    names = ingredient.additive.split(", ")
    if get_locale() is not DEFAULT_LOCALE:  # Only the E number is not English.
        names = [name for name in names if name[1:2].isdigit()]
    others = [name for name in names if not set(get_word_keys(name)).issubset(get_word_keys(text))]
    return f"{text} ({', '.join(others)})" if others else text


def _get_explanation(reason: IngredientVerdict, needs: DietaryProfile) -> str:
    is_lenient = reason.basis is VerdictBasis.STRICTNESS and reason.verdict is Verdict.HALAL
    template = _get_template("leniency" if is_lenient else reason.basis)
    kind = reason.ingredient.kind
    why = get_locale().read_data("terms").get("halal_reasons", {}).get(kind.name, kind.why)
    return template.format(why=why, school=translate_name(needs.school or ""))


def _get_template(name: str) -> str:
    translations: dict[str, str] = get_locale().read_data("terms").get("explanations", {})
    return translations.get(name, _TEMPLATES[name])
