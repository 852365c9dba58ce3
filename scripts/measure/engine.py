"""An engine's process, for the scripts in this folder."""

import shlex
import subprocess


class Refusal(Exception):
    pass


class Engine:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = "".join(iter(self.process.stdout.readline, "\n")).strip()
        if not reply.startswith("="):
            raise Refusal(f"{command}: {reply}")
        return reply[1:].strip()

    def quit(self) -> None:
        self.process.communicate("quit\n")
