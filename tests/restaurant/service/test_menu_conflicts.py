from dataclasses import replace

from restaurant.diet.dietary_checks import Suitability, check_vegetarian_diet
from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.ordering.menu import DietTag, Menu, Option, OptionGroup
from restaurant.service.diet import get_composition
from restaurant.service.menu_conflicts import find_diet_tag_conflicts, find_halal_conflicts
from tests.fixtures.deals import DEAL_MENU
from tests.restaurant.service.helpers import CERTIFIED, TODAY, TOMORROW
from tests.support import make_dish


def test_a_tag_settles_a_missing_ingredient_list_but_never_overrides_an_ingredient():
    soup = make_dish("House Special", 400, diets=(DietTag.VEGAN,))
    toast = make_dish("Toast", 200, "", "bread, butter", diets=(DietTag.VEGAN,))
    menu = Menu("GBP", (soup, toast))
    findings = [check_vegetarian_diet(get_composition(menu, d), vegan=True) for d in menu.dishes]
    assert [finding.suitability for finding in findings] == [Suitability.YES, Suitability.NO]
    [conflict] = find_diet_tag_conflicts(menu)
    assert conflict.startswith("Toast is tagged vegan, but has butter")


def test_a_default_option_can_contradict_a_tag():
    assert find_diet_tag_conflicts(DEAL_MENU) == []
    kofta = replace(DEAL_MENU.dish_by_id["kofta"], diets=(DietTag.DAIRY_FREE,))
    [conflict] = find_diet_tag_conflicts(replace(DEAL_MENU, dishes=(kofta,)))
    assert "dairy-free, but has yoghurt" in conflict


def test_contradictions_of_the_certificate_are_reported():
    extras = OptionGroup(id="extras", name="Extras", options=(Option(id="ham", name="Ham"),))
    menu = Menu(
        "GBP", (make_dish("Pears", 500, ingredients="pears, brandy"),), (extras,), CERTIFIED
    )
    expired, pears, ham = find_halal_conflicts(menu, TOMORROW)
    assert "expired on 2027-03-05" in expired
    assert pears.startswith("Pears has brandy")
    assert ham.startswith("The option Ham has ham")
    assert find_halal_conflicts(replace(menu, halal=HalalEvidence()), TODAY) == []
