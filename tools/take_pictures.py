#!/usr/bin/env python3
"""Takes the pictures of the manual and the templates from the real program, for ./dev pictures."""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests/ui"))

from pictures import close_ups, covers, first_game, panes  # noqa: E402

TAKES = {take.__name__: take
         for module in (first_game, panes, close_ups, covers) for take in module.TAKES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev pictures", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these: {', '.join(TAKES)}")
    names = parser.parse_args().names or list(TAKES)
    for name in names:
        if name not in TAKES:
            parser.error(f'there is no picture "{name}"')
    for name in names:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            TAKES[name](Path(scratch))


if __name__ == "__main__":
    main()
