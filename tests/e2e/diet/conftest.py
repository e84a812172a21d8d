from dataclasses import replace

import pytest

from restaurant.service import restaurants


@pytest.fixture
def change_menu(application, restaurant):
    def change(**changes):
        with application.begin_transaction() as unit:
            restaurants.update_menu(unit, restaurant.id, lambda menu: replace(menu, **changes))

    return change
