"""Texts, bars and menus: adding, editing and using them."""
from harness import EditorTest, main, read_json, wait_until

FOCUSED = "#4f7cf0"


class HudTest(EditorTest):
    def test_a_hud_is_added_edited_and_played(self) -> None:
        project = self.project([
            {"type": "camera", "name": "Camera", "x": 2000, "y": 1000, "zoom": 2},
            {"type": "text", "name": "Note", "on_screen": True, "x": 100, "y": 400},
        ])
        scene = project / "scenes/main.scene.json"
        editor = self.start(project)

        def saved(name: str, **rows: object) -> bool:
            editor.key("ctrl+s")
            return any(each.get("name") == name and rows.items() <= each.items()
                       for each in read_json(scene)["objects"])

        for preset in ("Score", "Hearts", "Bar", "Menu"):
            editor.click("Add object")
            editor.click("Add text, bar, menu…")
            editor.click(preset, within="SwPicker")
            editor.wait_gone("SwPicker")
        wait_until(lambda: saved("Menu", anchor="center"), "the menu, beside the bar")
        self.assertTrue(saved("Hearts", value_variable="lives"))
        editor.click("Bar", within="SwObjectTree")
        editor.click("Value from", within="SwPickerField")
        editor.find("SwPicker")
        editor.type("fuel")
        editor.key("Return")
        wait_until(lambda: saved("Bar", value_variable="fuel"), "the new variable")
        variables = read_json(project / "project.json")["variables"]
        self.assertEqual({name: each.get("value", 0) for name, each in variables.items()},
                         {"score": 0, "lives": 3, "fuel": 0})

        editor.click("Note", within="SwObjectTree")
        editor.click("GtkTextView", within="SwInspector")
        editor.key("ctrl+a")
        editor.type("Two")
        editor.key("Return")
        editor.type("lines")
        wait_until(lambda: saved("Note", text="Two\nlines"), "the typed lines")

        before = editor.locate("Note")
        editor.click("Anchor", within="SwPickerField")
        editor.click("Bottom right")
        wait_until(lambda: saved("Note", anchor="bottom_right"), "the new anchor")
        self.assertEqual(editor.locate("Note"), before)

        editor.key("F5")
        wait_until(lambda: editor.capture().count(FOCUSED) > 500, "the first button's focus")
        first = editor.capture().bounds(FOCUSED)
        editor.key("Down")
        wait_until(lambda: editor.capture().bounds(FOCUSED) != first, "the focus to move")


if __name__ == "__main__":
    main()
