"""The pictures of projects/top-down: a ranger holds an outpost on a moon full of bugs."""

from ..font import Font
from ..sheet import Art
from . import backdrops, creatures, effects, interface, props, tiles


def draw() -> Art:
    return {
        "ranger": creatures.ranger(),
        "skitter": creatures.sheet_of(creatures.skitter, 0.06),
        "watcher": creatures.watcher_sheet(),
        "brute": creatures.sheet_of(creatures.brute, 0.12),
        "queen": creatures.sheet_of(creatures.queen, 0.13),
        "tiles": tiles.draw(),
        "props": props.draw(),
        "effects": effects.draw(),
        "interface": interface.draw(),
        "logo": interface.logo(),
        "font": Font(),
        **backdrops.draw(),
    }
