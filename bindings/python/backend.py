"""What pip calls to build the package from the source: maturin, and the `railroad` program beside it.

`python backend.py PROGRAM [TARGET]` only puts a program that is built already, and the licences, where maturin takes
them into the next wheel.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DATA = HERE / "railroad_engine.data"
# What a build reads, and the manual.
SOURCES = "Cargo.* build.rs *.md LICENSE-* bindings docs scripts src tests/regression".split()


def stage(program: Path, target: str = "host") -> None:
    shutil.rmtree(DATA, ignore_errors=True)
    for tests in ["vectors", "tactics"]:
        shutil.copytree(ROOT / "tests/regression" / tests, DATA / "data/share/railroad" / tests)
    (DATA / "scripts").mkdir()
    shutil.copy(program, DATA / "scripts")
    script = ROOT / "scripts/release/licences.py"
    subprocess.run(
        [sys.executable, script, HERE / "licences", target, "railroad-engine", "railroad-python"], check=True
    )


def build_program() -> Path:
    command = ["cargo", "build", "--release", "--locked", "--message-format", "json-render-diagnostics"]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return Path(next(filter(None, (json.loads(message).get("executable") for message in messages))))


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    import maturin

    wheel_directory = os.path.abspath(wheel_directory)
    # A source distribution is built from its top.
    os.chdir(HERE)
    stage(build_program())
    return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    """The checkout's files in their places, under a `pyproject.toml` that leads here. Maturin's own would move them."""
    version = re.findall(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text("utf-8"), re.M)[0]
    name = f"railroad_engine-{version}"
    build_system = (HERE / "pyproject.toml").read_text("utf-8").split("\n\n")[0]
    header = (
        f"Metadata-Version: 2.1\nName: railroad-engine\nVersion: {version}\nDescription-Content-Type: text/markdown"
    )
    made = {
        "pyproject.toml": build_system.replace('["."]', '["bindings/python"]') + "\n",
        "PKG-INFO": header + "\n\n" + (HERE / "README.md").read_text("utf-8"),
    }
    files = subprocess.check_output(["git", "ls-files", *(f":(glob){each}" for each in SOURCES)], cwd=ROOT, text=True)
    with tarfile.open(Path(sdist_directory, f"{name}.tar.gz"), "w:gz") as archive:
        for file in files.splitlines():
            archive.add(ROOT / file, f"{name}/{file}", filter=without_owner)
        for file, text in made.items():
            entry = without_owner(archive.gettarinfo(HERE / "pyproject.toml", f"{name}/{file}"))
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return f"{name}.tar.gz"


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


if __name__ == "__main__":
    stage(Path(sys.argv[1]), *sys.argv[2:])
