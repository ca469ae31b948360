"""The window around the panels: welcome page, runs, console, problems, settings and leaving."""

import re
import shutil
import time

from harness import Editor, EditorTest, main, read_json, wait_until
from harness.paths import HASTY_MOUSE

JUMP_LOGGER = {
    "nodes": {
        "key": {"type": "on_action", "in": {"action": "jump"},
                "next": {"pressed": "down", "released": "up"}},
        "down": {"type": "log", "in": {"value": "<b>jump</b> & more"}},
        "up": {"type": "log", "in": {"value": "landed"}},
    }
}


def title(editor: Editor) -> str:
    return editor.find("SwWindow").text


def step_number(editor: Editor) -> int:
    return int(editor.find("GtkInscription", within="SwRunBar").text.removeprefix("Step ") or 0)


def goes_idle(editor: Editor) -> bool:
    before = editor.frames()
    time.sleep(0.3)
    return editor.frames() == before


class ShellTest(EditorTest):
    def test_a_project_is_made_changed_left_and_found_again(self) -> None:
        editor = self.start(size=(1280, 720))
        (self.folder / "Taken").mkdir()
        (self.folder / "Taken/notes.txt").write_text("mine")
        editor.click("New project…")
        editor.fill("Location", str(self.folder), then="")
        editor.fill("Name", "Taken", then="")
        editor.find(re.compile("already in use"))
        self.assertFalse(editor.find("Create").enabled)
        editor.fill("Name", "Cave & run")
        editor.wait_text("Project menu", "Cave & run")
        self.assertEqual(editor.find("SwWindow").rect, (0, 0, 1280, 720))
        project = self.folder / "Cave & run"

        editor.click("Project menu")
        editor.click("Project settings")
        editor.fill("Name", "Deep cave", within="SwSettingsDialog")
        editor.click("Close", within="SwSettingsDialog")
        wait_until(lambda: title(editor) == "• Deep cave – Sparkwire", "the unsaved mark")
        self.assertEqual(editor.find("Undo").tooltip, "Undo: Set Name (Ctrl+Z)")
        editor.key("ctrl+z")
        wait_until(lambda: title(editor) == "Cave & run – Sparkwire", "the old name")
        editor.click("Redo")

        editor.key("ctrl+q")
        editor.click("Cancel", within="AdwMessageDialog")
        editor.wait_gone("AdwMessageDialog")
        self.assertEqual(read_json(project / "project.json")["name"], "Cave & run")
        edge = editor.find("SwSceneTabs").rect.x
        editor.drag((edge - 1, 200), (edge + 39, 200))
        edge = wait_until(lambda: (x := editor.find("SwSceneTabs").rect.x) > edge + 30 and x)
        editor.click("Toggle right sidebar")
        editor.click("Close", within="AdwHeaderBar")
        editor.click("Save", within="AdwMessageDialog")
        editor.wait_for_exit()
        self.assertEqual(read_json(project / "project.json")["name"], "Deep cave")

        editor.launch()
        editor.click("Deep cave")
        self.assertEqual(editor.find("SwSceneTabs").rect.x, edge)
        self.assertFalse(editor.has("SwInspector"))
        self.assertFalse(editor.has("SwConsole"))
        shutil.rmtree(project)
        editor.find(re.compile("gone from its folder"))
        editor.key("ctrl+k")
        editor.type("close pro")
        editor.key("Return")
        editor.click("Discard", within="AdwMessageDialog")
        editor.find("Not found")
        editor.click("Remove Deep cave from the list")
        editor.wait_gone("Recent projects")

    def test_a_run_takes_the_keys_and_logs_to_the_console(self) -> None:
        brain = {"type": "behavior", "name": "Brain", "graph": "jump.graph.json"}
        # Unless the editor chooses a renderer for software GL, GTK warns of this empty name.
        editor = self.start(self.project([brain], {"jump.graph.json": JUMP_LOGGER}),
                            environment={"GSK_RENDERER": ""})
        editor.click("Console")
        wait_until(lambda: goes_idle(editor), "an empty console to ask for no frames")
        editor.click("Play")
        wait_until(lambda: step_number(editor) > 0, "the first step")
        with editor.holding("space"):
            editor.find("<b>jump</b> & more", within="SwConsole")
            editor.key("ctrl+shift+question")
            editor.find("landed", within="SwConsole")
        editor.find("Pause", within="Keyboard shortcuts")
        editor.key("Escape")
        editor.wait_gone("Keyboard shortcuts")
        self.assertTrue(editor.find("Play").checked)
        editor.wait_text("Console", "2")
        editor.find(re.compile(r"\d+ steps/s · .* ms per step"))

        editor.click("Pause")
        editor.find("Paused")
        paused_at = step_number(editor)
        editor.click("Step")
        editor.wait_text("SwRunBar", f"Step {paused_at + 1}")
        editor.click("Stop")
        editor.click("Clear console")
        editor.wait_gone("landed")
        wait_until(lambda: goes_idle(editor), "the editor to stop drawing")

    def test_faults_are_shown_and_a_file_fixed_outside_is_loaded(self) -> None:
        broken = '{"objects": [\n{"name": }\n]}'
        lost = {"id": "a", "type": "sprite", "name": "Lost", "picture": "gone.png"}
        project = self.project(files={
            "scenes/main.scene.json": broken, "scenes/cave.scene.json": {"objects": [lost]},
        })
        editor = self.start(project)
        editor.find(re.compile(r"^scenes/main\.scene\.json:2: "), within="SwSceneTabs")
        editor.key("ctrl+s")
        editor.click("Problems")
        editor.click(re.compile(r"gone\.png"), within="SwProblems")
        editor.click("Close cave.scene")
        editor.find("This file cannot be read")
        self.assertEqual((project / "scenes/main.scene.json").read_text(), broken)

        editor.click("Main menu")
        editor.click("About Sparkwire")
        wait_until(lambda: editor.find("AdwAboutWindow").focused, "the focus to leave")
        (project / "scenes/main.scene.json").write_text('{"objects": []}')
        editor.key("Escape")
        editor.wait_gone("This file cannot be read")

    def test_a_click_counts_when_the_mouse_is_ahead_of_its_events(self) -> None:
        project = self.project([{"name": "Wall"}])
        editor = self.start(project, environment={"LD_PRELOAD": str(HASTY_MOUSE)})
        editor.press(editor.find("Wall", within="SwObjectTree"))
        editor.key("shift+F9")  # A new layout makes GTK ask for the mouse.
        editor.wait_gone("SwInspector")
        editor.key("shift+F9")
        editor.release()
        editor.wait_text("SwInspector", "Wall")

    def test_gtk_s_own_inspector_does_not_open_on_a_command_that_is_off(self) -> None:
        editor = self.start(self.project([{"name": "Wall"}]))
        editor.key("ctrl+shift+d")
        editor.key("ctrl+k")
        editor.find("SwPalette")
        windows = [w.type for w in editor.widgets() if w.parent is None]
        self.assertEqual(windows, ["SwWindow"])


if __name__ == "__main__":
    main()
