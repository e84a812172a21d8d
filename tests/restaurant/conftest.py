import pytest
import yaml

from restaurant.text.locale import activate_locale, load_locale


@pytest.fixture
def use_locale(tmp_path):
    def write_locale(files=None, **settings):
        for name, data in ({"locale": {"cldr": "fr"} | settings} | (files or {})).items():
            path = tmp_path / f"{name}.yml"
            path.parent.mkdir(exist_ok=True)
            path.write_text(yaml.safe_dump(data))
        return activate_locale(load_locale(tmp_path))

    return write_locale
