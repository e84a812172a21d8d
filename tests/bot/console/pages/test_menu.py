from dataclasses import replace

import pytest

from restaurant.diet.allergens import Allergen
from restaurant.diet.halal_evidence import HalalEvidence, HalalStatus
from restaurant.ordering.cart import Line
from restaurant.service import menus, restaurants, stock
from tests.bot.console.helpers import XSS_PAYLOAD, HtmlPage

SHEET = "Dish,Price,Allergens\nHarira,£4.50,celery\nKunafa,£6.00,milk\nFattoush,ask us,\n"


def preview_upload(client, path, content=SHEET, **values):
    form = client.open_page(path).forms[-1]
    return HtmlPage(
        client.submit_form(form, {"file": ("menu.csv", content.encode())}, **values).text
    )


@pytest.fixture
def edit_dish(staff_client, reload_restaurant):
    """Submits a dish's form with some changes, and returns the dish."""

    def edit_dish(dish_id, **changes):
        response = staff_client.submit_form(
            staff_client.open_page(f"/r/1/dish?id={dish_id}").find_form("/dish"), **changes
        )
        assert response.is_success, response.text
        return reload_restaurant().menu.dish_by_id[dish_id]

    return edit_dish


def test_an_upload_changes_nothing_until_its_preview_is_confirmed(staff_client, reload_restaurant):
    page = preview_upload(staff_client, "/r/1/upload")
    assert "Harira not on the menu → £4.50" in page.text
    assert "Fattoush" in page.text.partition("To put right")[2]
    assert "Lemonade" in page.text.partition("Removals")[2]
    assert len(reload_restaurant().menu.dishes) == 12
    assert staff_client.submit_form(
        page.find_form("/import"), accept=["removals", "conflicts"]
    ).is_success
    assert {dish.name: dish.price for dish in reload_restaurant().menu.dishes} == {
        "Harira": 450,
        "Kunafa": 600,
    }


def test_the_price_unit_and_the_legend_carry_over_from_the_preview(staff_client, reload_restaurant):
    sheet = "Name,Price,Allergens\nHarira,450,g"
    assert "look like cents" in preview_upload(staff_client, "/r/1/upload", sheet).text
    page = preview_upload(
        staff_client, "/r/1/upload", sheet, price_unit="cents", allergen_codes="g=celery"
    )
    staff_client.submit_form(page.find_form("/import"), accept=["conflicts"])
    harira = reload_restaurant().menu.dish_by_id["harira"]
    assert (harira.price, harira.allergens) == (450, {"celery"})


def test_an_upload_removes_nothing_without_consent(staff_client, reload_restaurant):
    assert staff_client.submit_form(
        preview_upload(staff_client, "/r/1/upload").find_form("/import")
    ).is_success
    assert len(reload_restaurant().menu.dishes) == 12


def test_a_stale_preview_is_shown_again_instead_of_applied(
    application, staff_client, reload_restaurant
):
    form = preview_upload(staff_client, "/r/1/upload").find_form("/import")
    with application.begin_transaction() as unit:
        menus.save_dish(unit, 1, replace(reload_restaurant().menu.dishes[0], id="", name="Maqluba"))
    response = staff_client.submit_form(form, accept=["removals", "conflicts"])
    assert response.status_code == 409
    assert "Maqluba" in HtmlPage(response.text).text.partition("Removals")[2]
    assert len(reload_restaurant().menu.dishes) == 13


def test_onboarding_leads_from_no_restaurant_to_a_test_order(owner_client):
    assert "Upload a menu" in owner_client.open_page("/").text
    owner_client.submit_form(
        preview_upload(owner_client, "/new", name="Bayt Lahm").find_form("/import")
    )
    text = owner_client.open_page("/").text
    assert "Upload your menu (done)" in text
    assert "Place a test order Open the chat as a customer would. Type 1 Harira" in text


def test_a_new_restaurant_never_replaces_anothers_menu(owner_client, restaurant):
    for name in ("dar zaytoun", str(restaurant.id)):
        assert (
            "Upload to it from its own menu page"
            in preview_upload(owner_client, "/new", name=name).text
        )


def test_staff_cannot_send_their_upload_to_another_restaurant(
    application, staff_client, other_restaurant
):
    staff_client.submit_form(
        preview_upload(staff_client, "/r/1/upload").find_form("/import"),
        name=other_restaurant.name,
        accept=["removals", "conflicts"],
    )
    with application.begin_read() as unit:
        assert [len(r.menu.dishes) for r in unit.restaurants.values()] == [2, 12]


def test_a_downloaded_menu_uploads_again_with_nothing_changed(staff_client, reload_restaurant):
    before = [(dish.id, dish.price, dish.allergens) for dish in reload_restaurant().menu.dishes]
    file = ("menu.xlsx", staff_client.get("/r/1/menu.xlsx").content)
    page = HtmlPage(
        staff_client.submit_form(
            staff_client.open_page("/r/1/upload").find_form("/upload"), {"file": file}
        ).text
    )
    assert staff_client.submit_form(page.find_form("/import")).is_success
    assert [
        (dish.id, dish.price, dish.allergens) for dish in reload_restaurant().menu.dishes
    ] == before


def test_an_unreadable_file_is_rejected_and_the_name_is_kept(owner_client):
    page = preview_upload(owner_client, "/new", "{", name="Bayt Lahm")
    assert "not valid JSON" in page.text
    assert page.forms[-1].values["name"] == ["Bayt Lahm"]


def test_saving_an_unmodified_form_changes_nothing(
    application, restaurant, staff_client, reload_restaurant
):
    with application.begin_transaction() as unit:
        for dish in restaurant.menu.dishes:
            edge_case_dish = {"aliases": (f"{dish.name}, hot",), "nutrition": {"protein_g": 12.25}}
            menus.save_dish(unit, restaurant.id, replace(dish, **edge_case_dish, available=False))
    before = reload_restaurant().menu
    for dish in before.dishes:
        assert staff_client.submit_form(
            staff_client.open_page(f"/r/1/dish?id={dish.id}").find_form("/dish")
        ).is_success
    for group in before.option_groups:
        assert staff_client.submit_form(
            staff_client.open_page(f"/r/1/options?id={group.id}").find_form("/options")
        ).is_success
    assert (reload_restaurant().menu.dishes, reload_restaurant().menu.option_groups) == (
        before.dishes,
        before.option_groups,
    )


def test_a_dish_is_added_edited_and_removed(staff_client, edit_dish, reload_restaurant):
    staff_client.submit_form(
        staff_client.open_page("/r/1/dish").find_form("/dish"), name="Date Cake", price="3.20"
    )
    dish = edit_dish(
        "date_cake", price="3,50", ingredients="dates, flour", groups="size", meals="snack"
    )
    assert (dish.price, dish.ingredients, dish.option_groups) == (
        350,
        ("dates", "flour"),
        ("size",),
    )
    staff_client.submit_form(
        staff_client.open_page("/r/1/dish?id=date_cake").find_form("/dish/remove")
    )
    assert "date_cake" not in reload_restaurant().menu.dish_by_id
    assert "no longer on the menu" in staff_client.get("/r/1/dish?id=date_cake").text


@pytest.mark.parametrize(
    "changes",
    [{"price": "free-ish"}, {"price": "-1"}, {"name": ""}, {"fat_g": "nan"}, {"portions": "-2"}],
)
def test_a_bad_field_is_rejected_and_nothing_of_the_form_is_saved(
    staff_client, reload_restaurant, changes
):
    form = staff_client.open_page("/r/1/dish?id=kunafa").find_form("/dish")
    assert staff_client.submit_form(form, description="Changed", **changes).status_code == 400
    assert reload_restaurant().menu.dish_by_id["kunafa"].description == ""


def test_allergens_are_declared_only_by_ticking_a_box(edit_dish):
    assert edit_dish("daily_stew", may_contain="sesame").allergens is None
    assert edit_dish("daily_stew", free="yes").allergens == frozenset()
    assert edit_dish("daily_stew", allergens=["eggs", "milk"]).allergens == {
        Allergen.EGGS,
        Allergen.MILK,
    }
    assert edit_dish("daily_stew", allergens=[]).allergens is None


def test_moving_a_slider_replaces_the_estimate_until_it_is_asked_for_again(edit_dish):
    assert edit_dish("kunafa", estimate="yes").tastes_estimated
    flat = {"salty": 0, "bitter": 0, "umami": 0, "astringent": 0}
    dish = edit_dish("kunafa", sweet=60, sour=20, **flat)
    assert (dish.tastes, dish.tastes_estimated) == ((0.75, 0, 0.25, 0, 0, 0), False)


def test_a_stale_form_does_not_restore_sold_portions(
    application, restaurant, staff_client, edit_dish
):
    edit_dish("kunafa", portions="5")
    form = staff_client.open_page("/r/1/dish?id=kunafa").find_form("/dish")
    with application.begin_transaction() as unit:
        stock.set_count(unit, restaurant, "kunafa", 2)
    staff_client.submit_form(form, description="With pistachios")
    assert "Kunafa £5.50 2 left" in staff_client.open_page("/r/1/menu").text


def test_an_open_form_does_not_undo_an_allergen_added_since(
    staff_client, edit_dish, reload_restaurant
):
    form = staff_client.open_page("/r/1/dish?id=lemonade").find_form("/dish")
    edit_dish("lemonade", allergens="sulphites")
    assert "Somebody changed allergens" in staff_client.submit_form(form, allergens="celery").text
    assert staff_client.submit_form(form, price="3.10").is_success
    dish = reload_restaurant().menu.dish_by_id["lemonade"]
    assert (dish.price, dish.allergens) == (310, {Allergen.SULPHITES})


def test_a_stale_options_form_does_not_remove_an_allergen_added_since(
    staff_client, reload_restaurant
):
    stale_form = staff_client.open_page("/r/1/options?id=size").find_form("/options")
    assert staff_client.submit_form(stale_form, **{"option.0.allergens": "sulphites"}).is_success
    assert (
        "Somebody changed options"
        in staff_client.submit_form(stale_form, **{"option.1.price": "2"}).text
    )
    assert staff_client.submit_form(stale_form, name="Glass").is_success
    group = reload_restaurant().menu.group_by_id["size"]
    assert (group.name, group.options[0].allergens) == ("Glass", {Allergen.SULPHITES})


@pytest.mark.parametrize("available", [True, False])
def test_back_on_makes_a_dish_with_zero_stock_orderable(
    application, restaurant, staff_client, available
):
    with application.begin_transaction() as unit:
        menus.set_available(unit, restaurant.id, "kunafa", available)
        stock.set_count(unit, restaurant, "kunafa", 0)
    page = staff_client.open_page("/r/1/menu?find=kunafa")
    assert "Back on" in page.text
    assert staff_client.submit_form(page.find_form("/available"), available="yes").is_success
    with application.begin_read() as unit:
        assert not stock.find_shortages(unit, unit.restaurants[restaurant.id], [Line("kunafa", 1)])


def test_a_dish_is_marked_sold_out_and_back_on(staff_client, reload_restaurant):
    staff_client.submit_form(
        staff_client.open_page("/r/1/menu?find=KUNAFA").find_form("/available")
    )
    assert not reload_restaurant().menu.dish_by_id["kunafa"].available
    staff_client.submit_form(
        staff_client.open_page("/r/1/menu?find=kunafa").find_form("/available"), available="yes"
    )
    assert reload_restaurant().menu.dish_by_id["kunafa"].available


def test_options_are_renamed_added_and_removed(staff_client, reload_restaurant):
    changes = {"option.0.name": "", "option.1.name": "tall", "option.2.name": "jug"}
    changes |= {"option.2.price": "4", "option.2.allergens": "sulphites"}
    assert staff_client.submit_form(
        staff_client.open_page("/r/1/options?id=size").find_form("/options"), **changes
    ).is_success
    options = reload_restaurant().menu.group_by_id["size"].options
    assert [(o.id, o.name, o.price, o.allergens) for o in options] == [
        ("large", "tall", 100, frozenset()),
        ("jug", "jug", 400, {Allergen.SULPHITES}),
    ]
    staff_client.submit_form(
        staff_client.open_page("/r/1/options?id=size").find_form("/options/remove")
    )
    assert reload_restaurant().menu.dish_by_id["lemonade"].option_groups == ()


def test_the_menu_shows_halal_conflicts_and_undeclared_allergens(
    application, restaurant, staff_client, edit_dish
):
    edit_dish("lentil_soup", ingredients="lentils, lard")
    with application.begin_transaction() as unit:
        evidence = HalalEvidence(HalalStatus.SELF_CERTIFIED)
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, halal=evidence))
    assert "Lentil Soup has lard" in staff_client.open_page("/r/1/menu").text
    undeclared = staff_client.open_page("/r/1/menu?undeclared").text
    assert "Daily Stew £9.50 Allergens not declared" in undeclared
    assert "Kunafa" not in undeclared


def test_markup_in_a_menu_is_escaped(staff_client, edit_dish):
    edit_dish(
        "kunafa", name=XSS_PAYLOAD, category=XSS_PAYLOAD, description=f"</textarea>{XSS_PAYLOAD}"
    )
    for path in ("/r/1/menu", "/r/1/dish?id=kunafa"):
        page = staff_client.open_page(path)
        assert XSS_PAYLOAD in page.text
        assert not [tag for tag, attributes in page.tags if "onerror" in attributes]


def test_groups_with_the_same_name_list_their_dishes(staff_client, reload_restaurant):
    sheet = "Dish,Price\nHarira,Small 4 / Large 6\nKunafa,Small 5 / Large 9\n"
    page = preview_upload(staff_client, "/r/1/upload", sheet)
    assert "Size: not on the menu → Small £5.00, Large £9.00" in page.text
    staff_client.submit_form(page.find_form("/import"), accept=["conflicts", "removals"])
    assert "Small, Large For Harira." in staff_client.open_page("/r/1/menu").text
    [sizes] = reload_restaurant().menu.dish_by_id["kunafa"].option_groups
    assert "For Kunafa." in staff_client.open_page(f"/r/1/options?id={sizes}").text


def test_a_new_option_without_a_name_is_rejected_and_not_dropped(staff_client):
    form = staff_client.open_page("/r/1/options?id=size").find_form("/options")
    assert "no name" in staff_client.submit_form(form, **{"option.2.price": "4"}).text


def test_a_dish_and_an_option_are_sold_out_until_the_next_opening(staff_client, reload_restaurant):
    path, option = "/r/1/menu?find=kunafa", reload_restaurant().menu.group_by_id["size"].options[0]
    for action, fields in (("/dish/available", {}), ("/option/available", {"option": option.name})):
        form = staff_client.open_page(path).find_form(action)
        staff_client.submit_form(form, until_opening="yes", **fields)
    assert staff_client.open_page(path).text.count("Sold out until Sat 06:00") == 2
