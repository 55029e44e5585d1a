#!/usr/bin/env python3
"""Check format, layering and clang-tidy: `tools/lint.py BUILD_DIR [FOLDER...]`.

Reading Qt's headers is most of clang-tidy's work, so each folder's sources are joined into one unit;
names local to a file must therefore be unique within its folder. A pass is cached by the unit's
preprocessed content. The units are read with libc++, so what macOS would not compile fails here.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "blockwright-lint"
LAYERS = ["core", "editor", "app", "tests"]
FAMILIES = re.findall(r"apply\((\w+), Facet", (ROOT / "core/families.h").read_text(encoding="utf-8"))
# Within a layer, a folder may include only itself and those before it. The families come last.
FOLDERS = {
    "core": ["platform", "model", "search", "analysis", "design", "file", "api", "io"],
    "editor": ["picture", "render", "base", "document", "edit", "play", "design", "pack"],
}
FAMILY_FOLDERS = {"core": ["", "solver", "design", "file", "io"], "editor": ["render", "edit", "play"]}


def rank(parts: tuple[str, ...]) -> tuple[int, int] | None:
    """Where a file of core or editor stands in the order of the folders; None if its folder has no place."""
    layer, folder, inner = [*parts[:-1], "", ""][:3]
    if not folder:
        return 0, 0
    order = FAMILY_FOLDERS[layer] if folder in FAMILIES else FOLDERS[layer]
    name = inner if folder in FAMILIES else folder
    return (1 + (folder in FAMILIES), order.index(name)) if name in order else None


def sources(folders: list[str]) -> list[Path]:
    found = (path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))
    return sorted(path.relative_to(ROOT) for path in found)


def include_fault(path: Path, header: str) -> str | None:
    layer, folder = path.parts[0], path.parts[1]
    parts = header.split("/")
    if parts[0] in LAYERS and LAYERS.index(parts[0]) > LAYERS.index(layer):
        return "includes run app -> editor -> core"
    if layer != "tests" and parts[0] in LAYERS and parts[1] in FAMILIES and parts[1] != folder:
        return "only a family's own folders may include it"
    if layer in FOLDERS and parts[0] == layer:
        own, other = rank(path.parts), rank(tuple(parts))
        if own is None or other is None or other > own:
            return f"the folders of {layer} keep the order {', '.join(FOLDERS[layer])}, then the families"
    is_portable = folder == "library" or (layer == "core" and "io" not in path.parts)
    if is_portable and layer != "tests" and (header.startswith("Q") or "io" in parts or parts[0] == "editor"):
        return "the library, and all of core but its io folders, do without Qt"
    system = re.match(r"(sys/|mach/|(unistd|windows|fcntl|sched|pthread|io|\w*intrin)\.h)", header)
    if system and layer != "tests" and folder != "platform":
        return "system headers belong in core/platform"
    return None


def layering_faults(path: Path) -> list[str]:
    text = (ROOT / path).read_text(encoding="utf-8")
    headers = re.findall(r'^\s*#\s*include [<"](.+)[>"]', text, re.MULTILINE)
    faults = [f"{path}: {header}: {why}" for header in headers if (why := include_fault(path, header))]
    if path.parts[0] != "tests" and path.parts[1] not in FAMILIES:
        faults += [f"{path}: shared code names the family {name}" for name in FAMILIES if f"{name}::" in text]
    return faults


def flags_by_source(build: Path) -> dict[Path, list[str]]:
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = re.sub(r"-isystem\s+", "-isystem\0", entry["command"])
        kept = [word for word in shlex.split(words) if word.startswith(("-I", "-D", "-isystem", "-std"))]
        flags[Path(entry["file"]).resolve()] = [word.replace("\0", "") for word in kept]
    return flags


def tidy(build: Path, folder: Path, members: list[Path], flags: dict[Path, list[str]]) -> str:
    """Return clang-tidy's complaints about one folder."""
    known = [flags[ROOT / path] for path in members if ROOT / path in flags] or [next(iter(flags.values()))]
    options = ["-fPIC", *dict.fromkeys(flag for some in known for flag in some)]
    unit = build / "lint" / ("_".join(folder.parts) + ".cpp")
    # A folder may hold many programs; each gets its own name for its entry point.
    unit.write_text("".join(f'#define main main{n}\n#define LLVMFuzzerTestOneInput LLVMFuzzer{n}\n#include "{path}"\n'
                            "#undef main\n#undef LLVMFuzzerTestOneInput\n" for n, path in enumerate(members)))
    expanded = subprocess.run(["c++", "-E", "-P", "-C", *options, unit], capture_output=True)
    content = expanded.stdout.replace(bytes(ROOT), b"") + (ROOT / ".clang-tidy").read_bytes()
    passed = CACHE / hashlib.sha256(content + Path(__file__).read_bytes()).hexdigest()
    if expanded.returncode == 0 and passed.exists():
        return ""
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                           f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(LAYERS)})/", unit, "--", *options,
                           "-stdlib=libc++"], capture_output=True, text=True)
    if done.returncode != 0:
        return done.stdout or done.stderr
    passed.touch()
    return ""


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    paths = sources(sys.argv[2:] or LAYERS)
    faults = [fault for path in paths for fault in layering_faults(path)]
    if subprocess.run(["clang-format-19", "--dry-run", "-Werror", *paths], cwd=ROOT).returncode != 0:
        faults.append("Run ./dev format.")

    folders: dict[Path, list[Path]] = defaultdict(list)
    for path in paths:
        if path.suffix == ".cpp":
            folders[path.parent].append(path)
    flags = flags_by_source(build)
    CACHE.mkdir(parents=True, exist_ok=True)
    (build / "lint").mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults += filter(None, pool.map(lambda folder: tidy(build, folder, folders[folder], flags), folders))
    print(*faults, f"lint: {len(paths)} files, {len(faults)} complaints", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
