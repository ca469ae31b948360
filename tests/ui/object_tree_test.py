"""The object tree and its menu, with real clicks and keys."""

import re
from typing import Callable

from harness import EditorTest, main, wait_until
from saved_files import expect_saved, objects_by_name, outline

TREE = "SwObjectTree"
BOX = "colliders/box.collider.json"
CAR = "car.prefab.json"


class ObjectTreeTest(EditorTest):
    def test_objects_are_added_renamed_rearranged_and_deleted(self) -> None:
        game = self.project(
            [
                {"type": "sprite", "name": "Hero", "x": 100, "children": [
                    {"asset": BOX, "name": "Body"}]},
                {"type": "sprite", "name": "Crate", "x": 130},
                {"name": "Coins"},
            ],
            {BOX: {"type": "collider"}},
        )
        scene = game / "scenes/main.scene.json"
        editor = self.start(game)

        def expect(wanted: str) -> None:
            expect_saved(editor, scene, outline, wanted)

        def rename(name: str) -> None:
            editor.find("New name", TREE)
            editor.type(name)
            editor.key("Return")

        editor.right_click("Hero", TREE)
        editor.click("Add collider…")
        editor.find("already added")
        editor.key("Escape")
        editor.right_click("Crate", TREE)
        editor.click("Add collider…")
        editor.find("Create new")
        editor.type("box")
        editor.key("Return")
        editor.find("Collider on Crate")
        hero, coins = (editor.find(name, TREE).rect for name in ("Hero", "Coins"))
        editor.move("SwInspector")
        wait_until(lambda: editor.pixel((150, hero.center[1]))
                   == editor.pixel((150, coins.center[1])), "no mark on the right-clicked row")
        editor.key("F2")
        rename("Solid")
        expect("Hero(Body) Crate(Solid) Coins")

        editor.double_click("Coins", TREE)
        rename("Loot")
        editor.click("Add object", TREE)
        editor.click("Add behavior…")
        editor.click("Create new")
        editor.find("Behavior on Loot")
        editor.key("ctrl+z")
        expect("Hero(Body) Crate(Solid) Loot")

        editor.drag(editor.point("Crate", TREE), editor.point("Hero", TREE))
        expect("Hero(Body Crate(Solid)) Loot")
        expect_saved(editor, scene, lambda saved: objects_by_name(saved)["Crate"]["x"], 30)
        editor.key("alt+Left", "alt+Up")
        expect("Crate(Solid) Hero(Body) Loot")
        editor.key("Left")
        editor.wait_gone("Solid", TREE)
        editor.key("Down")
        wait_until(lambda: editor.find("Hero", TREE).selected, "the next row to be selected")
        editor.move("Loot", TREE)
        editor.click("Hide", TREE)
        expect_saved(editor, scene, lambda saved: saved["objects"][2].get("visible"), False)

        editor.click("Search objects", TREE)
        editor.type("soli")
        editor.find("Solid", TREE)
        editor.wait_gone("Hero", TREE)
        editor.key("Escape")
        editor.click("Hero", TREE)
        editor.click("Loot", TREE, holding="shift")
        editor.key("Delete")
        expect("Crate(Solid)")
        editor.click("Crate", TREE)
        editor.key("ctrl+d")
        expect_saved(editor, scene, lambda saved: len(saved["objects"]), 2)
        # The second arrives before the next frame, with the focus on a row that is gone.
        editor.desktop.xdotool("key", "--delay", 2, "ctrl+z", "ctrl+z")
        expect("Crate(Solid) Hero(Body) Loot")

    def test_it_shows_the_insides_of_prefabs_and_follows_a_busy_game(self) -> None:
        game = self.project(
            [{"id": "car", "asset": CAR, "x": 200, "y": 200},
             {"type": "behavior", "name": "Gun", "graph": "gun.graph.json"},
             *({"name": f"Rock {number}"} for number in range(60))],
            {
                CAR: {"name": "Car", "children": [
                    {"id": name.lower(), "type": "sprite", "name": name}
                    for name in ("Roof", "Wheel")]},
                "shot.prefab.json": {"name": "Shot", "children": [
                    {"type": "behavior", "graph": "shot.graph.json"}]},
                "gun.graph.json": {"nodes": {
                    "tick": {"type": "on_update", "next": {"then": "make"}},
                    "make": {"type": "spawn", "in": {"asset": "shot.prefab.json"}}}},
                "shot.graph.json": {"nodes": {
                    "start": {"type": "on_start", "next": {"then": "wait"}},
                    "wait": {"type": "wait", "in": {"seconds": 1}, "next": {"then": "end"}},
                    "end": {"type": "destroy"}}},
            },
        )
        editor = self.start(game)

        def expect(key: str, wanted: object) -> None:
            expect_saved(editor, game / "scenes/main.scene.json",
                         lambda saved: saved["objects"][0].get(key), wanted)

        editor.click("Car", TREE)
        editor.click("Lock", TREE)
        expect("locked", True)
        editor.key("Right")
        editor.drag(editor.point("Roof", TREE), editor.point("Rock 1", TREE))
        editor.find(re.compile("Roof comes with a prefab.*"))
        editor.click("Wheel", TREE)
        editor.key("Delete")
        expect("overrides", {"wheel": {"removed": True}})
        editor.click("Bring back", TREE)
        editor.key("F2")
        editor.find("New name", TREE)
        editor.type("Tyre")
        editor.key("Return", "ctrl+h")
        expect("overrides", {"wheel": {"name": "Tyre", "visible": False}})

        def rocks() -> list[object]:
            return [(row.text, row.rect) for row in editor.find_all(re.compile("Rock.*"), TREE)]

        editor.click("Rock 3", TREE)
        editor.key("End")
        editor.find("Rock 59", TREE)
        editor.key("ctrl+d")
        view = editor.find("Object tree", TREE).rect

        def is_in_sight(name: str) -> bool:
            row = editor.find(name, TREE).rect
            return row.intersection(view) == row

        wait_until(lambda: is_in_sight("Rock 60"), "the list to scroll to the copy")
        editor.click("Play")
        editor.find(re.compile(r"Step \d\d+"))
        before = rocks()
        editor.find(re.compile(r"Step \d\d\d+"))
        self.assertEqual(rocks(), before)
        editor.click("Search objects", TREE)
        editor.type("shot")
        self.assertIn("spawned", editor.find("Shot", TREE).classes)
        editor.click("Stop")
        editor.find("No object has such a name.")

    def test_rows_are_right_after_a_jump_through_a_long_list(self) -> None:
        places = {5: 100, 400: 200, 899: 300}
        editor = self.start(self.project([
            {"type": "sprite", "name": f"Rock {number}", "x": places.get(number, -900), "y": 100}
            for number in range(900)]))

        def expect_rows_around(is_wanted: Callable[[list[int]], bool]) -> None:
            def are_right() -> bool:
                rows = sorted(editor.find_all(re.compile("Rock.*"), TREE), key=lambda r: r.rect.y)
                shown = [int(row.text.split()[1]) for row in rows]
                return is_wanted(shown) and shown == list(range(shown[0], shown[-1] + 1))

            wait_until(are_right, "the rows in their order")

        for number in (899, 5, 400):
            editor.click(editor.locate(f"Rock {number}"))
            expect_rows_around(lambda shown: number in shown)
        editor.wheel(editor.point("Rock 399", TREE), 12)
        expect_rows_around(lambda shown: bool(shown) and 399 not in shown)


if __name__ == "__main__":
    main()
