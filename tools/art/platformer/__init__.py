"""The pictures of projects/platformer."""

from ..font import Font
from ..picture import glow
from ..sheet import Art
from . import backdrops, creatures, hero, interface, props, scenery, tiles


def draw() -> Art:
    return {
        "fox": hero.fox(), "beetle": creatures.beetle(), "bat": creatures.bat(),
        "frog": creatures.frog(), "coin": props.coin(), "props": props.props(),
        "specks": props.specks(), "glow": glow(32), "logo": interface.title(),
        "interface": interface.interface(), "letters": Font(),
        "meadow/tiles": tiles.meadow(), "cave/tiles": tiles.cave(), "ruins/tiles": tiles.ruins(),
        "meadow/scenery": scenery.meadow(), "cave/scenery": scenery.cave(),
        "ruins/scenery": scenery.ruins(), **backdrops.meadow(), **backdrops.cave(),
        **backdrops.ruins(),
    }
