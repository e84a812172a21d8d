import pytest

from restaurant.errors import UserFacingError
from restaurant.importing.table_reader import decode_text

ENGLISH_ROWS = "".join(
    f"{padding} {dish},4\n"
    for padding in ("Chicken", "Lamb", "Beef", "Paneer", "Fish", "Prawn")
    for dish in ("Curry", "Wrap", "Burger", "Salad", "Pie")
)
with_and_without_english = pytest.mark.parametrize(
    "rows", ["", ENGLISH_ROWS], ids=["short", "long"]
)


@with_and_without_english
@pytest.mark.parametrize(
    "row", ["Mint Tea,£2", "Crêpe,£4", "Crème brûlée,4€", "Jalapeño poppers,4", "Café,2"]
)
def test_western_text_is_decoded(rows, row):
    text = f"Name,Price\n{rows}{row}\n"
    assert decode_text(text.encode("cp1252"), "menu.csv") == text


@with_and_without_english
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Şiş Köfte", "cp1254"),
        ("Beğendi", "cp1254"),
        ("Żurek", "cp1250"),
        ("Svíčková", "cp1250"),
        ("Щи", "cp1251"),
        ("Ragù", "cp1252"),
        ("فلافل", "cp1256"),
        ("寿司", "cp932"),
    ],
)
def test_code_page_is_decoded_correctly_or_raises(rows, name, encoding):
    text = f"Name,Price\n{rows}{name},4\n"
    try:
        result = decode_text(text.encode(encoding), "menu.csv")
    except UserFacingError as error:
        result = str(error)
    assert result == text or "CSV UTF-8" in result
