"""The editor in another language."""

import os
import re
import subprocess

from harness import EditorTest, main, read_json, wait_until
from harness.paths import PROGRAM
from made_up_language import english_in, make_language, say

GRAPH = {
    "variables": {"Width": {"type": "number", "value": 1}},
    "nodes": {"start": {"type": "on_action", "in": {"action": "jump"}}},
    "layout": {"start": [0, 0]},
}
OBJECTS = [{"type": "sprite", "name": "Hero", "children": [
    {"type": "behavior", "name": "Brain", "graph": "hero.graph.json"},
    {"type": "collider", "name": "Shell"},
]}]
# What the project names, and the product.
NAMES = re.compile(
    r"\b(Hero|Brain|Shell|Width|Game|Sparkwire|hero|main|scenes|jump|Default"
    r"|scene|graph|json|Group)\b")


class TranslationTest(EditorTest):
    def test_the_editor_speaks_it_and_files_and_commands_do_not(self) -> None:
        language = make_language(self.folder, {"Apply impulse": "Kräftig schubsen"})
        template = (self.folder / "texts.pot").read_text(encoding="utf-8")
        self.assertIn("Translators: Help on the node Apply impulse.", template)
        project = self.project(OBJECTS, files={"hero.graph.json": GRAPH}, actions={"jump": []})
        editor = self.start(project, environment=language)
        english: set[str] = set()

        def look_at(name: str) -> None:
            editor.find(name)
            english.update(english_in(editor, NAMES))

        def look_in(keys: str, name: str) -> None:
            editor.key(keys)
            look_at(name)
            editor.key("Escape")
            editor.wait_gone(name)
            wait_until(lambda: editor.find("SwWindow").focused, "the window to get the keys back")

        editor.click("Hero", within="SwObjectTree")
        look_at(say("Rotation"))
        editor.key("Right")
        editor.click("Brain", within="SwObjectTree")
        editor.find("Width", within="SwInspector")  # Ours is translated, and the user's is not.
        editor.click("Shell", within="SwObjectTree")
        look_at(say("box"))
        look_in("ctrl+k", "SwPalette")
        look_in("ctrl+comma", "SwSettingsDialog")

        editor.click("Brain", within="SwObjectTree")
        for place, words in ((0.5, "schubs"), (0.8, "apply impulse")):
            editor.right_click(editor.find("SwGraphCanvas").rect.at(place, 0.1))
            look_at("SwNodeSearch")
            editor.type(words)
            editor.wait_text("SwNodeSearch", say("Kräftig schubsen"))
            editor.key("Return")
            editor.wait_gone("SwNodeSearch")
        step = say(f"Add {say('Kräftig schubsen')}")
        wait_until(lambda: step in editor.find(say("Undo")).tooltip, "a name for the undo step")
        editor.click("Hero", within="SwObjectTree")
        editor.key("ctrl+g", "ctrl+d")
        look_at("SwWindow")
        self.assertEqual(english, set())

        editor.key("ctrl+s")
        wait_until(lambda: "•" not in editor.find("SwWindow").text, "the save")
        nodes = read_json(project / "hero.graph.json")["nodes"].values()
        self.assertEqual([node["type"] for node in nodes].count("apply_impulse"), 2)
        for file in project.rglob("*.json"):
            self.assertNotIn("«", file.read_text(encoding="utf-8"), file)
        spoken, plain = (subprocess.run([PROGRAM, "--help"], check=True,
                                        env={**os.environ, **more}, capture_output=True).stdout
                         for more in (language, {}))
        self.assertEqual(spoken, plain)


if __name__ == "__main__":
    main()
