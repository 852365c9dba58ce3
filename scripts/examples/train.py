#!/usr/bin/env python3
"""Trains a small network with PyTorch, and enters it in a match against level 2. On two cores that takes a minute.

The network plays a batch of games against the bot, and in each position learns the bot's own policy. It starts from
random weights, and plays without any search.

    pip install torch railroad_engine-*.whl
    python3 train.py              trains, writes network.pt, and plays the match
    python3 train.py serve        is the engine, for matches of your own
"""

import shlex
import subprocess
import sys

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from railroad_engine import Bot, Game, serve
from railroad_engine.learning import Batch, Encoding, even_openings

FILE = "network.pt"
GAMES = 128
STEPS = 600
CHANNELS = 48
ENCODING = Encoding()


class Network(nn.Module):  # type: ignore[misc]
    """A score for each action. As in the encoding, each way to lay a tile is a plane, and the pass comes last."""

    def __init__(self) -> None:
        super().__init__()
        planes, height, width = ENCODING.shape
        self.entry = nn.Conv2d(planes, CHANNELS, 1)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.BatchNorm2d(CHANNELS), nn.ReLU(), nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1))
            for _ in range(4)
        )
        self.head = nn.Conv2d(CHANNELS, ENCODING.action_count // (height * width), 1)

    def forward(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> torch.Tensor:
        # Only the lead goes beyond 1, and its size matters little to the next move.
        cells = self.entry(torch.from_numpy(observations).clamp(max=1).float())
        for block in self.blocks:
            cells = cells + block(cells)
        scores = nn.functional.pad(self.head(cells.relu()).flatten(1), (0, 1))
        return scores.masked_fill(~torch.from_numpy(masks), -1e9)


def train() -> None:
    torch.manual_seed(1)
    network, teacher = Network(), Bot()
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=0.01, total_steps=STEPS)
    batch = Batch(GAMES, seed=1, starts=even_openings(1000, seed=1), opponent=Bot(level=2))
    # Games that all began together would all teach the same phase at once.
    for _ in range(100):
        observations, masks, _, _ = batch.step(batch.random_actions())
    results: list[float] = []
    for step in range(1, STEPS + 1):
        targets = ENCODING.raw_evaluations(teacher, map(batch.game, range(GAMES))).policies
        scores = network(observations, masks)
        loss = nn.functional.cross_entropy(scores, torch.from_numpy(targets))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()

        observations, masks, rewards, ended = batch.step(scores.argmax(1).numpy())
        results.extend(rewards[ended])
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.2f}, score {(np.mean(results) + 1) / 2:.0%}", flush=True)
            results.clear()
    torch.save(network.state_dict(), FILE)


def play() -> None:
    torch.set_num_threads(1)
    network = Network().eval().requires_grad_(False)
    network.load_state_dict(torch.load(FILE))

    def choose(game: Game) -> str:
        scores = network(ENCODING.observation(game)[None], ENCODING.mask(game)[None])
        return ENCODING.move(int(scores.argmax()))

    serve(choose, name="network")


if __name__ == "__main__":
    if sys.argv[1:] == ["serve"]:
        play()
    else:
        train()
        engine = shlex.join([sys.executable, __file__, "serve"])
        match = ["match", "-e", engine, "--name", "network", "-e", "railroad --level 2", "--games", "200"]
        subprocess.run(["railroad", *match], check=True)
