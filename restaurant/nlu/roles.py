"""The grammatical roles of the phrases in an order."""

from enum import IntEnum, auto

from restaurant.text.matcher import RuleTable, Words


class Role(IntEnum):
    """grammar/cues.yml lists the phrases of each."""

    ARTICLE = auto()
    SOME = auto()
    THE = auto()
    MORE = auto()
    OTHER = auto()
    OF_THEM = auto()
    EACH = auto()
    IT = auto()
    ONES = auto()
    POSSESSIVE = auto()
    TWICE = auto()
    TIMES = auto()
    ORDINAL = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    STOP = auto()
    BUT = auto()
    WITH = auto()
    OF = auto()
    TO = auto()
    NOT = auto()
    EXTRA = auto()
    LIGHT = auto()
    PLAIN = auto()
    ONLY = auto()
    WANT = auto()
    REMOVE = auto()
    CHANGE = auto()
    BECOME = auto()
    CORRECT = auto()
    RECAP = auto()
    INSTEAD = auto()
    INSTEAD_OF = auto()
    OFF = auto()
    UNDO = auto()
    CLEAR = auto()
    AGAIN = auto()
    NOTE = auto()
    ASK = auto()
    CHECKOUT = auto()
    OTHER_DOMAIN = auto()
    SIDE = auto()
    ON_THE_SIDE = auto()
    UNIT = auto()
    CONTAINER = auto()
    MEASURE = auto()
    OTHER_UNIT = auto()
    SIZE = auto()
    FILLER = auto()
    # The rest are not listed as cues.
    NUMBER = auto()
    NAME = auto()  # Of a dish, option or category.
    FOOD = auto()  # A food that is not on the menu.
    MANNER = auto()  # A preparation request: "cut in half".
    HALVES = auto()  # Two dishes requested as halves of one.
    SEPARATE = auto()  # A dish that is no part of a deal: "a cola on its own".
    WORD = auto()  # Any other.


CUES = RuleTable("cues")
ROLE_BY_LABEL: dict[str | None, Role] = {role.name.lower(): role for role in Role}

EDIT_VERBS = (Role.WANT, Role.REMOVE, Role.CHANGE)
CLAUSE_SEPARATORS = (Role.AND, Role.COMMA, Role.STOP, Role.BUT)
LIST_SEPARATORS = (Role.AND, Role.COMMA, Role.OR)


def get_cue_role(words: Words) -> Role | None:
    return ROLE_BY_LABEL.get(CUES.get_label(words))
