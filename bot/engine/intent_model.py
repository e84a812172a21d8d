"""Logistic regressions on lexical features and on embeddings, for intent, safety and answers."""

import math
import sys
from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.encoder import SentenceEncoder
from restaurant.text.caching import cache_per_message
from restaurant.text.locale import get_locale

type Floats = NDArray[np.float32]
type Words = tuple[str, ...]  # A sentence whose menu terms are masked.

OUT_OF_SCOPE = "out_of_scope"
HARMLESS = "harmless"
# At these probabilities the lexical model decides alone, which saves the encoder's 2 ms.
_INTENT_THRESHOLD = 0.9
_HARMLESS_THRESHOLD = 0.99
_ANSWER_THRESHOLD = 0.99
_RANKING_LENGTH = 3
_NGRAM_WEIGHT = 0.35  # A word has many character n-grams, which would otherwise outweigh it.
_TOPIC_WEIGHT = 0.7
_REGULARIZATION = 0.025
_SUMMED_GRADIENT_TOLERANCE = 0.2


@dataclass(frozen=True)
class Example:
    """Trains each classifier for which it has a label."""

    words: Words
    intent: str = ""
    safety_label: str = ""
    answer_label: str = ""


@dataclass(frozen=True)
class Weights:
    """Each matrix has a row per input and then the intercept, and a column per label."""

    intents: list[str]
    answer_labels: list[str]  # Their columns follow those of `intents`.
    safety_labels: list[str]  # Their columns are the last.
    features: list[str]
    in_domain_words: list[str]  # The words of the examples that concern the restaurant.
    food_words: list[str]
    lexical: Floats
    semantic: Floats  # Empty if the model was trained without the encoder.

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> Weights:
        with np.load(path) as saved:
            return cls(**{k: v.tolist() if v.dtype.kind == "U" else v for k, v in saved.items()})


class IntentModel:
    def __init__(self, weights: Weights, encoder: SentenceEncoder | None) -> None:
        self._weights, self._encoder = weights, encoder
        self._row_by_feature = {name: row for row, name in enumerate(weights.features)}
        self._in_domain_words = set(weights.in_domain_words)
        self._food_words = set(weights.food_words)

    def rank_intents(self, words: Words) -> list[tuple[str, float]]:
        """Returns the most probable intents, with their probabilities."""
        intents = self._weights.intents
        scores = self._predict(words, slice(len(intents)), lambda p: max(p) >= _INTENT_THRESHOLD)
        ranking = sorted(zip(intents, scores, strict=True), key=itemgetter(1), reverse=True)
        return ranking[:_RANKING_LENGTH]

    def score_safety(self, words: Words) -> dict[str, float]:
        """Returns the probability of each safety label."""
        labels = self._weights.safety_labels
        columns, harmless = slice(-len(labels), None), labels.index(HARMLESS)
        scores = self._predict(words, columns, lambda p: p[harmless] >= _HARMLESS_THRESHOLD)
        return dict(zip(labels, scores, strict=True))

    def score_answer(self, words: Words) -> dict[str, float]:
        """Returns the probability of each answer label."""
        labels, start = self._weights.answer_labels, len(self._weights.intents)
        columns = slice(start, start + len(labels))
        scores = self._predict(words, columns, lambda p: max(p) >= _ANSWER_THRESHOLD)
        return dict(zip(labels, scores, strict=True))

    def _predict(
        self, words: Words, columns: slice, is_sure: Callable[[list[float]], bool]
    ) -> list[float]:
        logits = self._compute_lexical_logits(words)[columns]
        if is_sure(probabilities := _softmax(logits)) or not self._encoder:
            return probabilities
        return _softmax((logits + self._compute_semantic_logits(self._encoder, words)[columns]) / 2)

    @cache_per_message
    def _compute_lexical_logits(self, words: Words) -> Floats:
        features = _extract_features(words, self._in_domain_words, self._food_words)
        rows, weights = self._row_by_feature, self._weights.lexical
        known = {rows[name]: value for name, value in features.items() if name in rows}
        known[-1] = 1.0  # The intercept.
        values = np.fromiter(known.values(), np.float32)
        logits: Floats = values.dot(weights.take(list(known), axis=0))
        return logits

    @cache_per_message
    def _compute_semantic_logits(self, encoder: SentenceEncoder, words: Words) -> Floats:
        weights = self._weights.semantic
        logits: Floats = _embed_words(encoder, words) @ weights[:-1] + weights[-1]
        return logits


def fit_weights(
    examples: Sequence[Example], food_words: set[str], encoder: SentenceEncoder | None
) -> Weights:
    from sklearn.feature_extraction import DictVectorizer

    other_intents = ("", OUT_OF_SCOPE)
    in_domain = Counter(w for e in examples if e.intent not in other_intents for w in set(e.words))
    # Leave-one-out: otherwise no in-domain example would ever have an unknown word.
    repeated = {word for word, count in in_domain.items() if count > 1}
    rows = [
        _extract_features(e.words, in_domain if e.intent in other_intents else repeated, food_words)
        for e in examples
    ]
    # A bigram or n-gram that occurs once cannot generalise, and those are over half of all.
    counts = Counter(name for row in rows for name in row)
    vectorizer = DictVectorizer(dtype=np.float32)
    matrix = vectorizer.fit_transform(
        {name: value for name, value in row.items() if counts[name] > 1 or name in example.words}
        for row, example in zip(rows, examples, strict=True)
    )
    semantic = np.empty(0, np.float32)
    label_columns = list(
        zip(*((e.intent, e.answer_label, e.safety_label) for e in examples), strict=True)
    )
    with ThreadPoolExecutor(1) as executor:
        lexical = executor.submit(_fit_classifiers, matrix, label_columns)
        if encoder:
            embeddings = np.array(
                [_embed_words(encoder, e.words) for e in _show_progress(examples)]
            )
            semantic = _fit_classifiers(embeddings, label_columns)
    intents, answer_labels, safety_labels = (sorted({*each} - {""}) for each in label_columns)
    vocabularies = vectorizer.feature_names_, sorted(in_domain), sorted(food_words)
    return Weights(intents, answer_labels, safety_labels, *vocabularies, lexical.result(), semantic)


def _extract_features(
    words: Words, known_words: Container[str], food_words: Container[str]
) -> dict[str, float]:
    """Returns words, bigrams, character 4-grams (which survive typos) and topic features."""
    weights = dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))], 1.0)
    placeholders = get_locale().placeholder_examples
    for word in words:
        if word not in placeholders:
            weights |= _extract_ngrams(word)
    norm = math.hypot(*weights.values())
    foods = {
        w for w in words if w in ("DISH", "CATEGORY") or w in food_words or w[:-1] in food_words
    }
    unknown_count = sum(word not in known_words for word in set(words) - foods)
    topic = {
        "%food": bool(foods),
        "%unknown share": unknown_count / max(len(words), 1),
        "%unknown count": min(unknown_count, 3) / 3,
    }
    scaled = {name: weight / norm for name, weight in weights.items()}
    return scaled | {name: value * _TOPIC_WEIGHT for name, value in topic.items()}


@lru_cache(maxsize=4096)
def _extract_ngrams(word: str) -> dict[str, float]:
    padded = f"<{word}>"
    return {f"#{padded[start : start + 4]}": _NGRAM_WEIGHT for start in range(len(padded) - 3)}


def _show_progress(examples: Sequence[Example]) -> Iterable[Example]:
    from rich.console import Console
    from rich.progress import track

    console = Console(file=sys.__stderr__)  # Training redirects `sys.stderr`, to silence Rasa.
    if not console.is_terminal:
        return examples
    return track(examples, "Learning from the examples", console=console, transient=True)


def _embed_words(encoder: SentenceEncoder, words: Words) -> Floats:
    examples = get_locale().placeholder_examples
    return encoder.encode(" ".join(examples.get(word, word) for word in words))


def _fit_classifiers(matrix: Any, label_columns: Sequence[Sequence[str]]) -> Floats:
    return np.hstack([_fit_regression(matrix, labels) for labels in label_columns])


def _fit_regression(matrix: Any, labels: Sequence[str]) -> Floats:
    """Skips the rows of `matrix` whose label is empty."""
    from sklearn.linear_model import LogisticRegression

    rows = [row for row, label in enumerate(labels) if label]
    # scikit-learn compares `tol` with the gradient of the mean loss, not of the sum.
    tolerance = _SUMMED_GRADIENT_TOLERANCE / len(rows)
    model = LogisticRegression(alpha=_REGULARIZATION, max_iter=200, tol=tolerance)
    model.fit(matrix[rows], [labels[row] for row in rows])
    return np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)


def _softmax(logits: Floats) -> list[float]:
    """On a few dozen values, Python's floats are faster than NumPy's calls."""
    values = logits.tolist()
    largest = max(values)
    odds = [math.exp(value - largest) for value in values]
    total = sum(odds)
    return [each / total for each in odds]
