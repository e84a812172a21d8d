from tests.restaurant.importing.helpers import parse_csv_menu


def get_diets(text):
    return {dish.name: dish.diets for dish in parse_csv_menu(text).menu.dishes}


def test_marks_are_removed_from_a_name_unless_they_distinguish_it():
    assert get_diets(
        "Name,Price\nDal (VG) (GF),5\nPie (V/NF),4\nBap,3\nBap (VG),3\nRib (XL),9"
    ) == {
        "Dal": ("vegan", "gluten_free"),
        "Pie": ("vegetarian", "nut_free"),
        "Bap": (),
        "Bap (VG)": ("vegan",),
        "Rib (XL)": (),
    }


def test_only_an_unqualified_tag_or_a_yes_is_a_claim():
    assert get_diets("""
        Name,Price,Dietary,Gluten free
        Dal,5,"spicy, vegan",yes
        Pie,4,not vegan,no
        Bap,3,vegan on request,on request
    """) == {"Dal": ("vegan", "gluten_free"), "Pie": (), "Bap": ()}
