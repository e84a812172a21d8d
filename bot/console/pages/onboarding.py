"""The home page, and the onboarding checklist from an empty installation to a test order."""

from starlette.responses import Response

from bot.console.request_context import RequestContext
from bot.console.routing import AccessPolicy, PageRouter
from restaurant.ordering.shop import Restaurant
from restaurant.service.onboarding import get_onboarding_progress

pages = PageRouter()


@pages.get("/", AccessPolicy.ANY_ACCOUNT)
def redirect_home(context: RequestContext) -> Response:
    restaurant = next(iter(context.restaurants.values()), None)
    if restaurant is None:
        return context.render_page("onboarding.html", steps=None)
    with context.application.begin_read() as unit:
        has_order = get_onboarding_progress(unit, restaurant).has_order
    return context.redirect_to(f"/r/{restaurant.id}/{'orders' if has_order else 'start'}")


@pages.get("/r/{restaurant}/start")
def show_onboarding(context: RequestContext, restaurant: Restaurant) -> Response:
    with context.application.begin_read() as unit:
        steps = get_onboarding_progress(unit, restaurant)
    return context.render_page("onboarding.html", steps=steps)
