import csv
import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.console.report.formats import FORMATS
from restaurant.ordering.menu import Dish
from restaurant.service import menus, restaurants
from restaurant.storage import unmatched_messages
from tests.bot.console.helpers import (
    XSS_PAYLOAD,
    HtmlPage,
    build_impression,
    build_votes,
    insert_impressions,
)


def run_report(*options):
    result = CliRunner().invoke(main, ["report", "feedback", *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def record_missed_phrase(application, restaurant, text):
    with application.begin_transaction() as unit:
        for customer in ("web:1", "web:2"):
            unmatched_messages.add_miss(
                unit.tx, customer, restaurant.id, "not_on_menu", text, unit.now
            )


@pytest.fixture
def stored_votes(application, restaurant):
    sold = build_impression(restaurant, added=True, order_number=1, revenue=1100)
    eaten = build_votes(
        restaurant, "daily_stew", up=1, down=6, kind="eaten", method=None, reason="cold"
    )
    insert_impressions(
        application, [*build_votes(restaurant, "kunafa", up=8, down=2), *eaten, sold]
    )


def test_every_format_has_the_same_values(stored_votes):
    document = json.loads(run_report("--format", "json"))
    assert (document["up"], document["down"]) == (9, 8)
    assert document["suggestions"] == {
        "up": 8,
        "down": 2,
        "share_up": 0.8,
        "low": 0.4902,
        "high": 0.9433,
    }
    assert document["funnel"] == {
        "shown": 11,
        "added": 1,
        "ordered": 1,
        "revenue": {"GBP": "11.00"},
        "add_rate": 0.0909,
        "add_rate_low": 0.0162,
        "add_rate_high": 0.3774,
        "order_rate": 0.0909,
        "order_rate_low": 0.0162,
        "order_rate_high": 0.3774,
    }

    rows = list(csv.DictReader(run_report("--format", "csv").splitlines()))
    totals = [
        (r["thumbs_on"], r["up"], r["down"], r["revenue"]) for r in rows if r["section"] == "total"
    ]
    assert totals == [("suggestion", "8", "2", ""), ("eaten", "1", "6", ""), ("", "", "", "11.00")]

    for words in (run_report(), HtmlPage(run_report("--format", "html")).text):
        assert "49–94%" in words
        assert "£11.00" in words
        assert "Check the cooking of Daily Stew: 6 of 7 customers disliked it (“cold”)" in words


def test_every_format_has_the_rates_and_revenue_of_each_method(application, restaurant):
    outcomes = [{}] * 2 + [{"added": True}] * 5
    outcomes += [{"added": True, "order_number": number, "revenue": 800} for number in (1, 2, 3)]
    planned = [build_impression(restaurant, method="group", **outcome) for outcome in outcomes]
    insert_impressions(application, [*planned, build_impression(restaurant, method="popular")])
    expected = {"add_rate": 0.8, "add_rate_low": 0.4902, "add_rate_high": 0.9433}
    expected |= {"order_rate": 0.3, "order_rate_low": 0.1078, "order_rate_high": 0.6032}

    by_method = json.loads(run_report("--format", "json"))["by_method"]
    funnels = {row["id"]: row["funnel"] for row in by_method}
    assert funnels["group"].items() >= expected.items()
    assert funnels["group"]["revenue"] == {"GBP": "24.00"}
    assert funnels["popular"]["add_rate"] == 0

    rows = csv.DictReader(run_report("--format", "csv").splitlines())
    row = next(row for row in rows if row["name"] == "Group plans")
    assert {key: float(row[key]) for key in expected} == expected

    for text in (run_report(), HtmlPage(run_report("--format", "html")).text):
        section = text.partition("What suggestions earn")[2]
        assert all(value in section for value in ("Group plans", "49–94%", "11–60%", "£24.00"))


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_report_says_how_to_get_thumbs(format):
    assert ("total,All" if format == "csv" else "Share your chat link") in run_report(
        "--format", format
    )


def test_the_filters_narrow_the_report(stored_votes, other_restaurant):
    def count_upvotes(*options):
        return json.loads(run_report("--format", "json", *options))["up"]

    assert (
        count_upvotes(
            "--restaurant", "dar zaytoun", "--since", "2027-03-05", "--until", "2027-03-05"
        )
        == 9
    )
    assert count_upvotes("--restaurant", other_restaurant.name) == 0
    assert count_upvotes("--since", "2027-03-06") == count_upvotes("--until", "2027-03-04") == 0


def test_the_html_file_has_labelled_charts_and_is_self_contained(stored_votes):
    source = run_report("--format", "html")
    page = HtmlPage(source)
    assert not [
        tag
        for tag, attributes in page.tags
        if tag in ("script", "form") or attributes.keys() & {"src", "href"}
    ]
    assert "url(" not in source
    assert "@import" not in source
    for label in ("Thumbs up", "100%", "5 Mar", "Day shown", "sweet", "Rice Pudding"):
        assert label in page.text


def test_sample_data_is_marked_in_every_format(application, restaurant, stored_votes):
    assert "ample" not in run_report()
    insert_impressions(application, build_votes(restaurant, "lemonade", up=1, sample=True))
    assert "Lemonade (sample)" in run_report()
    assert "Lemonade Sample" in HtmlPage(run_report("--format", "html")).text
    document = json.loads(run_report("--format", "json"))
    assert document["sample"]
    assert [dish["name"] for dish in document["by_dish"] if dish["sample"]] == ["Lemonade"]
    rows = csv.DictReader(run_report("--format", "csv").splitlines())
    assert {r["name"] for r in rows if r["section"] == "dish" and r["sample"] == "True"} == {
        "Lemonade"
    }


def test_markup_is_escaped_in_tables_charts_and_forms(application, restaurant, owner_client):
    with application.begin_transaction() as unit:
        menus.save_dish(
            unit, restaurant.id, replace(restaurant.menu.dish_by_id["kunafa"], name=XSS_PAYLOAD)
        )
    insert_impressions(application, build_votes(restaurant, "kunafa", down=4, reason=XSS_PAYLOAD))
    record_missed_phrase(application, restaurant, f"two {XSS_PAYLOAD}")
    for page in (HtmlPage(run_report("--format", "html")), owner_client.open_page("/feedback")):
        assert page.text.count(XSS_PAYLOAD) >= 5
        assert not [tag for tag, attributes in page.tags if "onerror" in attributes]


def test_a_formula_is_escaped_in_the_csv(application, restaurant):
    record_missed_phrase(application, restaurant, "=SUM(A1:A9)")
    assert ",'=SUM(A1:A9)," in run_report("--format", "csv")


def test_control_characters_never_reach_the_terminal(application, restaurant):
    record_missed_phrase(application, restaurant, "soup\x1b]0;title\x07\nNeeds attention")
    text = run_report()
    assert not {"\x1b", "\x07"} & set(text)
    assert "\nNeeds attention" not in text


def test_the_command_loads_no_heavy_library():
    script = (
        "import sys; from bot.cli.main import main; main(['report', 'feedback'], standalone_mode=False);"
        "print(sorted({'numpy', 'rasa', 'jinja2', 'openpyxl'} & set(sys.modules)))"
    )
    process = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert process.stdout.endswith("[]\n")


def test_adding_an_alias_removes_the_phrase_from_the_report(
    application, restaurant, staff_client, reload_restaurant
):
    record_missed_phrase(application, restaurant, "kunafah")
    path = f"/r/{restaurant.id}/feedback"
    assert staff_client.submit_form(staff_client.open_page(path).find_form("/aliases")).is_success
    assert reload_restaurant().menu.dish_by_id["kunafa"].aliases == ("kunafah",)
    assert not [
        form for form in staff_client.open_page(path).forms if form.action.endswith("/aliases")
    ]


def test_a_phrase_missed_in_the_chat_can_be_ordered_once_it_is_an_alias(client, staff_client):
    client.send_message("two muhallabia please")
    assert client.results[-1].unclear == ["muhallabia"], client.reply_text
    form = staff_client.open_page("/r/1/feedback").find_form("/aliases")
    assert staff_client.submit_form(form, dish="rice_pudding").is_success
    client.send_message("two muhallabia please")
    assert client.cart == ["2 × Rice Pudding"]


def test_no_dish_is_proposed_below_the_minimum_match_score(application, restaurant, staff_client):
    record_missed_phrase(application, restaurant, "sushi")
    form = staff_client.open_page(f"/r/{restaurant.id}/feedback").find_form("/aliases")
    assert "Choose the dish" in staff_client.submit_form(form).text


def test_the_page_filters_and_downloads(stored_votes, owner_client, other_restaurant):
    assert (
        "No thumbs in this period"
        in owner_client.open_page(f"/feedback?restaurant={other_restaurant.id}").text
    )
    assert owner_client.get("/feedback?since=2027-03-05&until=&format=json").json()["up"] == 9
    assert "is not a date" in owner_client.get("/feedback?since=yesterday").text
    assert "not between the years" in owner_client.get("/feedback?until=9999-12-31").text


def test_every_dish_of_a_large_menu_is_offered_for_an_alias(application, restaurant, staff_client):
    dishes = tuple(Dish(id=f"dish_{index}", name=f"Dish {index}") for index in range(400))
    with application.begin_transaction() as unit:
        restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, dishes=dishes))
    record_missed_phrase(application, restaurant, "sushi")
    page = staff_client.open_page("/r/1/feedback")
    option_names = {attributes["value"] for tag, attributes in page.tags if tag == "option"}
    assert option_names == {dish.name for dish in dishes}
    assert staff_client.submit_form(page.find_form("/aliases"), dish="Dish 399").is_success


@pytest.mark.parametrize("format", FORMATS)
def test_a_single_customers_reason_is_reported(application, restaurant, format):
    insert_impressions(
        application, build_votes(restaurant, "kunafa", down=1, reason="a hair in the syrup")
    )
    assert "a hair in the syrup" in run_report("--format", format)
