from restaurant.diet.halal_evidence import HalalEvidence
from restaurant.importing.halal_evidence import update_evidence


def test_halal_evidence_reads_negations():
    cells = {"stunned": "Not stunned", "pork_on_premises": "pork-free", "shared_fryers": "N/A"}
    assert update_evidence(HalalEvidence(), cells) == HalalEvidence(
        stunned=False, pork_on_premises=False
    )
