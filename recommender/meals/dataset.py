"""The input of the meal models: (user, food, meal, day) choices as integer arrays."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

type Ids = NDArray[np.intp]
type Scores = NDArray[np.float32]
type Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class History:
    """One user's choices as parallel arrays, in any order."""

    foods: Ids
    meals: Ids
    days: Ids

    @classmethod
    def of(cls, rows: Iterable[tuple[int, int, int]] = ()) -> History:
        """Builds a history from (food, meal, day) `rows`."""
        return cls(*np.array(list(rows), np.intp).reshape(-1, 3).T)

    def __len__(self) -> int:
        return len(self.foods)

    def get_meal_foods(self, meal: int) -> Ids:
        """Returns the foods chosen at `meal`, including duplicates."""
        return self.foods.compress(self.meals == meal)


@dataclass(frozen=True, eq=False)
class Choices:
    """A log of choices as parallel arrays. Ids start at 0, and `days` has any origin."""

    users: Ids
    foods: Ids
    meals: Ids
    days: Ids
    food_count: int
    meal_count: int

    @classmethod
    def of(
        cls, rows: Iterable[tuple[int, int, int, int]], food_count: int, meal_count: int
    ) -> Choices:
        """Builds a log from (user, food, meal, day) `rows`."""
        users, foods, meals, days = np.fromiter(rows, "(4,)intp").T
        return cls(users, foods, meals, days, food_count, meal_count)

    def __len__(self) -> int:
        return len(self.users)

    @cached_property
    def user_count(self) -> int:
        return int(self.users.max(initial=-1)) + 1

    @property
    def user_meal_ids(self) -> Ids:
        """The flat index of each choice's (user, meal) pair."""
        return self.users * self.meal_count + self.meals

    @property
    def triple_ids(self) -> Ids:
        """The flat index of each choice's (user, meal, food) triple."""
        return self.user_meal_ids * self.food_count + self.foods

    @cached_property
    def distinct(self) -> Choices:
        """One choice for each triple, ordered by user, meal and food."""
        return self.select_rows(np.unique(self.triple_ids, return_index=True)[1])

    def select_rows(self, selector: Mask | Ids) -> Choices:
        columns = self.users, self.foods, self.meals, self.days
        users, foods, meals, days = (column[selector] for column in columns)
        return replace(self, users=users, foods=foods, meals=meals, days=days)

    def get_history(self, user: int) -> History:
        """Returns the choices of `user`, which are empty for an unknown id."""
        if not 0 <= user < self.user_count:
            return History.of()
        order, starts = self._user_index
        rows = order[starts[user] : starts[user + 1]]
        return History(self.foods[rows], self.meals[rows], self.days[rows])

    @cached_property
    def _user_index(self) -> tuple[Ids, Ids]:
        return group_by_key(self.users, self.user_count)


def group_by_key(keys: Ids, key_count: int) -> tuple[Ids, Ids]:
    """Returns the stable sort order of `keys`, and `key_count` + 1 group offsets into it."""
    starts = np.cumulative_sum(np.bincount(keys, minlength=key_count), include_initial=True)
    # numpy sorts keys of up to 16 bits by radix, several times faster.
    return keys.astype(np.min_scalar_type(key_count)).argsort(kind="stable"), starts
