import json

from click.testing import CliRunner

from bot.cli.main import main


def run_halal(*arguments, stdin=None):
    result = CliRunner().invoke(main, ["halal", *arguments], input=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_verdict_includes_its_reason_and_source():
    verdict, reason, source = run_halal("sugar,", "E904").splitlines()
    assert verdict == "sugar, E904: doubtful"
    assert "E904 (shellac)" in reason
    assert "Source: https://" in source


def test_each_line_of_a_windows_file_gets_one_answer():
    output = run_halal("--json", stdin="\ufefflentils\r\n\r\njamón\r\n".encode())
    answers = [json.loads(line) for line in output.splitlines()]
    assert [(answer["text"], answer["verdict"]) for answer in answers] == [
        ("lentils", "halal"),
        ("", "doubtful"),
        ("jamón", "haram"),
    ]
    assert all(answer["reasons"] for answer in answers)


def test_a_school_can_be_chosen():
    assert run_halal("octopus", "--school", "shafii").startswith("octopus: halal")
