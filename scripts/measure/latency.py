"""Measures how closely the engine keeps a move time, and how soon a search stops.

Usage: python3 scripts/measure/latency.py RAILROAD
"""

import subprocess
import sys
import time


class Engine:
    def __init__(self, *flags: str) -> None:
        self.process = subprocess.Popen([sys.argv[1], *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("name")

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def read_reply(self) -> str:
        assert self.process.stdout
        return "".join(iter(self.process.stdout.readline, "\n"))

    def ask(self, command: str, replies: int = 1) -> float:
        """The milliseconds until that many replies have come."""
        started = time.perf_counter()
        self.send(command)
        for _ in range(replies):
            self.read_reply()
        return 1000 * (time.perf_counter() - started)

    def close(self) -> None:
        self.process.communicate()


def main() -> None:
    for movetime, games in ((10, 10), (100, 2)):
        times = []
        for _ in range(games):
            engine = Engine("--movetime", str(movetime))
            times += [engine.ask("genmove") for _ in range(50)]
            engine.close()
        print(f"--movetime {movetime}: the longest of {len(times)} moves took {max(times):.1f} ms")
    # With little memory, stops also fall into the pruning of the tree.
    engine, times = Engine("--memory", "2"), []
    for _ in range(100):
        engine.send("analyze")
        time.sleep(0.05)
        times.append(engine.ask("name", replies=2))
    engine.close()
    print(f"the slowest of {len(times)} stops took {max(times):.1f} ms")


if __name__ == "__main__":
    main()
