"""Changes of scene, saves and Quit, in the editor and in the player."""

import subprocess

from harness import EditorTest, main, read_json, wait_until
from harness.paths import PROGRAM
from harness.waiting import PATIENCE

TITLE = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "count"}},
    "count": {"type": "set_variable", "in": {"name": "visits", "value": {"expr": "visits + 1"}},
              "next": {"then": "go"}},
    "go": {"type": "change_scene", "in": {"scene": "cave.scene.json", "fade": 0.1}},
}}
CAVE = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "again"}},
    "again": {"type": "branch", "in": {"condition": {"expr": "visits > 1"}},
              "next": {"true": "say"}},
    "say": {"type": "log", "in": {"value": "welcome back"}, "next": {"then": "end"}},
    "end": {"type": "quit"},
}}


class FlowTest(EditorTest):
    def test_play_follows_the_scene_and_saves_apart_from_the_game(self) -> None:
        project = self.project(
            [{"name": "Title", "children": [{"type": "behavior", "graph": "title.graph.json"}]},
             {"name": "Hero", "persistent": True}],
            {"title.graph.json": TITLE, "cave.graph.json": CAVE, "cave.scene.json": {"objects": [
                {"name": "Bat", "children": [{"type": "behavior", "graph": "cave.graph.json"}]}]}},
            variables={"visits": {"type": "number"}},
        )
        editor = self.start(project)
        editor.key("ctrl+comma")
        editor.click("Variables")
        editor.click("Keep visits")
        editor.click("Save visits")
        editor.key("Escape")
        editor.wait_gone("Save visits")
        editor.click("Title", within="SwObjectTree")
        editor.key("ctrl+s")
        wait_until(lambda: read_json(project / "project.json")["variables"]["visits"].get("saved"),
                   "the switch to be saved")
        self.assertTrue(read_json(project / "project.json")["variables"]["visits"]["kept"])

        editor.key("F5")
        editor.click("Bat", within="SwObjectTree")
        editor.click("Hero", within="SwObjectTree")
        editor.key("shift+F5")
        editor.find("Title", within="SwObjectTree")
        games = editor.desktop.home / ".local/share/sparkwire/games"
        (save,) = games.glob("*/*.json")
        self.assertEqual(read_json(save)["variables"], {"visits": 1})

        editor.key("F5")
        wait_until(lambda: read_json(save)["variables"] == {"visits": 2}, "the second visit")
        editor.find("The game has quit. Go back on the timeline, or stop.")
        editor.click(editor.find_all("GtkMenuButton", within="AdwHeaderBar")[0])
        editor.click("Clear Play’s saved variables")
        wait_until(lambda: not save.exists(), "the save to go")

        game_save = save.with_name("save.json")
        first = editor.desktop.start([PROGRAM, "play", project])
        wait_until(game_save.exists, "the game's own save")
        first.kill()
        first.wait(PATIENCE)
        second = editor.desktop.start([PROGRAM, "play", project], stdout=subprocess.PIPE)
        self.assertIn("welcome back", str(second.communicate(timeout=PATIENCE)[0]))
        self.assertEqual(second.returncode, 0)
        self.assertEqual(read_json(game_save)["variables"], {"visits": 2})


if __name__ == "__main__":
    main()
