"""Importing maps in the editor, with real drops, clicks and keys."""

import json
import re
import shutil
from pathlib import Path

from harness import EditorTest, main, png, wait_until
from saved_files import expect_saved, objects_by_name

FIXTURES = Path(__file__).parents[1] / "unit/import/ldtk"
DIALOG = "SwImportDialog"
TREE = "SwObjectTree"
YARD = "scenes/Above_Yard.scene.json"


def slow_sources(folder: Path) -> list[Path]:
    """Together they take far longer to read than a click does."""
    side = 2000
    layer = {"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 1, "__cWid": side,
             "__cHei": side // 8, "intGridCsv": [0] * (side * side // 8)}
    level = {"uid": 2, "pxWid": side, "pxHei": side, "layerInstances": [layer]}
    large = folder / "large.ldtk"
    large.write_text(json.dumps(
        {"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1}]}, "levels": [level]}))
    links = [folder / f"{number}.ldtk" for number in range(200)]
    for link in links:
        link.symlink_to(large)
    return links


class ImportDialogTest(EditorTest):
    def test_a_map_is_dropped_undone_imported_again_refused_and_cancelled(self) -> None:
        game = self.project([{"name": "Ball"}])
        maps = self.folder / "maps"
        shutil.copytree(FIXTURES, maps)
        keep = maps / "keep.ldtk"
        editor = self.start(game)

        (maps / "hero.png").write_bytes(png(32, 16, "#ff0000"))
        frames = [{"frame": {"x": x, "y": 0, "w": 16, "h": 16}, "duration": 90} for x in (0, 16)]
        (maps / "hero.json").write_text(
            json.dumps({"frames": frames, "meta": {"image": "hero.png"}}))
        editor.drop_files([maps / "hero.json"], editor.locate("300,200"))
        editor.wait_gone(DIALOG)
        editor.wait_pixel(editor.locate("303,203"), "#ff0000")
        editor.key("ctrl+z")
        editor.wait_gone(re.compile("^• "))

        editor.drop_files([keep], editor.locate("300,200"))
        editor.find(re.compile(r"Imported keep.ldtk: 2 scenes, 3 prefabs, .* 4 warnings"), DIALOG)
        editor.find(re.compile("custom data on the tiles"), DIALOG)
        editor.click("Done")
        editor.wait_gone(DIALOG)
        editor.find("Actors", TREE)
        editor.key("ctrl+z")
        editor.find("Ball", TREE)
        editor.wait_gone(re.compile("^• "))
        editor.key("ctrl+shift+z")

        editor.double_click(YARD, "SwAssetBrowser")
        editor.click("Far", TREE)
        editor.fill("Name", "Hills", "SwInspector")
        keep.write_text(keep.read_text().replace('"__opacity": 0.5', '"__opacity": 0.25'))
        keep = keep.rename(maps / "moved.ldtk")
        editor.key("ctrl+shift+r")
        editor.find("Where is keep.ldtk now?")
        editor.choose_file(keep)
        editor.find(re.compile("Up to date with moved.ldtk"), DIALOG)
        editor.key("Escape")
        editor.wait_gone(DIALOG)
        editor.key("ctrl+s")
        wait_until((game / YARD).exists, "the saved scene")
        expect_saved(editor, game / YARD,
                     lambda saved: objects_by_name(saved)["Hills"].get("opacity"), 0.25)

        (maps / "<b>.ldtk").write_text('{"jsonVersion": "1.5.3",\n"defs": ?}')
        editor.drop_files([maps / "<b>.ldtk"], "SwInspector")
        editor.find(re.compile("Nothing was imported"), DIALOG)
        editor.find("<b>.ldtk:2", DIALOG)
        editor.click("Done")
        editor.wait_gone(DIALOG)

        editor.drop_files(slow_sources(maps), "SwAssetBrowser")
        editor.find("Reading 200 files…", DIALOG)
        editor.click("Cancel", DIALOG)
        editor.find("The import was cancelled")
        self.assertFalse(editor.has(re.compile("^• ")))

        editor.key("ctrl+k")
        editor.type("ldtk")
        editor.find("Import from Tiled, LDtk or Aseprite…")
        editor.key("Return")
        editor.choose_file(maps / "old.ldtk")
        editor.find(re.compile("Imported old.ldtk: 1 scene, 1 prefab"))
        editor.click("Done")
        editor.wait_gone(DIALOG)
        editor.wait_gone("Hills", TREE)

        (maps / "pen.tmx").write_text(
            '<map tilewidth="8" tileheight="8"><objectgroup>'
            '<object name="Fence" width="8" height="8"/></objectgroup></map>')
        editor.drop_files([maps / "pen.tmx"], "SwInspector")
        editor.find("Fence", TREE)
        editor.wait_gone(DIALOG)
        editor.click("Fence", TREE)
        self.assertFalse(editor.has("Collider", TREE))
        editor.key("Right")
        editor.find("Collider", TREE)


if __name__ == "__main__":
    main()
