#!/usr/bin/env python3
"""Fail if a text of the sources is not translated: `check_translations.py CATALOGUE LUPDATE_COMMAND...`."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[\dn]", text))


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            text = "" if translation is None else "".join(translation.itertext()).strip()
            if translation is None or translation.get("type") == "unfinished" or not text:
                yield f"{context.findtext('name')}: not translated: {source!r}"
            elif placeholders(text) != placeholders(source):
                yield f"{context.findtext('name')}: other placeholders than in {source!r}"


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        current = Path(shutil.copy(sys.argv[1], folder))
        done = subprocess.run([*sys.argv[2:], current], check=True, capture_output=True, text=True)
        # lupdate only warns of a tr() whose context it cannot tell, and that text would stay English.
        faults = [*done.stderr.splitlines(), *faults_in(current)]
    for fault in faults:
        print(fault)
    if faults:
        print("Run ./dev translate, then fill in the new texts.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
