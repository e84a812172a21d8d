MEAL = "a tower meal with a coke | "
BUCKET = "a family bucket with 3 fries and 2 cokes | "
DUO = "a pizza duo with a large margherita and a medium pepperoni | "
OWN = "a large build your own with pepperoni, olives, peppers, onions | "


def format_meal(side="Fries", drink="Cola", burger="Tower Burger", quantity=1):
    return f"{quantity} Tower Meal ({burger}, {side}, {drink})"
