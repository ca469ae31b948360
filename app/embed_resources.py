#!/usr/bin/env python3
"""Compiles the icons or the manual into a GResource, so that adding to them is adding a file."""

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


def icon_files(folder: Path) -> dict[str, Path]:
    files = {f"scalable/actions/{icon.name}": icon for icon in sorted(folder.glob("*.svg"))}
    for theirs, ours in STAND_INS.items():
        source = folder / f"sw-{ours}-symbolic.svg"
        if source.exists():
            # GTK carries bitmaps of some, which win over a scalable icon at their own size.
            for size in ("scalable", "16x16"):
                files[f"{size}/actions/{theirs}-symbolic.svg"] = source
    return files


def manual_files(root: Path) -> dict[str, Path]:
    paths = [root / "README.md", *root.glob("docs/**/*.md"), *root.glob("docs/**/*.png")]
    return {path.relative_to(root).as_posix(): path for path in sorted(paths)}


def main(compiler: str, name: str, folder: Path, output: Path, depfile: Path) -> None:
    files = {"icons": icon_files, "manual": manual_files}[name](folder)
    rows = "".join(
        f"<file alias={quoteattr(alias)}>{escape(str(path))}</file>\n"
        for alias, path in files.items()
    )
    listing = output.with_suffix(".xml")
    listing.write_text(
        f'<gresources><gresource prefix="/sw/{name}">\n{rows}</gresource></gresources>\n',
        encoding="utf-8",
    )
    subprocess.run(
        [compiler, "--generate-source", "--internal", f"--c-name=sw_{name}", f"--target={output}",
         listing],
        check=True,
    )
    # A folder's own time changes when a file comes or goes.
    folders = {path.parent for path in files.values() if path.name != "README.md"}
    watched = {*files.values(), *folders}
    needs = " ".join(str(path).replace(" ", "\\ ") for path in sorted(watched))
    depfile.write_text(f"{output}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]), Path(sys.argv[5]))
