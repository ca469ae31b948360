"""The Windows export: what its .exe holds, and how it behaves under Wine."""

import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from exporting import Game, export
from harness import EditorTest, Rect, main, make_project, png, read_json, sparkwire, wait_until
from harness.waiting import PATIENCE
from wine import Wine, windows_path

NAME = "Höhle: 洞窟 & <run>"
RED, GREEN, BACKGROUND = "#ff0000", "#00ff00", "#203040"
ORANGE, VIOLET, CLEAR = "#ff8000ff", "#8000ffff", "#00000000"
SYSTEM_LIBRARIES = {f"{name}.dll" for name in """advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32
    setupapi shell32 user32 version winmm""".split()}

WALK = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "count"}},
    "count": {"type": "set_variable", "in": {"name": "starts", "value": {"expr": "starts + 1"}},
              "next": {"then": "greet"}},
    "greet": {"type": "log", "in": {"value": {"expr": '"grüß " + starts'}}},
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "dx": {"type": "expression", "in": {"text": "held * 7", "held": {"from": "right.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True}},
    "leave": {"type": "on_action", "in": {"action": "jump"}, "next": {"pressed": "quit"}},
    "quit": {"type": "quit"},
}}


def icon_pixel(x: int, y: int) -> str:
    """Of 16 by 16, and different when flipped either way."""
    return CLEAR if x < 2 and y < 3 else VIOLET if (x + y) % 5 == 0 and y > 9 else ORANGE


def block(color: str, x: int, *more: Any) -> Any:
    return {"type": "sprite", "color": color, "width": 32, "height": 32, "x": x, "y": 300,
            "children": [{"type": "collider"}, *more]}


def read_exe(program: Path) -> Any:
    return json.loads(subprocess.check_output([Path(__file__).with_name("read_exe.py"), program]))


def wait_for_console(wine: Wine, *command: str | Path, expected: str) -> None:
    """Starts the command from cmd, whose console Wine shows on a terminal."""
    terminal, programs_end = os.openpty()
    shown = bytearray()

    def has_appeared() -> bool:
        while select.select([terminal], [], [], 0)[0]:
            shown.extend(os.read(terminal, 4096))
        return expected.encode() in shown

    try:
        wine.start("cmd", "/c", *command, stdin=programs_end, stdout=programs_end,
                   stderr=programs_end)
        wait_until(has_appeared, lambda: f"{expected!r} in {bytes(shown)!r}")
    finally:
        os.close(programs_end)
        os.close(terminal)


class WindowsTest(EditorTest):
    def game(self, folder: str, **settings: Any) -> Game:
        self.source = self.project(
            [block(RED, 100, {"type": "behavior", "graph": "walk.graph.json"}), block(GREEN, 400)],
            {"walk.graph.json": WALK, "icon.png": png(16, 16, icon_pixel)},
            **{"name": NAME, "icon": "icon.png", "background": BACKGROUND, **settings},
            variables={"starts": {"type": "number", "value": 0, "saved": True}},
        )
        return export(self.source, "windows", self.folder / folder)

    def wine(self) -> Wine:
        wine = Wine()
        self.addCleanup(wine.close)
        return wine

    def test_the_exe_holds_the_games_name_version_and_icon(self) -> None:
        game = self.game("out", name=NAME + " 🔥", version="v1.20.3-beta 2")
        self.assertEqual(game.start.name, "Höhle_ 洞窟 & _run_ 🔥.exe")
        self.assertEqual([*game.folder.rglob("*.dll")], [])
        found = read_exe(game.start)
        self.assertEqual((found["warnings"], found["has_right_checksum"]), ([], True))
        self.assertEqual(found["subsystem"], "IMAGE_SUBSYSTEM_WINDOWS_GUI")
        self.assertEqual(found["stack"], 8 << 20)
        self.assertLessEqual(set(found["libraries"]), SYSTEM_LIBRARIES)
        self.assertEqual(found["version"], [1, 20, 3, 0])
        self.assertEqual(found["texts"], {
            "FileDescription": NAME + " 🔥", "ProductName": NAME + " 🔥",
            "FileVersion": "v1.20.3-beta 2", "ProductVersion": "v1.20.3-beta 2",
            "OriginalFilename": game.start.name,
        })
        awareness = ElementTree.fromstring(found["manifest"]).findtext(".//{*}dpiAwareness")
        self.assertEqual(awareness, "permonitorv2,permonitor")
        for side in (16, 32, 48, 64, 96, 256):
            enlarged = [icon_pixel(x * 16 // side, y * 16 // side)
                        for y in range(side) for x in range(side)]
            self.assertTrue(found["icons"][str(side)] == enlarged, f"the icon of {side} px")
        for side, pixels in found["icons"].items():
            self.assertEqual(len(pixels), int(side) ** 2)

        plain = make_project(self.folder / "plain", name="Con")
        game = export(plain, "windows", self.folder / "plain out")
        self.assertEqual(game.start.name, "Con_.exe")
        found = read_exe(game.start)
        self.assertEqual(found["texts"]["ProductName"], "Con")
        self.assertGreater(len(set(found["icons"]["32"])), 2)

    def test_it_draws_takes_keys_and_saves(self) -> None:
        wine, game = self.wine(), self.game("Spiele für 你")
        desktop = wine.desktop

        def shows_hero_at(x: int) -> bool:
            screen = desktop.capture()
            frame = screen.bounds(BACKGROUND, tolerance=0)
            return frame is not None and screen.bounds(RED) == Rect(
                frame.x + x - 16, frame.y + 284, 32, 32)

        def picture_width() -> int:
            frame = desktop.capture().bounds(BACKGROUND, tolerance=0)
            return frame.width if frame else 0

        def start(*options: str, **streams: Any) -> "subprocess.Popen[bytes]":
            wait_until(lambda: picture_width() == 0, "an empty desktop")
            program = wine.start(game.start, *options, **streams)
            wait_until(lambda: shows_hero_at(100), "the hero")
            return program

        def quit_game(program: "subprocess.Popen[bytes]") -> Any:
            desktop.xdotool("key", "space")
            output, _ = program.communicate(timeout=PATIENCE)
            self.assertEqual(program.returncode, 0)
            return [json.loads(line) for line in (output or b"").splitlines()]

        # Past the 260 characters at which Windows' plain paths end.
        replay = self.folder / ("Läufe " * 30 + "1") / ("記録" * 30) / "run.replay.json"
        replay.parent.mkdir(parents=True)
        program = start("--record", windows_path(replay), stdout=subprocess.PIPE)
        self.assertEqual(desktop.xdotool("getactivewindow", "getwindowname"), NAME)
        wait_until(lambda: desktop.capture().count(ORANGE) > 100, "the icon in the title bar")
        desktop.xdotool("keydown", "Right")
        wait_until(lambda: shows_hero_at(368), "the hero to stop flush at the wall")
        desktop.xdotool("keyup", "Right", "key", "F11")
        wait_until(lambda: picture_width() == 1280, "the full screen")
        desktop.xdotool("key", "alt+Return")
        wait_until(lambda: picture_width() == 960, "the window")
        greeting, summary = quit_game(program)
        self.assertEqual(greeting["log"], "grüß 1")
        on_linux = sparkwire("simulate", self.source, "--replay", replay).stdout
        on_windows = wine.run(game.start, "--simulate", "--replay", windows_path(replay)).stdout
        for output in (on_linux, on_windows.decode()):
            self.assertEqual(json.loads(output.splitlines()[-1])["hash"], summary["hash"])

        (save,) = wine.app_data.glob("sparkwire/games/*/*")
        self.assertEqual((save.name, read_json(save)["variables"]), ("save.json", {"starts": 1}))
        first_save = self.folder / "first save"
        os.link(save, first_save)
        quit_game(start(stdout=subprocess.DEVNULL))
        self.assertEqual(read_json(save)["variables"], {"starts": 2})
        self.assertEqual(read_json(first_save)["variables"], {"starts": 1}, "written in place")

        save.write_text("{", encoding="utf-8")
        self.assertEqual(quit_game(start(stdout=subprocess.PIPE))[0]["log"], "grüß 1")
        self.assertEqual(sorted(os.listdir(save.parent)), ["save.json", "save.json.damaged-1"])

    def test_it_prints_reaches_the_limits_and_says_what_is_wrong(self) -> None:
        wine, game = self.wine(), self.game("out", name="Höhle", version="1.2")
        self.assertEqual(wine.run(game.start, "--version").stdout.decode().split("\n")[1:],
                         ["Höhle 1.2", ""])
        helped = wine.run(game.start, "--help")
        self.assertEqual(helped.returncode, 0)
        self.assertTrue(helped.stdout.startswith("Usage: Höhle.exe [".encode()), helped.stdout)
        self.assertNotIn(b"\r", helped.stdout)
        wrong = wine.run(game.start, "--步")
        self.assertEqual((wrong.returncode, wrong.stderr.decode()),
                         (2, "sparkwire: there is no option --步 (see --help)\n"))
        path = windows_path(game.start)
        wait_for_console(wine, path, "--simulate", "--steps", "1", expected="grüß")
        wait_for_console(wine, path, "--größe", expected="--größe")

        formula = "abs(" * 200 + "3" + ")" * 200
        nested: Any = {"type": "behavior", "graph": "deep.graph.json"}
        for _ in range(99):
            nested = {"type": "group", "children": [nested]}
        deep = make_project(self.folder / "deep", [nested], {"deep.graph.json": {"nodes": {
            "start": {"type": "on_start", "next": {"then": "say"}},
            "say": {"type": "log", "in": {"value": {"expr": formula}}},
        }}})
        done = wine.run(export(deep, "windows", self.folder / "deep out").start,
                        "--simulate", "--steps", "1", "--state")
        self.assertEqual((done.returncode, json.loads(done.stdout.splitlines()[0])["log"]), (0, 3))

        (game.folder / "game.swpack").unlink()
        alone = wine.run(game.start)
        self.assertEqual(alone.returncode, 1)
        self.assertIn(b"game.swpack: the game's data is missing", alone.stderr)
        unheard = wine.start(game.start, stdout=subprocess.DEVNULL)
        box = wine.desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "hle$")
        wine.desktop.xdotool("windowactivate", "--sync", box, "key", "Return")
        self.assertEqual(unheard.wait(PATIENCE), 1)


if __name__ == "__main__":
    main()
