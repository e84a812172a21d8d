"""The web channels: the chat page, the Rasa widget, and Rasa's Socket.IO and REST protocols."""
