"""What there is to aim at, at one moment."""

import re
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple, Optional

from harness import Editor, Widget

CONTROL = re.compile(
    r"Button$|Gtk(Switch|Scale|Text|TextView|ListBoxRow|ListItemWidget|FlowBoxChild|PanedHandle"
    r"|TreeExpander|Expander|ColorSwatch|ColorPlane|ColorScale|DrawingArea)$|Adw(Tab|\w+Row)$"
    r"|Sw(Object|Action|Declaration)Row$|SwAssetTile$")
CANVAS = re.compile(
    r"GtkGLArea|Sw(GraphCanvas|TextureCanvas|SheetView|TimelineTrack|FilmStrip)$")
# They end the project's history, which the verdict needs, or make a project elsewhere.
FORBIDDEN = {"Quit", "Close project", "Create"}
# The first are the window manager's, and a toast comes and goes by the clock.
NOT_AIMED_AT = {"GtkWindowControls", "AdwToastWidget", "GtkEmojiChooser"}
SMALLEST = 4  # Pixels.


class Command(NamedTuple):
    action: str
    label: str
    shortcut: str
    is_enabled: bool
    owner: Widget

    @property
    def keys(self) -> str:
        """By xdotool's names."""
        keys = self.shortcut.split("|")[0]
        return keys.replace("<Control>", "ctrl+").replace("<Shift>", "shift+").replace(
            "<Alt>", "alt+")


def pane_of(widget: Widget) -> str:
    return next(w.type for w in widget.ancestors() if w.type.startswith("Sw") or w.floats)


def caption(widget: Widget) -> str:
    """The same on every run, so without the numbers that a run counts up."""
    names = (w.name for w in list(widget.ancestors())[:3] if w.name and not w.floats)
    texts = [] if widget.editable else widget.texts
    return re.sub(r"\d+", "0", widget.name or next(iter(texts), "") or next(names, ""))[:60]


def is_forbidden(widget: Widget) -> bool:
    return widget.type.endswith("Button") and not FORBIDDEN.isdisjoint(widget.texts)


class Sight:
    def __init__(self, editor: Editor) -> None:
        self.widgets = editor.widgets()
        self.top = self.widgets[0]  # The window, dialog or popover that takes input.
        self.is_covered = self.top.type != "SwWindow"
        self.reachable = [self.top, *takewhile(lambda w: not w.floats, self.widgets[1:])]
        self.has_palette = any(w.type == "SwPalette" for w in self.reachable)
        self.entry = next((w for w in self.reachable
                           if w.focused and w.type in ("GtkText", "GtkTextView")), None)
        # Where a key or a stray click could choose what is forbidden, or spell a folder.
        self.is_guarded = any(w.type == "SwFolderRow" or is_forbidden(w) for w in self.reachable)

    def of_type(self, name: str) -> Optional[Widget]:
        return next((w for w in self.reachable if w.type == name), None)

    def _in_view(self, kind: re.Pattern[str]) -> list[Widget]:
        return [w for w in self.reachable
                if kind.search(w.type) and w.enabled and min(w.visible[2:]) >= SMALLEST
                and not is_forbidden(w) and not caption(w).startswith("Insert Emoji")
                and NOT_AIMED_AT.isdisjoint(above.type for above in w.ancestors())]

    @cached_property
    def controls(self) -> list[Widget]:
        return self._in_view(CONTROL)

    @cached_property
    def canvases(self) -> list[Widget]:
        return self._in_view(CANVAS)

    def commands(self, described: list[dict[str, Any]]) -> list[Command]:
        by_id = {w.id: w for w in self.widgets}
        return [Command(fields["action"], fields["label"], fields.get("shortcut", ""),
                        "enabled" in fields, by_id[fields["owner"]])
                for fields in described
                if fields["owner"] in by_id and fields["label"] not in FORBIDDEN]
