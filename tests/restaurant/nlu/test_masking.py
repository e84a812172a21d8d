from restaurant.nlu.masking import mask_menu_terms
from tests.restaurant.nlu.orders.helpers import GRILL


def test_menu_terms_are_replaced_with_placeholders():
    masked = mask_menu_terms("Two LARGE flat whites, or any drinks? 👍", GRILL)
    assert " ".join(masked) == "NUMBER OPTION DISH or any CATEGORY ? 👍"
