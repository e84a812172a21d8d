"""Natural-language understanding: text in, commands out. Only `bot.engine` imports it."""
