"""The criteria of a request for suggestions: "something sweet but not sour, under 5"."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from restaurant.ordering.menu import Meal


class Traits(Struct, frozen=True, omit_defaults=True):
    """Properties that select dishes."""

    tastes: tuple[str, ...] = ()
    courses: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    dishes: tuple[str, ...] = ()
    foods: tuple[str, ...] = ()  # Words to look for in a dish's text.

    def __bool__(self) -> bool:
        return any(astuple(self))

    def merge(self, other: Traits, without: Traits) -> Traits:
        """Returns the values of `self` and `other` that are not in `without`."""
        columns = zip(astuple(self), astuple(other), astuple(without), strict=True)
        return Traits(
            *(tuple(v for v in dict.fromkeys(a + b) if v not in c) for a, b, c in columns)
        )


class RecommendationQuery(Struct, frozen=True, omit_defaults=True):
    """Holds nothing of a diner's profile, which the service takes separately."""

    mode: Literal["", "usual", "new", "different", "popular"] = ""
    included: Traits = Traits()
    excluded: Traits = Traits()
    similar_to: Traits = Traits()  # Dishes, or foods that the menu may lack.
    is_pairing: bool = False
    paired_with: Traits = Traits()  # Empty for "what goes with this?".
    spicy: bool | None = None
    temperature: str = ""  # Of a drink: "hot" or "cold".
    nutrients: tuple[tuple[str, int], ...] = ()  # With 1 for high and -1 for low.
    meal: Meal | None = None
    diets: tuple[str, ...] = ()  # Fields of `DietaryProfile`, for this query only.
    budget: int | None = None  # The maximum price of one portion.
    cheap: bool = False
    expensive: bool = False
    children: bool = False
    healthy: bool = False
    # The relation to the previous query. A refinement inherits none of these.
    more: bool = False  # "Something else".
    cheaper: bool = False
    among: bool = False  # "Which one?" chooses from the dishes last shown.
    is_new_request: bool = False  # Inherits nothing.
    is_preference: bool = False  # "I love sour food" is saved in the taste profile.

    @property
    def names_dishes(self) -> bool:
        """Whether it names a kind of dish, in which case the time of day is ignored."""
        is_named = replace(self.included, tastes=()) or self.similar_to
        return bool(is_named or self.is_pairing or self.mode == "usual")

    @property
    def has_subject(self) -> bool:
        return self.names_dishes or bool(self.included.tastes or self.spicy or self.nutrients)

    def refine(self, previous: RecommendationQuery) -> RecommendationQuery:
        """Returns this query with the budget and exclusions of `previous`."""
        reset = {"more", "cheaper", "among", "is_new_request", "is_preference"}
        if self.mode == "popular" or self.cheap or self.expensive:  # One ranking replaces another.
            reset |= {"mode", "cheap", "expensive", "nutrients"}
        if self.has_subject or self.mode not in ("", "popular"):
            reset |= _SUBJECT_FIELDS | ({"spicy"} if previous.spicy else set())
        if self.names_dishes:
            reset.add("meal")
        base = replace(previous, **{name: _DEFAULTS[name] for name in reset})
        stated = {name: value for name, value in asdict(self).items() if value != _DEFAULTS[name]}
        stated["excluded"] = base.excluded.merge(self.excluded, without=self.included)
        stated.setdefault("included", base.included.merge(Traits(), without=self.excluded))
        return replace(base, **stated)


_DEFAULTS = asdict(RecommendationQuery())
_SUBJECT_FIELDS = {
    *("mode", "included", "similar_to", "is_pairing", "paired_with"),
    *("nutrients", "temperature", "expensive"),
}
