"""Chance that repeats, although the screen never quite does."""

import hashlib
import math
import random
from collections import Counter
from typing import Mapping, TypeVar

T = TypeVar("T")


class Dice(random.Random):
    """Each action draws from a seed of its own, and each option gets its lot from its name. So one
    widget more or less changes a choice only if it is the one chosen, and no later draw."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._seed = seed
        self._tries: Counter[str] = Counter()

    def begin_action(self, number: int) -> None:
        self.seed(f"{self._seed} {number}")

    def chance(self, share: float) -> bool:
        return self.random() < share

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def fresh(self, options: Mapping[str, T], keenness: float = 2) -> T:
        """Prefers the names that it has given least, and the more so the keener it is."""
        salt = self.randbytes(8)

        def lot(name: str) -> float:
            digest = hashlib.blake2b(name.encode(), digest_size=6, key=salt).digest()
            share = (int.from_bytes(digest, "big") + 1) / 2**48
            return -math.log(share) * math.pow(1 + self._tries[name], keenness)

        name = min(options, key=lot)
        self._tries[name] += 1
        return options[name]
