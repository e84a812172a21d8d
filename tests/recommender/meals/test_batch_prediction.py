import sys

import numpy as np
import pytest

from recommender.meals import batch_prediction
from recommender.meals.batch_prediction import ClusterError, connect_cluster, recommend_all
from recommender.meals.neighbourhood_model import Nufm
from tests.recommender.meals.synthetic_data import MEAL_COUNT, generate_choices


def start_local_cluster(workers):
    """Dask's status pages listen on every interface unless each is told otherwise."""
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    )


def test_a_real_cluster_gives_the_same_lists_as_this_process(monkeypatch):
    monkeypatch.setattr(batch_prediction, "BATCH_SIZE", 40)
    log = generate_choices()
    model, queries = Nufm.fit(log, 20), list(np.ndindex(log.user_count + 1, MEAL_COUNT))
    with (
        start_local_cluster(workers=2) as workers,
        connect_cluster(workers.scheduler_address) as cluster,
    ):
        remote = recommend_all(model, log, queries, 10, new_only=True, cluster=cluster)
        tasks_run = cluster.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(tasks_run.values()) == 12
    assert remote == recommend_all(model, log, queries, 10, new_only=True)
    assert remote[7, 2] == model.recommend(log.get_history(7), 2, 10, new_only=True).tolist()


def test_a_cluster_without_workers_raises_cluster_error():
    with (
        start_local_cluster(workers=0) as idle,
        pytest.raises(ClusterError, match="no workers"),
        connect_cluster(idle.scheduler_address),
    ):
        pass


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match=r"\[cluster\]"), connect_cluster("unused"):
        pass
