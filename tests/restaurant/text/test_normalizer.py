from hypothesis import given
from hypothesis import strategies as st

from restaurant.text.normalizer import fold_text


@given(st.text())
def test_folding_keeps_offsets(text):
    assert len(fold_text(text)) == len(text)
