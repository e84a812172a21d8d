"""Ranks dishes for a request that leaves the choice to the customer's history.

The taste graph proposes the neighbours of each enjoyed dish, and the fitted model its own
shortlist. Both are ranked by one score, so the list falls back to the model's dishes wherever they
are likelier than the graph's.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce

import numpy as np

from recommender.taste import search
from recommender.taste.graph import Mask
from recommender.taste.similarity import compute_similarities
from restaurant.search.dish_attributes import apply_soft_filter
from restaurant.service.recommendations.features import DishFeatures, Scores
from restaurant.service.recommendations.ranking import SUGGESTION_COUNT, Candidate, Method, Ranker
from restaurant.service.recommendations.tastes import encode_tastes

# The prior's weights, in log-odds. Popularity and the log of the customer's own count weigh 1.
PRIOR_TASTE_WEIGHT = 3
PRIOR_RELEVANCE_WEIGHT = 4
PRIOR_CHOICE_COUNT = 100  # With this many dishes sold, the prior and the model weigh the same.
# These apply at any size, since a log of orders holds neither requests nor votes.
REQUEST_WEIGHT = 2  # For the relevance that the query adds, as in "for children".
VOTE_WEIGHT = 2  # Times the similarity in taste to a dish that has a vote.
MIN_MAIN_SHARE = 0.2  # If mains are this much of a meal's sales, a list starts with one.


def rank_personalized(ranker: Ranker, allowed: Mask, *, new_only: bool) -> Iterator[Candidate]:
    """Yields each dish of `allowed` once, best first."""
    profile, remaining = ranker.profile, allowed.copy()
    # One downvote disables the graph if the model can replace it. Popularity is not personal, so
    # falling back to that takes a whole list of downvotes.
    uses_graph = profile.graph_misses < (1 if ranker.history else SUGGESTION_COUNT)
    seeds = list(ranker.preferences) if uses_graph else []
    chosen = []
    if profile.stated_tastes and uses_graph:
        neighbours = ranker.find_neighbours(encode_tastes(profile.stated_tastes), allowed)
        for index in list(neighbours)[: 1 if seeds else None]:
            chosen.append(index)
            remaining[index] = False
            reason = "close_to_taste" if neighbours[index] else "nearest_to_taste"
            yield Candidate(index, "taste", reason)
    if not remaining.any():
        return
    if not (seeds or ranker.history or profile.thumbs):
        yield from ranker.rank_by_popularity(remaining, relevance_weight=2, is_varied=True)
        return

    searches = [_search_from_dish(ranker.features, seed) for seed in seeds]
    predictions = ranker.predict_probabilities(ranker.history, allowed)
    alternatives = _find_alternatives(ranker, allowed) if new_only and seeds else []
    similarity = reduce(np.maximum, (row for row, _ in searches), np.zeros(len(allowed)))
    similarity[alternatives[:1]] = 1  # The A* goal stands in for the favourite.
    scores = _score_dishes(ranker, similarity, predictions, allowed)
    proposed = set[int]().union(*(neighbourhood for _, neighbourhood in searches))
    while remaining.any():
        eligible = _select_for_position(ranker, remaining, chosen)
        index = int(np.where(eligible, scores, -np.inf).argmax())
        chosen.append(index)
        remaining[index] = False
        method: Method = "usual" if index in seeds else "popular"
        if index in alternatives:
            method = "alternative"
        elif index in proposed:
            method = "taste"
        elif predictions[index]:
            method = "lufm"
        yield Candidate(index, method)


@lru_cache(4096)
def _search_from_dish(features: DishFeatures, index: int) -> tuple[Scores, frozenset[int]]:
    """Returns each dish's similarity to dish `index`, and the limited BFS's results from it."""
    similarities = compute_similarities(features.points[[index]], features.points)[0]
    if not features.dishes[index].tastes:
        return similarities, frozenset()
    all_nodes = np.ones(len(features.nodes), bool)
    nodes = search.recommend_dishes(features.graph, features.points[index], all_nodes)
    return similarities, frozenset([index, *features.nodes[nodes].tolist()])


def _find_alternatives(ranker: Ranker, allowed: Mask) -> list[int]:
    """Returns the dishes on the A* path to the customer's favourite."""
    features, nodes = ranker.features, ranker.features.nodes
    if not (counts := features.menu_graph.map_to_nodes(ranker.profile.preference_counts)):
        return []
    favourite = max(counts, key=counts.__getitem__)
    weights = {node: count / counts[favourite] for node, count in counts.items()}
    goals = _select_for_position(ranker, allowed, [])
    graph = features.graph
    path = search.find_alternatives(graph, graph.points[favourite], goals[nodes], weights)
    return list(nodes[path].tolist())


def _score_dishes(ranker: Ranker, similarity: Scores, predictions: Scores, allowed: Mask) -> Scores:
    """Mixes `predictions` with a prior that fades as sales grow, and adds relevance and votes."""
    logits = PRIOR_TASTE_WEIGHT * similarity + PRIOR_RELEVANCE_WEIGHT * ranker.relevance
    logits += ranker.popularity
    logits[list(ranker.preferences)] += np.log1p(list(ranker.preferences.values()))
    prior = np.exp(logits)
    prior *= PRIOR_CHOICE_COUNT / prior[allowed].sum()
    scores: Scores = np.log(prior + ranker.sales.total * predictions)
    for dish_id, vote in ranker.profile.thumbs.items():
        if (index := ranker.features.index_by_id.get(dish_id)) is not None:
            scores += VOTE_WEIGHT * vote * _search_from_dish(ranker.features, index)[0]
    return scores + REQUEST_WEIGHT * (ranker.relevance - ranker.features.meal_fit[ranker.meal])


def _select_for_position(ranker: Ranker, allowed: Mask, chosen: list[int]) -> Mask:
    """Selects the dishes that may follow `chosen`. The likeliest are often sides and repeats."""
    features = ranker.features
    if not chosen and ranker.sales.main_share[ranker.meal] >= MIN_MAIN_SHARE:
        return apply_soft_filter(allowed, features.is_main[ranker.meal])
    if len(chosen) == SUGGESTION_COUNT - 1 and ranker.preferences.keys() >= set(chosen):
        return apply_soft_filter(allowed, ~features.create_mask(ranker.preferences))
    return allowed
