import json

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from restaurant.service import restaurants
from tests.support import MENU

pytestmark = pytest.mark.usefixtures("restaurant")


def run_shop(*arguments):
    return CliRunner().invoke(main, ["shop", *arguments])


def get_shop_json():
    return json.loads(run_shop("show", "--json").stdout)


def test_setting_hours_prints_the_weekly_schedule():
    result = run_shop("set", "--hours", "daily 6pm-2am", "--delivery-fee", "2", "--tax", "20")
    assert "18:00 to 02:00" in result.output
    rules = get_shop_json()["rules"]
    assert (rules["hours"], rules["delivery"], rules["tax_percent"]) == (
        "Mo-Su 18:00-02:00",
        "yes",
        "20",
    )


def test_a_shop_can_be_paused_and_resumed():
    run_shop("pause")
    assert get_shop_json()["rules"]["paused"] == "yes"
    run_shop("resume")
    assert get_shop_json()["rules"]["paused"] == "no"


def test_dishes_can_be_counted_and_sold_out_by_name():
    run_shop("stock", "kofta wrap", "3")
    run_shop("sold-out", "Kunafa", "lemonade")
    run_shop("sold-out", "lemonade", "--undo")
    assert (get_shop_json()["stock"], get_shop_json()["sold_out"]) == (
        {"kofta_wrap": 3},
        ["kunafa"],
    )
    run_shop("stock", "kofta wrap", "off")
    assert get_shop_json()["stock"] == {}


def test_one_unknown_dish_aborts_the_command_and_similar_names_are_suggested():
    assert "Chicken Tagine" in run_shop("sold-out", "kunafa", "tagine").output
    assert get_shop_json()["sold_out"] == []


def test_recording_an_expired_certificate_prints_a_warning():
    result = run_shop(
        "halal", "--standing", "certified", "--certifier", "B", "--expires", "2020-01-01"
    )
    assert "certificate expired" in result.output


def test_a_shop_can_be_renamed_but_not_to_an_existing_name(application):
    with application.begin_transaction() as unit:
        restaurants.create_restaurant(unit, "Rival Grill", MENU)
    assert run_shop("rename", "DAR  Zaytoun", "--restaurant", "1").exit_code == 0
    assert "already a restaurant" in run_shop("rename", "rival grill", "--restaurant", "1").output
    with application.begin_read() as unit:
        assert [each.name for each in unit.restaurants.values()] == ["DAR Zaytoun", "Rival Grill"]


def test_removal_requires_confirmation():
    assert run_shop("remove", "Dar Zaytoun").exit_code == 1
    assert get_shop_json()["name"] == "Dar Zaytoun"
    assert run_shop("remove", "Dar Zaytoun", "--yes").exit_code == 0
    assert "no restaurant yet" in run_shop("show").output


def test_an_option_and_a_pause_last_until_the_next_opening():
    name = MENU.group_by_id["size"].options[0].name
    output = run_shop("sold-out", name, "--option", "--until-opening").output
    assert f"{name} (option)" in output
    assert "sold out until" in output
    assert "is paused until" in run_shop("pause", "--until-opening").output


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--printer", "127.0.0.1:port"),
        ("--printer", "127.0.0.1:70000"),
        ("--printer", "http://127.0.0.1:9100"),
        ("--printer", "kitchen printer"),
        ("--printer", "a..b:9100"),
        ("--webhook", "127.0.0.1/orders"),
        ("--webhook", "ftp://127.0.0.1/orders"),
        ("--webhook", "http://"),
        ("--paper-width", "57"),
    ],
)
def test_an_invalid_integration_setting_changes_nothing(option, value):
    previous = get_shop_json()
    result = run_shop("set", "--tax", "5", option, value)
    assert result.exit_code == 1
    assert value in result.output
    assert get_shop_json() == previous


def test_the_webhook_secret_lasts_until_the_webhook_is_cleared():
    secrets = []
    for url in ("http://127.0.0.1/a", "http://127.0.0.1/b", "", "http://127.0.0.1/a"):
        run_shop("set", "--webhook", url)
        secrets.append(get_shop_json()["webhook_secret"])
    assert secrets[0] == secrets[1] != secrets[3]
    assert secrets[2] is None


def test_delivery_options_apply_to_the_named_zone_or_else_to_the_first():
    run_shop("set", "--delivery-fee", "2", "--delivery-postcodes", "M1")
    far = ("--delivery-zone", "Far", "--delivery-time", "25", "--delivery-postcodes")
    assert "both cover M1" in run_shop("set", *far, "M1, M9").output
    assert "Delivery zone Far" in run_shop("set", *far, "M9", "--delivery-fee", "5").output
    run_shop("set", "--delivery-fee", "3")
    run_shop("set", "--delivery", "no")
    run_shop("set", "--delivery", "yes")
    zones = [(z["zone"], z["fee"], z["minutes"]) for z in get_shop_json()["delivery_zones"]]
    assert zones == [("Main", "3.00", "0"), ("Far", "5.00", "25")]
    run_shop("set", "--remove-delivery-zone", "main")
    assert get_shop_json()["rules"]["delivery_fee"] == "5.00"
    run_shop("set", "--remove-delivery-zone", "Far")
    assert get_shop_json()["rules"]["delivery"] == "no"
