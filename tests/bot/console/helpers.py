"""A client that uses the console's forms as a browser would, and rows to report on."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from importlib.resources import files

from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.testclient import TestClient

from bot.console.app import create_console
from restaurant.storage.impressions import impressions
from tests.support import FRIDAY_EVENING

PASSWORD = "seven olives a day"
XSS_PAYLOAD = '"><img src=x onerror=alert(1)>{{ 7*7 }}'


def create_console_app(application, settings):
    """The console without the chat, and so without Rasa."""
    return Starlette(
        routes=[
            Mount("/console", create_console(application, settings)),
            Mount("/static", StaticFiles(directory=str(files("bot") / "static"))),
        ]
    )


@dataclass
class Form:
    action: str
    values: dict = field(default_factory=dict)  # The default values.


class HtmlPage(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.forms, self._words, self._open = [], [], [], None
        self.feed(source)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append((tag, attributes))
        if tag == "form":
            self.forms.append(Form(attributes.get("action", "")))
        elif tag in ("select", "textarea"):
            self._open = (tag, attributes["name"])
        elif tag == "option" and self._open:
            values, name = self.forms[-1].values, self._open[1]
            if name not in values or "selected" in attributes:
                values[name] = [attributes["value"]]
        elif tag == "input" and (
            attributes.get("type") not in ("file", "checkbox") or "checked" in attributes
        ):
            values = self.forms[-1].values.setdefault(attributes["name"], [])
            values.append(attributes.get("value", ""))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None

    def handle_data(self, data):
        self._words.append(data)
        if self._open and self._open[0] == "textarea":
            self.forms[-1].values[self._open[1]] = [data]

    def find_form(self, action):
        return next(form for form in self.forms if form.action.endswith(action))


class ConsoleClient:
    def __init__(self, console_app, **options):
        self.http = TestClient(console_app, follow_redirects=False, **options)

    def get(self, path):
        return self.http.get(f"/console{path}")

    def open_page(self, path):
        response = self.http.get(f"/console{path}", follow_redirects=True)
        assert response.status_code == 200, response.text
        return HtmlPage(response.text)

    def submit_form(self, form, files=None, **changes):
        """As console.js does: 204 on success, or else the error message as plain text."""
        headers = {"X-Requested-With": "fetch"}
        return self.http.post(form.action, data=form.values | changes, files=files, headers=headers)

    def post(self, path, **values):
        """Posts `values` to `path` with a valid CSRF token."""
        page = self.get("/account" if self.is_logged_in else "/login")
        token = HtmlPage(page.text).forms[0].values["csrf"]
        return self.submit_form(Form(f"/console{path}", {"csrf": token}), **values)

    def log_in(self, name, password=PASSWORD):
        return self.post("/login", name=name, password=password)

    @property
    def is_logged_in(self):
        return self.get("/account").status_code == 200


def build_impression(restaurant, dish_id="kunafa", **changes):
    return {
        "customer_id": "web:1",
        "channel": "web",
        "restaurant_id": restaurant.id,
        "kind": "suggestion",
        "subject_id": dish_id,
        "subject_name": dish_id,
        "method": "taste",
        "rank": 1,
        "meal": "dinner",
        "shown_at": FRIDAY_EVENING,
        "vote": None,
        "reason": None,
        "added": False,
        "order_number": None,
        "revenue": 0,
        "sample": False,
    } | changes


def build_votes(restaurant, dish_id, up=0, down=0, **changes):
    """Each from a different customer."""
    return [
        build_impression(restaurant, dish_id, **{"customer_id": f"web:{n}", "vote": vote} | changes)
        for n, vote in enumerate([1] * up + [-1] * down)
    ]


def insert_impressions(application, rows):
    with application.begin_transaction() as unit:
        unit.tx.execute(impressions.insert(), rows)
