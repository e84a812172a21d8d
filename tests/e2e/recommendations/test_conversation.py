import json

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from restaurant.service import feedback, votes
from restaurant.service.recommendations.predictions import refit_stale_models
from tests.support import store_order


def get_dish_ids(answer):
    return [suggested.item for suggested in answer.suggested]


def get_methods(answer):
    return {suggested.method for suggested in answer.suggested}


def get_vote_totals():
    output = CliRunner().invoke(main, ["report", "feedback", "--format", "json"]).stdout
    return json.loads(output)["up"], json.loads(output)["down"]


def list_last_impressions(application, client):
    with application.begin_read() as unit:
        return votes.list_last_impressions(unit, client.id)


def test_from_the_taste_graph_through_a_thumb_down_to_lufm_and_the_report(
    client, order_history, application
):
    client.place_order("a kofta wrap")
    refit_stale_models(application)
    first = client.send_message("what would you suggest?")
    assert get_methods(first) == {"taste"}

    client.press_button("👎 Grilled Sea Bass")
    assert "👎 for Grilled Sea Bass" in client.reply_text
    second = client.press_button("Something else")
    assert get_methods(second) - {"popular"} == {"lufm"}
    assert set(get_dish_ids(second)).isdisjoint(get_dish_ids(first))

    client.send_message("👍 the first one")
    assert get_vote_totals() == (1, 1)
    client.press_button("👍 Grilled Sea Bass")
    assert get_vote_totals() == (2, 0)


def test_an_order_is_attributed_to_its_suggestion(client, application):
    client.send_message("suggest a dessert")
    client.press_button("Add Kunafa")
    assert [s.subject_id for s in list_last_impressions(application, client) if s.added] == [
        "kunafa"
    ]
    number = client.place_order("a lentil soup")
    assert {s.subject_id: s.order_number for s in list_last_impressions(application, client)} == {
        "kunafa": number,
        "rice_pudding": None,
    }


def test_a_bare_downvote_rejects_the_list_and_suggests_another(client):
    first, second = client.send_message("any ideas for dinner?"), client.send_message("👎")
    assert len(get_dish_ids(second)) == 3
    assert set(get_dish_ids(first)).isdisjoint(get_dish_ids(second))
    assert get_vote_totals() == (0, 3)


def test_a_thumbs_up_without_an_open_question_is_no_vote(client):
    client.send_message("any ideas for dinner?")
    client.place_order("a kunafa")
    client.send_message("👍")
    assert get_vote_totals() == (0, 0)


def test_a_thumbs_up_as_acknowledgement_does_not_change_a_vote(client):
    client.send_message("suggest a dessert")
    client.press_button("👎 Kunafa")
    client.send_message("👍")
    assert get_vote_totals() == (0, 1)


def test_a_typed_reason_applies_to_the_last_downvote(client, get_impressions):
    client.send_message("suggest a dessert")
    client.press_button("👎 Kunafa")
    client.send_message("too sweet")
    assert get_impressions("subject_id", "reason", vote=-1) == [("kunafa", "too sweet")]


def test_a_downvoted_dish_is_excluded_unless_the_reason_is_not_now(client):
    client.send_message("I really didn't enjoy the kunafa")
    assert get_dish_ids(client.send_message("suggest a dessert")) == ["rice_pudding"]
    client.press_button("👎 Rice Pudding")
    client.press_button("Not right now")
    assert get_dish_ids(client.send_message("suggest a dessert")) == ["rice_pudding"]


def test_a_negated_positive_opinion_excludes_the_dish(client):
    client.send_message("i wasn't keen on the kunafa")
    assert [each.item for each in client.send_message("recommend a dessert").suggested] == [
        "rice_pudding"
    ]


def test_an_ambiguous_dish_name_prompts_a_choice(client):
    client.send_message("I hated the tagine")
    client.press_button("Lamb Tagine")
    assert "👎 for Lamb Tagine" in client.reply_text


def test_the_meal_survey_accepts_a_typed_vote(client, place_order, application):
    order = place_order("kofta_wrap")
    with application.begin_transaction() as unit:
        feedback.request_meal_feedback(unit, order)
    client.send_message("👍")
    assert [(s.kind, s.vote) for s in list_last_impressions(application, client)] == [("eaten", 1)]


def test_a_new_customer_taps_a_taste_and_sees_their_profile(client):
    assert get_methods(client.send_message("what's good?")) == {"popular"}
    answer = client.press_button("I like sweet")
    assert (get_dish_ids(answer)[0], answer.suggested[0].method) == ("rice_pudding", "taste")
    client.send_message("what's my taste?")
    assert "100% sweet" in client.reply_text
    client.press_button("Reset")
    assert get_methods(client.send_message("what's good?")) == {"popular"}


def test_something_else_keeps_the_query_until_it_is_exhausted(client):
    assert set(get_dish_ids(client.send_message("suggest a dessert under 5"))) == {"rice_pudding"}
    assert get_dish_ids(client.send_message("something else")) == []
    assert "everything I have" in client.reply_text


def test_a_pronoun_in_a_pairing_request_refers_to_the_cart(client):
    client.send_message("one kunafa please")
    assert set(get_dish_ids(client.send_message("what goes well with this?"))) == {
        "lemonade",
        "turkish_coffee",
    }


def test_a_vegetarian_query_does_not_change_the_profile(client):
    assert "kofta_wrap" not in get_dish_ids(client.send_message("suggest something vegetarian"))
    assert get_dish_ids(client.send_message("recommend something with beef")) == ["kofta_wrap"]


@pytest.mark.parametrize("sample", [True, False])
def test_popularity_from_sample_orders_is_labelled(client, application, restaurant, sample):
    with application.begin_transaction() as unit:
        for number in range(8):
            feedback.record_order(unit, store_order(unit, restaurant, f"x:{number}", sample=sample))
    client.send_message("what's popular?")
    assert "Popular" in client.reply_text
    assert ("(sample data)" in client.reply_text) == sample


def test_the_terminal_fits_a_stale_model_before_it_answers(order_history, place_order):
    place_order("kofta_wrap", customer_id="terminal:sam")
    messages = ["any ideas for dinner?", "👎 the second one", "something else"]
    lines = "".join(json.dumps({"sender": "sam", "message": text}) + "\n" for text in messages)
    output = CliRunner().invoke(main, ["chat", "--json"], input=lines).stdout
    suggested = json.loads(output.splitlines()[-1])["suggested"]
    assert "lufm" in {dish["method"] for dish in suggested}
