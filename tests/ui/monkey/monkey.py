"""Looks, chooses and acts."""

import re
import time
from pathlib import Path
from typing import Callable, NamedTuple, Optional, TextIO

from harness import Editor, Rect, Widget, wait_until
from harness.editor import LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP
from harness.waiting import POLL
from harness.widgets import Point

from . import words
from .dice import Dice
from .parts import Parts
from .sight import Command, Sight, caption, pane_of
from .tally import Tally

WAYS_OUT = 8  # Tries to leave one dialog or popover, after which it counts as a trap.
# It stays in one of these for a while, since most things take several steps in one place.
HAUNTS = ["SwSceneView", "SwGraphView", "SwInspector", "SwObjectTree", "SwAssetBrowser",
          "SwTextureView", "SwTilePalette", "SwTimelinePage", "SwTestsPage", "SwKeepList"]
# They open windows in which a blind key is not safe, or take away the pane that is being clicked.
NOT_IN_HASTE = ("window.", "project.export", "panes.")
STAY = 16  # Actions.
PANES = {"SwObjectTree": "panes.left", "SwInspector": "panes.right"}


class Aim(NamedTuple):
    widget: Widget
    point: Point
    name: str

    def __str__(self) -> str:
        return f"{self.name!r} ({self.widget.type} in {pane_of(self.widget)}) at {self.point}"


class Monkey:
    def __init__(self, editor: Editor, project: Path, seed: int, log: TextIO, tally: Tally) -> None:
        self._editor = editor
        self._parts = Parts(editor, project)
        self._dice = Dice(seed)
        self._log = log
        self._tally = tally
        self._number = 0
        self._sight = Sight(editor)
        self._installed: list[Command] = []
        self._commands: dict[str, Command] = {}  # Those of them that are enabled, by action.
        self._haunt = ""
        self._arrival = 0
        self._haunts_seen: set[str] = set()
        self.commands_run: set[str] = set()

    def act(self) -> None:
        self._number += 1
        self._dice.begin_action(self._number)
        self._look()
        self._list_commands()
        self._tally.actions += 1
        self._tally.actions_in_runs += "run.stop" in self._commands
        self._roam()
        self._dice.weighted(self._choices())()
        for action in self._editor.program.ask("run"):
            self._tally.commands_run[action] += 1
            self.commands_run.add(action)
            self.say(f"  ran {action}")

    def return_to_window(self) -> None:
        self._look()
        while self._sight.is_covered or self._sight.has_palette:
            self._leave()
        wait_until(lambda: Sight(self._editor).top.focused, "the window to get the keyboard back")

    def run_command(self, action: str) -> None:
        """Does nothing while it is disabled."""
        self.return_to_window()
        self._list_commands()
        if action in self._commands:
            self._run_from_palette(self._commands[action])

    def _list_commands(self) -> None:
        self._installed = self._sight.commands(self._editor.program.ask("commands"))
        self._commands = {c.action: c for c in self._installed if c.is_enabled}
        self._tally.commands_seen.update(c.action for c in self._installed)

    def _roam(self) -> None:
        present = {name: name for name in HAUNTS if self._sight.of_type(name)}
        new = present.keys() - self._haunts_seen
        if present and (new or self._haunt not in present or self._number >= self._arrival + STAY):
            self._haunt = self._dice.fresh({name: name for name in new} or present)
            self._arrival = self._number
            self._haunts_seen.update(new)

    def _nearby(self, widgets: list[Widget]) -> list[Widget]:
        near = [w for w in widgets if any(above.type == self._haunt for above in w.ancestors())]
        return near if self._dice.chance(0.7) and near else widgets

    def _choices(self) -> dict[Callable[[], None], float]:
        sight = self._sight
        if sight.has_palette or sight.top.type == "GtkEmojiChooser":
            return {self._leave: 1}
        if sight.is_guarded:
            return {self._click_control: 3, self._leave: 1}
        if sight.is_covered:
            is_dialog = not sight.top.parent
            return {self._use_control: 10, self._type: 4 * bool(sight.entry), self._press_key: 1.5,
                    self._leave: 1.5 if is_dialog else 1}
        runs = "run.stop" in self._commands
        return {
            self._use_control: 34, self._use_canvas: 26, self._run_any_command: 24,
            self._press_key: 5, self._type: 25 * bool(sight.entry), self._undo_and_redo: 2,
            self._save: 2, self._open_asset: 4, self._flurry: 16,
            self._start_or_stop: 6 if runs else 3, self._play: 6 * runs,
            self._show_panes: 25 * (not all(map(sight.of_type, PANES))),
        }

    def _look(self) -> None:
        """Until the topmost window stands still, since a click into a moving menu hits anything."""
        def settled() -> bool:
            time.sleep(POLL)  # A frame that is due lays out what has changed.
            before, self._sight = self._sight.top, Sight(self._editor)
            top = self._sight.top
            return (top.id, top.rect) == (before.id, before.rect) and top.rect.width > 0

        wait_until(settled, "the topmost window to stand still")
        self._tally.types_seen.update(w.type for w in self._sight.widgets)

    def say(self, text: str) -> None:
        print(f"{self._number:4} {text}", file=self._log, flush=True)

    # Aiming

    def _aim_at_control(self) -> Optional[Aim]:
        panes: dict[str, dict[str, Widget]] = {}
        for widget in self._nearby(self._sight.controls):
            pane = pane_of(widget)
            panes.setdefault(pane, {})[f"{pane} {widget.type} {caption(widget)}"] = widget
        if not panes:
            return None
        # A pane with more to offer gets more turns, but not in proportion.
        pane = self._dice.fresh({f"{name} {turn}": name for name in panes
                                 for turn in range(round(len(panes[name]) ** 0.5))}, keenness=1)
        widget = self._dice.fresh(panes[pane])
        is_long = widget.type in ("GtkScale", "GtkColorPlane", "GtkColorScale")
        point = self._anywhere_in(widget.visible) if is_long else widget.visible.center
        return Aim(widget, point, caption(widget))

    def _aim_at_canvas(self, canvas: Widget) -> Aim:
        parts = self._parts.on(canvas) if self._dice.chance(0.7) else {}
        if not parts:
            return Aim(canvas, self._anywhere_in(canvas.visible), "anywhere")
        name = self._dice.fresh({name: name for name in parts})
        if canvas.type == "SwGraphCanvas" and self._dice.chance(0.7):
            parts = self._parts.of_node(canvas, name) or parts
            name = self._dice.fresh({name: name for name in parts})
        elif canvas.type != "SwGraphCanvas" and self._dice.chance(0.4):
            # Handles sit on the corners and the sides.
            across, down = self._dice.choices([0, 0.5, 0.999], k=2)
            return Aim(canvas, parts[name].at(across, down), f"the edge of {name}")
        return Aim(canvas, parts[name].center, name)

    def _anywhere_in(self, area: Rect) -> Point:
        return area.at(self._dice.random(), self._dice.random())

    def _end_of_drag(self, start: Aim) -> Point:
        canvases = self._sight.canvases
        kind = self._dice.weighted({"near": 3, "alike": 4, "canvas": 2, "control": 1})
        if start.widget.type == "GtkPanedHandle":
            kind = "near"
        if kind == "alike" and start.widget in canvases:
            return self._aim_at_canvas(start.widget).point
        if kind == "alike":
            alike = [w for w in self._sight.controls if w.type == start.widget.type]
            return self._anywhere_in(self._dice.choice(alike).visible)
        if kind == "canvas" and canvases:
            return self._aim_at_canvas(self._dice.choice(canvases)).point
        if kind == "control" and (aim := self._aim_at_control()):
            return aim.point
        x, y = start.point
        return max(x + self._dice.randint(-80, 80), 0), max(y + self._dice.randint(-80, 80), 0)

    # The mouse

    def _click_control(self) -> None:
        aim = self._aim_at_control()
        if aim:
            self._use(aim, {self._click: 1})
        else:
            self._leave()

    def _use_control(self) -> None:
        aim = self._aim_at_control()
        if not aim:
            self._leave()
        elif aim.widget.type in ("GtkText", "GtkTextView"):
            self._use(aim, {self._fill: 12, self._drag: 2, self._wheel: 1, self._right_click: 0.5})
        elif aim.widget.type == "GtkModelButton" or any(
                above.type == "GtkWindowHandle" for above in aim.widget.ancestors()):
            self._use(aim, {self._click: 1})  # Anything else in a title bar moves the window.
        elif re.search("Button|Switch", aim.widget.type):
            self._use(aim, {self._click: 12, self._double_click: 1, self._right_click: 1,
                            self._drag: 1, self._wheel: 1})
        else:
            self._use(aim, {self._click: 6, self._double_click: 3, self._right_click: 2,
                            self._drag: 3, self._wheel: 1})

    def _use_canvas(self) -> None:
        canvases = {canvas.type: canvas for canvas in self._nearby(self._sight.canvases)}
        if not canvases:
            self._use_control()
            return
        self._use(self._aim_at_canvas(self._dice.fresh(canvases, keenness=1)), {
            self._click: 6, self._double_click: 2, self._right_click: 2, self._drag: 8,
            self._wheel: 1})

    def _open_asset(self) -> None:
        tiles = {caption(w): w for w in self._sight.controls if w.type == "SwAssetTile"}
        if tiles:
            tile = self._dice.fresh(tiles)
            self._use(Aim(tile, tile.visible.center, caption(tile)), {self._double_click: 1})

    def _use(self, aim: Aim, ways: dict[Callable[[Aim], None], float]) -> None:
        self._tally.types_used.update(above.type for above in aim.widget.ancestors())
        self._dice.weighted(ways)(aim)

    def _modifier(self) -> str:
        return self._dice.weighted({"": 12, "shift": 2, "ctrl": 2, "alt": 1})

    def _send(self, point: Point, holding: str, *clicks: object) -> None:
        """In one go, which is quicker than the harness and harder on the editor."""
        x, y = point
        down, up = (["keydown", holding], ["keyup", holding]) if holding else ([], [])
        self._editor.desktop.xdotool("mousemove", x + 1, y, "mousemove", x, y, *down,
                                     "click", "--delay", 10, *clicks, *up)

    def _click(self, aim: Aim) -> None:
        holding = self._modifier()
        self.say(f"click {aim} {holding}")
        self._send(aim.point, holding, LEFT)

    def _double_click(self, aim: Aim) -> None:
        self.say(f"double-click {aim}")
        self._send(aim.point, "", "--repeat", 2, LEFT)

    def _right_click(self, aim: Aim) -> None:
        self.say(f"right-click {aim}")
        self._send(aim.point, "", RIGHT)

    def _wheel(self, aim: Aim) -> None:
        notches, holding = self._dice.choice([-9, -3, -1, 1, 3, 9]), self._modifier()
        self.say(f"wheel {notches} on {aim} {holding}")
        self._send(aim.point, holding, "--repeat", abs(notches),
                   WHEEL_UP if notches > 0 else WHEEL_DOWN)

    def _drag(self, aim: Aim) -> None:
        end, holding = self._end_of_drag(aim), self._modifier()
        is_canvas = aim.widget in self._sight.canvases
        button = MIDDLE if is_canvas and self._dice.chance(0.05) else LEFT
        key = self._dice.choice(words.INTERRUPTIONS) if self._dice.chance(0.25) else ""
        self.say(f"drag {aim} to {end} with button {button}"
                 + (f", pressing {key} on the way" if key else f" {holding}"))
        with self._editor.holding("" if key else holding):
            self._editor.press(aim.point, button)
            self._editor.glide(end, steps=2)
            if key:
                self._editor.key(key)
            self._editor.glide((end[0] + 2, end[1]), steps=2)  # A drop needs moves on its target.
            self._editor.release(button)

    # The keyboard

    def _key(self, key: str) -> None:
        self.say(f"press {key}")
        self._editor.desktop.xdotool("key", key)

    def _press_key(self) -> None:
        self._key(self._dice.fresh({f"key {key}": key for key in words.KEYS}, keenness=1))

    def _fill(self, aim: Aim) -> None:
        self.say(f"click {aim}")
        self._send(aim.point, "", LEFT)
        self._look()
        if self._sight.entry and not (self._sight.is_guarded or self._sight.has_palette):
            self._type()

    def _type(self) -> None:
        entry = self._sight.entry
        assert entry
        around = " ".join(f"{above.type} {above.name}" for above in list(entry.ancestors())[:4])
        is_search = "Search" in around
        is_number = "Number" in around or re.fullmatch(r"[-\d.]+", entry.text)
        text = self._dice.choice(self._dice.choices(
            [words.SEARCHES, words.NUMBERS, words.FORMULAS, words.TEXTS],
            [20 * is_search, 12 if is_number else 1, 6 if "SwInputEntry" in around else 0.3, 3])[0])
        replaces = self._dice.chance(0.85)
        self.say(f"type {text!r} {'over' if replaces else 'into'} {entry.text[:40]!r}")
        if replaces:
            self._editor.key("ctrl+a")
        if not text.isascii():
            # xdotool would change the keyboard's layout for each letter, faster than GTK follows.
            self._editor.program.ask(f"copy {text}")
            self._editor.key("ctrl+v")
        elif text:
            self._editor.type(text)
        else:
            self._editor.key("BackSpace")
        then = self._dice.weighted({"Return": 12, "Tab": 2, "Escape": 1, "": 3})
        if then:
            self._key(then)

    def _play(self) -> None:
        key = self._dice.choice(words.GAME_KEYS)
        self.say(f"hold {key}")
        with self._editor.holding(key):
            self._editor.capture()

    def _undo_and_redo(self) -> None:
        count = self._dice.randint(1, 5)
        for key in ["ctrl+z"] * count + ["ctrl+y"] * self._dice.randint(0, count):
            self._key(key)

    def _save(self) -> None:
        self._key("ctrl+s")

    # Commands

    def _run_any_command(self) -> None:
        owners = self._nearby([command.owner for command in self._commands.values()])
        self._run(self._dice.fresh({action: command for action, command in self._commands.items()
                                    if command.owner in owners}, keenness=3))

    def _flurry(self) -> None:
        """Clicks, drags and shortcuts in one pane, in such haste that few frames come between."""
        rows = [w for w in self._sight.controls if w.type in ("SwObjectRow", "SwAssetTile")]
        places = self._nearby(self._sight.canvases * 8 + rows)
        if not places:
            return
        widget = self._dice.choice(places)
        owners = list(widget.ancestors())
        keys = {f"hasty {c.action}": c.keys for c in self._installed if c.shortcut
                and (c.owner in owners or c.action.startswith(("run.", "timeline.")))
                and "Return" not in c.keys and not c.action.startswith(NOT_IN_HASTE)}
        parts = sorted(self._parts.on(widget).items())

        def point() -> Point:
            if widget in rows:
                return self._dice.choice([w for w in rows if w.type == widget.type]).visible.center
            if parts and self._dice.chance(0.7):
                return self._dice.choice(parts)[1].center
            return self._anywhere_in(widget.visible)

        script: list[object] = []
        for _ in range(3):
            script += ["mousemove", *point(), "mousedown", LEFT]
            if widget not in rows and self._dice.chance(0.4):
                script += ["mousemove", *point()]
            presses = [self._dice.fresh(keys) for _ in range(self._dice.randint(1, 3))]
            ending = [["mouseup", LEFT], ["key", "--delay", 0, *presses]]
            script += sum(ending[::-1] if self._dice.chance(0.2) else ending, [])
        self.say(f"hurry in {pane_of(widget)}: {' '.join(map(str, script))}")
        self._tally.types_used.update(above.type for above in owners)
        self._editor.desktop.xdotool(*script)

    def _start_or_stop(self) -> None:
        wanted = ["run.stop"] if "run.stop" in self._commands else ["run.run", "run.play"]
        self._run_if_enabled(self._dice.choice(wanted))

    def _show_panes(self) -> None:
        self._run_if_enabled(next(PANES[pane] for pane in PANES if not self._sight.of_type(pane)))

    def _run_if_enabled(self, action: str) -> None:
        if action in self._commands:
            self._run(self._commands[action])

    def _run(self, command: Command) -> None:
        has_focus = command.owner.focused and not self._sight.entry
        if command.shortcut and (has_focus or command.action.startswith(("run.", "drawer."))):
            self._key(command.keys)
        else:
            self._run_from_palette(command)

    def _run_from_palette(self, command: Command) -> None:
        self.say(f"choose {command.label!r} in the palette")
        self._editor.desktop.xdotool("key", "ctrl+k")
        self._look()
        if not (self._sight.has_palette and self._sight.entry):
            return
        self._editor.desktop.xdotool("type", "--delay", 0, re.split(r"[^ -~]", command.label)[0])
        self._look()
        palette = self._sight.of_type("SwPalette")
        labels = [w.texts[0] for w in (palette.walk() if palette else ())
                  if w.type == "GtkListBoxRow"]
        if command.label in labels:
            self._editor.desktop.xdotool("key", *["Down"] * labels.index(command.label), "Return")
        else:
            self._leave()

    def _leave(self) -> None:
        def place() -> tuple[int, bool]:
            return self._sight.top.id, self._sight.has_palette

        start = place()
        if not (self._sight.is_covered or self._sight.has_palette):
            return
        for attempt in range(WAYS_OUT):
            ways = [w for w in self._sight.reachable if w.type == "GtkButton"
                    and caption(w) in ("Close", "Cancel") and w.visible.width]
            if attempt % 2 and ways and self._sight.is_covered:
                self.say(f"click {ways[0]}")
                self._editor.click(ways[0])
            else:
                self._key("Escape")
            self._look()
            if place() != start:
                return
        raise AssertionError(f"neither Escape nor a button leads out of {self._sight.top}")
