"""A one-hidden-layer network that re-ranks candidates.

It predicts a residual on feature 0 and starts at zero, so with few examples it stays close to the
order of that feature.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from recommender.meals.dataset import Mask, Scores

HIDDEN_UNITS = 32
BATCH_SIZE = 64
EPOCHS = 12
LEARNING_RATE = 0.01
L2_PENALTY = 10  # Relative to the summed loss, so its effect falls as examples grow.


class TrainingExample(NamedTuple):
    features: Scores  # (foods, features)
    labels: Mask


@dataclass(frozen=True, eq=False)
class Ranker:
    """A linear term, `direct`, plus a ReLU layer: `inner`, `bias` and `outer`."""

    direct: Scores
    inner: Scores
    bias: Scores
    outer: Scores

    @classmethod
    def fit(cls, examples: Sequence[TrainingExample]) -> Ranker:
        """Minimizes the softmax cross-entropy of the labels of `examples` with Adam."""
        features, baseline, labels = _pad_examples(examples)
        unpadded = features[np.isfinite(baseline)]
        mean, std = unpadded.mean(axis=0, dtype=float), unpadded.std(axis=0, dtype=float)
        scale = np.divide(1, std, out=np.zeros_like(std), where=std > 1e-4)
        features -= mean
        features *= scale

        rng = np.random.default_rng(0)
        feature_count = len(mean)
        inner = rng.normal(0, feature_count**-0.5, (feature_count, HIDDEN_UNITS))
        initial = np.zeros(feature_count), inner, np.zeros(HIDDEN_UNITS), np.zeros(HIDDEN_UNITS)
        weights = [parameter.astype(np.float32) for parameter in initial]
        moments = [np.zeros((2, *parameter.shape), np.float32) for parameter in weights]
        steps = 200 + EPOCHS * len(examples) // BATCH_SIZE
        for step in range(steps):
            batch = rng.integers(len(examples), size=BATCH_SIZE)
            model, learning_rate = cls(*weights), LEARNING_RATE * (1 - step / steps)
            gradients = model.compute_gradients(features[batch], baseline[batch], labels[batch])
            for weight, gradient, (m, v) in zip(weights, gradients, moments, strict=True):
                gradient += L2_PENALTY / len(examples) * weight
                m += 0.1 * (gradient - m)  # Adam's first and second moments.
                v += 0.01 * (gradient**2 - v)
                weight -= learning_rate * m / (np.sqrt(v) + 1e-8)

        # Folds the standardization into the weights, so that queries can skip it.
        direct, inner = weights[0] * scale, weights[1] * scale[:, None]
        folded = direct, inner, weights[2] - mean @ inner, weights[3]
        return cls(*(parameter.astype(np.float32) for parameter in folded))

    def predict_residuals(self, features: Scores) -> Scores:
        return features @ self.direct + self._compute_activations(features) @ self.outer

    def compute_gradients(self, features: Scores, baseline: Scores, labels: Scores) -> list[Scores]:
        """Returns the gradients of the batch's mean loss, in field order."""
        flat = features.reshape(-1, features.shape[-1])
        hidden = self._compute_activations(flat)
        scores = baseline + (flat @ self.direct + hidden @ self.outer).reshape(baseline.shape)
        exponentials = np.exp(scores - scores.max(axis=1, keepdims=True))
        expected = exponentials * (labels.sum(axis=1) / exponentials.sum(axis=1))[:, None]
        errors = (expected - labels).ravel() / len(labels)
        is_active = (hidden > 0).astype(np.float32)
        inner = (flat * errors[:, None]).T @ is_active * self.outer
        return [errors @ flat, inner, errors @ is_active * self.outer, errors @ hidden]

    def _compute_activations(self, features: Scores) -> Scores:
        return np.maximum(features @ self.inner + self.bias, 0)


def _pad_examples(examples: Sequence[TrainingExample]) -> tuple[Scores, Scores, Scores]:
    """Returns features, base scores and labels of equal length. Padding scores are -inf."""
    shape = len(examples), max(len(example.labels) for example in examples)
    features = np.zeros((*shape, examples[0].features.shape[1]), np.float32)
    baseline, labels = np.full(shape, -np.inf, np.float32), np.zeros(shape, np.float32)
    for row, example in enumerate(examples):
        length = len(example.labels)
        features[row, :length] = example.features
        baseline[row, :length] = example.features[:, 0]
        labels[row, :length] = example.labels
    return features, baseline, labels
