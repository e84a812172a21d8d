from dataclasses import replace

import numpy as np

from recommender.meals.lufm import LufmSettings
from recommender.meals.splitting import Task
from recommender.meals.tuning import Tuner
from tests.recommender.meals.synthetic_data import generate_choices


def test_tuning_increases_the_penalty_for_a_noisier_log():
    clean = generate_choices()
    is_noise = np.random.default_rng(0).random(len(clean)) < 0.6
    noisy = replace(clean, foods=np.where(is_noise, np.roll(clean.foods, 500), clean.foods))
    clean_penalty, noisy_penalty = (
        Tuner.from_choices(log, Task.NEW_FOODS, 300).tune_lufm(LufmSettings()).penalty
        for log in (clean, noisy)
    )
    assert noisy_penalty > 1.4 * clean_penalty
