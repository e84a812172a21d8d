import json

import pytest

from restaurant.errors import UserFacingError
from restaurant.importing import json_limits


def test_brackets_and_commas_in_json_strings_do_not_count(monkeypatch):
    text = json.dumps({"items": ["\\", '"' + "[{," * 30, '\\"[' * 30]})
    for length in range(1, 10):
        monkeypatch.setattr(json_limits, "_CHUNK_LENGTH", length)
        json_limits.check_json_limits(text, "file", 3, "3 items")
        with pytest.raises(UserFacingError, match="limit of 2 items"):
            json_limits.check_json_limits(text, "file", 2, "2 items")
