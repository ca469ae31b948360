"""A short run of the monkey. ./dev test gives it the sanitized editor."""

from harness import EditorTest, main, sparkwire
from monkey import Tally, run_session
from monkey.verdict import FAULT, is_users_doing

SEED, ACTIONS = 1, 60  # The platformer, beginning in Play.


class MonkeyTest(EditorTest):
    def test_the_editor_and_the_project_survive_a_monkey(self) -> None:
        tally = Tally()
        run_session(SEED, ACTIONS, tally)
        # A monkey that had gone blind would break nothing either.
        self.assertGreater(tally.actions_in_runs, 0)
        self.assertGreater(len(tally.commands_run), 5)

    def test_only_faults_that_a_user_can_make_are_excused(self) -> None:
        nodes = {
            "dangling": {"type": "on_start", "next": {"then": "gone"}},
            "negative": {"type": "every", "in": {"seconds": -1}},
            "unfinished": {"type": "every", "in": {"seconds": {"expr": "1+"}}},
        }
        project = self.project(
            [{"type": "collider", "bounciness": -4, "stray": 1},
             {"type": "sprite", "picture": "deleted.png"}],
            {"cut.graph.json": "{", "logic.graph.json": {"nodes": nodes}})
        faults = [FAULT.fullmatch(line) for line in sparkwire("check", project).stderr.splitlines()]
        self.assertEqual(len(faults), 7)
        for commands, words in ([], ["unfinished"]), (["assets.delete"], ["unfinished", "deleted"]):
            excused = [fault[0] for fault in faults if is_users_doing(fault, commands)]
            self.assertEqual(len(excused), len(words), excused)
            for word, line in zip(words, excused):
                self.assertIn(word, line)


if __name__ == "__main__":
    main()
