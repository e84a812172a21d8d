"""The Telegram channel for customers and staff, built on python-telegram-bot."""
