"""The pictures of projects/workshop."""

from ..font import Font
from ..sheet import Art
from . import furniture, jelly, machines, menus, pieces, room


def draw() -> Art:
    return {"room": room.room(), "lamplight": room.lamplight(), "furniture": furniture.sheet(),
            "pieces": pieces.sheet(), "machines": machines.sheet(), "menus": menus.sheet(),
            "jelly": jelly.sheet(), "logo": menus.logo(), "pixel": Font()}
