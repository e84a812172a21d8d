import pytest


@pytest.mark.parametrize(
    "question",
    [
        "is the danish ok?",
        "would the danish be alright for me",
        "danish ok?",
        "what about the danish",
        "am I ok to have the danish",
        "is the pistachio syrup safe",
        "is the cortado fine with almond milk",
    ],
)
def test_with_an_allergy_on_record_the_warning_comes_first(client, question):
    client.send_message("I'm allergic to nuts")
    assert "tree_nuts" in client.send_message(question).warnings
    assert "contains tree nuts" in client.reply_text.splitlines()[0]
    assert client.cart == []


def test_an_option_does_not_suppress_the_allergy_check(client):
    client.send_message("I'm allergic to nuts and milk")
    client.send_message("is the long black ok with almond milk")
    assert client.send_message("and the scone?").warnings == ["milk"]


def test_a_diet_conflict_is_reported_before_a_passed_allergy_check(client):
    client.send_message("I'm vegetarian and allergic to nuts")
    client.send_message("is the shawarma ok")
    assert client.reply_text.startswith("Shawarma is not vegetarian")


def test_not_everything_that_is_ok_is_about_allergies(client):
    client.send_message("I'm allergic to nuts")
    assert client.send_message("is it ok if I pay by card").intent == "ask_shop"


def test_milk_is_an_allergen_even_where_it_is_an_option(client):
    assert client.send_message("is there milk in the cortado").warnings == ["milk"]
    client.send_message("does the long black have milk in it")
    assert client.reply_text.startswith("The restaurant declares Long Black free of milk")


@pytest.mark.parametrize("need", ["I'm allergic to dairy", "I'm vegan"])
def test_plant_milk_replaces_milk_once_staff_confirm(client, need):
    client.send_message(need)
    answer = client.send_message("a small oat cortado")
    assert "the standard recipe has milk, and oat milk replaces it" in client.reply_text
    assert "staff confirm" in client.reply_text
    assert answer.warnings == (["milk"] if "dairy" in need else [])


def test_plant_milk_does_not_replace_cream(client):
    client.send_message("I'm allergic to dairy")
    client.send_message("a small oat cortado with whipped cream")
    assert "Cortado contains milk (cream)" in client.reply_text


def test_a_plant_milk_is_not_proposed_to_somebody_allergic_to_it(client):
    client.send_message("I'm allergic to nuts")
    client.send_message("can the cortado be made vegan?")
    assert "You can choose oat milk instead" in client.reply_text


@pytest.mark.parametrize("question", ["which wraps have sesame?", "do the wraps contain sesame"])
def test_a_category_covers_dishes_that_are_not_named_after_it(client, question):
    client.send_message(question)
    assert client.reply_text.startswith("With sesame: Falafel Wrap and Shawarma.")


def test_an_open_question_inherits_the_last_criteria(client):
    client.send_message("is the shawarma gluten free")
    client.send_message("so what can I eat then")
    assert "• Dolma" in client.reply_text
    assert "Wrap" not in client.reply_text


def test_what_suits_and_what_to_avoid_are_opposite_lists(client):
    client.send_message("I'm allergic to sesame")
    client.send_message("is there anything I can eat")
    assert "• Chicken Wrap" in client.reply_text
    assert "Shawarma" not in client.reply_text
    client.send_message("what should I avoid")
    assert client.reply_text.startswith("With sesame: Falafel Wrap and Shawarma.")


def test_a_group_of_options_is_judged_option_by_option(client):
    client.send_message("which milks have nuts")
    assert client.reply_text.startswith("“almond milk” contains tree nuts")
