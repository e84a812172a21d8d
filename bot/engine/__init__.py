"""Rasa, embedded: training, loading and running turns. The only importer of `rasa`."""

from bot.engine.compatibility import adapt_imports

adapt_imports()
