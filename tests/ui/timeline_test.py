"""Going back in a Play: scrubbing, marks, change and replay, and resuming."""

import re

from harness import Editor, EditorTest, main, wait_until

GREEN = "#00ff00"

# The hero walks by itself, and says so once when it has come 30 px.
WALK = {"variables": {"speed": {"type": "number", "value": 1}}, "nodes": {
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "walk": {"type": "move", "in": {"dx": {"expr": "speed"}}, "next": {"then": "add"}},
    "add": {"type": "set_variable", "in": {"name": "way", "value": {"expr": "way + speed"}},
            "next": {"then": "there"}},
    "there": {"type": "branch", "in": {"condition": {"expr": "way == 30"}},
              "next": {"true": "say"}},
    "say": {"type": "log", "in": {"value": "thirty"}},
    "leave": {"type": "on_action", "in": {"action": "leave"}, "next": {"pressed": "quit"}},
    "quit": {"type": "quit"},
}}


def step_of(editor: Editor) -> int:
    return int(editor.find(re.compile(r"^Step \d+$"), within="SwRunBar").text.split()[1])


def wait_step(editor: Editor, step: int) -> None:
    editor.find(f"Step {step}", within="SwRunBar")


class TimelineTest(EditorTest):
    def expect_hero(self, editor: Editor, x: int) -> None:
        editor.wait_pixel(editor.locate(f"{x + 12},112"), GREEN)
        wait_until(lambda: editor.pixel(editor.locate(f"{x + 20},112")) != GREEN, "the hero's edge")

    def test_scrub_change_replay_and_resume(self) -> None:
        project = self.project(
            [{"type": "sprite", "name": "Hero", "x": 50, "y": 100, "width": 32, "height": 32,
              "color": GREEN,
              "children": [{"type": "behavior", "name": "Brain", "graph": "walk.graph.json"}]}],
            {"walk.graph.json": WALK},
            variables={"way": {"type": "number"}}, actions={"leave": ["key:q"]},
        )
        editor = self.start(project)
        editor.key("F5")
        wait_until(lambda: step_of(editor) > 70, "a second of play")
        editor.key("F7")
        editor.find("Paused")
        end = step_of(editor)
        editor.key("ctrl+F7")
        wait_step(editor, end - 1)

        editor.drag(editor.locate(str(end), within="SwTimelineTrack"),
                    editor.locate("20", within="SwTimelineTrack"))
        wait_step(editor, 20)
        self.expect_hero(editor, 70)
        editor.key("Right")
        wait_step(editor, 21)
        editor.key("End")
        wait_step(editor, end)
        self.expect_hero(editor, 50 + end)

        editor.click(editor.locate("Logs 30", within="SwTimelineTrack"))
        wait_step(editor, 30)
        editor.find("Log: thirty")
        editor.key("shift+Left", "shift+Left")
        wait_step(editor, 10)

        # The click has selected the behavior that logged.
        editor.fill(editor.find("speed", within="SwInspector"), "2")
        editor.find("“Set speed” takes hold here when you Replay or Resume.")
        editor.click("Replay")
        editor.wait_gone("Step 10", within="SwRunBar")
        wait_step(editor, end)
        self.expect_hero(editor, 60 + 2 * (end - 10))
        empty = editor.pixel(editor.locate("20,112"))
        self.assertNotIn(editor.pixel(editor.locate(f"{50 + end},112")), (empty, GREEN), "no ghost")
        editor.click("Previous mark")
        wait_step(editor, 20)
        editor.click("Console")
        editor.find("20", within="SwConsole")
        self.assertEqual(len(editor.find_all("thirty", within="SwConsole")), 1)
        editor.key("ctrl+F7")
        wait_step(editor, 19)
        editor.click("Console")
        line = editor.find("thirty", within="SwConsole")
        self.assertTrue(line.parent and "later" in line.parent.classes)
        editor.double_click(line)
        wait_step(editor, 20)
        editor.click("Timeline")
        editor.click(editor.locate("5", within="SwTimelineTrack"))
        wait_step(editor, 5)
        self.expect_hero(editor, 55)

        # The change takes hold where the game goes on, and a game that has quit stays.
        editor.click("Resume")
        wait_until(lambda: step_of(editor) > 10, "the game to go on")
        editor.key("q")
        editor.find("The game has quit. Go back on the timeline, or stop.")
        self.assertFalse(editor.find("Resume").enabled)
        end = step_of(editor)
        editor.key("ctrl+F7")
        wait_step(editor, end - 1)
        self.expect_hero(editor, 55 + 2 * (end - 6))


if __name__ == "__main__":
    main()
