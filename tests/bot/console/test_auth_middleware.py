import re

import pytest

from bot.console.app import PAGES
from bot.console.auth_middleware import MAX_PUBLIC_REQUEST_BYTES, AuthMiddleware
from bot.console.routing import AccessPolicy, PageRoute, ThreadPool
from restaurant.service import support
from restaurant.storage import customers
from restaurant.storage.column_types import metadata
from tests.bot.console.helpers import Form, build_votes, insert_impressions
from tests.support import store_order

PUBLIC_PATHS = {"/setup", "/demo", "/login"}
ANY_ACCOUNT_PATHS = {"/", "/account", "/logout", "/template.xlsx"}
PRIVATE_PAGES = [page for page in PAGES if page.path not in PUBLIC_PATHS]


@pytest.fixture
def path_ids(application, restaurant):
    """An id that belongs to `restaurant` for each path parameter."""
    insert_impressions(application, build_votes(restaurant, "kunafa", up=2))
    with application.begin_transaction() as unit:
        order = store_order(unit, restaurant)
        customer = customers.find_customer(unit.tx, order.customer_id)
        request = support.open_request(unit, customer, restaurant.id, "person", "Is there parking?")
    return {"restaurant": restaurant.id, "order": order.number, "request": request.id}


def request_page(client, page, path_ids):
    path = page.path.format(**path_ids)
    if page.method == "GET":
        return client.get(path)
    return client.post(path, id="kunafa", status="accepted", text="Yes", name="salma", paused="yes")


def dump_database(application):
    with application.begin_read() as unit:
        return {
            table.name: repr(unit.tx.execute(table.select()).all())
            for table in metadata.sorted_tables
        }


def test_every_route_passes_through_the_auth_middleware(console_app):
    routes = [route.path for route in console_app.routes[0].app.routes]
    assert routes == [*(page.path for page in PAGES), "/static"]
    assert {page.path for page in PAGES if page.access is AccessPolicy.PUBLIC} == PUBLIC_PATHS


def test_without_a_login_no_route_shows_or_changes_anything(
    application, anonymous_client, owner_client, path_ids
):
    before = dump_database(application)
    for page in PRIVATE_PAGES:
        response = request_page(anonymous_client, page, path_ids)
        if page.method == "GET":
            assert (response.status_code, response.headers["location"]) == (303, "/console/login")
        else:
            assert response.status_code == 401, page.path
    assert dump_database(application) == before


def test_every_route_rejects_another_restaurants_staff(
    application, log_in, other_restaurant, owner_client, path_ids
):
    other_staff_client = log_in("rival cook", other_restaurant)
    before = dump_database(application)
    for page in PRIVATE_PAGES:
        if page.path not in ANY_ACCOUNT_PATHS:
            response = request_page(other_staff_client, page, path_ids)
            assert response.status_code == (404 if "{restaurant}" in page.path else 403), page.path
            assert "Dar Zaytoun" not in response.text
    assert dump_database(application) == before


def test_another_restaurants_order_or_request_id_is_not_found(log_in, other_restaurant, path_ids):
    other_staff_client = log_in("rival cook", other_restaurant)
    pages = [page for page in PAGES if page.path.count("{") > 1]
    assert pages
    for page in pages:
        assert (
            request_page(
                other_staff_client, page, path_ids | {"restaurant": other_restaurant.id}
            ).status_code
            == 404
        ), page.path


def test_staff_pages_contain_no_other_restaurants_data(log_in, other_restaurant, path_ids):
    other_staff_client = log_in("rival cook", other_restaurant)
    pages = [p for p in PAGES if p.method == "GET" and re.fullmatch(r"/r/\{\w+\}/[^{]*", p.path)]
    assert len(pages) > 10
    for page in pages:
        response = other_staff_client.get(
            page.path.format(restaurant=other_restaurant.id) + "?restaurant=1"
        )
        assert response.status_code == 200, page.path
        assert not re.search("Dar Zaytoun|Noor|parking|/r/1/", response.text), page.path


def test_an_owner_opens_every_page(owner_client, path_ids):
    for page in PRIVATE_PAGES:
        if page.method == "GET":
            response = owner_client.http.get(
                f"/console{page.path.format(**path_ids)}", follow_redirects=True
            )
            assert (response.status_code, bool(response.content)) == (200, True), page.path
            assert not response.url.path.endswith("/login")


def test_every_post_requires_the_sessions_csrf_token(
    application, owner_client, staff_client, path_ids
):
    foreign_pages = staff_client.open_page("/account").forms[0].values["csrf"]
    before = dump_database(application)
    for page in PAGES:
        if page.method == "POST":
            form = Form(f"/console{page.path.format(**path_ids)}")
            for token in ({}, {"csrf": foreign_pages}, {"csrf": "é"}):
                assert owner_client.submit_form(form, **token).status_code == 403, page.path
    assert dump_database(application) == before


def test_a_same_site_post_is_rejected_even_with_the_token(owner_client):
    form = owner_client.open_page("/account").find_form("/logout")
    response = owner_client.http.post(
        form.action, data=form.values, headers={"Sec-Fetch-Site": "same-site"}
    )
    assert response.status_code == 403
    assert owner_client.is_logged_in


def test_a_rejected_post_never_replaces_the_cookie(anonymous_client):
    response = anonymous_client.http.post(
        "/console/login", headers={"Sec-Fetch-Site": "cross-site"}
    )
    assert response.status_code == 403
    assert "set-cookie" not in response.headers


def test_an_empty_form_causes_no_server_error(owner_client, path_ids):
    for page in PRIVATE_PAGES:
        if page.method == "POST" and page.path != "/logout":
            assert owner_client.post(page.path.format(**path_ids)).status_code < 500, page.path


@pytest.mark.parametrize("path", ["/orders/{order}", "/r/{restaurant}/chats/{chat}"])
def test_an_unverifiable_path_parameter_fails_at_startup(application, settings, path):
    with pytest.raises(TypeError, match="cannot be checked"):
        AuthMiddleware(application, settings).create_route(
            PageRoute("GET", path, print, AccessPolicy.BY_PATH, ThreadPool.DEFAULT)
        )


@pytest.mark.parametrize("id", ["x", "-1", "9" * 30, "99"])
def test_an_unknown_id_is_not_found(owner_client, restaurant, id):
    assert owner_client.get(f"/r/{id}/orders").status_code == 404
    assert owner_client.get(f"/r/{restaurant.id}/orders/{id}").status_code == 404


def test_a_public_route_rejects_a_large_body(anonymous_client):
    assert anonymous_client.log_in("x" * MAX_PUBLIC_REQUEST_BYTES).status_code == 413


@pytest.mark.parametrize("path", ["/login", "/accounts", "/nowhere", "/static/console.js"])
def test_every_response_carries_the_content_security_policy(anonymous_client, path):
    policy = anonymous_client.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_forms_work_without_javascript(staff_client, restaurant, reload_restaurant):
    form = staff_client.open_page(f"/r/{restaurant.id}/orders").find_form("/pause")
    response = staff_client.http.post(form.action, data=form.values | {"paused": "yes"})
    assert response.status_code == 303
    assert reload_restaurant().shop.paused
