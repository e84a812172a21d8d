from dataclasses import replace
from decimal import Decimal

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from restaurant.dialogue.customer_state import Customer
from restaurant.dialogue.groups import Diner, GroupState
from restaurant.dialogue.recommendation_query import RecommendationQuery
from restaurant.diet.allergens import Allergen
from restaurant.diet.profile import DietaryProfile
from restaurant.ordering.cart import Choice, Line
from restaurant.ordering.pricing import make_bill
from restaurant.ordering.shop import Tax
from restaurant.service import diet, stock
from restaurant.service.groups.planning import GroupPlanner
from tests.support import MENU, make_dish

GROUP_MENU = replace(
    MENU, dishes=(*MENU.dishes, make_dish("Chickpea Curry", 900, "Mains", "chickpeas, onion", ""))
)
MAINS = [dish for dish in GROUP_MENU.dishes if dish.category == "Mains"]
ALLERGENS = [Allergen.GLUTEN, Allergen.FISH, Allergen.TREE_NUTS, Allergen.SESAME]
ALLERGIES = st.frozensets(st.sampled_from(ALLERGENS), max_size=2)
NEEDS = st.builds(DietaryProfile, allergies=ALLERGIES, vegan=st.booleans())
DINERS = st.lists(st.builds(Diner, NEEDS, st.booleans()), min_size=2, max_size=7)
STOCK = st.dictionaries(st.sampled_from(list(GROUP_MENU.dish_by_id)), st.integers(0, 3))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    diners=DINERS,
    own_allergies=ALLERGIES,
    counts=STOCK,
    budget=st.none() | st.integers(1500, 9000),
    tax=st.sampled_from([Tax(), Tax(Decimal("8.875"), included=False)]),
)
def test_needs_stock_and_budget_hold_in_a_plan_and_after_any_swap(
    application, restaurant, diners, own_allergies, counts, budget, tax
):
    restaurant = replace(restaurant, menu=GROUP_MENU, shop=replace(restaurant.shop, tax=tax))
    with application.begin_transaction() as unit:
        for dish_id in GROUP_MENU.dish_by_id:
            stock.set_count(unit, restaurant, dish_id, counts.get(dish_id))
        customer = Customer("test:noor", unit.now, needs=DietaryProfile(own_allergies))
        query = RecommendationQuery(budget=budget)
        customer.conversation.group = GroupState(tuple(diners), query=query)
        planner = GroupPlanner(unit, restaurant, customer)
        plan, today = planner.build_plan(), unit.now.date()
        if not planner.is_affordable(plan):
            assert planner.compute_total(plan) > budget
            return
        assert planner.is_current(plan)
        swaps = [planner.swap_dish(plan, dish_id) for dish_id in plan.quantities]

    def is_suitable(dish_id, *profiles):
        dish = GROUP_MENU.dish_by_id[dish_id]
        return all(diet.is_suitable(GROUP_MENU, dish, needs, today) for needs in profiles)

    for diner in plan.unserved:
        suitable = [d.id for d in MAINS if is_suitable(d.id, diner.needs, customer.needs)]
        assert all(counts.get(dish_id) == plan.quantities[dish_id] for dish_id in suitable)
    for each in filter(None, [plan, *swaps]):
        served = [portion.diner for portion in each.portions if portion.diner]
        assert sorted(map(id, [*served, *each.unserved])) == sorted(map(id, diners))
        for portion in each.portions:
            allergies = [diner.needs.extract_allergies() for diner in diners]
            needs = [portion.diner.needs] if portion.diner else allergies
            assert is_suitable(portion.dish, customer.needs, *needs)
        assert all(n <= counts.get(dish_id, n) for dish_id, n in each.quantities.items())
        choices = {"grilled_sea_bass": frozenset({Choice("couscous")})}
        lines = [Line(d, n, choices.get(d, frozenset())) for d, n in each.quantities.items()]
        assert budget is None or make_bill(lines, restaurant).total <= budget
