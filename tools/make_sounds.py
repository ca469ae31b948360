#!/usr/bin/env python3
"""Makes the example projects' sounds and music. The music needs oggenc, from vorbis-tools."""

import argparse
import importlib
from pathlib import Path

from sounds import files

PROJECTS = Path(__file__).resolve().parent.parent / "projects"
GAMES = ("platformer", "top-down", "workshop")


def make(game: str, with_music: bool) -> None:
    recipes = importlib.import_module(f"sounds.{game.replace('-', '_')}")
    folder = PROJECTS / game / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, effect in recipes.effects().items():
        (folder / f"{name}.wav").write_bytes(files.effect_file(effect))
    for name, compose in recipes.music().items() if with_music else ():
        score = compose()
        (folder / f"{name}.ogg").write_bytes(files.music_file(score.mixed(), not score.loops))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this project's")
    parser.add_argument("--no-music", action="store_true", help="only the effects, which is quick")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else GAMES:
        make(game, not arguments.no_music)


if __name__ == "__main__":
    main()
