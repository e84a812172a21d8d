import logging
import sys

from bot.cli.server.log_config import RedactingFormatter
from bot.settings import Settings


def format_log_record(settings, message, error=None):
    record = logging.LogRecord("bot", logging.ERROR, "", 0, message, (), error)
    return RedactingFormatter(settings).format(record)


def test_tokens_and_the_database_password_are_redacted(home):
    settings = Settings(home, "postgresql://sufra:sesame@db/sufra", "api-token", "12:telegram")

    line = format_log_record(settings, "GET /bot12:telegram/getMe with api-token, then sesame")

    assert line.endswith("GET /bot<secret>/getMe with <secret>, then <secret>")


def test_an_error_is_logged_with_type_and_traceback_but_no_message(settings):
    address = "9 Quince Row"
    try:
        try:
            int(address)
        except ValueError as error:
            raise LookupError(address) from error
    except LookupError:
        line = format_log_record(settings, "It failed.", sys.exc_info())

    assert all(part in line for part in ("LookupError", "ValueError", "int(address)"))
    assert "Quince" not in line
