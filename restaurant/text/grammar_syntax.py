r"""The syntax of grammar files, and its translation to regular expressions and phrase lists.

    word            Ignores case and accents. An apostrophe is optional; a space matches a hyphen.
    (a|b c)         One of the alternatives. Within a word too: colo(u|)r.
    [a|b c]         One of them, or nothing: order[s].
    <name>          Another rule of this file, or <file.name>.
    <en>            The English templates of this rule. Their references are to this locale's rules.
    \(  \,          A literal character.

A template with any of the following can be searched for, but not expanded to phrases.

    {name: a b}     Captures text as `name`.
    cancel*         Any further letters. Alone, `*` is any one word.
    (a|b)~3         Repeats up to 3 times, or is absent: `*~4` is at most four words.
    ...40           Up to 40 characters of anything.
    !(a|b)          Matches nothing, and fails if one of the alternatives comes next.
    &(a|b)          Matches nothing, and fails unless one of the alternatives comes next.
    ^  $            The start and end of the text, apart from punctuation.
    /\d{3}/         A regular expression for folded text, in which <name> is still a rule.
"""

import re
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from restaurant.text.normalizer import fold_text

WORD_BOUNDARY = r"(?!(?<=\w)'?\w)"

_SEPARATOR = rf"[\s-]{{0,3}}+{WORD_BOUNDARY}"
_ANY_WORD = r"\w[\w']{0,63}"  # Unbounded, it would rescan "a'a'a'…" from each apostrophe.
_LEXEME = re.compile(
    r"/(?:\\.|[^/\\])+/|<[\w.]+>|\{\w+: ?|[!&]\(|~\d+|\.\.\.\d+|\\.|\s+|[\w']+|.", re.DOTALL
)
_REFERENCE_IN_REGEX = re.compile(r"(?<!\?P)(?<!\\)<([\w.]+)>")
_CLOSERS = {"(": ")", "[": "]", "!(": ")", "&(": ")", "{": "}"}
_FIXED_REGEXES = {"^": r"\A\W*", "$": r"\W*\Z", " ": _SEPARATOR}


class Node(NamedTuple):
    """`kind` is "text", "regex", "rule", "repeat" or an opening bracket."""

    kind: str
    value: str = ""
    alternatives: tuple[tuple[Node, ...], ...] = ()


NOTHING = Node("(")  # Has no alternatives, so it never matches.

# Returns the parsed rule that a reference names.
type Resolver = Callable[[str], Node]


def parse_template(template: str, namespace: str) -> Node:
    """Qualifies references with `namespace`. Raises `ValueError` if brackets do not balance."""
    lexemes = iter(_LEXEME.findall(template.strip()))
    try:
        return Node("(", "", _parse_alternatives(lexemes, "", namespace))
    except ValueError as error:
        raise ValueError(f"Invalid template {template!r} in {namespace}: {error}") from None


def _parse_alternatives(
    lexemes: Iterator[str], closer: str, namespace: str
) -> tuple[tuple[Node, ...], ...]:
    alternatives: list[list[Node]] = [[]]
    for lexeme in lexemes:
        nodes = alternatives[-1]
        if lexeme == closer:
            break
        if lexeme == "|":
            alternatives.append([])
        elif (opener := "{" if lexeme[0] == "{" else lexeme) in _CLOSERS:
            children = _parse_alternatives(lexemes, _CLOSERS[opener], namespace)
            nodes.append(Node(opener, lexeme.strip("{: "), children))
        elif lexeme[0] == "~" and lexeme[1:] and nodes:
            nodes.append(Node("repeat", lexeme[1:], ((nodes.pop(),),)))
        elif lexeme == "*":
            is_suffix = nodes and nodes[-1] != Node("text", " ")
            nodes.append(Node("regex", r"\w*" if is_suffix else _ANY_WORD))
        else:
            nodes.append(_parse_leaf(lexeme, namespace))
    else:
        if closer:
            raise ValueError(f"expected {closer!r}")
    return tuple(map(tuple, alternatives))


def _parse_leaf(lexeme: str, namespace: str) -> Node:
    def qualify(name: str) -> str:
        return name if "." in name else f"{namespace}.{name}"

    if lexeme in _CLOSERS.values():
        raise ValueError(f"unexpected {lexeme!r}")
    if lexeme in ("^", "$"):
        return Node("regex", _FIXED_REGEXES[lexeme])
    if lexeme.startswith("..."):
        return Node("regex", rf"(?s:.{{0,{lexeme[3:]}}}?)")
    if lexeme[0] == "<" and lexeme[1:]:
        return Node("rule", qualify(lexeme[1:-1]))
    if lexeme[0] == "/" and lexeme[1:]:
        return Node("regex", _REFERENCE_IN_REGEX.sub(lambda m: f"<{qualify(m[1])}>", lexeme[1:-1]))
    return Node("text", " " if lexeme.isspace() else lexeme.removeprefix("\\"))


def build_regex(node: Node, resolve: Resolver) -> str:
    """Returns a regular expression for text that has been through `fold_text`."""
    inner = "|".join(
        "".join(build_regex(child, resolve) for child in sequence) for sequence in node.alternatives
    )
    match node.kind:
        case "text" if node.value == " ":
            return _SEPARATOR
        case "text":
            return re.escape(fold_text(node.value)).replace("'", "'?")
        case "regex":
            expanded = _REFERENCE_IN_REGEX.sub(
                lambda reference: build_regex(resolve(reference[1]), resolve), node.value
            )
            return f"(?:{expanded})"
        case "rule":
            return build_regex(resolve(node.value), resolve)
        case "repeat":
            return f"(?:{inner}{_SEPARATOR}){{0,{node.value}}}"
        case "{":
            return f"(?P<{node.value}>{inner})"
        case "!(":
            return f"(?!(?:{inner}){WORD_BOUNDARY})"
        case "&(":
            return f"(?=(?:{inner}){WORD_BOUNDARY})"
        case "[":
            return f"(?:{inner})?"
    return f"(?:{inner})" if node.alternatives else "(?!)"


def expand_template(node: Node, resolve: Resolver) -> Iterator[str]:
    """Yields every phrase that `node` matches. Raises `ValueError` if they are unbounded."""
    match node.kind:
        case "text":
            yield node.value
        case "rule":
            yield from expand_template(resolve(node.value), resolve)
        case "(" | "[":
            for sequence in node.alternatives:
                yield from map("".join, product(*(expand_template(n, resolve) for n in sequence)))
            if node.kind == "[":
                yield ""
        case _:
            raise ValueError(f"A {node.kind!r} element cannot be expanded to phrases.")
