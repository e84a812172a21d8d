"""The production model: candidate generation by an ensemble, then a learned re-ranker."""

import io
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from recommender.meals.base import select_top_k
from recommender.meals.candidates import CandidateGenerator, Candidates
from recommender.meals.dataset import History, Ids, Mask, Scores
from recommender.meals.next_visit import NextVisitModel
from recommender.meals.ranker import Ranker
from recommender.meals.splitting import Task


@dataclass(frozen=True, eq=False)
class Blend:
    """Fitted by `training.fit_blend`. Field names are serialized, including nested models'."""

    panel: CandidateGenerator
    rankers: dict[Task, Ranker]  # Omits tasks with too few training examples.
    next_visit: NextVisitModel | None = None  # Adds features for the ranker of `Task.NEXT_MEAL`.

    def recommend(
        self,
        history: History,
        meal: int,
        top_k: int,
        *,
        allowed: Mask | None = None,
        new_only: bool = False,
    ) -> Ids:
        popular = self.panel.popular
        if not history:
            return popular.recommend(history, meal, top_k, allowed=allowed)
        is_eligible = popular.get_eligible_mask(history, meal, allowed, new_only)
        foods, scores = self.score_candidates(history, meal, is_eligible, new_only=new_only)
        foods = foods.take(select_top_k(scores, top_k))
        if len(foods) == top_k:
            return foods
        is_eligible[foods] = False
        return np.concatenate([foods, popular.rank_foods(meal, is_eligible)])[:top_k]

    def score_candidates(
        self, history: History, meal: int, is_eligible: Mask, *, new_only: bool
    ) -> tuple[Ids, Scores]:
        """Returns the shortlisted foods, and their log-probabilities up to a constant."""
        candidates = self.generate_candidates(history, meal, is_eligible, new_only)
        scores = candidates.features[:, 0]
        if ranker := self.rankers.get(Task.from_new_only(new_only)):
            scores = scores + ranker.predict_residuals(candidates.features)
        return candidates.foods, scores

    def generate_candidates(
        self, history: History, meal: int, is_eligible: Mask, new_only: bool
    ) -> Candidates:
        candidates = self.panel.generate_candidates(history, meal, is_eligible, new_only)
        if new_only or not self.next_visit:
            return candidates
        foods = self.panel.vocabulary_indices[candidates.foods]
        added = self.next_visit.compute_features(self.panel.encode_history(history), meal, foods)
        return Candidates(candidates.foods, np.hstack([candidates.features, added]))

    def to_bytes(self) -> bytes:
        """Serializes to MessagePack, which unlike pickle executes no code on loading."""
        return msgspec.msgpack.encode(self, enc_hook=_encode_array)

    @staticmethod
    def from_bytes(data: bytes) -> Blend:
        """Raises ValueError if `data` is truncated or has a different schema."""
        return msgspec.msgpack.decode(data, type=Blend, dec_hook=_decode_array)


def _encode_array(array: Any) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, array, allow_pickle=False)
    return buffer.getvalue()


def _decode_array(_type: type, data: bytes) -> Any:
    return np.load(io.BytesIO(data), allow_pickle=False)
