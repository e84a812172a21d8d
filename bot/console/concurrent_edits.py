"""Merges a submitted form with the changes that were saved while it was open.

A form carries a digest of each field's value at render time (`forms.versions`). Comparing it with
the submitted and the current value shows which side changed the field.
"""

import hashlib
from collections.abc import Mapping

import msgspec

from bot.console.request_context import FormFields
from restaurant.errors import UserFacingError
from restaurant.text.formatting import format_list


def compute_versions(values: Mapping[str, object]) -> dict[str, str]:
    """Returns the names and values of the hidden inputs that `merge_edits` reads."""
    return {f"version.{name}": _compute_digest(value) for name, value in values.items()}


def merge_edits[T](
    form: FormFields, current: Mapping[str, T], submitted: Mapping[str, T]
) -> dict[str, T]:
    """Returns `current` with the fields that were edited in `form`. Call it under a row lock.

    Raises `UserFacingError` if both sides changed a field, to different values.
    """

    def has_changed(name: str, value: T) -> bool:
        return _compute_digest(value) != form.get_raw(f"version.{name}")

    edits = {name: value for name, value in submitted.items() if has_changed(name, value)}
    conflicts = [
        name.replace("_", " ")
        for name, value in edits.items()
        if value != current[name] and has_changed(name, current[name])
    ]
    if conflicts:
        raise UserFacingError(
            f"Somebody changed {format_list(conflicts)} after you opened this form, "
            "so nothing was saved. Reload the page to see the current values."
        )
    return {**current, **edits}


def _compute_digest(value: object) -> str:
    encoded = msgspec.json.encode(value, order="deterministic")
    return hashlib.blake2b(encoded, digest_size=12).hexdigest()
