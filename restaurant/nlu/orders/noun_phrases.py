"""The parsed form of one item of an order."""

from dataclasses import dataclass, field

from restaurant.dialogue.drafts import Modifier, ModifierKind
from restaurant.nlu import keywords
from restaurant.nlu.roles import Role
from restaurant.nlu.tagger import Span
from restaurant.ordering.cart import MAX_QUANTITY


@dataclass
class NounPhrase:
    head: Span | None = None
    link: Role | None = None
    text: str = ""  # The head with its leading modifiers.
    quantity: float | None = None
    portions: float | None = None  # A number before the quantity: the 2 of "2 x 6 wings".
    modifiers: list[Modifier] = field(default_factory=list)
    ordinal: int | None = None
    roles: set[Role] = field(default_factory=set)  # Of its determiners and pronouns.
    negation: str = ""  # The text that negates the head: "don't want".
    unparsed: tuple[str, ...] = ()  # Text after the head: "nice and bubbly".
    # With the preceding head: "a mocha latte".
    shares_article: bool = False
    is_fronted: bool = False  # Its modifiers precede its determiner: "no onions on the wrap".
    is_distributive: bool = False  # The quantity is for each person or dish: "a cola each".
    is_fallback: bool = False  # A second choice: "just a tea then".
    is_unexplained: bool = False  # Has a word without a role, in a clause without a verb.
    may_be_addition: bool = False  # After a removal: it is added unless it is in the cart.
    is_repetition: bool = False  # "The same again".
    is_factor: bool = False  # The quantity has a multiplication sign: "12 x".
    is_every_kind: bool = False  # "One of each shake".

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_contrasted(self) -> bool:
        """Whether the head is rejected in favour of another: "rice, not chips"."""
        return self.negation in keywords.CONTRASTIVE_NEGATION

    @property
    def requests(self) -> list[Modifier]:
        return [modifier for modifier in self.modifiers if modifier.kind != ModifierKind.ASIDE]

    @property
    def has_requests(self) -> bool:
        return bool(self.requests) or self.has(Role.PLAIN)

    @property
    def is_bare_pronoun(self) -> bool:
        is_specified = self.head or self.requests or self.is_counted or self.ordinal is not None
        return self.roles == {Role.IT} and not is_specified

    @property
    def count(self) -> int | None:
        return None if self.quantity is None else int(max(0, min(self.quantity, MAX_QUANTITY)))

    @property
    def is_counted(self) -> bool:
        return self.quantity is not None or self.has(Role.ARTICLE, Role.MORE)

    @property
    def target_count(self) -> int | None:
        """The number of portions in the cart that the phrase refers to; None for all."""
        single = self.has(Role.ARTICLE, Role.POSSESSIVE) or (self.head and self.ordinal is not None)
        return self.count or (1 if single else None)
