"""Fits each model with hyperparameters tuned on its training data."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from recommender.meals.base import PopularityModel, Recommender
from recommender.meals.blend import Blend
from recommender.meals.candidates import CandidateGenerator, index_vocabulary
from recommender.meals.dataset import Choices, Ids, Scores
from recommender.meals.ease import AllDayEase, Ease
from recommender.meals.lufm import Lufm, LufmSettings
from recommender.meals.lufm_solver import fit_lufm
from recommender.meals.neighbourhood_model import Nufm
from recommender.meals.next_visit import NextVisitModel
from recommender.meals.ppmi import Ppmi
from recommender.meals.ranker import Ranker, TrainingExample
from recommender.meals.splitting import Split, Task, create_validation_splits
from recommender.meals.tuning import Tuner

TUNING_BASKETS = 4000
BLEND_TUNING_BASKETS = 1500
RANKER_BASKETS = 9000
MIN_EXAMPLES = 200
USER_FOLDS = 4
STANDALONE_LUFM_SETTINGS = LufmSettings(factors=64, passes=15)

VOCABULARY_SIZE = 2500  # EASE's fit time is cubic in this.
TUNING_VOCABULARY_SIZE = 1000
BLEND_LUFM_SETTINGS = LufmSettings(factors=24)  # Small, because each query solves for the factors.
BLEND_NEIGHBOUR_COUNT = 60  # Lower than NUFM's optimum: EASE covers the global structure.
ALL_DAY_PENALTY_RATIO = 5  # A user's set of foods is larger and noisier than one meal's.
MAX_NUFM_POSTINGS = 8000  # Bounds the index entries that an average query reads.
MAX_NUFM_CHOICES = 250_000
TREND_HALF_LIFE_DAYS = 30


@dataclass(frozen=True)
class GeneratorSettings:
    ease_penalty: float
    lufm: LufmSettings


def fit_blend(
    choices: Choices, tasks: Iterable[Task] = tuple(Task), tastes: Scores | None = None
) -> Blend:
    """Fits the generator, and a ranker for each of `tasks`. `choices` may be empty.

    `tastes` has each food's taste shares, or NaN where they are unknown.
    """
    if tastes is None:
        tastes = np.full((choices.food_count, 1), np.nan, np.float32)
    vocabulary = _select_vocabulary(PopularityModel.fit(choices), TUNING_VOCABULARY_SIZE)
    restricted = _restrict_to_vocabulary(choices, vocabulary)
    tuner = Tuner.from_choices(restricted, Task.NEW_FOODS, BLEND_TUNING_BASKETS)
    settings = GeneratorSettings(tuner.tune_ease_penalty(), tuner.tune_lufm(BLEND_LUFM_SETTINGS))
    rankers = {}
    for task in tasks:
        splits = create_validation_splits(choices, task, RANKER_BASKETS)
        if sum(len(split.baskets) for split in splits) < MIN_EXAMPLES:
            continue
        examples = [
            example
            for split in splits
            for example in _iter_examples(choices, split, settings, tastes)
        ]
        if len(examples) >= MIN_EXAMPLES:
            rankers[task] = Ranker.fit(examples)
    generator = _fit_generator(choices, settings)
    if Task.NEXT_MEAL not in rankers:
        return Blend(generator, rankers)
    return Blend(generator, rankers, _fit_next_visit(choices, generator.repertoire, tastes))


def fit_tuned_lufm(choices: Choices, task: Task) -> Lufm:
    tuner = Tuner.from_choices(choices, task, TUNING_BASKETS)
    return fit_lufm(choices, tuner.tune_lufm(STANDALONE_LUFM_SETTINGS))


def fit_tuned_nufm(choices: Choices, task: Task) -> Nufm:
    tuner = Tuner.from_choices(choices, task, TUNING_BASKETS)
    return Nufm.fit(choices, tuner.tune_neighbour_count())


MODELS: dict[str, Callable[[Choices, Task], Recommender]] = {
    "popular": lambda choices, _: PopularityModel.fit(choices),
    "ppmi": lambda choices, _: Ppmi.fit(choices),
    "nufm": fit_tuned_nufm,
    "lufm": fit_tuned_lufm,
    "blend": lambda choices, task: fit_blend(choices, [task]),
}


def _iter_examples(
    choices: Choices, split: Split, settings: GeneratorSettings, tastes: Scores
) -> Iterator[TrainingExample]:
    """Yields the ranker's examples, with features from models that never saw their labels.

    The generator sees only `split.train`. The next-visit model needs the held-out days, which may
    be the only return visits, so it sees the `choices` of the other folds' users.
    """
    generator, new_only = _fit_generator(split.train, settings), split.task.new_only
    fold_count = 1 if new_only else USER_FOLDS
    for fold in range(fold_count):
        others = choices.select_rows(choices.users % fold_count != fold)
        next_visit = None if new_only else _fit_next_visit(others, generator.repertoire, tastes)
        blend = Blend(generator, {}, next_visit)
        for basket in split.baskets:
            if basket.user % fold_count == fold and (past := split.train.get_history(basket.user)):
                is_eligible = generator.popular.get_eligible_mask(past, basket.meal, None, new_only)
                candidates = blend.generate_candidates(past, basket.meal, is_eligible, new_only)
                labels = [food in basket.foods for food in candidates.foods.tolist()]
                if any(labels):
                    yield TrainingExample(candidates.features, np.array(labels))


def _fit_next_visit(choices: Choices, vocabulary: Ids, tastes: Scores) -> NextVisitModel:
    padded = np.pad(tastes[vocabulary], ((0, 1), (0, 0)), constant_values=np.nan)
    return NextVisitModel.fit(_restrict_to_vocabulary(choices, vocabulary), padded)


def _fit_generator(choices: Choices, settings: GeneratorSettings) -> CandidateGenerator:
    popular = PopularityModel.fit(choices)
    vocabulary = _select_vocabulary(popular, VOCABULARY_SIZE)
    restricted = _restrict_to_vocabulary(choices, vocabulary)
    return CandidateGenerator(
        popular,
        vocabulary,
        Ease.fit(restricted, settings.ease_penalty),
        AllDayEase.fit(restricted, ALL_DAY_PENALTY_RATIO * settings.ease_penalty),
        Nufm.fit(_select_recent_users(restricted), BLEND_NEIGHBOUR_COUNT),
        fit_lufm(restricted, settings.lufm),
        _compute_meal_shares(choices, popular),
        _compute_repeat_rates(choices),
        _compute_trends(choices),
    )


def _select_vocabulary(popular: PopularityModel, size: int) -> Ids:
    return (-popular.totals).argsort(kind="stable")[: min(size, np.count_nonzero(popular.totals))]


def _restrict_to_vocabulary(choices: Choices, vocabulary: Ids) -> Choices:
    """Keeps the choices in `vocabulary` and re-indexes their foods, reserving one extra index."""
    indices = index_vocabulary(vocabulary, choices.food_count)[choices.foods]
    renumbered = replace(choices, foods=indices, food_count=len(vocabulary) + 1)
    return renumbered.select_rows(indices < len(vocabulary))


def _select_recent_users(choices: Choices) -> Choices:
    """Keeps the most recent users, within `MAX_NUFM_POSTINGS` and `MAX_NUFM_CHOICES`."""
    distinct = choices.distinct
    set_count = len(np.unique(distinct.user_meal_ids))
    postings = (np.bincount(distinct.foods) ** 2.0).sum() / max(set_count, 1)
    excess = max(postings / MAX_NUFM_POSTINGS, len(distinct) / MAX_NUFM_CHOICES)
    if excess <= 1:
        return choices
    latest_first = choices.users[(-choices.days).argsort(kind="stable")]
    users, first_seen = np.unique(latest_first, return_index=True)
    recent_users = users[first_seen.argsort()][: 1 + int(len(users) / excess)]
    return choices.select_rows(np.isin(choices.users, recent_users))


def _compute_meal_shares(choices: Choices, popular: PopularityModel) -> Scores:
    """Returns (meals, foods) frequencies, smoothed towards the frequencies over all meals."""
    prior_count = 10
    meals = np.unique(choices.user_meal_ids) % choices.meal_count
    all_day = (popular.totals + 1) / (len(meals) + 1)
    set_counts = np.bincount(meals, minlength=choices.meal_count)[:, None]
    shares = (popular.counts + prior_count * all_day) / (set_counts + prior_count)
    return shares.astype(np.float32)


def _compute_repeat_rates(choices: Choices) -> Scores:
    pairs = np.unique(choices.users * choices.food_count + choices.foods)
    user_counts = np.bincount(pairs % choices.food_count, minlength=choices.food_count)
    return _compute_lift(np.bincount(choices.foods, minlength=choices.food_count), user_counts)


def _compute_trends(choices: Choices) -> Scores:
    ages = choices.days.max(initial=0) - choices.days
    recent = np.bincount(choices.foods, 0.5 ** (ages / TREND_HALF_LIFE_DAYS), choices.food_count)
    return _compute_lift(recent, np.bincount(choices.foods, minlength=choices.food_count))


def _compute_lift(counts: NDArray[np.number], base: Ids) -> Scores:
    """Returns `counts` / `base` relative to the overall ratio, smoothed towards 1."""
    expected = base * counts.sum() / max(int(base.sum()), 1)
    return np.asarray((counts + 3) / (expected + 3), np.float32)
