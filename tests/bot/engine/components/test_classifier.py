import asyncio

import yaml

from bot.settings import RASA_PROJECT


def load_examples(*files):
    return {
        line.removeprefix("- ").lower(): block["intent"]
        for file in files
        for block in yaml.load(file.read_bytes(), yaml.CSafeLoader)["nlu"]
        if "intent" in block
        for line in block["examples"].splitlines()
    }


def test_wording_that_it_was_not_trained_on_is_understood(agent):
    trained = load_examples(*RASA_PROJECT.glob("data/nlu/*.yml"))
    held_out = load_examples(RASA_PROJECT / "tests/nlu/held_out.yml")
    unseen = {text: intent for text, intent in held_out.items() if text not in trained}

    async def predict_intents():
        return [(await agent.parse_message(text))["intent"]["name"] for text in unseen]

    pairs = zip(asyncio.run(predict_intents()), unseen.values(), strict=True)
    correct_count = sum(actual == expected for actual, expected in pairs)
    assert len(unseen) > 400
    assert correct_count / len(unseen) > 0.85
