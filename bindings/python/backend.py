"""What pip calls to build the package from the source: maturin, and the `railroad` program beside it.

`python backend.py PROGRAM [TARGET]` only puts a program that is built already, and the licences, where maturin takes
them into the next wheel.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DATA = HERE / "railroad_engine.data"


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

    stage(build_program())
    return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))


if __name__ == "__main__":
    stage(Path(sys.argv[1]), *sys.argv[2:])
