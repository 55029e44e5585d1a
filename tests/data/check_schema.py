"""Check that the schema takes every bundled level and each sample of version 1, and refuses mistakes."""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
MISTAKES = [
    ('"version": 1', '"version": 2'),
    ('"pieces"', '"peices"'),
    ('"goal"', '"Goal"'),
    ('"at": [0, 0]', '"at": [0.5, 0]'),
    ('"at": [0, 0]', '"at": [0]'),
    ('"#-##"', '"#E##"'),
    ('"soft"', '"gentle"'),
    ('"path": "RR"', '"roll": "R"'),
    ('"start": [[1, 0]]', '"start": [[1, 0], [1, 1], [1, 2]]'),
    ('{"unique": true}', "{}"),
    ('"x-weight"', '"weight"'),
]


def main() -> int:
    schema = json.loads((ROOT / "resources/schema/blockwright-1.schema.json").read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    bundled = sorted((ROOT / "resources/levels").rglob("*.json"))
    faults = [] if bundled else ["no bundled levels were found"]
    for path in bundled + sorted((ROOT / "tests/data/version-1").glob("*.json")):
        errors = validator.iter_errors(json.loads(path.read_text(encoding="utf-8")))
        faults += [f"{path.name}: {list(error.absolute_path)}: {error.message[:200]}" for error in errors]

    sample = (ROOT / "tests/data/version-1/every-key.json").read_text(encoding="utf-8")
    for right, wrong in MISTAKES:
        if validator.is_valid(json.loads(sample.replace(right, wrong, 1))):
            faults.append(f"the schema takes {wrong} for {right}")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
