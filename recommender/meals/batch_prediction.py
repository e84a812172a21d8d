"""Batch prediction, in process or on a Dask cluster, which replaces the paper's Hadoop job."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import batched, chain
from typing import TYPE_CHECKING

from recommender.meals.base import Recommender
from recommender.meals.dataset import Choices, History

if TYPE_CHECKING:
    from distributed import Client

BATCH_SIZE = 500
CONNECT_TIMEOUT_SECONDS = 10

type Query = tuple[int, int]  # (user, meal)
type Batch = list[tuple[History, int]]


class ClusterError(Exception):
    """The Dask cluster is unavailable."""


@contextmanager
def connect_cluster(scheduler: str | None) -> Iterator[Client | None]:
    """Yields a client for the address `scheduler`, or None if `scheduler` is None."""
    if scheduler is None:
        yield None
        return
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise ClusterError("Dask is not installed: pip install '.[cluster]'.") from None
    try:
        client = Client(scheduler, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        if not client.nthreads():
            raise ClusterError(f"The Dask scheduler at {scheduler} has no workers.")
        yield client


def recommend_all(
    model: Recommender,
    choices: Choices,
    queries: Iterable[Query],
    top_k: int,
    *,
    new_only: bool,
    cluster: Client | None = None,
) -> dict[Query, list[int]]:
    """Returns the `top_k` foods of each query, given the user's history in `choices`."""
    unique_queries = list(dict.fromkeys(queries))
    batches = batched(unique_queries, BATCH_SIZE, strict=False)
    jobs = (partial(_recommend_batch, _load_batch(choices, b), top_k, new_only) for b in batches)
    if cluster is None:
        results = [job(model) for job in jobs]
    else:
        [model_future] = cluster.scatter([model], broadcast=True, hash=False)
        results = cluster.gather([cluster.submit(job, model_future, pure=False) for job in jobs])
    return dict(zip(unique_queries, chain.from_iterable(results), strict=True))


def _load_batch(choices: Choices, queries: Iterable[Query]) -> Batch:
    get_history = cache(choices.get_history)
    return [(get_history(user), meal) for user, meal in queries]


def _recommend_batch(
    batch: Batch, top_k: int, new_only: bool, model: Recommender
) -> list[list[int]]:
    return [
        model.recommend(history, meal, top_k, new_only=new_only).tolist() for history, meal in batch
    ]
