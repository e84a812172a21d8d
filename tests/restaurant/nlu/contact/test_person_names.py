import pytest

from restaurant.nlu.contact.person_names import is_name, parse_name


@pytest.mark.parametrize(
    ("text", "name"),
    [("grace", "Grace"), ("it's for Idris", "Idris"), ("tom green", "Tom Green"), ("Linh Do", "Linh Do"),
     ("Can Demir", "Can Demir"), ("Mr A. Demir", "Mr A. Demir"),
     ("He Jiankang", "He Jiankang"), ("ask for Idris", "Idris")],
)  # fmt: skip
def test_a_name_is_recognized_in_any_phrasing(text, name):
    assert is_name(text)
    assert parse_name(text) == name


@pytest.mark.parametrize("text", ["almost there", "Whatever", "Pizza", "dunno", "no idea"])
def test_a_remark_is_not_a_name(text):
    assert not is_name(text)


@pytest.mark.parametrize(
    ("text", "name"),
    [("noor", "Noor"), ("It's Mary O'Neil", "Mary O'Neil"), ("cancel my order", ""), ("4", "")],
)
def test_a_bare_name_is_distinguished_from_a_request(text, name):
    assert parse_name(text) == name
