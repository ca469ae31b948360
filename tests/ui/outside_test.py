"""Files that other programs write while the editor has them open."""

import json
import re
import shutil
import signal
from pathlib import Path
from typing import Any

from harness import Editor, EditorTest, main, png, read_json, wait_until

MAIN = "scenes/main.scene.json"
COMPANY = re.compile("open in another editor")


def sprite(name: str, picture: str = "art/hero.png") -> dict[str, Any]:
    return {"id": "a", "type": "sprite", "name": name, "x": 200, "y": 200, "picture": picture}


def write_scene(project: Path, name: str, picture: str = "art/hero.png") -> None:
    (project / MAIN).write_text(json.dumps({"objects": [sprite(name, picture)]}))


def saved_sprite(project: Path) -> Any:
    return read_json(project / MAIN)["objects"][0]


def wait_saved(editor: Editor, is_saved: bool) -> None:
    wait_until(lambda: editor.find("SwWindow").text.startswith("•") != is_saved, "the unsaved mark")


class OutsideTest(EditorTest):
    def hero_project(self) -> Path:
        return self.project([sprite("Hero")], {"art/hero.png": png(64, 64, "#ff0000")})

    def test_changes_load_at_once_and_a_broken_file_waits_to_be_mended(self) -> None:
        project = self.hero_project()
        settings = (project / "project.json").read_text()
        (project / "project.json").write_text("{\n<<<<<<< HEAD")
        editor = self.start(project, size=(1280, 720))
        editor.click(re.compile(r"^project\.json:2: "), within="SwSceneTabs")
        editor.drag(editor.locate("Hero"), editor.locate("400,200"))
        editor.key("ctrl+s")
        wait_until(lambda: saved_sprite(project)["x"] > 300, "the save beside the broken file")
        self.assertEqual((project / "project.json").read_text(), "{\n<<<<<<< HEAD")
        (project / "project.json").write_text(settings)
        editor.wait_gone(re.compile(r"^project\.json:2: "), within="SwSceneTabs")

        # As a checkout does it: folders go and come, and the files arrive one by one.
        for name, color in (("Green", "#00ff00"), ("Blue", "#0000ff")):
            shutil.rmtree(project / "art")
            (project / "art/new/deep").mkdir(parents=True)
            (project / "art/circle").symlink_to(project)
            (project / "art/new/deep/hero.png").write_bytes(png(64, 64, color))
            write_scene(project, name, "art/new/deep/hero.png")
            editor.find(name, within="SwObjectTree")
            editor.wait_pixel(editor.locate("215,185"), color)
        (project / "art/new/deep/hero.png").write_bytes(png(64, 64, "#ffff00"))
        editor.wait_pixel(editor.locate("215,185"), "#ffff00")
        (project / "art/new/deep/hero.png").write_bytes(png(64, 64, "#ffffff")[:60])
        editor.find(re.compile(r"^art/new/deep/hero\.png: "))
        editor.wait_pixel(editor.locate("215,185"), "#ffff00")
        editor.key("ctrl+z")
        editor.find("Green", within="SwObjectTree")
        editor.key("ctrl+y")
        wait_saved(editor, True)

        editor.click("Play")
        wait_until(lambda: editor.find("Play").checked, "Play to start")
        (project / MAIN).write_text('{"objects": [')
        editor.find("This file cannot be read")
        write_scene(project, "Mended", "art/new/deep/hero.png")
        editor.find("Mended", within="SwObjectTree")
        self.assertTrue(editor.find("Play").checked)

    def test_the_user_chooses_between_two_versions_and_is_told_of_a_second_editor(self) -> None:
        project = self.hero_project()
        editor = self.start(project, size=(1280, 720))
        editor.press(editor.locate("Hero"))
        editor.glide(editor.locate("300,200"))
        write_scene(project, "Theirs")
        editor.glide(editor.locate("400,200"))
        editor.release()
        editor.find(re.compile(r"main\.scene\.json was changed outside"), within="SwOutsideBar")
        editor.key("ctrl+s")
        editor.find(re.compile("^Not saved: first choose"))
        self.assertEqual(saved_sprite(project)["name"], "Theirs")
        editor.click("Take theirs")
        editor.find("Theirs", within="SwObjectTree")
        wait_saved(editor, True)
        editor.key("ctrl+z")
        editor.find("Hero", within="SwObjectTree")

        (project / MAIN).write_text("<<<<<<< HEAD")
        editor.find(re.compile("Theirs cannot be read"))
        editor.click("Keep mine")
        editor.wait_gone("Keep mine")
        editor.key("ctrl+s")
        wait_saved(editor, True)
        editor.find("Saved")
        self.assertGreater(saved_sprite(project)["x"], 350)
        self.assertEqual([copy.read_text() for copy in project.rglob("*.bak")], ["<<<<<<< HEAD"])

        editor.drag(editor.locate("Hero"), editor.locate("200,200"))
        (project / MAIN).unlink()
        editor.find(re.compile("was deleted outside"), within="SwOutsideBar")
        editor.click("Keep mine")
        editor.key("ctrl+s")
        wait_saved(editor, True)
        self.assertLess(saved_sprite(project)["x"], 250)

        self.assertFalse(editor.has(COMPANY))
        editor.drag(editor.locate("Hero"), editor.locate("400,200"))
        state = {"XDG_STATE_HOME": str(editor.home / ".local/state")}
        second = self.start(project, size=(1280, 720), environment=state)
        second.find(COMPANY)
        self.assertFalse(second.has("Recover unsaved work?"))
        editor.program.process.terminate()
        editor.wait_for_exit(by_signal=signal.SIGTERM)
        second.find(re.compile("^The other editor has ended"))
        second.wait_gone(COMPANY)
        editor.launch(project)
        editor.find("Recover unsaved work?")


if __name__ == "__main__":
    main()
