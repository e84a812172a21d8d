"""Parses slash commands, and publishes them in Telegram's command menu."""

import re
from dataclasses import dataclass
from functools import partial

import telegram
from telegram import BotCommandScopeAllGroupChats

from bot.channels.telegram.api_client import call_best_effort
from restaurant.messages import SerializedCommand
from restaurant.service.response_templates import ResponseCatalog

CUSTOMER_COMMANDS = {
    "menu": SerializedCommand("show_menu"),
    "cart": SerializedCommand("show_cart"),
    "orders": SerializedCommand("order_status", {"all": True}),
    "language": SerializedCommand("choose_language"),
    "help": SerializedCommand("help"),
    "forget": SerializedCommand("forget_me"),
}
_GROUP_COMMANDS = ("open", "soldout", "back", "pause", "resume", "kitchen")
_COMMAND_PATTERN = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL | re.ASCII)


@dataclass(frozen=True)
class SlashCommand:
    name: str
    addressee: str  # The bot named in "/open@some_bot", if any.
    argument: str

    def is_for(self, username: str) -> bool:
        return self.addressee in ("", username.lower())


def parse_command(text: str | None) -> SlashCommand | None:
    match = _COMMAND_PATTERN.fullmatch(text or "")
    return match and SlashCommand(match[1].lower(), (match[2] or "").lower(), match[3].strip())


async def publish_commands(api: telegram.Bot, responses: ResponseCatalog) -> None:
    scopes = ((CUSTOMER_COMMANDS, None), (_GROUP_COMMANDS, BotCommandScopeAllGroupChats()))
    for names, scope in scopes:
        descriptions = [(name, responses(f"utter_telegram_command_{name}")) for name in names]
        await call_best_effort(partial(api.set_my_commands, descriptions, scope))
