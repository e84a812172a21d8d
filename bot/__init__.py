"""The outer layer: the CLI, the Rasa engine, the channels and the console."""
