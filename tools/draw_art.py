#!/usr/bin/env python3
"""Draws the pictures of an example project. The same code always gives the same files.

Run `sparkwire format projects/NAME` afterwards, for the texture files.
"""

import argparse
import importlib
from pathlib import Path

from art.sheet import Art, contact_sheet

PROJECTS = Path(__file__).resolve().parent.parent / "projects"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", help="a folder in projects/")
    parser.add_argument("--preview", type=Path, metavar="PNG",
                        help="also put the pictures side by side in this file, enlarged")
    parser.add_argument("--only", nargs="+", metavar="NAME", help="the pictures to preview")
    parser.add_argument("--zoom", type=int, default=3)
    options = parser.parse_args()

    art: Art = importlib.import_module("art." + options.project.replace("-", "_")).draw()
    for name, item in art.items():
        item.save(PROJECTS / options.project / "art" / f"{name}.png")
    if options.preview:
        shown = [art[name] for name in options.only or art]
        contact_sheet(shown, 1600 // options.zoom).scaled(options.zoom).save(options.preview)


if __name__ == "__main__":
    main()
