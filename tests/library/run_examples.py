"""Install the library, and run the C, Python and C# examples of the manual against that: `run_examples.py BUILD_FOLDER`."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/in-your-game.md").read_text(encoding="utf-8")


def example(language: str) -> str:
    return re.search(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[1]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        prefix = folder / "installed"

        def run(command: str) -> str:
            return subprocess.run(command, shell=True, cwd=folder, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout

        subprocess.run(["cmake", "--install", Path(sys.argv[1], "app/library"), "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
        library = next(prefix.rglob("libblockwright.so"))
        environment = {**os.environ, "LD_LIBRARY_PATH": str(library.parent), "PKG_CONFIG_PATH": str(library.parent / "pkgconfig")}
        names = [line.split()[-1] for line in run(f"nm -D --defined-only {library}").splitlines()]
        assert len(names) == 9 and all(name.startswith("blockwright_") for name in names), names
        assert "Qt" not in run(f"ldd {library}")

        pack = json.loads((ROOT / "tests/data/version-1/two.json").read_text(encoding="utf-8"))
        (folder / "levels.json").write_text(json.dumps(pack), encoding="utf-8")
        for name, language in [("hint.c", "c"), ("hint.py", "python"), ("Hint.cs", "csharp"), ("CMakeLists.txt", "cmake")]:
            (folder / name).write_text(example(language), encoding="utf-8")
        assert '"moves": [{"roll": "R"}]' in run("cc -std=c99 -Wall -Werror hint.c $(pkg-config --cflags --libs blockwright) && ./a.out")
        assert '"moves": [{"roll": "R"}]' in run(f"cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH={prefix} && cmake --build build && build/hint")
        assert run(f"{sys.executable} hint.py") == "{'piece': 'A', 'path': 'RD'}\n"

        shutil.copy(Path(__file__).with_name("Checks.cs"), folder)
        binding = next(prefix.rglob("Blockwright.cs"))
        for program, printed in [("Hint", "A RD\n"), ("Checks", "All hold.\n")]:
            assert run(f"mcs -warnaserror -r:System.Runtime.Serialization {program}.cs {binding} && mono {program}.exe") == printed, program


if __name__ == "__main__":
    main()
