"""A Rasa agent with Sufra's processor."""

from pathlib import Path

from rasa.core.agent import Agent

from bot.engine.processor import Processor
from bot.engine.training import configure_rasa_logging, get_or_train_model


def load_agent(project: Path) -> Agent:
    configure_rasa_logging()
    agent = Agent()
    agent.processor = Processor(
        get_or_train_model(project), agent.tracker_store, agent.lock_store, agent.nlg
    )
    agent.domain = agent.processor.domain
    return agent
