"""Parses votes given in words or emoji: "loved the soup, but the second one was too salty"."""

from collections.abc import Iterator

from restaurant.dialogue.recommendations import Opinion
from restaurant.nlu.recommendations.cue_tagger import Phrase, tag_phrases
from restaurant.nlu.recommendations.queries import parse_recommendation_query
from restaurant.nlu.references import parse_ordinal
from restaurant.ordering.menu import Menu
from restaurant.text.matcher import Rule, RuleTable
from restaurant.text.tokenizer import quote_tokens

_OPINION_CUES = RuleTable("opinion_cues")
_PAST_TENSE = Rule("recommendations.past_tense")
_QUESTION_OPENER = Rule("recommendations.question_opener")
_SENTIMENT_CUES = ("thumb", "feeling", "fault", "quality")  # In order of precedence.
_SEPARATOR_CUES = ("stop", "comma", "and")


def parse_opinions(text: str, menu: Menu) -> tuple[Opinion, ...]:
    clauses = _split_clauses(tag_phrases(text, menu, _OPINION_CUES))
    return tuple(filter(None, (_parse_clause(clause, text, menu) for clause in clauses)))


def _split_clauses(phrases: Iterator[Phrase]) -> Iterator[list[Phrase]]:
    """A new clause starts only where it has a sentiment and a subject of its own."""
    parts: list[list[Phrase]] = [[]]
    for phrase in phrases:
        if phrase.cue in _SEPARATOR_CUES:
            parts.append([])
        parts[-1].append(phrase)
    clause: list[Phrase] = []
    pending: list[Phrase] = []  # Parts without a sentiment, which belong to an adjacent clause.
    for part in filter(None, parts):
        sentiments = [phrase for phrase in clause if phrase.cue in _SENTIMENT_CUES]
        may_split = sentiments and _has_subject(clause) and _has_subject(part)
        if _has_cue(part, *_SENTIMENT_CUES):
            if may_split:
                yield clause + pending
            clause, pending = part if may_split else clause + pending + part, []
        elif may_split and _has_cue(part, "not"):  # "But not the soup".
            yield clause
            clause = part + sentiments
        else:
            pending += part
    yield clause + pending


def _has_cue(phrases: list[Phrase], *cues: str) -> bool:
    return any(phrase.cue in cues for phrase in phrases)


def _has_subject(phrases: list[Phrase]) -> bool:
    return _has_cue(phrases, "dish") or bool(_find_indices(phrases))


def _find_indices(phrases: list[Phrase]) -> tuple[int, ...]:
    indices = (parse_ordinal(p.tokens[0].text) for p in phrases if p.cue == "word")
    return tuple(index for index in indices if index is not None)


def _parse_clause(clause: list[Phrase], text: str, menu: Menu) -> Opinion | None:
    if not (sentiments := list(_find_sentiments(clause))):
        return None
    cue, vote = min(sentiments, key=lambda sentiment: _SENTIMENT_CUES.index(sentiment[0]))
    tokens = [token for phrase in clause for token in phrase.tokens]
    is_question = tokens[0].text in _QUESTION_OPENER or tokens[-1].text == "?"
    if cue in ("quality", "fault") and is_question:
        return None
    if cue == "feeling" and not _has_subject(clause) and _is_general_preference(clause, text, menu):
        return None
    dishes = tuple(phrase.values for phrase in clause if phrase.cue == "dish")
    has_reason = _has_cue(clause, "fault", "because")
    return Opinion(
        vote,
        dishes,
        () if dishes else _find_indices(clause),  # "The soup I had last" has no list index.
        reason=quote_tokens(text, tokens).lstrip(",.;!? ") if has_reason else "",
        is_explicit=cue in ("thumb", "feeling"),
        is_about_meal=_has_cue(clause, "meal"),
        is_past=any(_PAST_TENSE.fullmatch(token.text) for token in tokens),
    )


def _find_sentiments(clause: list[Phrase]) -> Iterator[tuple[str, int]]:
    """Yields each sentiment's cue and vote, with any negation applied."""
    is_negated = False
    for phrase in clause:
        if phrase.cue in _SENTIMENT_CUES:
            vote = int(phrase.values[0])
            yield phrase.cue, -vote if is_negated and phrase.cue != "thumb" else vote
        if phrase.cue in (*_SENTIMENT_CUES, *_SEPARATOR_CUES, "not"):
            is_negated = phrase.cue == "not"


def _is_general_preference(clause: list[Phrase], text: str, menu: Menu) -> bool:
    """Whether the feeling is about a kind of food, as in "I don't like spicy food"."""
    start = next(index for index, phrase in enumerate(clause) if phrase.cue == "feeling")
    end = next((i for i in range(start, len(clause)) if clause[i].cue in ("stop", "comma")), None)
    tokens = (token for phrase in clause[start + 1 : end] for token in phrase.tokens)
    query = parse_recommendation_query(quote_tokens(text, tokens), menu)
    return bool(query.included) or query.spicy is not None
