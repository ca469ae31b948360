"""./dev monkey [SEED] [ACTIONS]"""

import argparse
import random
import sys

from . import Tally, run_session

SESSION_ACTIONS = 400  # By then the project is a ruin, and a fresh one gives more to do.


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev monkey")
    parser.add_argument("seed", type=int, nargs="?", default=random.randrange(1_000_000))
    parser.add_argument("actions", type=int, nargs="?", default=4 * SESSION_ACTIONS)
    arguments = parser.parse_args()
    tally = Tally()
    try:
        for number, done in enumerate(range(0, arguments.actions, SESSION_ACTIONS)):
            run_session(arguments.seed + number, min(SESSION_ACTIONS, arguments.actions - done),
                        tally)
    except AssertionError as failure:
        print(failure)
        return 1
    finally:
        print(tally.report())
    return 0


sys.exit(main())
