import pytest

from restaurant.nlu.safety import describes_reaction


@pytest.mark.parametrize(
    "text",
    [
        "her throat is closing",
        "i cant breath",
        "swollen tongue after the soup",
        "my son is having an allergic reaction",
        "she has come out in hives",
        "we just used his EpiPen",
        "he passed out",
        "my tongue's gone thick",
        "something is squeezing her windpipe",
        "her tounge is sweling",
        "he cant brethe",
        "my daughter's throat sounds wrong",
        "my boy won't wake up",
        "she has been vomiting since the soup",
        "he ate the wrap and now he's dizzy",
        "she's allergic to egg and ate some by mistake",
        "the epipen hasn't worked",
    ],
)
def test_reaction_is_detected_without_a_model(text):
    assert describes_reaction(text)


@pytest.mark.parametrize(
    "text",
    [
        "he is anaphylactic to egg",
        "my throat is dry",
        "extra chives",
        "she carries an epipen",
        "he has eaten this before, despite his egg allergy",
        "the page is not responding",
    ],
)
def test_mention_of_an_allergy_is_not_a_reaction(text):
    assert not describes_reaction(text)
