from restaurant.ordering.cart import Cart, Line
from tests.fixtures.deals import make_choice


def test_choices_that_differ_only_in_nested_choices_sort_deterministically():
    small, large = make_choice("pide", "small"), make_choice("pide", "large")
    assert sorted([small, large]) == sorted([large, small]) == [large, small]


def test_equal_lines_merge_and_every_change_is_a_new_version():
    cart = Cart(1).replace_lines([Line("kunafa"), Line("kunafa", note="warm"), Line("kunafa", 2)])
    assert cart.lines == (Line("kunafa", 3), Line("kunafa", note="warm"))
    assert [
        cart.version,
        cart.replace_lines(cart.lines).version,
        cart.switch_restaurant(2).version,
    ] == [1, 2, 2]
