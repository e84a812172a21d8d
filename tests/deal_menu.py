"""A chicken and pizza shop with deals, halves, free toppings and a family bundle."""

import json

from restaurant.importing.menu_json import parse_menu_json


def make_item(id, name, price, category, *groups, **fields):
    return {"id": id, "name": name, "price": price, "category": category} | {
        "option_groups": list(groups),
        **fields,
    }


def make_group(id, name, options, **fields):
    return {"id": id, "name": name, "options": options, **fields}


def make_option(name, price="0", **fields):
    return {"id": name.lower().replace(" ", "_"), "name": name, "price": price, **fields}


def make_dish_option(id, price="0", prefix="", **fields):
    return {"id": prefix + id, "name": DISH_NAMES[id], "item": id, "price": price, **fields}


DISHES = [
    make_item("tower", "Tower Burger", "5.50", "Burgers", "fillings", allergens=["gluten"]),
    make_item("fillet", "Fillet Burger", "4.50", "Burgers", "fillings"),
    make_item("margherita", "Margherita", "8.00", "Pizzas", "size", "toppings"),
    make_item("pepperoni_pizza", "Pepperoni Pizza", "9.00", "Pizzas", "size", "toppings"),
    make_item("custom", "Build Your Own Pizza", "7.00", "Pizzas", "size", "own_toppings"),
    make_item("fries", "Fries", "2.00", "Sides", aliases=["chips"], allergens=[]),
    make_item("rice", "Spicy Rice", "2.50", "Sides"),
    make_item("slaw", "Coleslaw", "1.50", "Sides", aliases=["slaw"], allergens=["eggs"]),
    make_item("beans", "BBQ Beans", "1.50", "Sides"),
    make_item("corn", "Corn Cob", "1.50", "Sides", available=False),
    make_item("wings", "Wings", "4.00", "Sides", "dips"),
    make_item("cola", "Cola", "1.80", "Drinks", "cup", aliases=["coke"]),
    make_item("diet_cola", "Diet Cola", "1.80", "Drinks", "cup"),
    make_item("tango", "Tango", "1.80", "Drinks", "cup"),
    make_item("cookie", "Cookie", "1.20", "Desserts"),
]
DISH_NAMES = {dish["id"]: dish["name"] for dish in DISHES}
DRINKS = [make_dish_option(id) for id in ("cola", "diet_cola", "tango")]
SIDES = [make_dish_option("rice", "0.50"), *map(make_dish_option, ("slaw", "beans", "corn"))]
TOPPINGS = [
    *(make_option(name, "1.00") for name in ("Pepperoni", "Mushrooms", "Olives", "Peppers")),
    make_option("Onions", "0.50", prices={"large": "0.90"}),
    make_option("Pineapple", "1.00", available=False),
]
DEAL_MENU = {
    "currency": "GBP",
    "items": [
        *DISHES,
        make_item("tower_meal", "Tower Meal", "7.50", "Deals", "burger", "side", "drink"),
        make_item("wrap_meal", "Wrap Meal", "6.50", "Deals", "any_side", "drink"),
        make_item("bucket", "Family Bucket", "20.00", "Deals", "sides", "drinks"),
        make_item("duo", "Pizza Duo", "15.00", "Deals", "pizzas"),
        make_item("night", "Movie Night", "18.00", "Deals", "first", "second", "drink"),
        make_item("sundae", "Sundae", "4.00", "Desserts", "scoops"),
    ],
    "option_groups": [
        make_group(
            "fillings",
            "Fillings",
            [
                make_option("Mayo", default=True),
                make_option("Lettuce", default=True),
                make_option("Cheese", "0.50"),
            ],
            multi=True,
        ),
        make_group(
            "size", "Size", [make_option("Medium"), make_option("Large", "3.00")], min=1, max=1
        ),
        make_group(
            "cup", "Cup size", [make_option("Regular"), make_option("Large", "0.40")], max=1
        ),
        make_group("toppings", "Toppings", TOPPINGS, multi=True, halves=True),
        make_group("own_toppings", "Toppings", TOPPINGS, max=4, free=2, halves=True),
        make_group(
            "dips", "Dips", [make_option(x, "0.40") for x in ("Garlic Dip", "Ranch")], max=3
        ),
        make_group(
            "scoops", "Scoops", [make_option(x) for x in ("Vanilla", "Mango")], min=3, max=3
        ),
        make_group("burger", "Burger", [make_dish_option("tower", default=True)], min=1, max=1),
        make_group("side", "Side", [make_dish_option("fries", default=True), *SIDES], min=1, max=1),
        make_group("any_side", "Side", [make_dish_option("fries"), *SIDES], min=1, max=1),
        make_group("sides", "Sides", [make_dish_option("fries"), *SIDES], min=3, max=3),
        make_group("drink", "Drink", DRINKS, min=1, max=1),
        make_group("drinks", "Drinks", DRINKS, min=2, max=2),
        make_group(
            "pizzas",
            "Pizzas",
            [make_dish_option(x) for x in ("margherita", "pepperoni_pizza")],
            min=2,
            max=2,
        ),
        *(
            make_group(
                name,
                f"{name.title()} pizza",
                [make_dish_option(x, prefix=f"{name}_") for x in ("margherita", "pepperoni_pizza")],
                min=1,
                max=1,
            )
            for name in ("first", "second")
        ),
    ],
}
DEAL_SHOP = parse_menu_json(json.dumps(DEAL_MENU), "menu.json", None, None).menu
