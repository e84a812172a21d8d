"""Generates a menu of any size, with options, deals, promotions and Arabic names."""

import random
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import product

from recommender.taste.estimation import estimate_tastes
from restaurant.diet.allergens import Allergen
from restaurant.ordering.menu import Dish, Menu, Option, OptionGroup, Promotion

DISHES_PER_DEAL = DISHES_PER_PROMOTION = 10
TOPPINGS = {"onions": "بصل", "cheese": "جبنة", "olives": "زيتون", "pickles": "مخلل"}
_FILLINGS = {"chicken": "دجاج", "lamb": "غنم", "beef": "بقر", "prawn": "روبيان", "duck": "بط"}
_DISH_TYPES = {
    "curry": "كاري",
    "wrap": "لفافة",
    "burger": "برجر",
    "salad": "سلطة",
    "soup": "شوربة",
    "noodles": "نودلز",
    "pie": "فطيرة",
    "kebab": "كباب",
    "stew": "يخنة",
    "taco": "تاكو",
}
_SYLLABLES = ["".join(letters) for letters in product("bdfgklmnrstz", "aiu")]
_TO_ARABIC = str.maketrans("bdfgklmnrstzaiu", "بدفجكلمنرستزايو")


def generate_menu(dish_count: int) -> Menu:
    """The vocabulary and the numbers of deals and promotions grow with `dish_count`."""
    rng = random.Random(dish_count)
    styles = sorted({"".join(rng.sample(_SYLLABLES, 3)) for _ in range(10 + dish_count // 5)})
    names = rng.sample(list(product(styles, _FILLINGS, _DISH_TYPES)), dish_count)
    dishes = [_create_dish(rng, f"dish_{index}", *name) for index, name in enumerate(names)]
    toppings = (
        Option(id=name, name=name, translations={"name:ar": arabic}, allergens=frozenset())
        for name, arabic in TOPPINGS.items()
    )
    groups = [OptionGroup(id="toppings", name="Toppings", options=tuple(toppings), multi=True)]
    deals = []
    for style in styles[: dish_count // DISHES_PER_DEAL]:
        groups += (_create_slot(style, name, rng.sample(dishes, 8)) for name in ("Main", "Side"))
        deal = Dish(id=style, name=f"{style} feast", price=1500, category="deals")
        deals.append(replace(deal, option_groups=(groups[-2].id, groups[-1].id)))
    promotions = (_create_promotion(rng, n) for n in range(dish_count // DISHES_PER_PROMOTION))
    return Menu("GBP", (*dishes, *deals), tuple(groups), promotions=tuple(promotions))


def _create_dish(rng: random.Random, id: str, style: str, filling: str, dish_type: str) -> Dish:
    name = f"{style} {filling} {dish_type}"
    arabic_name = f"{_DISH_TYPES[dish_type]} {_FILLINGS[filling]} {style.translate(_TO_ARABIC)}"
    return Dish(
        id=id,
        name=name,
        translations={"name:ar": arabic_name},
        price=rng.randrange(900, 1500, 50),
        category=dish_type,
        ingredients=(filling, *rng.sample(("rice", "tomato", "garlic", "lemon", "cumin"), 2)),
        allergens=frozenset(rng.sample(list(Allergen), rng.randrange(3))),
        option_groups=("toppings",),
        tastes=estimate_tastes(f"{filling} {dish_type}", "", dish_type, ()),
    )


def _create_slot(deal_id: str, name: str, dishes: Sequence[Dish]) -> OptionGroup:
    options = tuple(Option(id=f"{name}_{d.id}", name=d.name, item=d.id) for d in dishes)
    return OptionGroup(id=f"{deal_id}_{name}", name=name, options=options, required=True)


def _create_promotion(rng: random.Random, index: int) -> Promotion:
    """An even `index` gives a code, and an odd one an automatic promotion."""
    return Promotion(
        name=f"Offer {index}",
        code="" if index % 2 else f"SAVE{index}",
        percent=Decimal(rng.randint(5, 20)),
        categories=tuple(rng.sample(list(_DISH_TYPES), rng.randrange(3))),
        hours=rng.choice(("", "Mo-Fr 11:00-15:00", "17:00-23:00")),
        once_per_customer=index % 3 == 0,
    )
