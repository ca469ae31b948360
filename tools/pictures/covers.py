"""The covers of the example games, which the welcome page and the README show."""

from pathlib import Path

from harness import Rect, make_project, sparkwire

from .album import ROOT


def game_picture(scratch: Path, game: str, replay: str, step: int, out: Path,
                 area: Rect, zoom: int) -> None:
    """Saves `area` of the game's screen, enlarged, at that step of one of its replays."""
    project = ROOT / "projects" / game
    sprite = {"type": "sprite", "picture": "shot.png", "pivot_x": 0, "pivot_y": 0,
              "x": -area.x * zoom, "y": -area.y * zoom, "scale_x": zoom, "scale_y": zoom}
    frame = make_project(scratch / game, [sprite], width=area.width * zoom,
                         height=area.height * zoom)
    sparkwire("render", project, "--replay", project / f"tests/{replay}.replay.json",
              "--steps", str(step), "--out", frame / "shot.png").check_returncode()
    sparkwire("render", frame, "--out", out).check_returncode()


def platformer(scratch: Path) -> None:
    game_picture(scratch, "platformer", "meadow", 352, ROOT / "projects/platformer/cover.png",
                 Rect(96, 42, 240, 135), 2)


def top_down(scratch: Path) -> None:
    game_picture(scratch, "top-down", "victory", 7078, ROOT / "projects/top-down/cover.png",
                 Rect(186, 96, 240, 135), 2)


def workshop(scratch: Path) -> None:
    game_picture(scratch, "workshop", "all_levels", 2490, ROOT / "projects/workshop/cover.png",
                 Rect(0, 0, 480, 270), 1)


TAKES = [platformer, top_down, workshop]
