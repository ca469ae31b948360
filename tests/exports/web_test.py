"""The web game, played in Chromium with real keys and clicks."""

import gzip
import json
import os
import re
import threading
import time
from pathlib import Path
from typing import Any, Optional

from browser import Browser, Host
from exporting import EXAMPLES, KITS, ROOT, Game, export
from harness import EditorTest, Rect, main, make_project, png, sparkwire, wait_until
from harness.paths import BUILD
from harness.waiting import PATIENCE

NAME = """</title><script>window.broken=1</script> "Höhle" & {{size}} &amp; '"""
SAVE = f"sparkwire/games/{NAME}/save.json"
RED, GREEN, BLUE, YELLOW, BACKGROUND = "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#203040"
STATIC_LEGEND = "#57e389"
WIDTH, HEIGHT = 400, 280
SCREENSHOTS = BUILD / "export-screenshots"
BEEP = min(EXAMPLES[0].glob("sounds/*.wav"))

KEYS = {name: int(code) + 8 for name, code in re.findall(
    r"KEY\((\w+), \d+, (\d+)\)", (ROOT / "core/project/keys.c").read_text()) if name != "f11"}
PAD_BUTTONS = {  # By their numbers in the Gamepad specification.
    0: "a", 1: "b", 2: "x", 3: "y", 4: "left_shoulder", 5: "right_shoulder", 6: "left_trigger",
    7: "right_trigger", 8: "back", 9: "start", 10: "left_stick_press", 11: "right_stick_press",
    12: "dpad_up", 13: "dpad_down", 14: "dpad_left", 15: "dpad_right", 16: "guide",
}
PAD_AXES = ["left_stick_right", "left_stick_down", "right_stick_right", "right_stick_down"]


def on(action: str, node: dict[str, Any]) -> dict[str, Any]:
    return {action: {"type": "on_action", "in": {"action": action},
                     "next": {"pressed": f"{action}_done"}}, f"{action}_done": node}


def setting(name: str, value: Any) -> dict[str, Any]:
    return {"type": "set_variable", "in": {"name": name, "value": value}}


HERO = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "music"}},
    "music": {"type": "play_music", "in": {"file": "beep.wav", "fade": 0}},
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "dx": {"type": "expression", "in": {"text": "push * 7", "push": {"from": "right.value"}}},
    "walk": {"type": "move", "in": {"dx": {"from": "dx.value"}, "collide_with_solids": True},
             "next": {"then": "hold"}},
    "hold": {**setting("held", {"from": "right.value"}), "next": {"then": "feel"}},
    "device": {"type": "input_device"},
    "feel": setting("touched", {"from": "device.touch"}),
    **on("collect", setting("coins", {"expr": "coins + 1"})),
    **on("grow", {"type": "set_fullscreen"}),
    **on("aim", {"type": "show_pointer", "in": {"shown": False}}),
    **on("leave", {"type": "quit"}),
}}
PET = {"nodes": {
    "mouse": {"type": "pointer"},
    **on("call", {"type": "set_position",
                  "in": {"x": {"from": "mouse.x"}, "y": {"from": "mouse.y"}}}),
}}

# Notes each piece of sound as [first frame, frames, peak].
LISTEN = """
window.pieces = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
    const samples = this.buffer.getChannelData(0);
    pieces.push([Math.round(when * this.context.sampleRate), samples.length, Math.max(...samples)]);
    start.call(this, when);
};
window.contexts = [];
window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
};
"""
PLUG_IN = """navigator.getGamepads = () => [null, {
    connected: true, mapping: "standard",
    buttons: Array.from({length: 17}, (_, i) => i === arguments[0])
        .map(pressed => ({pressed, value: Number(pressed)})),
    axes: [0, 1, 2, 3].map(i => Number(i === arguments[1])),
}], 0"""
AROUND = """<!DOCTYPE html><body style="margin: 0; height: 3000px; background: #fff">
<iframe src="{url}" width="400" height="280" style="border: 0; margin: 40px" allow="{allow}">
</iframe>"""


def block(picture: str, x: int, y: int, *more: object) -> object:
    return {"type": "sprite", "picture": picture, "x": x, "y": y,
            "children": [{"type": "collider"}, *more]}


class WebTest(EditorTest):
    browser: Browser

    def setUp(self) -> None:
        self.site = self.folder / "site"
        self.site.mkdir()
        self.host = Host(self.site)
        self.addCleanup(self.host.close)
        SCREENSHOTS.mkdir(exist_ok=True)

    def open_browser(self, **options: Any) -> Browser:
        self.browser = Browser(**options)
        self.addCleanup(self.browser.close)
        self.addCleanup(self.photograph, "last-" + self._testMethodName[5:35])
        self.xdotool = self.browser.desktop.xdotool
        return self.browser

    def photograph(self, name: str) -> None:
        self.browser.desktop.capture().save(SCREENSHOTS / f"web-{name}.png")

    def blocks_game(self, folder: str, **settings: Any) -> Game:
        self.source = self.project(
            [block("red.png", 50, 200, {"type": "behavior", "graph": "hero.graph.json"}),
             block("green.png", 300, 200), block("blue.png", 300, 50, {"type": "rigidbody"}),
             {"type": "sprite", "color": YELLOW, "width": 32, "height": 32, "x": 50, "y": 50,
              "children": [{"type": "behavior", "graph": "pet.graph.json"}]}],
            {"red.png": png(32, 32, RED), "green.png": png(32, 32, GREEN),
             "blue.png": png(32, 32, BLUE), "beep.wav": BEEP.read_bytes(),
             "hero.graph.json": HERO, "pet.graph.json": PET},
            **{"name": NAME, "version": "1.2 <b>", "icon": "green.png", "background": BACKGROUND,
               "width": WIDTH, "height": HEIGHT,
               "actions": {"right": ["key:right"], "collect": ["key:c"], "grow": ["key:f"],
                           "aim": ["key:h"], "leave": ["key:q"], "call": ["mouse:left"]},
               "variables": {"coins": {"type": "number", "value": 0, "saved": True},
                             "held": {"type": "number", "value": 0},
                             "touched": {"type": "bool", "value": False}},
               **settings},
        )
        return export(self.source, "web", self.site / folder)

    def frame(self) -> Optional[Rect]:
        return self.browser.desktop.capture().bounds(BACKGROUND, tolerance=0)

    def wait_for_block(self, color: str, x: int, y: int) -> Rect:
        """Returns the game's picture, once it has the block at that place at whatever zoom."""
        def look() -> Optional[Rect]:
            screen = self.browser.desktop.capture()
            frame, found = screen.bounds(BACKGROUND, tolerance=0), screen.bounds(color)
            if not frame or not found:
                return None
            zoom = frame.width / WIDTH
            wanted = (frame.x + (x - 16) * zoom, frame.y + (y - 16) * zoom, 32 * zoom, 32 * zoom)
            return frame if all(abs(a - b) <= 2 for a, b in zip(found, wanted)) else None

        return wait_until(look, f"{color} at {x}, {y}")

    def wait_for(self, expression: str, wanted: Any = True) -> None:
        wait_until(lambda: self.browser.evaluate(expression) == wanted,
                   lambda: f"{expression} to be {wanted}, not {self.browser.evaluate(expression)}")

    def wait_for_message(self, words: str) -> None:
        self.wait_for(f"document.body.innerText.includes({json.dumps(words)})")

    def summary(self) -> Any:
        return json.loads(self.browser.evaluate("sparkwire.recording()")["summary"])

    def wait_for_variable(self, name: str, value: Any) -> None:
        wait_until(lambda: self.summary()["variables"][name] == value, f"{name} to be {value}")

    def wait_for_steps(self, count: int) -> None:
        goal = self.summary()["steps"] + count
        wait_until(lambda: self.summary()["steps"] >= goal, "the game to go on")

    def assert_plays_back(self, project: Path) -> None:
        recording = self.browser.evaluate("sparkwire.recording()")
        replay = self.folder / "played.replay.json"
        replay.write_text(recording["replay"], encoding="utf-8")
        done = sparkwire("simulate", project, "--replay", replay)
        self.assertEqual(json.loads(done.stdout.splitlines()[-1])["hash"],
                         json.loads(recording["summary"])["hash"], done.stderr)

    def assert_quiet_console(self) -> None:
        self.assertEqual([text for level, text in self.browser.console() if level != "INFO"], [])

    def test_a_game_loads_plays_sounds_resizes_saves_and_quits(self) -> None:
        game = self.blocks_game("my games/é")
        self.assertEqual(game.start.name, "index.html")
        browser = self.open_browser()
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=LISTEN)
        self.load_slowly(self.host.url("my%20games/%C3%A9/"))

        frame = self.wait_for_block(BLUE, 300, 168)
        self.assertEqual(browser.evaluate("contexts.length"), 0)
        self.xdotool("keydown", "Right")
        self.wait_for_block(RED, 268, 200)
        self.xdotool("keyup", "Right", "mousemove", *frame.at(0.25, 0.5), "click", 1)
        self.wait_for_block(YELLOW, 100, 140)
        self.photograph("blocks")
        self.check_sound()
        self.check_sizes()
        self.check_lost_graphics()
        self.check_hiding()
        self.assert_plays_back(self.source)
        self.check_saves_and_quit()

    def load_slowly(self, url: str) -> None:
        may_answer = threading.Event()
        self.host.before_answering = lambda path: ".swpack" in path and may_answer.wait(PATIENCE)
        self.browser.visit(url)
        self.wait_for("(bar => bar.value > 0.5 && bar.value < 1)(progress)")
        self.assertEqual(self.browser.evaluate(
            "[document.title, document.querySelector('h1').innerText, version.innerText,"
            " window.broken]"), [NAME, NAME, "1.2 <b>", None])
        wait_until(lambda: self.browser.desktop.capture().count(GREEN) >= 96 * 96, "the icon")
        self.photograph("loading")
        may_answer.set()

    def check_sound(self) -> None:
        self.wait_for("pieces.length > 20 && pieces.some(piece => piece[2] > 0.02)")
        pieces = self.browser.evaluate("pieces")
        gaps = [after[0] - before[0] - before[1] for before, after in zip(pieces, pieces[1:])]
        # A busy machine may leave gaps, but pieces never overlap, and otherwise join exactly.
        self.assertEqual(min(gaps), 0)

    def check_sizes(self) -> None:
        self.xdotool("key", "F11")
        wait_until(lambda: self.frame() == Rect(0, 0, 1000, 700), "the full screen")
        self.xdotool("key", "f")
        self.wait_for("!document.fullscreenElement && game.width < 1000")
        self.xdotool("key", "f")
        wait_until(lambda: self.frame() == Rect(0, 0, 1000, 700), "the full screen by a node")
        self.xdotool("key", "Escape")
        self.wait_for("!document.fullscreenElement && game.width < 1000")
        self.wait_for_steps(5)
        self.assertFalse(self.browser.evaluate("Boolean(document.fullscreenElement)"))

        self.xdotool("key", *["ctrl+plus"] * 3)
        self.wait_for("devicePixelRatio", 1.5)
        self.wait_for("Math.abs(game.width - innerWidth * 1.5) < 2")
        self.xdotool("mousemove", *self.wait_for_block(RED, 268, 200).at(0.5, 0.25), "click", 1)
        self.wait_for_block(YELLOW, 200, 70)
        self.xdotool("key", "ctrl+0", "key", "h")
        self.wait_for("getComputedStyle(game).cursor", "none")
        self.assert_quiet_console()

    def check_lost_graphics(self) -> None:
        self.browser.evaluate("(window.loser = game.getContext('webgl2')"
                              ".getExtension('WEBGL_lose_context')).loseContext()")
        self.wait_for_message("paused until the browser")
        self.browser.evaluate("loser.restoreContext()")
        self.wait_for_block(RED, 268, 200)
        self.wait_for_steps(5)
        self.assertEqual([text for _, text in self.browser.console() if "CONTEXT_LOST" not in text],
                         [])

    def check_hiding(self) -> None:
        window = self.xdotool("getactivewindow")
        self.xdotool("key", "c", "keydown", "Right")
        self.wait_for_variable("held", 1)
        self.xdotool("windowminimize", window)
        self.wait_for("[document.hidden, contexts[0].state]", [True, "suspended"])
        self.xdotool("keyup", "Right")
        steps = self.summary()["steps"]
        save = json.loads(self.browser.evaluate("localStorage[arguments[0]]", SAVE))
        self.assertEqual(save["variables"], {"coins": 1})
        self.browser.simulate(["--steps", "600"])
        self.assertEqual(self.summary()["steps"], steps)
        self.xdotool("windowactivate", window)
        self.wait_for("contexts[0].state", "running")
        self.wait_for_variable("held", 0)
        self.xdotool("click", 1)
        self.wait_for("document.hasFocus()")

    def check_saves_and_quit(self) -> None:
        self.xdotool("key", "c", "key", "q")
        self.wait_for_message("The game has ended")
        wait_until(lambda: self.frame() is None, "the game to be covered")
        self.photograph("ended")
        self.xdotool("key", "Tab", "key", "Return")
        self.wait_for_block(RED, 50, 200)
        self.wait_for_variable("coins", 2)

        self.blocks_game("other", name="Another game", fullscreen=True)
        self.browser.visit(self.host.url("other/?debug-view"))
        self.wait_for_variable("coins", 0)
        wait_until(lambda: self.browser.desktop.capture().count(STATIC_LEGEND) > 20, "the view")
        self.xdotool("key", "x")
        wait_until(lambda: self.frame() == Rect(0, 0, 1000, 700), "the full screen by the setting")
        self.browser.evaluate("localStorage[arguments[0]] = '{broken'", SAVE)
        self.browser.visit(self.host.url("my%20games/%C3%A9/"))
        self.wait_for_variable("coins", 0)
        self.assertEqual(self.browser.evaluate("({...localStorage})"),
                         {f"{SAVE}.damaged-1": "{broken"})

    def test_every_key_button_and_axis_reaches_its_action(self) -> None:
        mouse = {1: "left", 2: "middle", 3: "right", 4: "wheel_up", 5: "wheel_down"}
        controls = [*(f"key:{key}" for key in KEYS), *(f"mouse:{name}" for name in mouse.values()),
                    *(f"pad:{name}" for name in [*PAD_BUTTONS.values(), *PAD_AXES])]
        actions = {control.replace(":", "_"): [control] for control in controls}
        project = make_project(self.folder / "Keys", actions=actions, background=BACKGROUND)
        export(project, "web", self.site / "keys")
        browser = self.open_browser()
        browser.visit(self.host.url("keys/"))
        frame = wait_until(self.frame, "the game")

        def pressed() -> list[str]:
            replay = json.loads(browser.evaluate("sparkwire.recording()")["replay"])
            return [entry["action"] for entry in replay.get("input", [])
                    if "action" in entry and entry.get("value", 1)]

        # By key code, and in a layout whose letters are elsewhere.
        self.assertEqual(browser.desktop.start(["setxkbmap", "fr"]).wait(PATIENCE), 0)
        events: list[list[object]] = [["key", f"{code:03}"] for code in KEYS.values()]
        events += [["mousemove", *frame.center, "click", button] for button in mouse]
        for event, action in zip(events, actions):
            self.xdotool(*event)
            wait_until(lambda: pressed()[-1:] == [action], action)
        pushes = [*((i, None) for i in PAD_BUTTONS), *((None, i) for i in range(4))]
        for push, action in zip(pushes, list(actions)[len(events):], strict=True):
            browser.evaluate(PLUG_IN, *push)
            wait_until(lambda: pressed()[-1:] == [action], action)
        self.assertEqual(pressed(), list(actions))
        self.assert_plays_back(project)

    def test_a_game_in_another_site_s_iframe_with_storage_blocked(self) -> None:
        self.blocks_game("upload")
        (self.site / "index.html").write_text(AROUND.format(
            url=self.host.url("upload/index.html", "localhost"),
            allow="fullscreen *; gamepad 'none'"))
        browser = self.open_browser(
            preferences={"profile.default_content_setting_values.cookies": 2})
        browser.visit(self.host.url(""))
        frame = self.wait_for_block(BLUE, 300, 168)
        browser.command("/frame", {"id": 0})

        self.xdotool("key", "Down", "space", "Page_Down", "End", "keydown", "Right")
        self.assertEqual(self.wait_for_block(RED, 268, 200), frame)
        self.xdotool("key", "c")
        self.wait_for("!note.hidden && note.textContent.includes('progress is not saved')")
        self.wait_for_steps(30)
        self.photograph("iframe")
        self.xdotool("mousemove", 600, 300, "click", 1)
        self.wait_for_variable("held", 0)
        self.xdotool("keyup", "Right", "mousemove", *frame.at(0.25, 0.5), "click", 1, "key", "c")
        self.wait_for_variable("coins", 2)
        self.assertEqual(self.wait_for_block(YELLOW, 100, 140), frame)

        for kind, fingers in (("touchStart", [{"x": 40 + 200, "y": 40 + 70}]), ("touchEnd", [])):
            browser.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
        self.wait_for_block(YELLOW, 200, 70)
        self.wait_for_variable("touched", True)

        self.xdotool("mousemove", *frame.center, "click", 5)
        wait_until(lambda: self.frame() not in (frame, None), "the unbound wheel to scroll")
        self.xdotool("mousemove", frame.center[0], frame.y + 20, "click", 4)
        wait_until(lambda: self.frame() == frame, "the page to scroll back")
        self.xdotool("mousemove", 600, 300)
        self.wait_for("getComputedStyle(fullscreen).pointerEvents", "none")
        x, y = frame.x + WIDTH - 26, frame.y + HEIGHT - 26

        def reach_button() -> bool:
            self.xdotool("mousemove", 600, 300, "mousemove", x, y)
            self.wait_for_steps(5)
            self.xdotool("mousemove", x + 1, y)
            self.wait_for_steps(5)
            return bool(browser.evaluate("fullscreen.matches(':hover')"))

        wait_until(reach_button, "the button to come back with the mouse")
        self.xdotool("click", 1)
        wait_until(lambda: self.frame() == Rect(0, 0, 1000, 700), "the full screen by the button")
        self.xdotool("key", "space", "key", "c")
        self.wait_for_variable("coins", 3)
        self.assertEqual(self.frame(), Rect(0, 0, 1000, 700))

    def test_a_new_upload_is_played_and_a_broken_one_is_explained(self) -> None:
        game = self.blocks_game("game")
        # A browser keeps a file without asking for a tenth of its age.
        year_ago = time.time() - 365 * 86400
        for file in game.folder.iterdir():
            os.utime(file, (year_ago, year_ago))
        browser = self.open_browser()
        browser.visit(self.host.url("game/"))
        self.wait_for_block(RED, 50, 200)
        browser.visit("about:blank")
        self.blocks_game("game", background="#405060")
        browser.visit(self.host.url("game/"))
        wait_until(lambda: browser.desktop.capture().count("#405060", tolerance=0) > 10_000,
                   "the new upload")

        def upload(file: str, content: Optional[bytes]) -> None:
            """Into a folder of its own, which no cache knows."""
            folder = self.blocks_game(f"case-{len(os.listdir(self.site))}").folder
            (folder / file).unlink()
            if content:
                (folder / file).write_bytes(content)
            browser.visit(self.host.url(f"{folder.name}/"))

        program = (game.folder / "player.wasm.bin").read_bytes()
        upload("player.wasm.bin", gzip.decompress(program))
        self.wait_for_block(RED, 50, 200)
        upload("player.wasm.bin", program[:5000])
        self.wait_for_message("player.wasm.bin is damaged")
        upload("game.swpack", (game.folder / "game.swpack").read_bytes()[:500])
        self.wait_for_message("cut short")
        for file in ("player.js", "player.wasm.bin", "game.swpack"):
            upload(file, None)
            self.wait_for_message(f"{file} could not be loaded")
        self.photograph("missing")
        browser.visit(game.start.as_uri())
        self.wait_for_message("do not run this game from a file")
        self.photograph("file")

    def test_without_webgl_2_the_page_says_so_and_still_simulates(self) -> None:
        self.blocks_game("game")
        browser = self.open_browser(flags=["--disable-webgl2"])
        browser.visit(self.host.url("game/"))
        self.wait_for_message("needs WebGL 2")
        here = json.loads(sparkwire("simulate", self.source, "--steps", "90").stdout)
        there = browser.simulate(["--replay", "a.json"], {"a.json": '{"steps": 90}'})
        self.assertEqual((there["status"], json.loads(there["output"])["hash"]), (0, here["hash"]))
        wrong = browser.simulate(["--step", "1"])
        self.assertEqual(wrong["status"], 2)
        self.assertIn("did you mean --steps", wrong["errors"])

    def test_the_slimmed_font_draws_and_measures_as_the_whole_one(self) -> None:
        characters = [chr(code) for code in range(0x21, 0x2800) if chr(code).isprintable()]
        lines = ["AVATAR To. Wave", *("".join(characters[at:at + 150]).replace("{", "")
                                      for at in range(0, len(characters), 150))]
        pictures = []
        for font in ({}, {"font": "slim.ttf"}):
            project = self.project(
                [{"type": "text", "text": line, "font_size": 14, "x": 1000, "y": 20 + 20 * i,
                  **font} for i, line in enumerate(lines)],
                {"slim.ttf": (KITS / "work/web/core/font/slim.ttf").read_bytes()},
                width=2000, height=1300,
            )
            done = sparkwire("render", project, "--out", self.folder / "text.png")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            pictures.append((self.folder / "text.png").read_bytes())
        self.assertGreater(len(pictures[0]), 200_000)
        self.assertTrue(pictures[0] == pictures[1])

    def test_the_examples_are_small_and_what_is_played_has_the_editor_s_hash(self) -> None:
        browser = self.open_browser()
        for project in EXAMPLES:
            game = export(project, "web", self.site / project.name)
            self.assertLess(game.size_without_assets, 1_000_000)
            browser.visit(self.host.url(f"{project.name}/"))
            self.wait_for_steps(30)
            self.photograph(f"{project.name}-title")
            for _ in range(2):
                self.xdotool("key", "Return")
                self.wait_for_steps(50)
            self.xdotool("keydown", "Right", "key", "space")
            self.wait_for_steps(40)
            self.xdotool("keyup", "Right")
            self.photograph(project.name)
            self.assertIn('"accept"', browser.evaluate("sparkwire.recording()")["replay"])
            self.assert_plays_back(project)
            self.assert_quiet_console()


if __name__ == "__main__":
    main()
