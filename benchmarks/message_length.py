"""A turn's CPU time by message length, in each locale, on repeated cue words, digits and symbols.

A growth of 1 is linear: the cost of a character is the same in long and short messages.
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.measurement import measure_cpu_seconds
from bot.cli.bootstrap import load_rasa, open_application
from bot.settings import Settings
from restaurant.messages import MAX_MESSAGE_LENGTH
from restaurant.service import restaurants
from restaurant.text.locale import list_languages
from tests.generated_messages import (
    MENU,
    SHOP,
    SYMBOLS,
    generate_message,
    list_cue_words,
    start_conversation,
)

if TYPE_CHECKING:
    from bot.engine.turn_queue import Dialogue

LENGTH_RATIO = 4
REPORTED_COUNT = 3
_customer_numbers = count()


def generate_patterns(rng: random.Random, language: str) -> Iterator[tuple[str, str]]:
    """Yields a prefix and the unit that is repeated after it."""
    for symbol in SYMBOLS:
        yield rng.choice(("", f"{generate_message(rng, language)} ")), symbol
    for words in list_cue_words(language).values():
        yield "", f"{rng.choice(words)} "
        yield "", f"{generate_message(rng, language)}{rng.choice((' ', ', ', '. '))}"


def measure_turn_ms(dialogue: Dialogue, language: str, text: str) -> float:
    index = next(_customer_numbers)
    client = start_conversation(dialogue, f"bench:{index}", language, ("2 fries",))
    return 1e3 * measure_cpu_seconds(client.send_message, text)


def report_language(dialogue: Dialogue, language: str, seed: int) -> None:
    rows = []
    for prefix, unit in generate_patterns(random.Random(f"{language}{seed}"), language):
        text = (prefix + unit * MAX_MESSAGE_LENGTH)[:MAX_MESSAGE_LENGTH]
        short_text = text[: MAX_MESSAGE_LENGTH // LENGTH_RATIO]
        measure_turn_ms(dialogue, language, short_text)  # Compiles the rules that it reaches.
        short, long = (measure_turn_ms(dialogue, language, each) for each in (short_text, text))
        rows.append((long, long / short / LENGTH_RATIO, text[:60]))
    rows.sort(reverse=True)
    print(f"{language}: median {rows[len(rows) // 2][0]:.0f} ms of {len(rows)} long messages")
    for milliseconds, growth, text in rows[:REPORTED_COUNT]:
        print(f"{milliseconds:8.0f} ms, growth {growth:.1f}: {text!r}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list_languages())
    parser.add_argument("--seed", type=int, default=0)
    options, agent = parser.parse_args(), load_rasa()
    from bot.engine.turn_queue import Dialogue

    with tempfile.TemporaryDirectory() as home:
        application = open_application(Settings(Path(home)))
        with application.begin_transaction() as unit:
            restaurants.create_restaurant(unit, "Bench", MENU, SHOP)
        for language in options.languages:
            report_language(Dialogue(application, agent), language, options.seed)


if __name__ == "__main__":
    main()
