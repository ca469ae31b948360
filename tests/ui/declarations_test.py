"""Messages and project variables in the settings, and a behavior's variables in the inspector."""
import re
from pathlib import Path
from typing import Any

from harness import EditorTest, main, read_json, wait_until

DIALOG = "SwSettingsDialog"
PANE = "SwInspector"
GRAPH = "behaviors/imp.graph.json"
IMP = {
    "variables": {
        "mood": {"type": "text", "choices": ["calm", "angry"]},
        "tint": {"type": "color", "value": "#ff8800"},
        "friends": {"type": "list", "of": "object"},
        "stops": {"type": "list", "of": "number", "value": [10, 20]},
    },
    "nodes": {
        "idle": {"type": "on_state", "in": {"state": "idle", "at_start": True},
                 "next": {"enter": "send"}},
        "send": {"type": "send", "in": {"message": "hurt", "amount": {"expr": "score + 1"}}},
        "rest": {"type": "set_state", "in": {"state": "idle"}},
    },
    "layout": {"idle": [0, 0], "send": [280, 0], "rest": [540, 0]},
}


class DeclarationsTest(EditorTest):
    def saved(self, file: Path, keys: list[str | int], wanted: Any) -> None:
        def value() -> Any:
            self.editor.key("ctrl+s")
            found = read_json(file)
            for key in keys:
                found = found.get(key) if isinstance(found, dict) else found and found[key]
            return found

        wait_until(lambda: bool(value() == wanted), f"{wanted} at {keys}")

    def test_declarations_are_edited_and_their_uses_follow(self) -> None:
        project = self.project(
            [{"id": "imp", "name": "Imp",
              "children": [{"type": "behavior", "name": "Brain", "graph": GRAPH}]}],
            files={GRAPH: IMP},
            messages={"hurt": {"amount": "number"}}, variables={"score": {}},
        )
        editor = self.editor = self.start(project)
        scene, settings = project / "scenes/main.scene.json", project / "project.json"
        own: list[str | int] = ["objects", 0, "children", 0, "variables"]

        editor.click("Brain", within="SwObjectTree")
        editor.click("Add to stops", PANE)
        editor.fill("stops 2", "30", PANE)
        editor.key("alt+Up")
        self.saved(scene, own, {"stops": [10, 30, 20]})
        editor.drag(editor.find("Reorder stops 0", PANE), editor.find("Reorder stops 2", PANE))
        self.saved(scene, own, {"stops": [30, 20, 10]})
        editor.click("Remove stops 1", PANE)
        editor.click("Add to friends", PANE)
        editor.click("friends 0", PANE)
        editor.type("Imp")
        editor.key("Return")
        self.saved(scene, own, {"stops": [30, 10], "friends": [{"ref": "imp"}]})
        editor.click("Reset stops", PANE)
        self.saved(scene, own, {"friends": [{"ref": "imp"}]})

        editor.click(editor.locate("send.value.message"))
        editor.fill("Search, or name a new message", "healed")
        self.saved(project / GRAPH, ["nodes", "send", "in", "message"], "healed")
        editor.key("ctrl+z")
        self.saved(settings, ["messages"], {"hurt": {"amount": "number"}})
        editor.click(editor.locate("idle.value.state"))
        editor.fill("State", "resting", "SwInputEntry")
        self.saved(project / GRAPH, ["nodes", "rest", "in", "state"], "resting")
        self.assertLess(editor.find("Variable state").rect.x, editor.find("Variable mood").rect.x)

        editor.click(editor.locate("send.value.message"))
        editor.click("Edit messages…")
        wait_until(lambda: editor.find("New message", DIALOG).focused, "the focus")
        editor.type("healed")
        editor.key("Return")
        editor.click("Add a field to healed", DIALOG)
        wait_until(lambda: editor.find("Name of value", DIALOG).focused, "the new field")
        editor.type("sender")
        editor.key("Return")
        editor.find(re.compile('.*have a port "sender" already'), DIALOG)
        editor.fill("Name of value", "herbs", DIALOG)
        editor.click("Type of herbs", DIALOG)
        editor.click("List of numbers")
        editor.fill("Name of amount", "damage", DIALOG)
        editor.fill("Name of hurt", "hit", DIALOG)
        self.saved(settings, ["messages"], {
            "hit": {"damage": "number"}, "healed": {"herbs": {"type": "list", "of": "number"}}})

        editor.click("Variables", DIALOG)
        editor.fill("Name of score", "points", DIALOG)
        editor.fill("points", "5", DIALOG)
        editor.fill("New variable", "names", DIALOG)
        editor.click("Type of names", DIALOG)
        editor.click("List of texts")
        editor.click("Add to names", DIALOG)
        editor.fill("names 0", "Ann, Bo", DIALOG)
        self.saved(settings, ["variables"], {
            "points": {"value": 5}, "names": {"type": "list", "of": "text", "value": ["Ann, Bo"]}})
        self.saved(project / GRAPH, ["nodes", "send", "in"],
                   {"message": "hit", "damage": {"expr": "points + 1"}})
        editor.click("Remove names", DIALOG)
        editor.wait_gone("Name of names")
        editor.key("ctrl+z")
        editor.click("Type of names", DIALOG)
        editor.click("Text")
        editor.click("Choices of names", DIALOG)
        editor.click("Add to Choices")
        editor.fill("Choices 0", "Ann")
        editor.key("Escape")
        editor.wait_gone("Add to Choices")
        self.saved(settings, ["variables", "names"], {"type": "text", "choices": ["Ann"]})


if __name__ == "__main__":
    main()
