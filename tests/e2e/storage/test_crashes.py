import pytest

from tests.crash_harness import run_crash_test


@pytest.mark.both_databases
def test_every_confirmed_order_is_stored_once_however_the_server_is_killed(settings, agent):
    assert run_crash_test(settings, agent, kill_count=4) >= 12
