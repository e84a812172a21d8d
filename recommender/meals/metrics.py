"""Ranking metrics on held-out baskets: precision, recall, F1 and NDCG."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from recommender.meals.base import Recommender
from recommender.meals.batch_prediction import recommend_all
from recommender.meals.dataset import Ids, Mask
from recommender.meals.splitting import Split


@dataclass(frozen=True, eq=False)
class Evaluation:
    """One row per basket. A ranking shorter than `top_k` is padded with misses."""

    users: Ids
    relevant_counts: Ids  # The number of foods in each basket.
    hits: Mask  # (baskets, ranks)

    @classmethod
    def from_model(cls, model: Recommender, split: Split, top_k: int) -> Evaluation:
        queries = [(basket.user, basket.meal) for basket in split.baskets]
        rankings = recommend_all(model, split.train, queries, top_k, new_only=split.task.new_only)
        hits = np.zeros((len(queries), top_k), bool)
        for row, basket in zip(hits, split.baskets, strict=True):
            foods = rankings[basket.user, basket.meal]
            row[: len(foods)] = [food in basket.foods for food in foods]
        users = np.array([basket.user for basket in split.baskets])
        return cls(users, np.array([len(basket.foods) for basket in split.baskets]), hits)

    def truncate(self, top_k: int) -> Evaluation:
        return Evaluation(self.users, self.relevant_counts, self.hits[:, :top_k])

    @property
    def precision(self) -> float:
        return float(self.hits.mean())

    @property
    def recall(self) -> float:
        return float(self.hits.sum() / self.relevant_counts.sum())

    @property
    def f1(self) -> float:
        """Micro-averaged, as in the paper's equations 21 and 22."""
        return float(2 * self.hits.sum() / (self.hits.size + self.relevant_counts.sum()))

    @property
    def f1_by_user(self) -> NDArray[np.float64]:
        """Each user's F1: the sample of the paper's t-test."""
        user = np.unique(self.users, return_inverse=True)[1]
        hits = np.bincount(user, self.hits.sum(axis=1))
        return 2.0 * hits / np.bincount(user, self.hits.shape[1] + self.relevant_counts)

    @property
    def ndcg(self) -> float:
        top_k = self.hits.shape[1]
        gains = 1 / np.log2(np.arange(top_k) + 2)
        ideal_dcg = gains.cumsum()[np.minimum(self.relevant_counts, top_k) - 1]
        return float((self.hits @ gains / ideal_dcg).mean())
