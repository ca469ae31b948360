"""F1 opens the manual at whatever is in use."""

import re

from harness import Editor, EditorTest, main, wait_until

MANUAL = "SwManualWindow"
PAGE = "SwPageView"
GRAPH = {
    "nodes": {"start": {"type": "on_start", "next": {"then": "go"}}, "go": {"type": "move"}},
    "layout": {"start": [0, 0], "go": [200, 0]},
}


def wait_marked(editor: Editor, title: str) -> None:
    def marked() -> list[str]:
        return [w.texts[0] for w in editor.find(PAGE).walk()
                if "marked" in w.classes and w.visible.height == w.rect.height]

    wait_until(lambda: marked() == [title], lambda: f"{title!r} to be marked, not {marked()}")
    wait_until(lambda: editor.find(MANUAL).focused, "the manual to get the keys")


def close(editor: Editor, window: str = "SwWindow") -> None:
    editor.key("Escape")
    editor.wait_gone(MANUAL)
    wait_until(lambda: editor.find(window).focused, f"{window} to get the keys back")


def assert_opens(editor: Editor, title: str, window: str = "SwWindow") -> None:
    editor.key("F1")
    wait_marked(editor, title)
    close(editor, window)


class HelpTest(EditorTest):
    def test_f1_lands_on_nodes_properties_and_panes_and_the_manual_can_be_read(self) -> None:
        brain = {"type": "behavior", "name": "Brain", "graph": "hero.graph.json"}
        editor = self.start(self.project([{"type": "sprite", "name": "Hero", "children": [brain]}],
                                         files={"hero.graph.json": GRAPH}))
        editor.click("Hero", within="SwObjectTree")
        assert_opens(editor, "Objects")

        # What is pointed at goes before what is selected.
        editor.click(editor.locate("start"))
        editor.move(editor.locate("go"))
        assert_opens(editor, "Move")
        editor.move(editor.find("SwGraphCanvas").rect.at(0.02, 0.95))
        assert_opens(editor, "On start")
        editor.key("space")
        editor.find("Search nodes")
        editor.type("apply impulse")
        assert_opens(editor, "Apply impulse")
        editor.right_click(editor.locate("go"))
        editor.click("Help on this node")
        wait_marked(editor, "Move")
        close(editor)

        # After a key it is the focus, wherever the pointer rests.
        editor.click("Position X", within="SwInspector")
        editor.move(editor.find("Rotation", within="SwInspector"))
        assert_opens(editor, "Rotation")
        editor.key("Tab")
        assert_opens(editor, "Position Y")
        editor.right_click(editor.find_all("Scale", within="SwInspector")[-1])
        editor.click("Help", within="GtkPopoverMenu")
        wait_marked(editor, "Scale X")
        close(editor)

        # The manual takes input although the dialog is modal.
        editor.key("ctrl+comma")
        editor.move(editor.find("Background", within="SwSettingsDialog"))
        editor.key("F1")
        wait_marked(editor, "Background")
        editor.key("ctrl+f")
        editor.type("on update")
        editor.key("Return")
        wait_marked(editor, "On update")
        editor.key("End")
        editor.wait_text("AdwWindowTitle", "Nodes › Formula functions")
        editor.key("Home")
        editor.click(editor.find(re.compile("^Events · Motion"), within=PAGE).rect.at(0.02, 0.3))
        wait_marked(editor, "Events")
        editor.click("Events", within=PAGE)  # Text that has the focus leaves the keys alone.
        editor.key("ctrl+f")
        wait_until(lambda: editor.find("Search the manual").focused, "the search to get the keys")
        editor.key("alt+Left", "alt+Left")
        wait_marked(editor, "Background")
        editor.fill("Search the manual", "")
        editor.click("Colliders", within="Contents")
        editor.click("Shapes", within="Contents")
        self.assertGreater(editor.find("GtkPicture", within=PAGE).visible.height, 100)


if __name__ == "__main__":
    main()
