"""Animations, paths and particles, made with the mouse and previewed while they are selected."""

from typing import Any

from harness import EditorTest, main, png, read_json, wait_until
from saved_files import expect_saved, objects_by_name

RED, GREEN, BLUE, BACKGROUND = "#ff0000", "#00ff00", "#0000ff", "#1d2230"
SHEET = {
    "frames": {name: {"rect": [64 * i, 0, 64, 64]} for i, name in enumerate("abc")},
    "animations": {"blink": {"frames": [{"frame": frame, "seconds": 0.4} for frame in "bc"]}},
}
GRAPH = {
    "nodes": {
        "start": {"type": "on_start", "next": {"then": "play"}},
        "play": {"type": "play_animation", "next": {"then": "tween"}},
        "tween": {"type": "tween"},
    },
}


class MotionTest(EditorTest):
    def test_what_moves_is_made_by_hand_and_moves_only_while_it_is_selected(self) -> None:
        project = self.project(
            [{"type": "sprite", "name": "Hero", "x": 300, "y": 200, "picture": "art/hero.png#a",
              "children": [{"type": "behavior", "name": "Brain", "graph": "g.graph.json"}]}],
            files={"art/hero.png": png(192, 64, lambda x, y: (RED, GREEN, BLUE)[x // 64]),
                   "art/hero.png.json": SHEET, "g.graph.json": GRAPH},
        )
        editor = self.start(project)

        def expect(name: str, key: str, wanted: Any) -> None:
            expect_saved(editor, project / "scenes/main.scene.json",
                         lambda scene: objects_by_name(scene).get(name, {}).get(key), wanted)

        editor.click("Actual size")
        editor.click("Hero", within="SwObjectTree")
        editor.click("Animation", within="SwPickerField")
        editor.click("blink")
        for color in (BLUE, GREEN, BLUE):
            editor.wait_pixel(editor.locate("318,218"), color)
        expect("Hero", "animation", "blink")
        expect("Hero", "picture", "art/hero.png#a")

        editor.click(editor.locate("400,300"))
        editor.wait_pixel(editor.locate("318,218"), GREEN)
        editor.right_click(editor.locate("400,300"))
        editor.click("Add path")
        editor.double_click(editor.locate("464,300"))
        editor.drag(editor.locate("464,300"), editor.locate("464,360"))
        editor.click("Curved", within="SwSwitchField")
        expect("Path", "curved", True)
        editor.double_click(editor.locate("428,338"))
        expect_saved(editor, project / "scenes/main.scene.json",
                     lambda scene: len(objects_by_name(scene)["Path"]["points"]), 4)

        editor.click(editor.locate("650,300"))
        editor.right_click(editor.locate("650,300"))
        editor.click("Add particles…")
        editor.click("Fire")
        flame = editor.locate("652,282")
        wait_until(lambda: int(editor.pixel(flame)[1:3], 16) > 200, "the flame")
        editor.click("Brain", within="SwObjectTree")
        editor.wait_pixel(flame, BACKGROUND)

        editor.click(editor.locate("play.value.animation"))
        editor.click("blink")
        editor.click(editor.locate("tween.value.property"))
        editor.type("opac")
        editor.click("opacity")
        editor.key("ctrl+s")
        wait_until(lambda: [node.get("in") for node in read_json(project / "g.graph.json")["nodes"]
                            .values()] == [None, {"animation": "blink"}, {"property": "opacity"}],
                   "the picked names")


if __name__ == "__main__":
    main()
