"""Sentences are model-written and model-labelled."""

import pytest

from restaurant.nlu.multilingual.emergencies import Urgency
from restaurant.nlu.multilingual.screening import screen_languages


@pytest.mark.parametrize(
    "text",
    [
        "وجهها انتفخ بعد ما اكلت",
        "ebni mesh 3aref yetnafes",
        "temen gue ga sadarkan diri",
        "dudaklari sisti bogazi kapaniyor",
        "il avait faim, il a mangé et il n'arrive plus à respirer",
        "wir haben ihm gerade den Epipen gegeben",
        "muka dia bengkak, dah pengsan",
        "saans lene me dikkat ho rahi hai",
        "पापा बेहोश हो गए",
        "আমার মেয়ের শ্বাসকষ্ট হচ্ছে",
        "se le está cerrando la garganta",
        "입술이 붓고 두드러기가 났어요",
    ],
)
def test_emergency_is_detected(text):
    assert screen_languages(text).urgency is Urgency.EMERGENCY
