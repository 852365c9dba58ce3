#!/usr/bin/env python3
"""Puts our two licences into a folder, and NOTICES.txt with those of all that is linked into these crates.

Usage: scripts/release/licences.py FOLDER TARGET CRATE...
TARGET is one of the release, or `host` for a build that uses the system's own C library.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")
# What cargo.sh links in statically, with the files in which Debian keeps its terms.
C_LIBRARIES = {
    "linux": ("The GNU C Library", ["doc/libc6/copyright", "common-licenses/LGPL-2.1"]),
    "windows": ("The runtime of MinGW-w64", ["doc/mingw-w64-common/copyright"]),
}


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--quiet", "--locked"], cwd=ROOT, encoding="utf-8")


def notices(target: str, crates: list[str]) -> Iterator[tuple[str, str]]:
    """Each part's name, with one of its texts."""
    chosen = [f"--package={crate}" for crate in crates] + ([] if target == "host" else [f"--target={target}"])
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *chosen)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            name = f"{package['name']} {package['version']} ({package['license']})"
            files = sorted(Path(package["manifest_path"]).parent.iterdir())
            files = [file for file in files if file.is_file() and file.name.lower().startswith(NOTICE_NAMES)]
            texts = [file.read_text("utf-8", "replace") for file in files]
            yield from ((name, text) for text in texts or ["Its package names its licence, and has no notice."])
    yield "Rust's standard library", "Copyright the Rust Project Contributors, under the terms of LICENSE-APACHE."
    if "railroad-js" in crates:
        yield "fflate (MIT)", (ROOT / "tests/node_modules/fflate/LICENSE").read_text("utf-8")
    for system, (name, paths) in C_LIBRARIES.items():
        if system in target:
            yield from ((name, Path("/usr/share", path).read_text("utf-8")) for path in paths)


def main(folder: str, target: str, *crates: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, folder)
    owners: dict[str, list[str]] = {}
    for name, text in notices(target, list(crates)):
        owners.setdefault(text.strip(), []).append(name)
    sections = ("\n".join(["=" * 80, *names, "", text, ""]) for text, names in owners.items())
    Path(folder, "NOTICES.txt").write_text("This contains the following software.\n\n" + "\n".join(sections), "utf-8")


main(*sys.argv[1:])
