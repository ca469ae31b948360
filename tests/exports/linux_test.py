"""The Linux game, on machines that have next to nothing."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from bare_root import BARE_ROOT, in_bare_root
from exporting import EXAMPLES, KITS, Game, export
from harness import EditorTest, Rect, main, png, read_json, wait_until
from harness.desktop import Desktop
from harness.paths import BUILD
from harness.waiting import PATIENCE

RED, GREEN, BLUE, BACKGROUND = "#ff0000", "#00ff00", "#0000ff", "#203040"
GLIBC = {"libc.so.6", "libm.so.6", "ld-linux-x86-64.so.2"}
SCREENSHOTS = BUILD / "export-screenshots"
BEEP = min(EXAMPLES[0].glob("sounds/*.wav"))

WALK = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "beep"}},
    "beep": {"type": "play_sound", "in": {"file": "beep.wav"}, "next": {"then": "greet"}},
    "greet": {"type": "log", "in": {"value": "hello"}},
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "dx": {"type": "expression", "in": {"text": "held * 7", "held": {"from": "right.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True}},
}}


def block(picture: str, x: int, y: int, *more: object) -> object:
    return {"type": "sprite", "picture": picture, "x": x, "y": y,
            "children": [{"type": "collider"}, *more]}


class LinuxTest(EditorTest):
    def blocks_game(self) -> Game:
        project = self.project(
            [block("red.png", 100, 300, {"type": "behavior", "graph": "walk.graph.json"}),
             block("green.png", 400, 300), block("green.png", 600, 300),
             block("blue.png", 600, 50, {"type": "rigidbody"})],
            {"red.png": png(32, 32, RED), "green.png": png(32, 32, GREEN),
             "blue.png": png(32, 32, BLUE), "walk.graph.json": WALK, "beep.wav": BEEP.read_bytes()},
            name="Höhle & <run>", background=BACKGROUND,
        )
        game = export(project, "linux", self.folder / "out")
        shutil.rmtree(project)
        return game

    def desktop(self) -> Desktop:
        desktop = Desktop((1280, 720))
        self.addCleanup(desktop.close)
        del desktop.environment["SDL_AUDIODRIVER"]
        SCREENSHOTS.mkdir(exist_ok=True)
        return desktop

    def play_blocks(self, desktop: Desktop, game: "subprocess.Popen[bytes]", name: str) -> None:
        def shows(color: str, x: int, y: int) -> bool:
            self.assertIsNone(game.poll(), "the game has ended")
            screen = desktop.capture()
            frame = screen.bounds(BACKGROUND, tolerance=0)
            return frame is not None and screen.bounds(color) == Rect(
                frame.x + x - 16, frame.y + y - 16, 32, 32)

        try:
            wait_until(lambda: shows(BLUE, 600, 268), "the crate to land on the wall")
            self.assertTrue(shows(RED, 100, 300))
            desktop.xdotool("keydown", "Right")
            wait_until(lambda: shows(RED, 368, 300), "the hero to stop flush at the wall")
        finally:
            desktop.capture().save(SCREENSHOTS / f"{name}.png")
        assert game.stdout
        self.addCleanup(game.stdout.close)
        self.assertEqual(json.loads(game.stdout.readline())["log"], "hello")

    def test_a_game_is_small_and_needs_only_the_stated_glibc(self) -> None:
        game = export(EXAMPLES[0], "linux", self.folder / "out")
        self.assertLess(game.size_without_assets, 5_000_000)
        self.assertLessEqual(
            {"Sparkwire", "Box2D", "json-c", "stb", "SDL", "libepoxy", "DejaVu Sans",
             "The GCC runtime libraries"}, set(game.notices))

        headers = subprocess.check_output(["objdump", "-p", game.start], text=True)
        self.assertLessEqual(set(re.findall(r"NEEDED\s+(\S+)", headers)), GLIBC)
        minors = re.findall(r"GLIBC_2\.(\d+)", headers)
        self.assertEqual(read_json(KITS / "linux/kit.json")["glibc"], f"2.{max(map(int, minors))}")

        # With one of the system's, the same replay would end differently from machine to machine.
        imports = subprocess.check_output(["nm", "-D", "-u", game.start], text=True)
        self.assertIn(" malloc@", imports)
        self.assertEqual(re.findall(r" (?:sinf|cosf|sincosf)@", imports), [])

    def test_a_game_plays_from_any_path_in_a_bare_root(self) -> None:
        for library in ("gtk", "box2d", "json-c", "SDL", "epoxy", "pulse", "asound", "pipewire"):
            self.assertEqual(list(BARE_ROOT.glob(f"usr/lib/*/lib{library}*")), [])
        game = self.blocks_game()
        folder = Path("/opt/my games: é $HOME")
        game.start.rename(game.folder / "renamed")
        desktop = self.desktop()
        process = desktop.start([*in_bare_root(game.folder, folder), folder / "renamed"],
                                stdout=subprocess.PIPE, stderr=None)
        self.play_blocks(desktop, process, "linux-bare-root")

    def test_a_game_plays_on_wayland_through_a_link(self) -> None:
        link = self.folder / "link"
        link.symlink_to(self.blocks_game().start)
        desktop = self.desktop()
        settings = desktop.write("weston.ini", "[shell]\npanel-position=none\nanimation=none\n"
                                 "startup-animation=none\n[input-method]\npath=\n")
        desktop.start(["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-9",
                       "--width=1200", "--height=660", f"--config={settings}"])
        wait_until((desktop.home / "wayland-9").exists, "the compositor")
        environment = {**desktop.environment, "WAYLAND_DISPLAY": "wayland-9"}
        del environment["DISPLAY"]
        process = desktop.start([link], env=environment, stdout=subprocess.PIPE, stderr=None)
        self.play_blocks(desktop, process, "linux-wayland")
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)


if __name__ == "__main__":
    main()
