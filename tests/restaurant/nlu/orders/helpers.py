"""Test menus, and helpers that run the parser without Rasa."""

from dataclasses import replace

from restaurant.nlu.orders.draft_cart import OrderContext
from restaurant.nlu.orders.parser import parse_order
from restaurant.ordering.cart import Cart
from restaurant.ordering.menu import Menu
from restaurant.ordering.pricing import price_line
from tests.support import make_dish, make_option_group


def make_dishes(names, category="", groups=""):
    return tuple(
        make_dish(name, 500, category, option_groups=tuple(groups.split()))
        for name in names.split(", ")
    )


def make_group(name, names, **overrides):
    return make_option_group(name, dict.fromkeys(names.split(", "), 0), **overrides)


GRILL = Menu(
    "GBP",
    (
        *make_dishes("Smash Burger, Double Smash Burger, Halloumi Burger", "Burgers", "fillings"),
        *make_dishes("Flatbread", "Ovens", "size fillings base"),
        *make_dishes("Goat Karahi, Duck Karahi, Karahi - King Prawn", "Pots", "heat"),
        *make_dishes("Goat Pilaf, Mac and Cheese, Dolma (4 pcs), Catfish 88", "Plates"),
        *make_dishes("Skinny Fries, Coleslaw, Sesame Bread, Olive Bread", "Sides", "size"),
        *make_dishes("Flat White, Ginger Beer, Diet Ginger Beer", "Drinks", "size extras"),
        *make_dishes("Crème Caramel, Çay, 杏仁豆腐, 5 Alive", "Afters"),
    ),
    (
        make_group("size", "small, large, extra large"),
        make_group("heat", "mild, hot"),
        make_group("base", "thin crust, stuffed crust", multi=True),
        make_group("extras", "espresso shot, maple syrup, sugar, foam", multi=True),
        make_group(
            "fillings",
            "cheese, smoked cheddar cheese, onions, capers, coleslaw, mayonnaise, mint sauce, "
            "plum sauce, red peppers, yellow peppers",
            multi=True,
        ),
    ),
)
CAFE = Menu(
    "GBP",
    make_dishes("Flat White, Espresso, Coffee", "Brews", "size roast extras"),
    (
        make_group("size", "regular, large"),
        make_group("roast", "light roast, dark roast"),
        make_group("extras", "espresso shot, oat milk, sugar", multi=True),
    ),
)


def parse_messages(messages, menu=GRILL):
    """Returns the parse of the last of `messages`, which " | " separates."""
    context = OrderContext()
    for message in messages.split(" | "):
        parse = parse_order(message, menu, context)
        lines = Cart().replace_lines(parse.lines).lines
        focus = parse.last and parse.last.dish_id
        context = OrderContext(
            lines, parse.last, parse.drafts, focus=focus, previous_lines=context.lines
        )
    return parse


def format_cart(messages, menu=GRILL):
    lines = Cart().replace_lines(parse_messages(messages, menu).lines).lines
    return "; ".join(sorted(price_line(line, menu).label.replace(" ×", "") for line in lines))


BUILD = ("size", "toppings")
DINER = Menu(
    "GBP",
    (
        make_dish("Original Dog", 500, "Dogs", "beef, onion, poppy seeds", option_groups=BUILD),
        make_dish("Spicy Dog", 600, "Dogs", "turkey, onion", option_groups=BUILD),
        make_dish("Corndog", 450, "Dogs", "beef, corn"),
        make_dish("Ribs", 900, "Plates", option_groups=("glaze",)),
        make_dish("Brisket", 900, "Plates"),
        make_dish("Cheesecake", 400, "Sweets"),
        make_dish("Butter Waffle", 400, "Sweets"),
        make_dish("Pecan Waffle", 450, "Sweets"),
        make_dish("Root Beer", 200, "Drinks"),
        make_dish("Cortado", 300, "Drinks", option_groups=("syrup",)),
    ),
    (
        make_option_group("size", {"single": 0, "double": 200}, required=True),
        make_option_group("toppings", {"relish": 0, "kraut": 50}, multi=True),
        make_option_group("glaze", {"maple": 0, "chipotle": 0}, required=True),
        make_option_group("syrup", {"cherry": 50, "toffee": 50}, multi=True),
    ),
)
FRYER = Menu(
    "GBP",
    (
        *make_dishes("Tenders", "Fried", "portion dip"),
        *make_dishes("Gyoza (4 pcs), Gyoza (8 pcs), Prawn Bites x6, 4 Cheese Pizza", "Small"),
        make_dish("Borek", 400, "Small", description="Three pieces, baked"),
        make_dish("Ayran", 150, "Drinks"),
    ),
    (
        make_group("portion", "5 pieces, 10 pieces", required=True),
        make_group("dip", "ranch, harissa"),
    ),
)
TAKEAWAY = Menu(
    "GBP",
    (
        *make_dishes("Marinara, Capricciosa", "Pizzas", "size"),
        *make_dishes("Roast Chicken", "Birds", "portion"),
        *make_dishes("Turkey Strips", "Birds", "count"),
        *make_dishes("Chicken Roll", "Rolls", "sauce"),
        *make_dishes("Lunch Box", "Rolls", "drink"),
        *make_dishes("Yellow Curry", "Pots", "sauce"),
        *make_dishes("Pepsi", "Drinks", "serving"),
        *make_dishes("Water, Ayran", "Drinks"),
        *make_dishes("Basbousa, Mango Ice Cream", "Afters"),
    ),
    (
        make_group("size", "small, large"),
        make_group("portion", "2 pieces, 4 pieces", required=True),
        make_group("count", "3 pieces, 7 pieces", required=True),
        make_group("sauce", "mint sauce, plum sauce, harissa", multi=True),
        make_group("drink", "Pepsi, water", required=True),
        make_group("serving", "can, bottle", required=True),
    ),
)
CANTEEN = Menu(
    "GBP",
    (
        *make_dishes("Lunch Box", "Boxes", "side drink"),
        *make_dishes("Goat Stew, Okra Stew", "Stews", "heat"),
        *make_dishes("Plantain, Yam Mash, Squid Hoops", "Sides"),
        *make_dishes("1/4 Roast Duck, 1/2 Roast Duck", "Birds"),
        *make_dishes("Sorrel, Ginger Beer", "Cold drinks"),
        *make_dishes("Piccolo, Ristretto", "Coffee", "shots syrup"),
    ),
    (
        make_group("side", "plantain, yam mash", required=True),
        make_group("drink", "sorrel, ginger beer", required=True),
        make_group("heat", "mild, hot", required=True),
        replace(make_group("shots", "single, double, triple"), name="Ristretto shots"),
        make_group("syrup", "maple syrup, smoked maple syrup, fig syrup", multi=True),
    ),
)
