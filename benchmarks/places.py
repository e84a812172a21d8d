"""IRSH's accuracy on rated places, and a search's cost against the directory's size.

`--ratings DIRECTORY` takes the UCI "Restaurant & consumer data" as uci_places.csv, uci_users.csv
and uci_ratings.csv.
"""

import argparse
import csv
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from bot.cli.bootstrap import open_application
from bot.settings import Settings
from recommender import place_ranking
from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.importing.places.directory import DirectoryEntry, PlaceDirectory
from restaurant.ordering.geography import Location
from restaurant.ordering.places import LEVELS, Area, Place, PlaceQuery
from restaurant.service.places.directory import import_directory
from restaurant.service.places.search import find_nearby_places

FOLD_COUNT, TOP_K = 5, 10
CANDIDATE_COUNTS = range(14, 51, 4)


def report_accuracy(directory: Path) -> None:
    def read_rows(name: str) -> list[dict[str, str]]:
        return list(csv.DictReader((directory / f"uci_{name}.csv").read_text().splitlines()))

    def read_locations(name: str) -> dict[str, Location]:
        return {
            r[name]: Location(float(r["latitude"]), float(r["longitude"]))
            for r in read_rows(f"{name}s")
        }

    users, places = read_locations("user"), read_locations("place")
    km = np.array(
        [[home.compute_distance_km(place) for place in places.values()] for home in users.values()]
    )
    row_indices, column_indices = (
        {name: n for n, name in enumerate(names)} for names in (users, places)
    )
    # Ratings are rescaled from [0, 2] to [1, 5]. Errors are reported on the original scale.
    log = [
        (row_indices[r["user"]], column_indices[r["place"]], 1 + 2 * int(r["rating"]))
        for r in read_rows("ratings")
    ]
    random.Random(0).shuffle(log)
    hits, errors, liked = defaultdict(int), defaultdict(list), 0
    for fold in range(FOLD_COUNT):
        interactions = place_ranking.Interactions(np.zeros(km.shape), np.full(km.shape, np.nan))
        for number, (user, place, rating) in enumerate(log):
            if number % FOLD_COUNT != fold:
                interactions.visits[user, place], interactions.ratings[user, place] = 1, rating
        for user, place, rating in log[fold::FOLD_COUNT]:
            own = interactions.ratings[user]
            mean = np.nanmean(own if interactions.visits[user].any() else interactions.ratings)
            errors["user's mean"].append(abs(mean - rating) / 2)
            errors["user's mean, in whole stars"].append(abs(round(mean) - rating) / 2)
            errors["IRSH"].append(
                abs(place_ranking.predict_ratings(interactions, user)[place] - rating) / 2
            )
            if rating == 1:
                continue
            liked += 1
            new = np.flatnonzero(interactions.visits[user] == 0)
            scores = place_ranking.score_places(interactions, user)[new]
            distances, level = km[user, new], np.zeros(len(new))
            rankings = {
                "nearest only": np.argsort(distances)[:TOP_K],
                "collaborative only": np.argsort(-scores)[:TOP_K],
                **{
                    f"cascade of {n}": place_ranking.rank_places(scores, distances, level, TOP_K, n)
                    for n in CANDIDATE_COUNTS
                },
            }
            for name, ranked in rankings.items():
                hits[name] += place in new[ranked]
    for name, count in hits.items():
        print(f"Recall@{TOP_K}, {name}: {count / liked:.3f}")
    for name, values in errors.items():
        print(f"MAE, {name}: {statistics.fmean(values):.3f}")


def measure_search_seconds(size: int) -> float:
    """Returns the mean CPU time of a search among `size` places in a fixed area."""
    rng = random.Random(size)

    def generate_location() -> Location:
        return Location(rng.uniform(51.3, 51.7), rng.uniform(-0.5, 0.2))

    places = (
        Place(str(n), f"Place {n}", generate_location(), HalalEvidence(rng.choice(LEVELS)))
        for n in range(size)
    )
    with tempfile.TemporaryDirectory() as home:
        application = open_application(Settings(Path(home)))
        import_directory(
            application,
            "generated",
            PlaceDirectory([DirectoryEntry(place, ()) for place in places]),
        )
        with application.begin_read() as unit:
            start_time = time.process_time()
            for _ in range(500):
                find_nearby_places(
                    unit, "bench:new", Area("", generate_location()), PlaceQuery(), 5
                )
            return (time.process_time() - start_time) / 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ratings", type=Path)
    if directory := parser.parse_args().ratings:
        report_accuracy(directory)
    small, large = measure_search_seconds(1_000), measure_search_seconds(100_000)
    print(f"A search among 100,000 places takes {large / small:.2f} times as long as among 1,000")
    print(f"({large * 1e3:.2f} ms against {small * 1e3:.2f} ms)")


if __name__ == "__main__":
    main()
