from html import unescape
from io import BytesIO

import httpx
from PIL import Image

from bot.widget_snippet import WIDGET_INTEGRITY, render_widget_snippet
from restaurant.service import photos, restaurants
from tests.support import MENU


def test_the_chat_page_csp_allows_only_its_own_origin(site):
    policy = httpx.get(site).headers["Content-Security-Policy"]
    sources = dict(rule.strip().split(" ", 1) for rule in policy.split(";"))

    assert sources.pop("default-src") == "'none'"
    assert sources["frame-ancestors"] == "'self' https://zaytoun.example"
    assert {allowed for rule, allowed in sources.items() if rule.endswith("-src")} == {"'self'"}


def test_the_widget_page_shows_a_snippet_for_the_address_that_the_proxy_serves(site, restaurant):
    headers = {"Host": "order.example", "X-Forwarded-Proto": "https"}
    page = httpx.get(f"{site}/widget?restaurant=dar zaytoun", headers=headers).text

    assert render_widget_snippet("https://order.example", restaurant) in unescape(page)
    assert f'integrity="{WIDGET_INTEGRITY}"' in page


def test_a_restaurants_name_cannot_end_the_snippets_script(application):
    with application.begin_transaction() as unit:
        restaurant = restaurants.create_restaurant(unit, '"</script><!-- <script>', MENU)

    assert render_widget_snippet("/", restaurant).count("<") == render_widget_snippet("/").count(
        "<"
    )


def test_a_photo_is_served_by_its_name(site, application):
    Image.new("RGB", (8, 8)).save(jpeg := BytesIO(), "JPEG")
    with application.begin_transaction() as unit:
        name = photos.store_photo(unit, jpeg.getvalue())
    served = httpx.get(f"{site}/photos/{name}")

    assert (served.content, served.headers["Content-Type"]) == (jpeg.getvalue(), "image/jpeg")
    assert httpx.get(f"{site}/photos/{'0' * 32}.jpg").status_code == 404


def test_the_console_redirects_without_a_trailing_slash(site):
    assert httpx.get(f"{site}/console").headers["Location"] == "/console/"
    assert httpx.get(f"{site}/console/", follow_redirects=True).status_code == 200
