"""Every pane on the smallest screen, in the light style and under a German locale."""

import re
import subprocess
from typing import Iterator

from harness import Editor, EditorTest, Rect, Widget, main, png, wait_until
from harness.projects import MAIN_SCENE

SCREEN = Rect(0, 0, 1280, 720)
TYPES = ("sprite collider rigidbody softbody tilemap camera joint zone character ray pair_rule "
         "particles path sound text panel bar button").split()
GRAPHS = ["behaviors/keep_on_the_moving_platform.graph.json", "behaviors/fall.graph.json"]
GRAPH = {"variables": {name: {"type": "number"} for name in ("i", "far", "seconds_until_landing")},
         "nodes": {"tick": {"type": "on_update", "next": {"then": "move"}},
                   "move": {"type": "move", "in": {"dx": 0.25}}}}
# More frames than a list makes rows for.
FRAMES = {f"f{i:03}": {"rect": [i % 16, i // 16, 1, 1]} for i in range(256)}
# These show the user's own names, which may be of any length.
MAY_CUT = ("SwPickerField", "SwAssetTile", "SwWatchBar", "SwProfilerPage", "SwTabRow",
           "SwExportFiles")
CONTROLS = ("GtkButton", "GtkToggleButton", "GtkSwitch", "GtkScale", "GtkTextView")


def is_in(widget: Widget, *types: str) -> bool:
    return any(above.type in types for above in widget.ancestors())


def blemishes_of(widget: Widget) -> Iterator[str]:
    if widget.type.endswith(("Window", "Dialog")) or widget.type == "GtkModelButton":
        if widget.floats and widget.rect.intersection(SCREEN) != widget.rect:
            yield "needs more than the screen"
        if widget.type == "GtkModelButton" and widget.visible.intersection(SCREEN) != widget.rect:
            yield "is out of sight in its menu"
    if widget.type == "SwListField" and any(
            w.rect.height < w.children[0].rect.height for w in widget.walk()
            if w.type == "GtkViewport"):
        yield "is squeezed"
    if not widget.visible.height:
        return
    if widget.cut and not is_in(widget, *MAY_CUT):
        yield "is cut"
    if widget.type == "GtkLabel" and widget.visible.width < widget.rect.width:
        yield "is clipped"
    if re.search(r"\d,\d", widget.text):
        yield "has a decimal comma"
    is_ours = not is_in(widget, "GtkWindowControls", "GtkMenuButton", "AdwPreferencesWindow")
    if widget.type in CONTROLS and is_ours and not widget.texts:
        if not widget.name:
            yield "has no name"
        if widget.type.endswith("Button") and not widget.tooltip:
            yield "has no tooltip"


class LooksTest(EditorTest):
    def look(self, editor: Editor, at: str) -> None:
        """Waits, because a widget that has just changed may not be laid out yet."""
        def blemishes() -> list[str]:
            return [f"{w} {blemish}" for w in editor.widgets() for blemish in blemishes_of(w)]

        editor.find(at)
        wait_until(lambda: not blemishes(), lambda: f"{at} to lose its blemishes: {blemishes()}")

    def test_every_pane_fits_and_numbers_keep_their_point(self) -> None:
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        hero = {"id": "hero", "type": "sprite", "name": "Hero", "x": 0.5, "tags": ["a", "b"],
                "picture": "art/sheet.png#f250", "children": [
                    {"id": f"b{i}", "type": "behavior", "name": f"Brain {i}", "graph": graph}
                    for i, graph in enumerate(GRAPHS)]}
        others = [{"id": kind, "type": kind, "name": f"A {kind}"} for kind in TYPES]
        project = self.project([hero, *others], {
            "art/sheet.png": png(16, 16, "#ff0000"), "art/sheet.png.json": {"frames": FRAMES},
            **dict.fromkeys(GRAPHS, GRAPH)})
        editor = self.start(project, size=SCREEN[2:], light=True,
                            environment={"LOCPATH": str(self.folder), "LANG": "de_DE.UTF-8"})

        editor.click("Hero", "SwObjectTree")
        editor.fill("Position Y", "1,25*2", "SwInspector")
        editor.wait_text("Position Y", "2.5")
        editor.key("ctrl+s")
        wait_until(lambda: '"y": 2.5' in (project / MAIN_SCENE).read_text(), "the saved number")
        self.assertIn('"x": 0.5', (project / MAIN_SCENE).read_text())
        editor.click("Picture", "SwInspector")
        editor.find("sheet.png#f249", "SwPicker")
        self.look(editor, "SwPicker")
        editor.key("Escape")
        editor.wait_gone("SwPicker")
        editor.right_click("Hero", "SwObjectTree")
        self.look(editor, "GtkPopoverMenu")
        editor.key("Escape")
        editor.wait_gone("GtkPopoverMenu")

        editor.click("Brain 1", "SwObjectTree")
        for name in ["Brain 1", *(other["name"] for other in others)]:
            editor.wait_text("SwInspector", name)
            self.look(editor, "SwInspector")
            editor.key("Down")

        editor.click("Play")
        for page, shown in (("Profiler", "By node"), ("Timeline", "SwTimelineTrack"),
                            ("Tests", "SwTestsPage"), ("Problems", "SwProblems")):
            editor.click(page)
            self.look(editor, shown)
        editor.click("All tabs", "SwGraphTabs")
        editor.click("keep_on_the_moving_platform.graph", "SwPicker")
        self.look(editor, "Close keep_on_the_moving_platform.graph")
        editor.click("Stop")

        for keys, dialog in (("ctrl+comma", "SwSettingsDialog"), ("ctrl+e", "SwExportDialog"),
                             ("ctrl+n", "SwNewProjectDialog"), ("ctrl+k", "SwPalette")):
            editor.key(keys)
            wait_until(lambda: editor.find(dialog).focused, f"the focus in {dialog}")
            self.look(editor, dialog)
            editor.key("Escape")
            editor.wait_gone(dialog)
            wait_until(lambda: editor.find("SwWindow").focused, "the focus to return")

        editor.double_click("art/sheet.png", "Asset files")
        for mode in ("Frames", "Cut", "Outlines", "Terrains", "Animations"):
            editor.click(mode, "SwTextureView")
            self.look(editor, "SwTextureView")


if __name__ == "__main__":
    main()
