from concurrent.futures import ThreadPoolExecutor

import pytest

from restaurant.service.application import Application
from restaurant.service.jobs import leases

pytestmark = pytest.mark.both_databases


@pytest.fixture
def workers(application):
    parts = (application.database, application.responses, application.clock)
    return [Application(*parts) for _ in range(6)]


def test_one_of_several_concurrent_workers_acquires_the_lease(workers):
    with ThreadPoolExecutor(len(workers)) as pool:
        assert sum(pool.map(lambda worker: leases.acquire_lease(worker, "job"), workers)) == 1


def test_a_lease_expires_unless_it_is_renewed(workers, clock):
    first, second, *_ = workers
    for _ in range(3):
        assert leases.acquire_lease(first, "job")
        clock.now += leases.DEFAULT_TTL * 0.9
        assert not leases.acquire_lease(second, "job")
    clock.now += leases.DEFAULT_TTL
    assert leases.acquire_lease(second, "job")
    assert not leases.acquire_lease(first, "job")


def test_only_the_holder_can_release(workers):
    first, second, *_ = workers
    leases.acquire_lease(first, "job")
    leases.release_lease(second, "job")
    assert not leases.acquire_lease(second, "job")
    leases.release_lease(first, "job")
    assert leases.acquire_lease(second, "job")
