"""Sentences about a restaurant's Halal evidence and kitchen. A missing fact is stated as such."""

from collections.abc import Iterable
from dataclasses import replace

from actions.presenters.suitability.findings import describe_dishes, format_truncated_list
from actions.turn import TurnContext
from restaurant.dialogue.diet_queries import KitchenTopic
from restaurant.diet.composition import DishComposition
from restaurant.diet.dietary_checks import find_matching_ingredients
from restaurant.diet.halal import evaluate_assurance
from restaurant.diet.halal_evidence import HalalStatus
from restaurant.diet.knowledge_base import Verdict
from restaurant.diet.profile import DietaryProfile
from restaurant.diet.words import get_word_keys
from restaurant.service.diet import get_composition, matches_diet
from restaurant.text.formatting import translate_name


def describe_halal_status(turn: TurnContext, needs: DietaryProfile) -> list[str]:
    """States the restaurant's evidence, and any requirement in `needs` that it does not meet."""
    evidence = turn.menu.halal
    status = "expired" if evidence.has_expired(turn.today) else evidence.standing.value
    sentences = [
        turn.render_response(
            f"utter_standing_{status}",
            restaurant=turn.restaurant.name,
            certifier=evidence.certifier or turn.render_response("utter_unnamed_certifier"),
            number=_format_recorded(turn, evidence.certificate),
            expires=_format_recorded(turn, evidence.expires),
        )
    ]
    if gap := evaluate_assurance(evidence, needs, turn.today).gap:
        response = f"utter_short_{gap.value}"
        sentences.append(turn.render_response(response, certifier=needs.certifier))
    elif evidence.stunned:
        sentences.append(turn.render_response("utter_stunned_yes"))
    return sentences


def describe_restaurant(turn: TurnContext, needs: DietaryProfile) -> list[str]:
    """Sets the verdict, which is Halal only if the evidence covers meat and every dish is Halal."""
    menu, today = turn.menu, turn.today
    assurance = evaluate_assurance(menu.halal, needs, today)
    halal_only = replace(needs, halal_only=True, vegetarian=False, vegan=False)
    unconfirmed = [dish for dish in menu.dishes if not matches_diet(menu, dish, halal_only, today)]
    turn.mark_checked((dish.id for dish in unconfirmed), replace(needs, halal_only=False))
    sentences = describe_halal_status(turn, needs)
    if assurance.covers(meat=True):
        verdict = Verdict.DOUBTFUL if unconfirmed else Verdict.HALAL
        sentences += describe_dishes(
            turn, "utter_menu_exceptions", [d.local_name for d in unconfirmed]
        )
    else:
        verdict = Verdict.HARAM if assurance.standing is HalalStatus.NOT_HALAL else Verdict.DOUBTFUL
        count, total = len(menu.dishes) - len(unconfirmed), len(menu.dishes)
        sentences.append(turn.render_response("utter_menu_share", count=count, total=total))
    turn.result.verdict = verdict.value
    return sentences


def describe_topics(turn: TurnContext, topics: Iterable[KitchenTopic]) -> list[str]:
    evidence, sentences = turn.menu.halal, []
    for topic in topics:
        match topic:
            case KitchenTopic.CERTIFICATE:
                sentences += _describe_certificate(turn)
            case KitchenTopic.SLAUGHTER:
                method = _format_recorded(turn, evidence.slaughter)
                sentences.append(_describe_fact(turn, "stunned", evidence.stunned))
                sentences.append(turn.render_response("utter_slaughter", method=method))
                sentences += describe_halal_status(turn, turn.customer.needs)
            case KitchenTopic.SUPPLIER:
                sentences.append(turn.render_response("utter_supplier_unknown"))
            case KitchenTopic.PREMISES:
                sentences += _describe_premises(turn, "pork", evidence.pork_on_premises)
                sentences += _describe_premises(turn, "alcohol", evidence.alcohol_on_premises)
            case KitchenTopic.SHARED_FRYER:
                sentences.append(_describe_fact(turn, "fryers", evidence.shared_fryers))
            case KitchenTopic.SHARED_EQUIPMENT:
                sentences.append(turn.render_response("utter_equipment"))
            case KitchenTopic.OIL:
                sentences += _describe_oil(turn)
            case KitchenTopic.GUARANTEE:
                sentences.append(turn.render_response("utter_no_guarantee"))
    return sentences


def _describe_certificate(turn: TurnContext) -> list[str]:
    evidence = turn.menu.halal
    sentences = describe_halal_status(turn, turn.customer.needs)
    if evidence.source or evidence.checked:
        source, checked = (_format_recorded(turn, f) for f in (evidence.source, evidence.checked))
        sentences.append(
            turn.render_response("utter_evidence_source", source=source, checked=checked)
        )
    if evidence.standing is HalalStatus.CERTIFIED:
        sentences.append(turn.render_response("utter_certificate_copy"))
    return sentences


def _describe_premises(turn: TurnContext, food: str, is_on_premises: bool | None) -> list[str]:
    """Names the dishes and options with `food`. They replace an unrecorded `is_on_premises`."""
    menu = turn.menu
    compositions = {dish.local_name: get_composition(menu, dish) for dish in menu.dishes}
    options = (o for group in menu.option_groups for o in group.options if not o.item)
    compositions |= {
        f"“{each.local_name}”": DishComposition(()).add_option(each) for each in options
    }
    names = [name for name, each in compositions.items() if find_matching_ingredients(each, food)]
    sentences = describe_dishes(turn, "utter_on_the_menu_with", names, food=translate_name(food))
    if sentences and is_on_premises is None:
        return sentences
    return [_describe_fact(turn, food, is_on_premises), *sentences]


def _describe_oil(turn: TurnContext) -> list[str]:
    ingredients = (each.lower() for dish in turn.menu.dishes for each in dish.ingredients)
    sentences = [turn.render_response("utter_oil_unknown")]
    if oils := [each for each in dict.fromkeys(ingredients) if "oil" in get_word_keys(each)]:
        names = format_truncated_list(turn, oils)
        sentences.append(turn.render_response("utter_oils_listed", oils=names))
    return sentences


def _describe_fact(turn: TurnContext, name: str, value: bool | None) -> str:
    suffix = {True: "yes", False: "no", None: "unknown"}[value]
    return turn.render_response(f"utter_{name}_{suffix}")


def _format_recorded(turn: TurnContext, fact: object) -> str:
    return str(fact) if fact else turn.render_response("utter_not_recorded")
