"""Removes checkout details from a text one kind at a time, and returns them as written."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from restaurant.dialogue.checkout import GiveDetails, UnresolvedTime
from restaurant.nlu.contact.addresses import could_be_address, is_address, trim_address
from restaurant.nlu.contact.person_names import is_name, normalize_name, parse_name, trim_name
from restaurant.nlu.contact.word_classes import has_uncommon_word, is_filler
from restaurant.ordering.payments import Tip
from restaurant.ordering.shop import Payment
from restaurant.text.matcher import Match, Rule

_MAX_POSTCODE_DIGITS = 9
_GAP = "\0"  # Replaces a removed detail, so that no later rule matches across it.
# A full stop counts after a word of three small letters, and so not in "Mrs. Khan" or "J. Khan".
_NAME_BOUNDARY = re.compile(rf"[,;!{_GAP}]| - |(?<=[a-z]{{3}})\. |(?<= [a-z]{{2}})\. ")
_PUNCTUATION = " ,.;"


@dataclass
class DetailExtractor:
    """For one use: `text` loses each detail that is extracted. Questions are left in it."""

    text: str
    is_order: Callable[[str], bool]  # Tells 2 Rocky Road, the dessert, from a street.
    is_checking_out: bool = False
    expects_address: bool = False
    expects_name: bool = False

    def extract_details(self) -> tuple[GiveDetails, str]:
        """Returns the details and the rest of the text, which is unchanged if there are none."""
        if not self.is_checking_out and not Rule("details.cue").matches(self.text):
            return GiveDetails(), self.text
        original = self.text
        self.text = ", ".join(filter(None, map(str.strip, original.split("\n"))))
        note = self._extract_note()
        tip = self._extract_match(Rule("details.tip"))
        time = self._extract_match(Rule("times.time"))
        if self.is_checking_out and not time:
            time = self._extract_match(Rule("times.changed_time"))
        time = time or self._extract_match(Rule("times.unresolvable"))
        phone = self._extract_match(Rule("details.phone"), self._is_phone)
        payment = self._extract_match(Rule("details.payment"))
        delivered, address = self._extract_destination()
        name = self._extract_value(Rule("details.labelled_name"), trim_name)
        is_beside_checkout = self._has_name_beside_checkout()
        if not name and (phone or is_beside_checkout or (address and self.is_checking_out)):
            name = self._extract_unlabelled_name()
        last = Rule("addresses.line_after_postcode").search(address) if phone and not name else None
        if last and is_name(last["line"]):
            name, address = parse_name(last["line"]), address.removesuffix(last["line"]).strip(" ,")
        time_phrase = time.text if time else self._extract_day()
        details = GiveDetails(
            delivered=delivered,
            name=normalize_name(name),
            phone=phone["value"] if phone else "",
            address=address,
            time=UnresolvedTime(time_phrase) if time_phrase else None,
            payment=next((each for each in Payment if payment and payment[each.value]), None),
            note=note,
            tip=_parse_tip(tip) if tip else None,
        )
        return details, original if details == GiveDetails() else self._join_rest()

    def _extract_note(self) -> str:
        """A note runs to the end of the message, or to a further order: "…, and a cola"."""
        if not (match := self._extract_match(Rule("details.note"))):
            return ""
        note = match["value"]
        for separator in Rule("details.note_end").find_all(note):
            if self.is_order(further_order := note[separator.end :].lstrip()):
                self.text += further_order
                return note[: separator.start].strip(_PUNCTUATION)
        return note.strip(_PUNCTUATION)

    def _is_phone(self, match: Match) -> bool:
        digit_count = sum(map(str.isdigit, match["value"]))
        is_long = digit_count > _MAX_POSTCODE_DIGITS
        is_marked = bool(match["label"]) or match["value"][0] in "+0("
        return is_marked or is_long or (self.is_checking_out and not self.expects_address)

    def _extract_destination(self) -> tuple[bool | None, str]:
        """Returns whether the order is to be delivered, and the address."""
        address = self._extract_address(Rule("details.delivery_address"), _is_labelled_address)
        delivered = True if address else None
        if not address:
            address = self._extract_address(Rule("details.labelled_address"), _is_labelled_address)
        methods = self._find_statements(Rule("details.method"))
        for method in reversed(methods):
            self._remove_span(method.start, method.end)
        for method in methods:
            if not method["negated"] or delivered is None:
                delivered = bool(method["pickup"]) == bool(method["negated"])
        if self.expects_address and not address:
            address = self._extract_address(Rule("details.bare_address"), is_address)
        return delivered, address or self._extract_address(Rule("details.street_address"), bool)

    def _extract_address(self, rule: Rule, is_valid: Callable[[str], bool]) -> str:
        def trim_value(value: str) -> str:
            address = trim_address(value, self.is_order)
            return address if is_valid(address) and not self.is_order(address) else ""

        return self._extract_value(rule, trim_value)

    def _extract_unlabelled_name(self) -> str:
        """In "Sam, 020 7946 0123", the text beside a phone number or an address is a name."""
        parts = _NAME_BOUNDARY.split(Rule("details.and").replace_all(self.text, ","))
        for part in sorted(parts, key=str.islower):  # A capital letter is evidence of a name.
            prefix = Rule("details.name_prefix").match(part)
            for candidate in (part, part[prefix.end :]) if prefix else (part,):
                name = Rule("details.name_trailer").replace_all(candidate).strip(" -/")
                is_given_name = name.istitle() and name.lower() in Rule("contact_words.given_name")
                is_ignored = is_filler(name) and not is_given_name  # "Will" is both.
                if is_name(name) and not is_ignored and not self._is_dish(name):
                    self.text = self.text.replace(candidate, _GAP, 1)
                    return parse_name(name)
        return ""

    def _is_dish(self, name: str) -> bool:
        """A capitalised word just before a phone number is a name, even if a dish contains it."""
        is_adjacent = re.search(rf"{re.escape(name)}[ ,]*{_GAP}", self.text)
        is_answer = self.expects_name and is_adjacent and name.istitle() and name.isalpha()
        return not is_answer and self.is_order(name)

    def _has_name_beside_checkout(self) -> bool:
        """As in "checkout for Tariq". With no phone number as evidence, it must be capitalised."""
        match = Rule("details.name_after_checkout").search(self.text)
        return bool(match and match["value"].istitle())

    def _extract_day(self) -> str:
        """A day counts only alone or beside an order, and not in "a table for Sunday"."""
        original = self.text
        day = self._extract_match(Rule("times.day_only"))
        if day and (not (rest := self._join_rest()) or self.is_order(rest)):
            return day["day"]
        self.text = original
        return ""

    def _extract_match(self, rule: Rule, is_valid: Callable[[Match], bool] = bool) -> Match | None:
        match = next(filter(is_valid, self._find_affirmations(rule)), None)
        if match:
            self._remove_span(match.start, match.end)
        return match

    def _extract_value(self, rule: Rule, trim_value: Callable[[str], str]) -> str:
        """`trim_value` returns the valid prefix of the capture `value`, or "" to reject it."""
        for match in self._find_affirmations(rule):
            if value := trim_value(match["value"]):
                self._remove_span(match.start, match.get_span("value")[0] + len(value))
                return value
        return ""

    def _find_affirmations(self, rule: Rule) -> list[Match]:
        """Excludes negated matches, such as the first time in "not at 8, at 9"."""
        negation = Rule("details.negation_before_detail")
        matches = self._find_statements(rule)
        return [match for match in matches if not negation.match_before(self.text, match.start)]

    def _find_statements(self, rule: Rule) -> list[Match]:
        """Excludes matches that start within a question, as in "do you deliver?"."""
        matches = list(rule.find_all(self.text))
        questions = Rule("details.question").find_all(self.text) if matches else ()
        offsets = {offset for question in questions for offset in range(*question.get_span())}
        return [match for match in matches if match.start not in offsets]

    def _remove_span(self, start: int, end: int) -> None:
        self.text = self.text[:start] + _GAP + self.text[end:]

    def _join_rest(self) -> str:
        conjunction = Rule("details.dangling_conjunction")
        parts = (conjunction.replace_all(part.strip(" ,.;:")) for part in self.text.split(_GAP))
        rest = ", ".join(part.strip(" ,") for part in parts if part.strip())
        return "" if is_filler(rest) else rest


def _is_labelled_address(text: str) -> bool:
    """After "deliver to", less evidence suffices. "The front door" is still rejected."""
    return is_address(text) or (could_be_address(text) and has_uncommon_word(text))


def _parse_tip(match: Match) -> Tip:
    """A match without a `value` removes the tip."""
    return Tip(Decimal(match["value"].replace(",", ".") or 0), is_percent=bool(match["percent"]))
