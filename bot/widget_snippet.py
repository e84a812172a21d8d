"""Renders the HTML that embeds the Rasa web widget in a restaurant's site."""

import json

from restaurant.ordering.shop import Restaurant

WIDGET_PACKAGE = "rasa-webchat@1.0.1"
WIDGET_URL = f"https://cdn.jsdelivr.net/npm/{WIDGET_PACKAGE}/lib/index.js"
WIDGET_INTEGRITY = "sha384-w3yhO2ykecveQlP8QdIYWE4znywa5zoRpRv5GwMQlZA21GIfWBc14pl36lvIZliX"


def render_widget_snippet(base_url: str, restaurant: Restaurant | None = None) -> str:
    """Returns the snippet. If `restaurant` is None, the customer selects one."""
    return f"""\
<style>.rw-markdown p {{ white-space: pre-line; }}</style>
<script src="{WIDGET_URL}"
  integrity="{WIDGET_INTEGRITY}"
  crossorigin="anonymous"></script>
<script>
  WebChat.default({{
    socketUrl: {_encode_script_literal(base_url)},
    title: {_encode_script_literal(restaurant.name if restaurant else "Order food")},
    customData: {_encode_script_literal({"restaurant": str(restaurant.id)} if restaurant else {})},
    mainColor: "#a12a2b",
    userBackgroundColor: "#a12a2b",
    customMessageDelay: () => 0,
  }});
</script>"""


def _encode_script_literal(value: object) -> str:
    """Returns `value` as JSON that cannot close the enclosing script element."""
    return json.dumps(value).replace("<", "\\u003c")
