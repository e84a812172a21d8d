"""Prints the changes of a menu import, and prompts for the owner's consent."""

from collections.abc import Sequence
from itertools import groupby

import click

from restaurant.importing.merging.changes import Change, Consent
from restaurant.service.menu_import import MenuImportResult


def print_changes(outcome: MenuImportResult) -> None:
    if not outcome.changes:
        click.echo("Changes: none")
    for consent, changes in outcome.group_changes().items():
        _print_section(f"{consent.heading} (consent required)" if consent else "Changes", changes)
    title = "Not taken from the file, because the menu was edited since"
    _print_section(title, outcome.overridden, "stays {old} (file: {new})")


def prompt_for_consent(
    outcome: MenuImportResult, accepted: frozenset[Consent]
) -> frozenset[Consent]:
    """Prompts for each kind of change not in `accepted`, and returns all accepted kinds."""
    return accepted | {
        consent
        for consent, changes in outcome.group_changes().items()
        if consent and consent not in accepted
        if click.confirm(f"{consent.heading} ({len(changes):,}): apply?")
    }


def print_withheld(outcome: MenuImportResult, accepted: frozenset[Consent]) -> None:
    for consent, changes in outcome.group_changes().items():
        if consent and consent not in accepted:
            click.secho(
                f"{consent.heading} ({len(changes):,}): not applied without --accept {consent}.",
                bold=True,
            )


def _print_section(title: str, changes: Sequence[Change], pattern: str = "{old} → {new}") -> None:
    if not changes:
        return
    click.secho(f"{title}:", bold=True)
    for subject, subject_changes in groupby(changes, lambda change: change.subject):
        lines = [
            f"    {change.path}{': ' if change.path else ''}{pattern.format_map(vars(change))}"
            for change in subject_changes
        ]
        click.echo("\n".join([f"  {subject}", *lines]))
