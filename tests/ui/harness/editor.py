"""The real editor on a desktop of its own, with a user's hands and eyes."""

import time
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator, Optional, TypeVar, Union

from .desktop import Desktop
from .paths import DRAG_SOURCE, PROGRAM, SUDDEN_DEATH
from .picture import Picture, is_near
from .probed import ProbedProgram
from .waiting import PATIENCE, POLL, wait_until
from .widgets import Name, Point, Rect, Widget

Found = TypeVar("Found", Widget, Rect)
Target = Union[Name, Widget, Rect, Point]
Scope = Union[Name, Widget, None]

LEFT, MIDDLE, RIGHT = 1, 2, 3
WHEEL_UP, WHEEL_DOWN = 4, 5
DOUBLE_CLICK_SECONDS = 0.45  # GTK's limit, and a little more.
DOUBLE_CLICK_PIXELS = 12


def place_of(found: Union[Widget, Rect, None]) -> Optional[Rect]:
    return found.rect if isinstance(found, Widget) else found


class Editor:
    def __init__(
        self, project: Union[str, Path, None] = None, size: tuple[int, int] = (1600, 1000),
        scale: int = 1, light: bool = False, compositor: bool = False,
        environment: Optional[dict[str, str]] = None, die_after: str = "",
    ) -> None:
        """The window fills a screen of `size`. A compositor rounds popovers, for screenshots."""
        self.desktop = Desktop((size[0] * scale, size[1] * scale), compositor)
        self.home = self.desktop.home
        self._environment = {"GDK_SCALE": str(scale), **(environment or {})}
        if light:
            self._environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-light"
        self._pointer: Point = (0, 0)
        self._last_presses: dict[Point, float] = {}
        self.desktop.write(".config/sparkwire/editor.ini", "[window]\nmaximized=true\n")
        try:
            self.launch(project, die_after)
        except BaseException:
            self.desktop.close()
            raise

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # The program

    def launch(self, project: Union[str, Path, None] = None, die_after: str = "") -> None:
        """Starts the editor, or after wait_for_exit() starts it again with the same home. It is
        killed once it has saved a file whose path ends in `die_after`."""
        command = [PROGRAM, Path(project).absolute()] if project else [PROGRAM]
        death = {"LD_PRELOAD": str(SUDDEN_DEATH), "SW_DIE_AFTER": die_after} if die_after else {}
        self.program = ProbedProgram(self.desktop, command, {**self._environment, **death})
        self._placed_windows: set[object] = set()
        self._wait_for_focus()

    def wait_for_exit(self, by_signal: int = 0) -> None:
        status = self.program.process.wait(PATIENCE)
        self.program.disconnect()
        assert status == -by_signal, f"the editor ended with {status}:\n{self.program.output}"
        self.program.check_output()

    def check(self) -> None:
        """Fails after a crash, a warning from GTK or a missing icon."""
        if self.program.process.poll() != 0:
            self.widgets()
        self.program.check_output()

    def close(self) -> None:
        try:
            self.check()
        finally:
            self.program.disconnect()
            self.desktop.close()

    # Looking

    def widgets(self) -> list[Widget]:
        widgets = self.program.widgets()
        missing = {widget.icon for widget in widgets if widget.icon_is_missing}
        assert not missing, f"these icons are missing: {missing}"
        return widgets

    def find_all(self, name: Name, within: Scope = None) -> list[Widget]:
        """What is there now, without waiting. A button counts once, not again for its label."""
        found = [w for w in self.widgets() if w.is_called(name) and self._is_in(w.parent, within)]
        ids = {w.id for w in found}
        found = [w for w in found if not any(
            above.id in ids and not above.floats for above in list(w.ancestors())[1:])]
        # A row's caption often reads like the control beside it, and the control is what is meant.
        layers = {self._layer(w): None for w in found}
        return sorted(found, key=lambda w: (
            list(layers).index(self._layer(w)), w.type == "GtkLabel" or w.floats))

    def has(self, name: Name, within: Scope = None) -> bool:
        return bool(self.find_all(name, within))

    def find(self, name: Name, within: Scope = None) -> Widget:
        """Waits for a widget, by accessible name, label, title or type, to stand still."""
        def look() -> Optional[Widget]:
            sized = (w for w in self.find_all(name, within) if w.rect.width and w.rect.height)
            return next(sized, None)

        def describe() -> str:
            names = dict.fromkeys(w.name or w.text for w in self.widgets() if w.name or w.text)
            return f"{name!r} in {within or 'any window'}; there is: {list(names)}"

        return self._still(look, describe)

    def wait_gone(self, name: Name, within: Scope = None) -> None:
        wait_until(lambda: not self.has(name, within), f"{name!r} to go")

    def wait_text(self, name: Name, text: str, within: Scope = None) -> None:
        """Waits until that widget, or a label or entry in it, reads `text`."""
        def texts() -> list[str]:
            return [shown for w in self.find_all(name, within) for shown in w.texts]

        wait_until(lambda: text in texts(), lambda: f"{name!r} to read {text!r}, not {texts()}")

    def locate(self, part: str, within: Scope = None) -> Rect:
        """Waits for something that a canvas draws: "Hero/Body", "100,200", "walk.in.dx"."""
        return self._still(lambda: self.locate_now(part, within), lambda: f"{part!r} on a canvas")

    def locate_now(self, part: str, within: Scope = None) -> Optional[Rect]:
        answers = self.program.ask(f"locate {part}")
        if within is not None:
            inside = {w.id for w in self.widgets() if self._is_in(w, within)}
            answers = [answer for answer in answers if answer["canvas"] in inside]
        return Rect(*answers[0]["rect"]) if answers else None

    def pad(self, control: str, value: float) -> None:
        """Sets "leftx" or "a" of a virtual gamepad, while a game runs or Bind listens."""
        self.program.ask(f"pad {control} {value}")

    def frames(self) -> int:
        """How many frames the editor has drawn. Asking draws none."""
        return int(self.program.ask("frames"))

    def capture(self) -> Picture:
        """The screen, once the editor has stopped drawing or has drawn a few more frames."""
        first = last = self.frames()
        while last < first + 4:
            time.sleep(2 * POLL)
            before, last = last, self.frames()
            if before == last:
                break
        return self.desktop.capture()

    def screenshot(self, path: Union[str, Path], area: Optional[Rect] = None) -> None:
        self.capture().save(path, area)

    def pixel(self, target: Target) -> str:
        return self.capture().pixel(*self.point(target))

    def wait_pixel(self, target: Target, color: str, tolerance: int = 8) -> None:
        wait_until(lambda: is_near(self.pixel(target), color, tolerance),
                   lambda: f"{color} at {target}, not {self.pixel(target)}")

    def dump(self) -> str:
        """Every named widget, indented, for finding out what to call one."""
        return "\n".join(" " * len(list(w.ancestors())) + repr(w) for w in self.widgets()
                         if w.name or w.text or w.type.startswith("Sw"))

    # The mouse

    def point(self, target: Target, within: Scope = None) -> Point:
        """The middle of a target. One that is given by name is scrolled into view."""
        if isinstance(target, Rect):
            return target.center
        if isinstance(target, tuple):
            return target[0], target[1]
        if isinstance(target, Widget):
            return target.visible.center
        return self._reveal(target, within).visible.center

    def move(self, target: Target, within: Scope = None) -> None:
        self._pointer = self.point(target, within)
        self._send("mousemove", *self._pointer)

    def click(
        self, target: Target, within: Scope = None, button: int = LEFT, holding: str = ""
    ) -> None:
        self.move(target, within)
        self._avoid_double_click()
        with self.holding(holding):
            self._send_on_arrival("mousedown", button)
            self._send("mouseup", button)

    def right_click(self, target: Target, within: Scope = None) -> None:
        self.click(target, within, RIGHT)

    def double_click(self, target: Target, within: Scope = None) -> None:
        self.move(target, within)
        self._avoid_double_click()
        self._send_on_arrival("click", "--repeat", 2, "--delay", 30, LEFT)

    def wheel(self, target: Target, notches: int, holding: str = "") -> None:
        """Positive is away from the user: up, or zooming in."""
        self.move(target)
        with self.holding(holding):
            self._send("click", "--repeat", abs(notches), "--delay", 10,
                       WHEEL_UP if notches > 0 else WHEEL_DOWN)

    def press(self, target: Target, button: int = LEFT) -> None:
        self.move(target)
        self._avoid_double_click()
        self._send_on_arrival("mousedown", button)

    def glide(self, target: Target, steps: int = 6) -> None:
        """Moves as a hand does: drag and drop ignores one jump."""
        (x, y), (to_x, to_y) = self._pointer, self.point(target)
        for step in range(1, steps + 1):
            self.move((x + (to_x - x) * step // steps, y + (to_y - y) * step // steps))
            time.sleep(POLL)

    def release(self, button: int = LEFT) -> None:
        self._send("mouseup", button)

    def drag(self, start: Target, end: Target, button: int = LEFT, holding: str = "") -> None:
        start, end = self.point(start), self.point(end)
        with self.holding(holding):
            self.press(start, button)
            self.glide(end)
            self._linger()
            self.release(button)

    def drop_files(self, files: list[Path], target: Target) -> None:
        """Drags files in from another program."""
        end = self.point(target)
        source = ProbedProgram(self.desktop, [DRAG_SOURCE, *files], {})
        label = self._still(
            lambda: next((w for w in source.widgets() if w.text == "Files" and w.rect.width), None),
            lambda: "the window to drag from")
        self.press(label)
        x, y = self._pointer
        for step in range(1, 5):
            self.move((x + 4 * step, y))
            time.sleep(2 * POLL)
            source.ask("frames")
        self.glide(end)
        self._linger(lambda: source.ask("frames"))
        self.release()
        source.process.wait(PATIENCE)
        source.disconnect()
        self._wait_for_focus()

    # The keyboard

    def key(self, *keys: str) -> None:
        """By xdotool's names: "ctrl+s", "Return", "Left"."""
        for key in keys:
            self._send("key", key)

    def type(self, text: str) -> None:
        self._send("type", "--delay", 4, "--", text)

    def fill(self, target: Target, text: str, within: Scope = None, then: str = "Return") -> None:
        """Replaces the text of an entry."""
        self.click(target, within)
        self.key("ctrl+a")
        if text:
            self.type(text)
        else:
            self.key("BackSpace")
        if then:
            self.key(then)

    def choose_file(self, path: Path) -> None:
        """Answers GTK's file chooser. The path is pasted, since completion garbles quick typing."""
        wait_until(lambda: any(w.focused for w in self.find_all("GtkFileChooserDialog")),
                   "the file chooser")
        self.program.ask(f"copy {path}")
        self.key("ctrl+l")
        self.find("GtkFileChooserEntry")
        self.key("ctrl+a", "ctrl+v")
        self.wait_text("GtkFileChooserEntry", str(path))
        wait_until(lambda: any("default" in w.classes and w.enabled
                               for w in self.find_all("GtkButton", "GtkFileChooserDialog")),
                   "the file chooser to accept the path")
        self.key("Return")
        self.wait_gone("GtkFileChooserWidget")

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        if key:
            self._send("keydown", key)
        try:
            yield
        finally:
            if key:
                self._send("keyup", key)

    def _send(self, *arguments: object) -> None:
        """Returns once the editor has handled the input, or has quit because of it."""
        self.desktop.xdotool(*arguments)
        try:
            self.frames()
        except AssertionError:
            if self.program.process.poll() != 0:
                raise

    def _send_on_arrival(self, *arguments: object) -> None:
        """GTK gives a press to the widget that the last move found, and a closing menu or an ending
        drag can swallow one move. A hand makes many, so this makes a fresh one."""
        x, y = self._pointer
        self._send("mousemove", x + 1, y, "mousemove", x, y, *arguments)

    def _wait_for_focus(self) -> None:
        wait_until(lambda: any(w.floats and w.focused and w.rect.width for w in self.widgets()),
                   "the editor's window")

    def _avoid_double_click(self) -> None:
        """Each widget counts its own clicks, whatever was clicked elsewhere between them."""
        for (x, y), when in self._last_presses.items():
            if max(abs(x - self._pointer[0]), abs(y - self._pointer[1])) <= DOUBLE_CLICK_PIXELS:
                time.sleep(max(0.0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        self._last_presses[self._pointer] = time.monotonic()

    def _linger(self, sync_source: Callable[[], object] = lambda: None) -> None:
        """A drop is accepted only after source and target have talked, once for each move."""
        x, y = self._pointer
        for offset in (1, 0, 1, 0):
            self.move((x + offset, y))
            sync_source()
            time.sleep(POLL)

    def _wait_for_place(self, name: Name, within: Scope) -> None:
        """A new window stands still before the window manager has placed and focused it, too."""
        window = list(self.find(name, within).ancestors())[-1]
        if window.type == "SwWindow" or window.id in self._placed_windows:
            return
        wait_until(lambda: all(w.focused for w in self.widgets() if w.id == window.id),
                   f"{window} to get the focus")
        self._placed_windows.add(window.id)

    def _reveal(self, name: Name, within: Scope) -> Widget:
        self._wait_for_place(name, within)

        def scroll() -> Optional[Widget]:
            widget = self.find(name, within)
            pane = next((w for w in widget.ancestors() if w.type == "GtkScrolledWindow"), None)
            if not pane or widget.visible.height * 2 > min(widget.rect.height, pane.rect.height):
                return widget
            # At the edge, where no slider or number takes the wheel for itself.
            edge = (pane.visible.x + 2, pane.visible.center[1])
            self.wheel(edge, 2 if widget.rect.y < pane.rect.center[1] else -2)
            return None

        return wait_until(scroll, f"{name!r} to scroll into view")

    @staticmethod
    def _still(look: Callable[[], Optional[Found]], what: Callable[[], str]) -> Found:
        places: list[Optional[Rect]] = [None]

        def twice_in_one_place() -> Optional[Found]:
            found = look()
            places.append(place_of(found))
            return found if places[-1] == places[-2] else None

        return wait_until(twice_in_one_place, what)

    @staticmethod
    def _is_in(widget: Optional[Widget], scope: Scope) -> bool:
        if scope is None:
            return True
        around = widget.ancestors() if widget else ()
        if isinstance(scope, Widget):
            return any(above.id == scope.id for above in around)
        return any(above.is_called(scope) for above in around)

    @staticmethod
    def _layer(widget: Widget) -> int:
        return next(above.id for above in widget.ancestors() if above.floats)
