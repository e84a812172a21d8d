"""Model comparison, and the experiments of section 4.4 of the LUFM paper."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import stats

from recommender.meals.base import Recommender
from recommender.meals.dataset import Choices
from recommender.meals.lufm import LufmSettings
from recommender.meals.lufm_solver import fit_lufm
from recommender.meals.metrics import Evaluation
from recommender.meals.neighbourhood_model import Nufm
from recommender.meals.ppmi import Ppmi
from recommender.meals.splitting import Split, Task, iter_splits
from recommender.meals.training import MODELS, TUNING_BASKETS
from recommender.meals.tuning import Tuner

TEST_FRACTION = 0.2
TOP_K = 10
MODEL_SIZES = (10, 20, 30, 40, 50)  # Factor or neighbour counts.
MODEL_SIZE_TOP_K = 15
DEFAULT_MODEL_SIZE = 45
LIST_SIZES = (5, 10, 15, 20)
UNCONSTRAINED_LUFM = "lufm without non-negativity"
MODEL_PAIRS = (("nufm", "ppmi"), ("lufm", "ppmi"), ("lufm", "nufm"), ("lufm", UNCONSTRAINED_LUFM))

type Curves = dict[str, dict[int, float]]  # F1 by model name and size.
type ProgressCallback = Callable[[str], None]


@dataclass(frozen=True)
class PairedTest:
    """A two-sided paired t-test on each user's F1."""

    first: str
    second: str
    first_mean: float
    second_mean: float
    p_value: float | None  # None if the differences have zero variance, as with one user.

    @classmethod
    def from_evaluations(
        cls, evaluations: dict[str, Evaluation], first: str, second: str
    ) -> PairedTest:
        a, b = (evaluations[name].truncate(TOP_K).f1_by_user for name in (first, second))
        p_value = float(stats.ttest_rel(a, b).pvalue) if np.ptp(a - b) > 1e-12 else None
        return cls(first, second, float(a.mean()), float(b.mean()), p_value)


@dataclass(frozen=True)
class PaperResults:
    by_model_size: Curves  # Figure 3.
    by_list_size: Curves  # Figure 4.
    tests: list[PairedTest]  # Tables 3 and 4.


def create_test_split(choices: Choices, task: Task, max_baskets: int, seed: int) -> Split | None:
    """Returns None if the training or test set would be empty, as when no user has two days."""
    split = next(iter_splits(choices, task, TEST_FRACTION, max_baskets, seed), None)
    return split if split and len(split.train) else None


def compare_models(split: Split, report_progress: ProgressCallback) -> dict[str, Evaluation]:
    """Fits each of `MODELS` on `split.train`, and evaluates it on `split.baskets`."""
    evaluations = {}
    for name, fit in MODELS.items():
        report_progress(f"{split.task.value}: {name}")
        evaluations[name] = Evaluation.from_model(fit(split.train, split.task), split, TOP_K)
    return evaluations


def reproduce_paper(split: Split, report_progress: ProgressCallback) -> PaperResults:
    tuner = Tuner.from_choices(split.train, split.task, TUNING_BASKETS)
    report_progress("the paper's experiments: penalties")
    settings = tuner.tune_lufm(LufmSettings(factors=DEFAULT_MODEL_SIZE))
    # Its penalty is tuned separately, or the comparison would favour the constrained model.
    unconstrained = tuner.tune_lufm(replace(settings, non_negative=False))

    def fit_models(size: int) -> dict[str, Recommender]:
        report_progress(f"the paper's experiments: {size} factors and neighbours")
        lufm = fit_lufm(split.train, replace(settings, factors=size))
        return {"nufm": Nufm.fit(split.train, size), "lufm": lufm}

    by_model_size: Curves = {}
    for size in MODEL_SIZES:
        for name, model in fit_models(size).items():
            evaluation = Evaluation.from_model(model, split, MODEL_SIZE_TOP_K)
            by_model_size.setdefault(name, {})[size] = evaluation.f1
    models = fit_models(DEFAULT_MODEL_SIZE)
    models["ppmi"] = Ppmi.fit(split.train)
    models[UNCONSTRAINED_LUFM] = fit_lufm(split.train, unconstrained)
    evaluations = {
        name: Evaluation.from_model(model, split, max(LIST_SIZES)) for name, model in models.items()
    }
    by_list_size = {
        name: {top_k: evaluation.truncate(top_k).f1 for top_k in LIST_SIZES}
        for name, evaluation in evaluations.items()
    }
    tests = [PairedTest.from_evaluations(evaluations, *pair) for pair in MODEL_PAIRS]
    return PaperResults(by_model_size, by_list_size, tests)
