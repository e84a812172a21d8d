"""The dietary risks of a revision by staff, each of which needs the customer's consent."""

from collections.abc import Iterable

from restaurant.diet.allergens import Allergen
from restaurant.diet.composition import DishComposition
from restaurant.diet.dietary_checks import check_allergen
from restaurant.diet.halal import evaluate_assurance
from restaurant.diet.profile import DietaryProfile, create_allergy_profile, merge_profiles
from restaurant.ordering.menu import Menu
from restaurant.ordering.orders import Order
from restaurant.ordering.pricing import Bill, PricedLine, is_on_menu
from restaurant.ordering.repricing import subtract_lines
from restaurant.service.application import UnitOfWork
from restaurant.service.diet import compute_conflicts, get_composition
from restaurant.text.formatting import format_names


def list_warnings(unit: UnitOfWork, order: Order, bill: Bill, needs: DietaryProfile) -> list[str]:
    """Judges each dish that `bill` adds to `order`, even if the customer has stated no `needs`.

    An allergen is new unless a replaced dish had it: other dishes may be for other diners.
    """
    restaurant = unit.restaurants[order.restaurant_id]
    menu, today = restaurant.menu, restaurant.shop.get_local_date(unit.now)
    needs = merge_profiles(needs, create_allergy_profile(order.allergies))
    assurance = evaluate_assurance(menu.halal, needs, today)
    replaced = _compose_lines(subtract_lines(order.bill, bill), menu).values()
    tolerated = {a for each in replaced for a in _find_allergens(each)} - needs.allergies
    warnings = []
    for line, composition in _compose_lines(subtract_lines(bill, order.bill), menu).items():
        name = menu.dish_by_id[line.dish_id].local_name
        if allergens := sorted(_find_allergens(composition) - tolerated):
            names = format_names(allergen.label for allergen in allergens)
            warnings.append(unit.responses("utter_revision_allergens", dish=name, allergens=names))
        if composition.undeclared or compute_conflicts(composition, needs, assurance):
            warnings.append(unit.responses("utter_revision_unsuitable", dish=name))
    return warnings


def _compose_lines(lines: Iterable[PricedLine], menu: Menu) -> dict[PricedLine, DishComposition]:
    return {
        line: get_composition(menu, menu.dish_by_id[line.dish_id], line.choices)
        for line in lines
        if is_on_menu(line.to_line(), menu)
    }


def _find_allergens(composition: DishComposition) -> set[Allergen]:
    return {allergen for allergen in Allergen if check_allergen(composition, allergen).is_present}
