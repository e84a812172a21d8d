"""Estimates a dish's tastes, heat and course from its menu text.

A dish is a mixture: its intensities are the weighted mean of its terms' intensities, so rice
dilutes a curry without changing its balance. Seasonings are then added, mixture suppression is
applied, and the result is normalized to sum to 1.
"""

from collections.abc import Sequence

from recommender.taste.lexicon import Course, Term, TermMatch, find_terms

ACCOMPANIMENT_WEIGHT = 0.6  # For terms after "with", and dish terms other than the head.
MAX_DETAILS_WEIGHT = 2.5  # The total for the description and the ingredients.
MAX_CATEGORY_WEIGHT = 0.2
DETAILS_SEASONING_WEIGHT = 0.3  # For seasonings that are not in the name.
SUPPRESSION_EXPONENT = 1.1  # Mixture suppression: strong tastes mask weak ones.

type WeightedTerm = tuple[Term, float]


def estimate_tastes(
    name: str, description: str = "", category: str = "", ingredients: Sequence[str] = ()
) -> tuple[float, ...] | None:
    """Returns shares of sweet, salty, sour, bitter, umami and astringent, or None if unknown."""
    name_matches = list(find_terms(name))
    details = _find_detail_terms(description, ingredients)
    parts = [
        *_weight_name_terms(name_matches),
        *_cap_total_weight(MAX_DETAILS_WEIGHT, details),
        *_cap_total_weight(MAX_CATEGORY_WEIGHT, [match.term for match in find_terms(category)]),
    ]
    if not parts:
        return None
    seasonings = {term: DETAILS_SEASONING_WEIGHT for term in details if term.is_seasoning}
    seasonings |= {match.term: 1.0 for match in name_matches if match.term.is_seasoning}
    total = sum(weight for _, weight in parts)
    mixture = [(term, weight / total) for term, weight in parts] + list(seasonings.items())
    scaled = ([share * intensity for intensity in term.intensities] for term, share in mixture)
    intensities = map(sum, zip(*scaled, strict=True))
    perceived = [max(0.0, intensity) ** SUPPRESSION_EXPONENT for intensity in intensities]
    return tuple(intensity / sum(perceived) for intensity in perceived)


def estimate_heat(name: str, description: str = "", ingredients: Sequence[str] = ()) -> int:
    """Returns the chilli heat: 0 none, 1 warming, 2 hot or 3 very hot."""
    name_heats = [match.term.heat for match in find_terms(name)]
    heats = name_heats + [term.heat for term in _find_detail_terms(description, ingredients)]
    is_called_mild = min(heats, default=0) < 0
    return 0 if is_called_mild and max(name_heats, default=0) < 2 else max(heats, default=0)


def estimate_course(name: str, category: str = "") -> Course | None:
    """Returns the course that `category` names, such as "Sides", or else infers it from `name`."""
    headings = [match.term for match in find_terms(category) if match.term.course]
    if len({term.course for term in headings}) == 1 and _is_course_name(headings[0]):
        return headings[0].course
    dishes = _filter_dish_matches(list(find_terms(name)))
    if not (head := _find_head_term(dishes)):
        return headings[0].course if headings else None
    # The last term can override the head: "falafel wrap" is a main, "korma sauce" a condiment.
    last, is_small = dishes[-1].term.course, head.term.course in (Course.STARTER, Course.SIDE)
    overrides = last in (Course.CONDIMENT, Course.SIDE) or (last is Course.MAIN and is_small)
    return last if overrides else head.term.course


def _is_course_name(term: Term) -> bool:
    """Whether `term` is the lexicon row of a course's name or a synonym, such as "appetisers"."""
    return term.course is not None and term == next(find_terms(term.course.value)).term


def _filter_dish_matches(name_matches: list[TermMatch]) -> list[TermMatch]:
    return [match for match in name_matches if match.term.course and not match.is_accompaniment]


def _find_head_term(dishes: list[TermMatch]) -> TermMatch | None:
    """Returns the match of highest weight, the last if tied: "cake" in "coffee cake"."""
    return max(reversed(dishes), key=lambda match: match.term.weight, default=None)


def _weight_name_terms(name_matches: list[TermMatch]) -> list[WeightedTerm]:
    head = _find_head_term(_filter_dish_matches(name_matches))
    parts = []
    for match in name_matches:
        is_minor = match.is_accompaniment or (match.term.course is not None and match is not head)
        if not match.term.is_seasoning:
            factor = ACCOMPANIMENT_WEIGHT if is_minor else 1
            parts.append((match.term, match.term.weight * factor))
    return parts


def _find_detail_terms(description: str, ingredients: Sequence[str]) -> list[Term]:
    return [match.term for match in find_terms(", ".join([description, *ingredients]))]


def _cap_total_weight(limit: float, terms: list[Term]) -> list[WeightedTerm]:
    foods = [term for term in terms if not term.is_seasoning]
    total = sum(term.weight for term in foods)
    return [(term, term.weight * min(1, limit / total)) for term in foods]
