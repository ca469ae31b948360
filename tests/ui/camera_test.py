"""The camera in the scene view and in Play."""

from typing import Any

from harness import EditorTest, main, read_json, wait_until


def square(name: str, color: str, **more: Any) -> dict[str, Any]:
    return {"type": "sprite", "name": name, "width": 40, "height": 40, "color": color, **more}


class CameraTest(EditorTest):
    def test_a_camera_is_added_shaped_by_its_grips_and_played_through(self) -> None:
        project = self.project(
            [
                square("Hero", "#ff0000", x=2000, y=500),
                square("Badge", "#00ff00", x=100, y=100, on_screen=True),
            ]
        )
        scene = project / "scenes/main.scene.json"
        editor = self.start(project)

        def saved(index: int) -> Any:
            editor.key("ctrl+s")
            return read_json(scene)["objects"][index]

        def camera() -> Any:
            return saved(0).get("children", [{}])[0]

        editor.right_click("Hero", within="SwObjectTree")
        editor.click("Add more")
        editor.click("Add camera")
        wait_until(lambda: camera().get("type") == "camera", "the camera")
        editor.wait_pixel(editor.locate("1990,490"), "#ff0000")
        editor.wait_pixel(editor.locate("1620,330"), "#00ff00")

        thumbnail = editor.find("SwThumbnail", "SwAssetBrowser").rect
        wait_until(lambda: editor.capture().count("#ff0000", thumbnail) > 0,
                   "the hero in the scene's thumbnail")

        x, y = editor.locate("2000,500").center
        editor.drag((x + 18, y + 18), editor.locate("2100,550"))
        wait_until(lambda: abs(camera().get("dead_zone_width", 0) - 200) < 6, "the dead zone")
        editor.drag(editor.locate("1520,500"), editor.locate("1720,500"))
        wait_until(lambda: abs(camera().get("bounds_left", 0) - 1720) < 3, "the left bound")

        editor.click("Tilemap", within="SwObjectField")
        editor.find("None", within="SwPicker")
        self.assertFalse(editor.has("Hero", within="SwPicker"))
        editor.key("Escape")
        editor.wait_gone("SwPicker")

        # The badge has gone with the frame, and is dragged where it shows.
        editor.drag(editor.locate("Badge"), editor.locate("1920,430"))
        wait_until(lambda: abs(saved(1)["x"] - 200) < 6, "the badge's place on the screen")

        editor.click("Play")
        editor.wait_pixel(editor.locate("2000,500"), "#ff0000")
        editor.wait_pixel(editor.locate("1920,430"), "#00ff00")


if __name__ == "__main__":
    main()
