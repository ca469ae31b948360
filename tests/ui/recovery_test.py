"""The real editor is killed in the middle of an edit and of a save, and the work comes back."""

import json
import re
import resource
import signal
from pathlib import Path
from typing import Any

from harness import Editor, EditorTest, main, png, read_json, sparkwire, wait_until

SCENE = "scenes/main.scene.json"
DIALOG = "AdwMessageDialog"
HERO = {"type": "sprite", "name": "Hero", "x": 100, "y": 100, "picture": "art/hero.png"}


def journals(editor: Editor) -> list[Path]:
    return list(editor.home.glob(".local/state/sparkwire/journals/*"))


def journalled_hero(editor: Editor) -> dict[str, Any]:
    try:
        (folder,) = journals(editor)
        content = read_json(folder / "index.json")["files"][SCENE]["content"]
        return read_json(folder / content)["objects"][0]
    except (ValueError, KeyError, FileNotFoundError):
        return {}


def saved_hero(game: Path) -> dict[str, Any]:
    return read_json(game / SCENE)["objects"][0]


def files(game: Path) -> list[str]:
    return sorted(str(path.relative_to(game)) for path in game.rglob("*") if path.is_file())


def end_by(editor: Editor, number: int) -> None:
    editor.program.process.send_signal(number)
    editor.wait_for_exit(by_signal=number)


def answer(editor: Editor, button: str) -> None:
    editor.click(button, within=DIALOG)
    editor.wait_gone(DIALOG)


def rename_picture(editor: Editor, path: str, name: str) -> None:
    editor.click(path, "SwAssetBrowser")
    editor.key("F2")
    editor.fill("New name", name)
    editor.find(f"art/{name}.png", "SwAssetBrowser")


def save_and_die(editor: Editor) -> None:
    editor.desktop.xdotool("key", "ctrl+s")
    editor.wait_for_exit(by_signal=signal.SIGKILL)


class RecoveryTest(EditorTest):
    def game(self) -> Path:
        return self.project([{**HERO, "notes": "long " * 2000}],
                            {"art/hero.png": png(32, 32, "#ff0000")})

    def test_an_editor_that_is_killed_in_a_drag_or_told_to_end_gives_the_work_back(self) -> None:
        game = self.game()
        editor = self.start(game, size=(1280, 720))
        editor.press(editor.locate("Hero"))
        editor.glide(editor.locate("300,100"))
        wait_until(lambda: journalled_hero(editor).get("x", 0) > 290, "the drag in the journal")
        end_by(editor, signal.SIGKILL)
        editor.desktop.xdotool("mouseup", 1)
        self.assertEqual(saved_hero(game)["x"], 100)

        editor.launch()
        editor.click("Unsaved work to recover")
        editor.find(SCENE, within=DIALOG)
        answer(editor, "Discard")
        editor.click("Project menu")
        editor.click("Recover unsaved work…")
        answer(editor, "Recover")
        editor.wait_pixel(editor.locate("300,100"), "#ff0000")
        self.assertEqual(editor.find("Undo").tooltip, "Undo: Recover unsaved work (Ctrl+Z)")
        editor.key("ctrl+z")
        editor.wait_pixel(editor.locate("100,100"), "#ff0000")
        wait_until(lambda: not journals(editor), "the journal to go with the edits")
        editor.key("ctrl+y")
        editor.click("Hero", within="SwObjectTree")
        editor.fill("Name", "Half typed", within="SwInspector", then="")
        end_by(editor, signal.SIGTERM)

        theirs = json.dumps({"objects": [{**HERO, "name": "Theirs"}]})
        (game / SCENE).write_text(theirs)
        editor.launch(game)
        editor.find("changed since", within=DIALOG)
        answer(editor, "Recover")
        editor.find("Half typed", within="SwObjectTree")

        # A save that fails on the way out keeps the editor open, and the old file.
        pid, unlimited = editor.program.process.pid, resource.RLIM_INFINITY
        editor.key("ctrl+q")
        editor.find("Save", within=DIALOG)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, unlimited))
        answer(editor, "Save")
        editor.find(re.compile(f"^{SCENE}: not saved: .*too large"))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        self.assertEqual((game / SCENE).read_text(), theirs)
        editor.key("ctrl+q")
        editor.click("Save", within=DIALOG)
        editor.wait_for_exit()
        self.assertEqual(saved_hero(game)["name"], "Half typed")
        self.assertGreater(saved_hero(game)["x"], 290)
        self.assertEqual([copy.read_text() for copy in game.glob("scenes/*.bak")], [theirs])
        self.assertEqual(journals(editor), [])

    def test_a_rename_survives_an_editor_that_is_killed_while_saving_it(self) -> None:
        game = self.game()
        editor = self.start(game, size=(1280, 720), die_after="art/knight.png")
        rename_picture(editor, "art/hero.png", "knight")
        save_and_die(editor)
        torn = files(game)
        self.assertLessEqual({"art/hero.png", "art/knight.png", ".sparkwire-intent"}, set(torn))
        self.assertEqual(sparkwire("check", game).returncode, 0)
        self.assertEqual(files(game), torn)

        editor.launch(game)
        editor.wait_pixel(editor.locate("Hero"), "#ff0000")
        self.assertEqual(files(game), ["art/knight.png", "project.json", SCENE])
        self.assertEqual(saved_hero(game)["picture"], "art/knight.png")
        self.assertFalse(editor.has(DIALOG))
        self.assertEqual(journals(editor), [])

        rename_picture(editor, "art/knight.png", "queen")
        wait_until(lambda: journalled_hero(editor), "the rename in the journal")
        editor.key("ctrl+q")
        editor.click("Discard", within=DIALOG)
        editor.wait_for_exit()
        self.assertEqual(journals(editor), [])


if __name__ == "__main__":
    main()
