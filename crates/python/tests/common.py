"""The examples, and the command that the package must agree with. Everyone named in these tests is invented."""

import io
import json
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
SEATS = PROJECT / "examples" / "seats"
LINEUP = PROJECT / "examples" / "lineup"
ATTACK = PROJECT / "examples" / "attack"
JUDGE = PROJECT / "examples" / "judge"


def command(*words):
    run = subprocess.run([PROJECT / "target/debug/bestplan", *map(str, words)], capture_output=True, check=False)
    assert run.returncode in (0, 1), run.stderr.decode()
    return run.stdout.decode()


def command_plan(*words):
    return json.loads(command(*words, "--json"))


def hall(rows, columns):
    return io.StringIO(("." * columns + "\n") * rows)


def outcome(plan):
    """A plan without the record of its files."""
    return {key: value for key, value in plan.to_dict().items() if key not in ("inputs", "warnings")}
