import numpy as np

from recommender.meals.ranker import Ranker, TrainingExample


def test_the_ranker_learns_a_nonlinear_function():
    def generate_example():
        features = rng.normal(size=(rng.integers(5, 9), 4)).astype(np.float32)
        features[:, 0], features[:, 3] = 0, 7
        product = features[:, 1] * features[:, 2]
        return TrainingExample(features, product == product.max())

    rng = np.random.default_rng(0)
    ranker = Ranker.fit([generate_example() for _ in range(1500)])
    unseen = [generate_example() for _ in range(200)]
    assert np.mean([chosen[ranker.predict_residuals(x).argmax()] for x, chosen in unseen]) > 0.75
