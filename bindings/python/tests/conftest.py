import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def checkout():
    return Path(__file__).resolve().parents[3]


@pytest.fixture
def program():
    """The replies of the `railroad` that the wheel has put on the path."""

    def replies(flags, commands):
        script = "".join(f"{command}\n" for command in commands)
        done = subprocess.run(["railroad", *flags.split()], input=script, capture_output=True, text=True, check=True)
        return [reply[2:] for reply in done.stdout.split("\n\n")[:-1]]

    return replies
