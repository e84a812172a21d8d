"""Rasa's own command line, for a checkout: `python -m bot.engine train`."""

from rasa.__main__ import main

from bot.engine.compatibility import adapt_argument_parser, adapt_graph_runner

adapt_argument_parser()
adapt_graph_runner()
main()
