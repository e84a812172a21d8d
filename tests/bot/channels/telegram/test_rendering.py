from hypothesis import given
from hypothesis import strategies as st

from bot.channels.telegram.rendering import render_replies
from restaurant.messages import Button, Card, Reply, SerializedCommand
from tests.e2e.telegram.fake_bot_api import count_utf16_units


def render_response(response):
    return response


def make_button(title, short_title="", **arguments):
    return Button(title, SerializedCommand("any", arguments), short_title, payload=f"token-{title}")


def get_titles(part):
    return [[key.text for key in row] for row in part.keyboard.inline_keyboard]


@given(st.text("a é😀\n", min_size=1, max_size=12), st.integers(1, 3000))
def test_any_text_is_split_within_the_limit_without_loss(pattern, repeat_count):
    text = "x" + pattern * repeat_count
    chunks = [part.text for part in render_replies([Reply(text)], render_response)]
    assert all(chunk.strip() and count_utf16_units(chunk) <= 4096 for chunk in chunks)
    assert "".join("".join(chunks).split()) == "".join(text.split())


def test_each_card_has_a_row_whose_first_button_names_it():
    cards = tuple(
        Card(name, buttons=(make_button(f"Add {name}", "Add"), make_button(f"👍 {name}", "👍")))
        for name in ("Soup", "Stew")
    )
    (part,) = render_replies(
        [Reply("Try these", (make_button("Menu"), make_button("Cart")), cards)], render_response
    )
    assert get_titles(part) == [["Add Soup", "👍"], ["Add Stew", "👍"], ["Menu", "Cart"]]


def test_each_vote_pair_has_its_own_row():
    thumbs = [make_button(f"{thumb}{n}", impression=n) for n in (1, 2) for thumb in "👍👎"]
    (part,) = render_replies(
        [Reply("Well?", (make_button("Hi"), *thumbs, make_button("Bye")))], render_response
    )
    assert get_titles(part) == [["Hi"], ["👍1", "👎1"], ["👍2", "👎2"], ["Bye"]]


def test_buttons_over_the_limit_overflow_to_another_message():
    parts = render_replies(
        [Reply("Pick", tuple(make_button(str(n)) for n in range(150)))], render_response
    )
    assert [sum(map(len, get_titles(part))) for part in parts] == [99, 51]


def test_a_sharing_button_beside_inline_ones_gets_its_own_message():
    buttons = (make_button("Skip"), Button("Share", shares="phone"))
    first, second = render_replies([Reply("Your number?", buttons)], render_response)
    assert get_titles(first) == [["Skip"]]
    assert second.keyboard.keyboard[0][0].request_contact


def test_plain_replies_are_merged_but_a_warning_is_separate_and_bold():
    replies = [Reply("Added."), Reply("Total"), Reply("⚠️ 🥜\nTake care", urgent=True), Reply("Bye")]
    parts = render_replies(replies, render_response)
    assert [part.text for part in parts] == ["Added.\n\nTotal", "⚠️ 🥜\nTake care", "Bye"]
    assert [(bold.offset, bold.length) for bold in parts[1].entities] == [(0, 5)]
