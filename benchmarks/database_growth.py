"""Turn latency with 1,000,000 orders and 100,000 customers, against an empty database."""

import tempfile
import time
from pathlib import Path

from benchmarks.workload import DISH_COUNT, generate_conversation, seed_restaurant
from bot.cli.bootstrap import load_rasa, open_application
from bot.settings import Settings
from restaurant.messages import IncomingMessage

PAST_ORDER_COUNT, CONVERSATION_COUNT = 1_000_000, 60


def main() -> None:
    agent = load_rasa()
    from bot.engine.turn_queue import Dialogue

    with tempfile.TemporaryDirectory() as directory:
        dialogues, seconds, turns = {}, {0: 0.0, PAST_ORDER_COUNT: 0.0}, 0
        for size in seconds:
            settings = Settings(Path(directory) / str(size))
            menu = seed_restaurant(settings, DISH_COUNT, size)
            dialogues[size] = Dialogue(open_application(settings), agent)
        for number in range(CONVERSATION_COUNT + 1):
            messages = generate_conversation(menu, number).values()
            # The order alternates, because the first run warms the parser's caches for the second.
            for size in sorted(dialogues, reverse=bool(number % 2)):
                start_time = time.perf_counter()
                for text in messages:
                    dialogues[size].answer(
                        IncomingMessage(f"rest:past{number * 499}", text, trusted=True)
                    )
                seconds[size] += (time.perf_counter() - start_time) * bool(number)
            turns += len(messages) * bool(number)
    new, old = (1e3 * total / turns for total in seconds.values())
    print(f"A turn takes {old / new:.2f} times as long: {old:.2f} ms against {new:.2f} ms")


if __name__ == "__main__":
    main()
