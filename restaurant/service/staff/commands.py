"""Maps a staff chat's commands and buttons to their handlers."""

from collections.abc import Callable

from restaurant.messages import Reply
from restaurant.service import transcript
from restaurant.service.application import UnitOfWork
from restaurant.service.languages import activate_restaurant_language
from restaurant.service.staff import availability_handlers, linked_chats, order_handlers
from restaurant.service.staff.order_handlers import StaffChatContext

# Each handler takes the text after the command's name.
COMMANDS: dict[str, Callable[[StaffChatContext, str], None]] = {
    "kitchen": order_handlers.show_help,
    "open": order_handlers.list_open_items,
    "accept": order_handlers.accept_order,
    "reject": order_handlers.reject_order,
    "cancel": order_handlers.cancel_order,
    "reply": order_handlers.reply_to_request,
    "unlink": order_handlers.unlink_chat,
    "soldout": availability_handlers.mark_sold_out,
    "back": availability_handlers.mark_available,
    "pause": availability_handlers.pause_orders,
    "resume": availability_handlers.resume_orders,
}
# Each handler takes its button's stored arguments by keyword, so parameter names never change.
BUTTONS: dict[str, Callable[..., None]] = {
    "ticket": order_handlers.show_ticket,
    "step": order_handlers.change_status,
    "paid_by": order_handlers.record_handover_payment,
    "revision": order_handlers.answer_revision,
    "undo": order_handlers.undo_status_change,
    "acknowledge": order_handlers.acknowledge_allergies,
    "call_off": order_handlers.ask_reason,
    "request": order_handlers.show_request,
    "close": order_handlers.close_request,
    "mark": availability_handlers.set_availability,
    "mark_option": availability_handlers.set_option_availability,
    "pause": availability_handlers.pause_orders,
    "category": availability_handlers.offer_category,
    "resume": availability_handlers.resume_orders,
}


def handle_link_command(
    unit: UnitOfWork, chat_id: str, title: str, code: str, *, by: str, topic_id: int | None = None
) -> None:
    """Replies to a wrong `code` instead of raising, so that the failed attempt is committed."""
    if chat := linked_chats.link_chat(unit, chat_id, title, code, topic_id):
        context = StaffChatContext(unit, chat, by)
        with activate_restaurant_language(unit, chat.restaurant_id):
            context.send_response("utter_link_done", restaurant=context.restaurant.name)
            order_handlers.list_open_items(context)
        return
    problem = "throttled" if linked_chats.is_throttled(unit, chat_id) else "wrong_code"
    text = unit.responses(f"utter_link_{problem}", minutes=linked_chats.CODE_TTL_MINUTES)
    transcript.send_notice(unit, chat_id, Reply(text))
