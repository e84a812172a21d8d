"""CPU time by input length, for ingredient labels. Linear complexity gives ratios near 1."""

import time
from collections.abc import Callable

from restaurant.diet.composition import analyze_text
from restaurant.diet.explanations import explain_verdicts
from restaurant.diet.halal import HalalAssurance, assess_halal
from restaurant.diet.ingredient_parser import MAX_TEXT_LENGTH
from restaurant.diet.profile import DietaryProfile

SECONDS_PER_CASE = 0.3
LABELS = {
    "a real label": "wheat flour, sugar, emulsifier (soya lecithin, E 471), no lard, salt 0.5%. ",
    "unknown words": "zorbic gloop ",
    "one long word": "a",
    "negations": "no pork, lard, ",
    "open brackets": "gelatine (",
    "describing words": "vegan smoked ",
    "digits": "1",
}


def assess_label(text: str) -> None:
    explain_verdicts(
        assess_halal(analyze_text(text), DietaryProfile(), HalalAssurance()).reasons,
        DietaryProfile(),
    )


def measure_call_seconds(function: Callable[[str], None], text: str) -> float:
    function(text)
    start, calls = time.process_time(), 0
    while (elapsed := time.process_time() - start) < SECONDS_PER_CASE:
        function(text)
        calls += 1
    return elapsed / calls


def print_scaling_table(
    title: str, function: Callable[[str], None], units: dict[str, str], max_length: int
) -> None:
    min_length = max_length // 10
    print(
        f"{title:18}{min_length:>10,} chars{max_length:>10,} chars   cost a character, long/short"
    )
    for name, unit in units.items():
        short, long = (
            measure_call_seconds(function, (unit * n)[:n]) for n in (min_length, max_length)
        )
        print(f"{name:18}{short * 1e3:13.2f} ms{long * 1e3:13.2f} ms{long / short / 10:10.2f}")
    print()


def main() -> None:
    print_scaling_table("Labels", assess_label, LABELS, MAX_TEXT_LENGTH)


if __name__ == "__main__":
    main()
