import pytest
from click.testing import CliRunner

from bot.cli.main import main
from restaurant.service.staff import linked_chats


def test_a_code_works_once_however_it_is_typed(kitchen_driver, restaurant):
    typed = (
        kitchen_driver.call_service(linked_chats.create_link_code, restaurant.id)
        .lower()
        .replace("-", " ")
    )
    assert (
        kitchen_driver.call_service(
            linked_chats.link_chat, "telegram:staff:1", "Ours", typed
        ).restaurant_id
        == restaurant.id
    )
    assert (
        kitchen_driver.call_service(linked_chats.link_chat, "telegram:staff:2", "Theirs", typed)
        is None
    )


def test_a_code_expires(kitchen_driver, restaurant, clock):
    code = kitchen_driver.call_service(linked_chats.create_link_code, restaurant.id)
    clock.advance(minutes=linked_chats.CODE_TTL_MINUTES)
    assert (
        kitchen_driver.call_service(linked_chats.link_chat, "telegram:staff:1", "Late", code)
        is None
    )


@pytest.mark.both_databases
def test_failed_attempts_throttle_only_that_chat_and_only_temporarily(
    kitchen_driver, restaurant, clock
):
    guesser = ("telegram:staff:1", "Guesser")
    for guess in range(linked_chats.MAX_FAILED_ATTEMPTS):
        kitchen_driver.call_service(linked_chats.link_chat, *guesser, str(guess))
    code = kitchen_driver.call_service(linked_chats.create_link_code, restaurant.id)
    assert kitchen_driver.call_service(linked_chats.link_chat, *guesser, code) is None
    assert kitchen_driver.call_service(linked_chats.link_chat, "telegram:staff:2", "Owner", code)
    clock.advance(minutes=linked_chats.CODE_TTL_MINUTES)
    assert kitchen_driver.call_service(
        linked_chats.link_chat,
        *guesser,
        kitchen_driver.call_service(linked_chats.create_link_code, restaurant.id),
    )


def test_every_linked_chat_gets_the_ticket(kitchen_driver, restaurant):
    code = kitchen_driver.call_service(linked_chats.create_link_code, restaurant.id)
    kitchen_driver.call_service(linked_chats.link_chat, "telegram:staff:2", "Owner", code)
    kitchen_driver.place_order()
    assert kitchen_driver.get_messages("telegram:staff:2") == kitchen_driver.staff_messages != []


def test_the_command_links_lists_and_unlinks(kitchen_driver):
    def sufra(*arguments):
        return CliRunner().invoke(main, ["staff", *arguments])

    command, code = sufra("link").stdout.split()
    assert command == "/link"
    assert len(code) == 11
    assert sufra("list").stdout == "1. 'Kitchen', linked on 2027-03-05\n"
    assert "no chat 2" in sufra("unlink", "2").stderr
    assert sufra("unlink", "1").exit_code == 0
    assert sufra("list").stdout == ""
