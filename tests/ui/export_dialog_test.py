"""The Export dialog, with a made-up kit for the web and none for Linux."""

import json
import random
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from harness import EditorTest, main, png, wait_until
from saved_files import expect_saved

DIALOG, FILES = "SwExportDialog", "SwExportFiles"
FINGERPRINT = Path(__file__).parents[2] / "tools/kits/fingerprint.py"
READY = "Your game is ready"


def make_kit(folder: Path, runtime: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("page.html", "player.js", "player.wasm.bin", "notices.txt"):
        (folder / name).write_text(f"the kit's {name}")
    (folder / "kit.json").write_text(json.dumps({"runtime": runtime}))


class ExportDialogTest(EditorTest):
    def test_a_game_is_named_exported_and_played(self) -> None:
        hero = {"type": "sprite", "name": "Hero", "picture": "art/hero.png"}
        pictures = {"art/hero.png": png(8, 8, "#ff0000"), "art/badge.png": png(8, 8, "#00c000"),
                    "art/spare.png": png(8, 8, "#0000ff")}
        self.game, self.kits = self.project([hero], pictures), self.folder / "kits"
        self.out = self.folder / "out"
        make_kit(self.kits / "windows", "of other sources")
        self.editor = self.start(self.game, size=(1280, 720),
                                 environment={"SPARKWIRE_KITS": str(self.kits)})
        self.install_browser()
        self.meet_a_fault()
        self.meet_a_scene_out_of_reach()
        self.describe_the_game()
        self.keep_a_file()
        self.get_a_kit()
        self.export()
        self.cancel()
        self.play()

    def install_browser(self) -> None:
        """It only notes what it is asked to open, and is the file manager too."""
        desktop, types = self.editor.desktop, ("x-scheme-handler/http", "inode/directory")
        script = desktop.write("browser", 'cd; echo "$1" > note; mv note opened')
        desktop.write(".local/share/applications/browser.desktop",
                      f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {script} %u\n")
        desktop.write(".config/mimeapps.list", "[Default Applications]\n"
                      + "".join(f"{each}=browser.desktop\n" for each in types))

    def opened_by(self, button: str) -> str:
        note = self.editor.home / "opened"
        note.unlink(missing_ok=True)
        self.editor.click(button)
        wait_until(note.exists, "the browser")
        return note.read_text().strip()

    def expect_settings(self, **keys: object) -> None:
        expect_saved(self.editor, self.game / "project.json",
                     lambda settings: {key: settings.get(key) for key in keys}, keys)

    def meet_a_fault(self) -> None:
        editor = self.editor
        editor.click("hero", "SwAssetBrowser")
        editor.key("Delete")
        editor.click("Delete anyway")
        editor.click("Export")
        editor.find(re.compile(r"1 fault stops the export: .*hero\.png"))
        self.assertFalse(editor.find("Export", DIALOG).enabled)
        editor.click("Show problems")
        editor.find(re.compile(r"hero\.png"), "SwProblems")
        editor.click("Undo", "AdwHeaderBar")

    def meet_a_scene_out_of_reach(self) -> None:
        editor = self.editor
        editor.click("New scene", "SwSceneTabs")
        editor.fill("New name", "title")
        editor.click("Export")
        editor.find(re.compile("scenes/title.scene.json: left out"), DIALOG)
        editor.click("Close", DIALOG)
        editor.wait_gone(DIALOG)
        editor.click("Undo", "AdwHeaderBar")

    def describe_the_game(self) -> None:
        editor = self.editor
        editor.click("Export")
        dialog = editor.find(DIALOG).rect
        self.assertLessEqual(dialog.y + dialog.height, 720)
        editor.find("Left out · 2")
        editor.fill("Name", "<Tiny>", DIALOG)
        editor.fill("Version", "1.2", DIALOG)
        editor.click("Icon", DIALOG)
        editor.click("badge.png", "SwPicker")
        editor.wait_pixel(editor.find("GtkImage", "SwExportIdentity"), "#00c000")
        self.expect_settings(name="<Tiny>", version="1.2", icon="art/badge.png")
        editor.key("ctrl+z")
        editor.find("Left out · 2")
        editor.key("ctrl+y")
        editor.fill("Name", "Tiny", DIALOG)

    def keep_a_file(self) -> None:
        editor = self.editor
        editor.click("Left out · 1")
        editor.click("Keep art/spare.png")
        editor.find("Left out · 0")
        self.expect_settings(keep_in_exports=["art/spare.png"])
        editor.key("Escape")
        editor.wait_gone(DIALOG)
        editor.right_click("spare", "SwAssetBrowser")
        editor.click("Keep in exports")
        self.expect_settings(keep_in_exports=None)

    def get_a_kit(self) -> None:
        editor = self.editor
        editor.click("Export")
        editor.find(re.compile("No kit, so players need SDL2"))
        editor.find(re.compile("Its kit is out of date"))
        self.assertFalse(editor.find("Web", DIALOG).enabled)
        editor.click("Copy the command for Web")
        editor.fill("Folder", "", DIALOG, then="ctrl+v")
        wait_until(lambda: "./dev kits web" in editor.find("SwFolderRow").texts, "the command")
        runtime = subprocess.check_output([sys.executable, FINGERPRINT], text=True).strip()
        make_kit(self.kits / "web", runtime)
        editor.find(re.compile("Makes Tiny-linux, Tiny-web[.]"))
        self.assertFalse(editor.has("./dev kits web", "SwExportTargetRow"))

    def export(self) -> None:
        editor = self.editor
        file, files_place = self.folder / ("a long name " * 13 + "file"), editor.find(FILES).rect
        file.write_text("mine")
        editor.fill("Folder", str(file / "out"), DIALOG)
        failure = editor.find(re.compile("^a long name .*Not a directory"), "SwExportTargetRow")
        self.assertIn(str(file), failure.tooltip)
        self.assertEqual(editor.find(FILES).rect.width, files_place.width)
        editor.click("Also make zips")
        editor.fill("Folder", str(self.out), DIALOG)
        editor.find(READY)
        self.assertEqual(sorted(path.name for path in self.out.iterdir()),
                         ["Tiny-linux", "Tiny-linux.zip", "Tiny-web", "Tiny-web.zip"])
        with zipfile.ZipFile(self.out / "Tiny-web.zip") as archive:
            pack = archive.read("game.swpack")
        self.assertIn((self.game / "art/badge.png").read_bytes(), pack)
        self.assertNotIn((self.game / "art/spare.png").read_bytes(), pack)

    def cancel(self) -> None:
        """Noise takes long to zip, and the two keys arrive together."""
        editor, program = self.editor, self.out / "Tiny-web/player.wasm.bin"
        before = program.read_bytes()
        (self.kits / "web/player.wasm.bin").write_bytes(random.Random(1).randbytes(32 << 20))
        editor.desktop.xdotool("key", "--delay", 0, "ctrl+e", "Escape")
        editor.find(re.compile("Cancelled"))
        self.assertEqual(program.read_bytes(), before)
        (self.kits / "web/player.wasm.bin").write_bytes(before)
        editor.key("Escape")
        editor.wait_gone(DIALOG)

    def play(self) -> None:
        editor = self.editor
        editor.click("Export")
        editor.click("Export", DIALOG)
        editor.find(re.compile("Exported: .* zip "))
        self.assertIn(str(self.out / "Tiny-web"), self.opened_by("Open folder for Web"))
        address = self.opened_by("Play for Web")
        self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/$")
        self.assertEqual(self.opened_by("Play for Web"), address)
        with build_opener(ProxyHandler({})).open(address) as page:
            self.assertEqual(page.read(), (self.out / "Tiny-web/index.html").read_bytes())
        editor.click("Play for Linux")
        editor.desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Tiny$")


if __name__ == "__main__":
    main()
