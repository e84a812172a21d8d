"""Matches the active locale's grammar rules against text and tokens.

A grammar file maps each rule's name to its templates, one a line. See `grammar_syntax` for the
syntax. A rule that the locale omits matches nothing, unless its file is in `inherited_grammar`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from restaurant.text.grammar_syntax import (
    NOTHING,
    WORD_BOUNDARY,
    Node,
    build_regex,
    expand_template,
    parse_template,
)
from restaurant.text.locale import DEFAULT_LOCALE, Locale, cache_per_locale, get_locale
from restaurant.text.normalizer import fold_text
from restaurant.text.tokenizer import Stems, stem_phrase, tokenize_text

type Words = tuple[str, ...]  # The `text` of consecutive tokens.

_ENGLISH_RULE = "<en>"
_MAX_LOOKBEHIND = 80  # Characters.
_SEPARATORS = " \t\r\n-"


@dataclass(frozen=True, slots=True)
class Match:
    """Offsets and text refer to the original text, and exclude surrounding separators."""

    source: str
    _match: re.Match[str]

    @property
    def start(self) -> int:
        return self.get_span()[0]

    @property
    def end(self) -> int:
        return self.get_span()[1]

    @property
    def text(self) -> str:
        return self.source[slice(*self.get_span())]

    def __getitem__(self, name: str) -> str:
        """Returns the text captured as `name`, or "" if that part did not match."""
        return self.source[slice(*self.get_span(name))]

    def get_span(self, name: str = "") -> tuple[int, int]:
        """Returns the offsets of the capture `name`, or by default of the whole match."""
        # Each template of a rule may capture `name`, under a group name of its own.
        groups = self._match.groupdict().items() if name else ()
        key = next((k for k, v in groups if v is not None and k.partition("__")[0] == name), 0)
        if name and not key:
            return 0, 0
        start, end = self._match.span(key)
        end = start + len(self.source[start:end].rstrip(_SEPARATORS))
        return end - len(self.source[start:end].lstrip(_SEPARATORS)), end


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """The rule "<file>.<name>" in the active locale's grammar. It matches whole words only."""

    name: str

    def search(self, text: str, start: int = 0) -> Match | None:
        return _wrap_match(
            text, _get_pattern(get_locale(), self.name).search(fold_text(text), start)
        )

    def match(self, text: str, start: int = 0) -> Match | None:
        """Matches at the offset `start` only."""
        return _wrap_match(
            text, _get_pattern(get_locale(), self.name).match(fold_text(text), start)
        )

    def match_before(self, text: str, end: int) -> Match | None:
        """Returns the longest match that only separators follow before the offset `end`."""
        pattern = _compile_rule(self.name).suffix_pattern
        return _wrap_match(
            text, pattern.search(fold_text(text), max(0, end - _MAX_LOOKBEHIND), end)
        )

    def fullmatch(self, text: str) -> Match | None:
        return _wrap_match(text, _get_pattern(get_locale(), self.name).fullmatch(fold_text(text)))

    def matches(self, text: str) -> bool:
        """Whether the rule occurs anywhere in `text`."""
        return _get_pattern(get_locale(), self.name).search(fold_text(text)) is not None

    def find_all(self, text: str) -> Iterator[Match]:
        matches = _get_pattern(get_locale(), self.name).finditer(fold_text(text))
        return (Match(text, match) for match in matches)

    def replace_all(self, text: str, replacement: str = "") -> str:
        for match in reversed(list(self.find_all(text))):
            text = text[: match.start] + replacement + text[match.end :]
        return text

    def __contains__(self, phrase: str) -> bool:
        """Whether `phrase`, the `text` of tokens joined by spaces, is one of `phrases`."""
        return phrase in _get_phrases(get_locale(), self.name)

    @property
    def phrases(self) -> frozenset[str]:
        return _compile_rule(self.name).phrases

    @property
    def stems(self) -> frozenset[Stems]:
        return _compile_rule(self.name).stems


@dataclass(frozen=True, slots=True, eq=False)
class RuleTable:
    """The grammar file `name`, whose rules label the tokens that they match."""

    name: str

    def get_label(self, words: Words) -> str | None:
        """Returns the name of the rule that matches all of `words`. Of several, the last wins."""
        return _compile_table(get_locale(), self.name).get(words)

    def find_prefixes(self, words: Sequence[str], start: int = 0) -> Iterator[tuple[int, str]]:
        """Yields the length and label of each match at `words[start]`, shortest first."""
        table, prefix = _compile_table(get_locale(), self.name), tuple[str, ...]()
        for index in range(start, len(words)):
            if (prefix := (*prefix, words[index])) not in table:
                break
            if label := table[prefix]:
                yield len(prefix), label

    @property
    def words(self) -> frozenset[str]:
        """Every word of every phrase."""
        return _collect_words(self.name)


class _CompiledRule:
    """Each form is built on first use: few rules need more than one."""

    def __init__(self, name: str) -> None:
        self._node = _parse_rule(name)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        regex = build_regex(self._node, _parse_rule)
        regex = re.sub(r"(?<=\(\?P<)\w+", lambda name: f"{name[0]}__{name.start()}", regex)
        return re.compile(rf"(?!(?<=\w)\w){regex}{WORD_BOUNDARY}")

    @cached_property
    def suffix_pattern(self) -> re.Pattern[str]:
        return re.compile(rf"{self.pattern.pattern}[\s-]*\Z")

    @cached_property
    def word_sequences(self) -> list[Words]:
        expansions = map(tokenize_text, expand_template(self._node, _parse_rule))
        return [tuple(token.text for token in tokens) for tokens in expansions if tokens]

    @cached_property
    def phrases(self) -> frozenset[str]:
        return frozenset(map(" ".join, self.word_sequences))

    @cached_property
    def stems(self) -> frozenset[Stems]:
        return frozenset(map(stem_phrase, self.phrases))


_compile_rule = cache_per_locale(maxsize=4096)(_CompiledRule)


@cache  # Called dozens of times a turn, where `cache_per_locale` is too slow.
def _get_pattern(_locale: Locale, name: str) -> re.Pattern[str]:
    return _compile_rule(name).pattern


@cache  # Called for every token.
def _get_phrases(_locale: Locale, name: str) -> frozenset[str]:
    return _compile_rule(name).phrases


@cache_per_locale(maxsize=4096)
def _parse_rule(name: str) -> Node:
    file_name, _, rule_name = name.partition(".")
    template = _read_rules(file_name).get(rule_name, "")
    if _ENGLISH_RULE in template:
        english = DEFAULT_LOCALE.read_data(f"grammar/{file_name}")[rule_name]
        template = template.replace(_ENGLISH_RULE, f"({_join_lines(english)})")
    for letter, spelling in get_locale().spellings.items():
        template = template.replace(letter, f"({letter}|{spelling})")
    return parse_template(_join_lines(template), file_name) if template else NOTHING


@cache_per_locale()
def _read_rules(file_name: str) -> dict[str, str]:
    locale, path = get_locale(), f"grammar/{file_name}"
    inherited = DEFAULT_LOCALE.read_data(path) if file_name in locale.inherited_grammar else {}
    return {**inherited, **locale.read_data(path)}


def _join_lines(template: str) -> str:
    return "|".join(filter(None, map(str.strip, template.splitlines())))


@cache  # Called for every token too.
def _compile_table(_locale: Locale, file_name: str) -> dict[Words, str | None]:
    """Maps each phrase to its label, and each other prefix of a phrase to None."""
    labels = {
        words: rule_name
        for rule_name in _read_rules(file_name)
        if not rule_name.startswith("_")  # Only for other rules to refer to.
        for words in _compile_rule(f"{file_name}.{rule_name}").word_sequences
    }
    prefixes = (words[:length] for words in labels for length in range(1, len(words)))
    return {**dict.fromkeys(prefixes), **labels}


@cache_per_locale()
def _collect_words(file_name: str) -> frozenset[str]:
    return frozenset(words[-1] for words in _compile_table(get_locale(), file_name))


def _wrap_match(text: str, match: re.Match[str] | None) -> Match | None:
    return Match(text, match) if match else None
