import pytest


@pytest.fixture
def unit(application):
    with application.begin_transaction() as unit:
        yield unit
