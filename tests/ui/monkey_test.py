"""A short run of the monkey. ./dev test gives it the sanitized editor."""

import unittest

from monkey import Tally, run_session

SEED, ACTIONS = 1, 60  # The platformer, beginning in Play.


class MonkeyTest(unittest.TestCase):
    def test_the_editor_and_the_project_survive_a_monkey(self) -> None:
        tally = Tally()
        run_session(SEED, ACTIONS, tally)
        # A monkey that had gone blind would break nothing either.
        self.assertGreater(tally.actions_in_runs, 0)
        self.assertGreater(len(tally.commands_run), 5)


if __name__ == "__main__":
    unittest.main()
