"""The two programs that are compared, as run.sh names them."""

import os
import subprocess
from pathlib import Path

OLD = os.environ["OLD_RAILROAD"]
NEW = os.environ["RAILROAD"]


def run(program: str, *arguments: str, folder: Path | None = None, commands: str = "") -> str:
    """What a call prints. It must succeed."""
    done = subprocess.run([program, *arguments], cwd=folder, input=commands, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{program} {arguments} ended with {done.returncode}: {done.stderr}")
    return done.stdout


class Engine:
    def __init__(self, program: str, *flags: str, folder: Path | None = None) -> None:
        self.process = subprocess.Popen(
            [program, *flags], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, command: str, last_line: str = "\n") -> str:
        """All that comes back before the last line."""
        assert self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while (line := self.process.stdout.readline()) != last_line:
            if not line:
                raise AssertionError(f"the engine ended at {command!r}")
            reply += line
        return reply

    def close(self) -> None:
        self.process.communicate()
