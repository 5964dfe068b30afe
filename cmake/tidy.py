"""Runs clang-tidy on every unit of a build folder, passing over those that were clean with the same contents."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CLEAN_UNITS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "coregulon-tidy"


def fingerprint(entry: dict[str, str]) -> str:
    """Covers the checks, the flags and each of our files that the unit includes, wherever the tree is checked out."""
    flags = shlex.split(entry["command"])[1:]
    del flags[flags.index("-o") : flags.index("-o") + 2]
    rule = subprocess.run(["c++", *flags, "-MM"], cwd=entry["directory"], check=True, capture_output=True, text=True)
    files = [Path(entry["directory"], name) for name in shlex.split(rule.stdout.replace("\\\n", " "))[1:]]
    version = subprocess.run([TIDY, "--version"], check=True, capture_output=True, text=True).stdout
    text = "\n".join([version, *flags, *(file.read_text() for file in [ROOT / ".clang-tidy", *files])])
    return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()


def is_clean(entry: dict[str, str], build: Path) -> bool:
    mark = CLEAN_UNITS / fingerprint(entry)
    if mark.exists():
        return True
    command = [TIDY, "--quiet", "-p", str(build), f"--config-file={ROOT / '.clang-tidy'}", entry["file"]]
    run = subprocess.run(command, check=False, capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout, run.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1])
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in entries if not entry["file"].endswith("mocs_compilation.cpp")]
    CLEAN_UNITS.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(pool.map(lambda entry: is_clean(entry, build), entries))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} units are clean")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
