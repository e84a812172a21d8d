from dataclasses import replace

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from restaurant.service.auth import accounts, sessions
from tests.bot.console.helpers import PASSWORD, ConsoleClient, create_console_app

NEW_PASSWORD_FIELDS = {"password": "a fig and two dates", "repeated": "a fig and two dates"}


def setup_link(application):
    return accounts.create_setup_path(application).removeprefix("/console")


def run_cli(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin and f"{stdin}\n{stdin}\n")


@pytest.mark.both_databases
def test_the_setup_link_creates_the_owner_once(application, console_app, anonymous_client):
    earlier, link = setup_link(application), setup_link(application)
    second_client = ConsoleClient(console_app)
    second_form = second_client.open_page(earlier).find_form("/setup")

    assert anonymous_client.submit_form(
        anonymous_client.open_page(link).find_form("/setup"), name="Salma", **NEW_PASSWORD_FIELDS
    ).is_success
    assert "salma Owner" in anonymous_client.open_page("/accounts").text

    assert (
        "has been used"
        in second_client.submit_form(second_form, name="other", **NEW_PASSWORD_FIELDS).text
    )
    assert second_client.get(link).status_code == 400
    assert accounts.create_setup_path(application) is None


def test_creating_the_owner_requires_a_valid_setup_link(application, anonymous_client, clock):
    link = setup_link(application)
    assert (
        anonymous_client.post("/setup", token="guess", name="x", **NEW_PASSWORD_FIELDS).status_code
        == 400
    )
    assert anonymous_client.post("/setup", name="x", **NEW_PASSWORD_FIELDS).status_code == 400
    clock.advance(hours=25)
    assert anonymous_client.get(link).status_code == 400
    assert "There is no owner yet" in anonymous_client.open_page("/").text


@pytest.mark.parametrize(
    ("changes", "expected_error"),
    [
        ({"password": "short", "repeated": "short"}, "10 to 200 characters"),
        ({"repeated": "something different"}, "not the same"),
        ({"name": " "}, "A name needs"),
    ],
)
def test_a_failed_setup_does_not_consume_the_link(
    application, anonymous_client, changes, expected_error
):
    form = anonymous_client.open_page(setup_link(application)).find_form("/setup")
    assert (
        expected_error
        in anonymous_client.submit_form(
            form, **{"name": "salma"} | NEW_PASSWORD_FIELDS | changes
        ).text
    )
    assert anonymous_client.submit_form(form, name="salma", **NEW_PASSWORD_FIELDS).is_success


def test_the_database_holds_no_password_or_token(application, settings, anonymous_client):
    link = setup_link(application)
    anonymous_client.submit_form(
        anonymous_client.open_page(link).find_form("/setup"), name="salma", **NEW_PASSWORD_FIELDS
    )
    ConsoleClient(anonymous_client.http.app).log_in(
        NEW_PASSWORD_FIELDS["password"], "typed in the wrong box"
    )
    stored = b"".join(path.read_bytes() for path in settings.home.glob("sufra.db*"))
    assert b"$argon2id$" in stored
    for secret in (
        NEW_PASSWORD_FIELDS["password"],
        link.partition("=")[2],
        anonymous_client.http.cookies["sufra_console"],
    ):
        assert secret.encode() not in stored


def test_an_account_name_is_normalized_at_login(owner_client, anonymous_client):
    assert anonymous_client.log_in("Salma ").is_success


def test_a_wrong_name_and_a_wrong_password_give_the_same_error(owner_client, anonymous_client):
    assert (
        anonymous_client.log_in("salma", "not the password").text
        == anonymous_client.log_in("nobody").text
    )
    assert not anonymous_client.is_logged_in


def test_logging_in_rotates_the_session_cookie(owner_client, anonymous_client):
    anonymous_client.open_page("/login")
    before = anonymous_client.http.cookies["sufra_console"]
    cookie = anonymous_client.log_in("salma").headers["set-cookie"]
    assert before not in cookie
    assert {"HttpOnly", "SameSite=lax", "Path=/console"} <= set(cookie.split("; "))


def test_the_cookie_is_secure_wherever_there_is_https(application, settings, console_app):
    proxied = create_console_app(application, replace(settings, public_url="https://food.example"))
    for client in (
        ConsoleClient(console_app, base_url="https://testserver"),
        ConsoleClient(proxied),
    ):
        assert "Secure" in client.get("/login").headers["set-cookie"]


@pytest.mark.both_databases
def test_failed_logins_are_throttled_without_locking_out_the_owner(
    console_app, owner_client, anonymous_client, clock
):
    attempts = [anonymous_client.log_in("salma", f"guess {n}").status_code for n in range(6)]
    assert attempts == [400] * 5 + [429]
    assert anonymous_client.log_in("salma").status_code == 429
    assert ConsoleClient(console_app, client=("127.0.0.2", 1)).log_in("salma").is_success
    clock.advance(minutes=15)
    assert anonymous_client.log_in("salma").is_success


def test_one_client_cannot_try_many_names(anonymous_client):
    attempts = [anonymous_client.log_in(f"name {n}").status_code for n in range(21)]
    assert attempts == [400] * 20 + [429]


def test_distributed_failed_logins_are_throttled_until_a_password_reset(application, owner_client):
    for n in range(50):
        with pytest.raises(sessions.UserFacingError, match="do not match"):
            sessions.log_in(application, "salma", "guess", f"client {n}")
    with pytest.raises(sessions.LoginThrottledError):
        sessions.log_in(application, "salma", PASSWORD, "another")
    run_cli("account", "reset", "salma", stdin=NEW_PASSWORD_FIELDS["password"])
    assert sessions.log_in(application, "salma", NEW_PASSWORD_FIELDS["password"], "another")


def test_logout_invalidates_a_copied_cookie(owner_client, anonymous_client):
    anonymous_client.http.cookies = owner_client.http.cookies
    assert anonymous_client.is_logged_in
    owner_client.post("/logout")
    assert not anonymous_client.is_logged_in


def test_a_session_expires_only_after_inactivity(owner_client, clock):
    for _ in range(3):
        clock.advance(days=10)
        assert owner_client.is_logged_in
    clock.advance(days=15)
    assert not owner_client.is_logged_in


def test_changing_a_password_needs_the_old_one_and_logs_other_devices_out(
    owner_client, anonymous_client
):
    anonymous_client.log_in("salma")
    assert owner_client.post("/account", current="wrong", **NEW_PASSWORD_FIELDS).status_code == 400
    assert anonymous_client.is_logged_in
    assert owner_client.post("/account", current=PASSWORD, **NEW_PASSWORD_FIELDS).is_success
    assert owner_client.is_logged_in
    assert not anonymous_client.is_logged_in


@pytest.mark.parametrize("action", ["logout", "password", "remove"])
@pytest.mark.both_databases
def test_an_owner_can_revoke_a_staff_session(owner_client, staff_client, action):
    form = owner_client.open_page("/accounts").find_form(f"/accounts/{action}")
    assert owner_client.submit_form(form, **NEW_PASSWORD_FIELDS).is_success
    assert not staff_client.is_logged_in


def test_an_added_account_is_staff_unless_made_an_owner(restaurant, owner_client, anonymous_client):
    form = owner_client.open_page("/accounts").find_form("/accounts")
    assert (
        owner_client.submit_form(form, name="amal", scope="", **NEW_PASSWORD_FIELDS).status_code
        == 400
    )
    assert owner_client.submit_form(form, name="amal", **NEW_PASSWORD_FIELDS).is_success
    assert (
        "already an account"
        in owner_client.submit_form(form, name="AMAL", **NEW_PASSWORD_FIELDS).text
    )
    anonymous_client.log_in("amal", NEW_PASSWORD_FIELDS["password"])
    assert anonymous_client.get("/accounts").status_code == 403


def test_the_demo_link_opens_the_console_until_the_next_one_is_printed(
    application, console_app, anonymous_client
):
    link = accounts.create_demo_login_path(application).removeprefix("/console")
    assert "Feedback" in anonymous_client.open_page(link).text
    accounts.create_demo_login_path(application)
    assert ConsoleClient(console_app).get(link).status_code == 400
    assert ConsoleClient(console_app).log_in("demo", "").status_code == 400


def test_a_setup_link_is_not_a_demo_link(application, anonymous_client):
    assert (
        anonymous_client.get(setup_link(application).replace("setup", "demo", 1)).status_code == 400
    )


def test_the_command_resets_a_password_and_ends_its_sessions(owner_client, anonymous_client):
    assert (
        run_cli("account", "reset", "Salma", stdin=NEW_PASSWORD_FIELDS["password"]).exit_code == 0
    )
    assert not owner_client.is_logged_in
    assert anonymous_client.log_in("salma").status_code == 400
    assert anonymous_client.log_in("salma", NEW_PASSWORD_FIELDS["password"]).is_success


def test_the_command_adds_lists_and_removes_accounts(owner_client, restaurant):
    assert run_cli("account", "add", "amal", stdin=PASSWORD).exit_code == 2
    run_cli("account", "add", "amal", "--restaurant", restaurant.name, stdin=PASSWORD)
    assert run_cli("account", "list").stdout == "salma\towner\namal\tstaff at Dar Zaytoun\n"
    assert "only owner" in run_cli("account", "remove", "salma").stderr
    run_cli("account", "remove", "amal")
    assert "no account called" in run_cli("account", "logout", "amal").stderr
