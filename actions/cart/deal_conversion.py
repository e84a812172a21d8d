"""Converting lines of the cart to the deal that was offered for them."""

from actions.base import register_action
from actions.turn import TurnContext
from restaurant.dialogue.cart import ConvertToDeal, EditCart
from restaurant.dialogue.drafts import LineDraft
from restaurant.dialogue.small_talk import ExplainStaleButton
from restaurant.ordering.deal_matching import match_deal
from restaurant.ordering.line_validation import list_unanswered_groups


@register_action("action_convert_to_deal")
def convert_to_deal(turn: TurnContext, command: ConvertToDeal) -> None:
    """Matches the deal again, since the cart may have changed after the offer."""
    menu, drafts = turn.menu, turn.pending_drafts
    if not (
        command.deal in menu.deal_ids and (match := match_deal(command.deal, turn.cart_lines, menu))
    ):
        turn.enqueue_commands(ExplainStaleButton())
    elif list_unanswered_groups(match.deal, menu):
        draft = LineDraft.from_line(match.deal)
        draft.text = menu.dish_by_id[command.deal].local_name
        turn.enqueue_commands(EditCart(match.remaining, (draft, *drafts), is_replacing=True))
    else:
        lines = (*match.remaining, match.deal)
        turn.enqueue_commands(EditCart(lines, drafts, last_line=match.deal))
