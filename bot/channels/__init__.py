"""Channels, which only pass messages to the bot and deliver its replies."""
