"""What "it", "both" and "the second one" can refer to."""

from collections.abc import Iterable, Sequence

from msgspec import Struct


class LastQuery(Struct, frozen=True):
    """A question that "and the soup?" repeats, until the cart or its pending drafts change."""

    intent: str
    cart_version: int
    draft_texts: tuple[str, ...]


class References(Struct, omit_defaults=True):
    shown: tuple[str, ...] = ()  # The ids of the dishes last listed.
    focus: str | None = None  # The id of the dish last mentioned.
    last_query: LastQuery | None = None

    def set_list(self, dish_ids: Iterable[str]) -> None:
        """Records a list that was shown. A list of one also takes the focus."""
        self.shown = tuple(dish_ids)
        self.focus = self.shown[0] if len(self.shown) == 1 else None

    def set_subjects(self, dish_ids: Iterable[str]) -> None:
        """Records the dishes of an answer. One takes the focus, and leaves the list as it is."""
        unique_ids = tuple(dict.fromkeys(dish_ids))
        self.focus = unique_ids[0] if len(unique_ids) == 1 else None
        if len(unique_ids) > 1:
            self.shown = unique_ids


def select_items[T](items: Sequence[T], *indices: int) -> list[T]:
    """Returns the `items` at `indices`, skipping any index that is out of range."""
    return [items[index] for index in indices if -len(items) <= index < len(items)]
