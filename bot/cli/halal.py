"""`sufra halal`: judges an ingredient, a dish or a label."""

import json

import click

from restaurant.diet.composition import analyze_text
from restaurant.diet.explanations import explain_verdicts
from restaurant.diet.halal import HalalAssurance, assess_halal
from restaurant.diet.knowledge_base import load_citations
from restaurant.diet.profile import DietaryProfile, School, Strictness


@click.command()
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option(
    "--school", type=click.Choice(School, case_sensitive=False), help="Whose view to give."
)
@click.option(
    "--strictness",
    type=click.Choice(Strictness, case_sensitive=False),
    default=Strictness.STANDARD,
    help="How to treat what is disputed.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each text.")
def command(
    words: tuple[str, ...], school: School | None, strictness: Strictness, as_json: bool
) -> None:
    """Judge TEXT, or each line of standard input, as halal, haram or doubtful."""
    profile = DietaryProfile(school=school, strictness=strictness)
    lines = click.open_file("-", encoding="utf-8-sig", errors="replace")
    for text in [" ".join(words)] if words else (line.rstrip("\r\n") for line in lines):
        assessment = assess_halal(analyze_text(text), profile, HalalAssurance())
        verdict, reasons = assessment.verdict.value, explain_verdicts(assessment.reasons, profile)
        keys = dict.fromkeys(
            key for reason in assessment.reasons for key in reason.ingredient.kind.sources
        )
        source_urls = [load_citations()[key].url for key in keys]
        if as_json:
            document = {
                "text": text,
                "verdict": verdict,
                "reasons": reasons,
                "sources": source_urls,
            }
            click.echo(json.dumps(document))
        else:
            details = [*reasons, *(f"Source: {url}" for url in source_urls)]
            click.echo("\n  ".join([f"{text}: {verdict}", *details]))
