#!/usr/bin/env python3
"""Compiles every SVG in a folder into a GResource, so that adding an icon is adding a file."""

import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

# The names that GTK's and libadwaita's own widgets ask for, and our icon for each.
STAND_INS = {
    "adw-expander-arrow": "chevron-up",
    "adw-external-link": "external",
    "dialog-error": "error",
    "dialog-warning": "warning",
    "document-edit": "edit",
    "document-open": "open",
    "edit-clear": "clear",
    "edit-find": "search",
    "folder": "group",
    "go-next": "chevron-right",
    "go-previous": "chevron-left",
    "list-add": "add",
    "list-remove": "remove",
    "object-select": "check",
    "open-menu": "menu",
    "pan-down": "chevron-down",
    "pan-end": "chevron-right",
    "pan-start": "chevron-left",
    "pan-up": "chevron-up",
    "system-search": "search",
    "user-trash": "trash",
    "value-decrease": "remove",
    "value-increase": "add",
    "view-more": "more",
    "window-close": "close",
    "window-maximize": "maximize",
    "window-minimize": "minimize",
    "window-restore": "restore",
}


def manifest(icons: list[Path]) -> str:
    files = {f"scalable/actions/{icon.name}": icon.name for icon in icons}
    for theirs, ours in STAND_INS.items():
        source = f"sw-{ours}-symbolic.svg"
        if source in files.values():
            # GTK carries bitmaps of some, which win over a scalable icon at their own size.
            for size in ("scalable", "16x16"):
                files[f"{size}/actions/{theirs}-symbolic.svg"] = source
    rows = "".join(
        f"<file alias={quoteattr(alias)}>{escape(name)}</file>\n" for alias, name in files.items()
    )
    return f'<gresources><gresource prefix="/sw/icons">\n{rows}</gresource></gresources>\n'


def main(compiler: str, folder: Path, output: Path, depfile: Path) -> None:
    icons = sorted(folder.glob("*.svg"))
    listing = output.with_suffix(".xml")
    listing.write_text(manifest(icons), encoding="utf-8")
    subprocess.run(
        [compiler, "--generate-source", "--internal", "--c-name=sw_icons",
         f"--sourcedir={folder}", f"--target={output}", listing],
        check=True,
    )
    # The folder's own time changes when an icon comes or goes.
    needs = " ".join(str(path).replace(" ", "\\ ") for path in [folder, *icons])
    depfile.write_text(f"{output}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), Path(sys.argv[4]))
