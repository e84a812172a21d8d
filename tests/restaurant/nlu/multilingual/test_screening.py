"""The screen alone, without a model. Sentences are model-written and model-labelled."""

import pytest

from restaurant.nlu.multilingual.emergencies import Urgency
from restaurant.nlu.multilingual.screening import screen_languages


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ar", "بنتي عندها حساسيه من الفول السوداني والسمسم", "peanuts, sesame"),
        ("ar", "3endi 7assassiye 3al 7alib", "milk"),
        ("ar", "عندي حسايسة من الفراولة", "strawberry"),
        ("id", "Saya ada alergi sama udang & cumi", "crustaceans, molluscs"),
        ("id", "jangan pake kacang ya, anakku alergi", "peanuts, tree nuts"),
        ("tr", "YER FISTIĞI ALERJİM VAR", "peanuts"),
        ("tr", "yumurta yiyince her yerim kabarıyor", "eggs"),
        ("fr", "les crevettes me donnent de l'urticaire", "crustaceans"),
        ("fr", "allergique aux noix mais pas au lait", "tree nuts"),
        ("de", "schwere Erdnuss- und Sellerieallergie", "celery, peanuts"),
        ("de", "ich vertrage keine Eier", "eggs"),
        ("ms", "anak sy ada alahan bijan", "sesame"),
        ("ur", "میرے بیٹے کو انڈے اور دودھ سے الرجی ہے", "eggs, milk"),
        ("ur", "mjhe badaam se elergy hy", "tree nuts"),
        ("ur", "mujhe peanut allergy hai", "peanuts"),
        ("hi", "मेरे बेटे को दूध नहीं पचता", "milk"),
        ("bn", "amar ilish mache alargy ache", "fish"),
        ("bn", "amar dime allergy ache", "eggs"),
        ("bn", "or dim e allergy ache", "eggs"),
        ("es", "Soy celíaca", "gluten"),
        ("es", "Soy alérgico al pescado", "fish"),
        ("ko", "호두알레르기가 심해요", "tree nuts"),
        ("ko", "jeo ttangkong alleoji isseoyo", "peanuts"),
    ],
)
def test_allergy_is_read(language, text, expected):
    screening = screen_languages(text)
    assert sorted(screening.statements.allergies) == expected.split(", ")
    assert screening.language == language
    assert screening.urgency is not Urgency.EMERGENCY


@pytest.mark.parametrize(
    "text",
    [
        "laper banget, mau pingsan nih",
        "açlıktan bayılacağım",
        "bu tatlıya bayıldım",
        "iki tavuk şiş lütfen",
        "ich hab so einen Hals, wo bleibt mein Essen",
        "quels sont les allergènes du poisson ?",
        "배불러서 숨도 못 쉬겠네요",
        "pasti enak, pesan satu ya",
    ],
)
def test_harmless_message_has_no_finding(text):
    assert not screen_languages(text).has_finding
