"""Run each blockwright-cli command that the docs show: `run_doc_examples.py PATH_OF_BLOCKWRIGHT_CLI`.

A command is a `$ ` line in a `console` block, and runs in a scratch copy of the top folder, one copy for
each page. It must exit with 0, or with what a following `$ echo $?` shows. Output that is shown is compared
where the command line promises it: that of --json, --judge and convert. A last line of `...` cuts it short.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
UNPROMISED = {"moves", "seconds", "reason"}


def examples(page: Path) -> Iterator[tuple[str, list[str], int]]:
    """Yield (command, the lines shown, exit code)."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL):
        steps = [step.splitlines() for step in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]]
        for (command, *shown), following in zip(steps, [*steps[1:], [""]]):
            if "blockwright-cli " in command:
                yield command, shown, int(following[1]) if following[0] == "echo $?" else 0


def promised(command: str, lines: list[str]) -> list:
    if "--json" in command:
        hidden = UNPROMISED | ({"states"} if " solve " in command else set())
        return [{key: value for key, value in json.loads(line).items() if key not in hidden} for line in lines]
    return lines if "--judge" in command or " convert " in command else []


def fault(command: str, shown: list[str], code: int, folder: Path) -> str | None:
    path = f"{folder / 'build/release/bin'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(command, shell=True, cwd=folder, env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode != code:
        return f"exit {done.returncode}, not {code}: {done.stderr}"
    printed = done.stdout.splitlines()
    if shown[-1:] == ["..."]:
        shown, printed = shown[:-1], printed[:len(shown) - 1]
    if shown and printed and promised(command, shown) != promised(command, printed):
        return "printed\n" + "\n".join(printed)
    return "printed nothing" if shown and not printed and not done.stderr else None


def main() -> int:
    count, faults = 0, []
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            for part in ("docs", "resources", "tests/data"):
                shutil.copytree(ROOT / part, folder / part)
            (folder / "build/release/bin").mkdir(parents=True)
            (folder / "build/release/bin/blockwright-cli").symlink_to(Path(sys.argv[1]).resolve())
            for command, shown, code in examples(page):
                count += 1
                if why := fault(command, shown, code, folder):
                    faults.append(f"{page.name}: {command}: {why}")
    print(*faults, f"{count} commands, {len(faults)} wrong", sep="\n")
    return 1 if faults or count == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
