"""Staff accounts, for owners, and everyone's own password."""

from starlette.responses import Response

from bot.console.pages.login import parse_new_password
from bot.console.request_context import RequestContext
from bot.console.routing import AccessPolicy, PageRouter, ThreadPool
from restaurant.errors import UserFacingError
from restaurant.service.auth import accounts, sessions

pages = PageRouter()


@pages.get("/accounts")
def list_accounts(context: RequestContext) -> Response:
    with context.application.begin_read() as unit:
        all_accounts = accounts.list_accounts(unit)
    return context.render_page(
        "accounts.html", accounts=all_accounts, min_password_length=accounts.MIN_PASSWORD_LENGTH
    )


@pages.post("/accounts", thread_pool=ThreadPool.PASSWORD_HASHING)
def add_account(context: RequestContext) -> Response:
    # The owner scope is explicit, so that a missing field never creates an owner.
    scopes = {"owner": None} | {str(id): id for id in context.restaurants}
    if (scope := context.form.get_text("scope")) not in scopes:
        raise UserFacingError("Choose what this account may see.")
    password = parse_new_password(context.form)
    with context.application.begin_transaction() as unit:
        account = accounts.create_account(
            unit, context.form.get_text("name"), password, scopes[scope]
        )
    return context.redirect_to("/accounts", f"{account.name} can now log in.")


@pages.post("/accounts/password", thread_pool=ThreadPool.PASSWORD_HASHING)
def reset_password(context: RequestContext) -> Response:
    password = parse_new_password(context.form)
    with context.application.begin_transaction() as unit:
        account = accounts.require_account(unit, context.form.get_text("name"))
        if account.id == context.user.id:
            raise UserFacingError(
                "Change your own password on its page, which asks for the current one."
            )
        accounts.set_password(unit, account, password)
    return context.redirect_to("/accounts", f"{account.name} has a new password.")


@pages.post("/accounts/logout")
def revoke_sessions(context: RequestContext) -> Response:
    with context.application.begin_transaction() as unit:
        account = accounts.require_account(unit, context.form.get_text("name"))
        sessions.revoke_sessions(unit, account)
    return context.redirect_to("/accounts", f"{account.name} is logged out everywhere.")


@pages.post("/accounts/remove")
def remove_account(context: RequestContext) -> Response:
    with context.application.begin_transaction() as unit:
        account = accounts.require_account(unit, context.form.get_text("name"))
        accounts.delete_account(unit, account)
    return context.redirect_to("/accounts", f"{account.name} is removed.")


@pages.get("/account", AccessPolicy.ANY_ACCOUNT)
def show_own_account(context: RequestContext) -> Response:
    return context.render_page("account.html", min_password_length=accounts.MIN_PASSWORD_LENGTH)


@pages.post("/account", AccessPolicy.ANY_ACCOUNT, ThreadPool.PASSWORD_HASHING)
def change_password(context: RequestContext) -> Response:
    password = parse_new_password(context.form)
    # Verified as a login, so that guesses from an unattended session are rate-limited.
    sessions.log_in(
        context.application,
        context.user.name,
        context.form.get_raw("current"),
        context.client_address,
    )
    with context.application.begin_transaction() as unit:
        accounts.set_password(unit, context.user, password)
        session = sessions.start_session(unit, context.user)
    notice = "Your password is changed, and your other devices are logged out."
    return context.set_session_cookie(context.redirect_to("/account", notice), session)
