"""Creating the first owner, logging in and logging out."""

from starlette.responses import Response

from bot.console.request_context import FormFields, RequestContext
from bot.console.routing import AccessPolicy, PageRouter, ThreadPool
from restaurant.errors import UserFacingError
from restaurant.service.auth import accounts, sessions
from restaurant.service.auth.accounts import HashedPassword

pages = PageRouter()


def parse_new_password(form: FormFields) -> HashedPassword:
    if form.get_raw("password") != form.get_raw("repeated"):
        raise UserFacingError("The two passwords are not the same.")
    return HashedPassword.from_plaintext(form.get_raw("password"))


@pages.get("/setup", AccessPolicy.PUBLIC)
def show_setup_form(context: RequestContext) -> Response:
    token = context.query.get_text("token")
    with context.application.begin_read() as unit:
        accounts.check_setup_link(unit, token)
    return context.render_page(
        "setup.html", token=token, min_password_length=accounts.MIN_PASSWORD_LENGTH
    )


@pages.post("/setup", AccessPolicy.PUBLIC, ThreadPool.PASSWORD_HASHING)
def create_owner(context: RequestContext) -> Response:
    token = context.form.get_text("token")
    with context.application.begin_read() as unit:
        accounts.check_setup_link(unit, token)  # Before the expensive password hash.
    password = parse_new_password(context.form)
    with context.application.begin_transaction() as unit:
        owner = accounts.create_first_owner(unit, token, context.form.get_text("name"), password)
        session = sessions.start_session(unit, owner)
    return context.set_session_cookie(context.redirect_to("/"), session)


@pages.get("/demo", AccessPolicy.PUBLIC)
def log_in_to_demo(context: RequestContext) -> Response:
    with context.application.begin_transaction() as unit:
        session = sessions.start_session(
            unit, accounts.authenticate_demo_owner(unit, context.query.get_text("token"))
        )
    return context.set_session_cookie(context.redirect_to("/feedback"), session)


@pages.get("/login", AccessPolicy.PUBLIC)
def show_login_form(context: RequestContext) -> Response:
    if context.account:
        return context.redirect_to("/")
    with context.application.begin_read() as unit:
        has_owner = accounts.has_owner(unit)
    return context.render_page("login.html", has_owner=has_owner)


@pages.post("/login", AccessPolicy.PUBLIC, ThreadPool.PASSWORD_HASHING)
def log_in(context: RequestContext) -> Response:
    name, password = context.form.get_text("name"), context.form.get_raw("password")
    session = sessions.log_in(context.application, name, password, context.client_address)
    return context.set_session_cookie(context.redirect_to("/"), session)


@pages.post("/logout", AccessPolicy.ANY_ACCOUNT)
def log_out(context: RequestContext) -> Response:
    with context.application.begin_transaction() as unit:
        sessions.log_out(unit, context.token)
    return context.set_session_cookie(context.redirect_to("/login"), sessions.generate_token())
