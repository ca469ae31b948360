#!/usr/bin/env python3
"""extract.py TABLE_TEXTS OUTPUT writes every text that can be translated into a template."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = [
    "_", "N_", "C_:1c,2", "NC_:1c,2", "ngettext:1,2",
    # Of core/base/wording.h, and the names of undo steps.
    "SW_N_", "SW_NC_:1c,2", "sw_words", "sw_counted_words:1,2", "sw_edit_begin:2",
    "sw_edit_begin_for:3",
]


def sources() -> list[str]:
    files = [path for folder in ("app", "core", "runtime") for path in (ROOT / folder).rglob("*")]
    return sorted(str(path.relative_to(ROOT)) for path in files
                  if path.suffix in (".c", ".h", ".ui"))


def main(table_texts: Path, output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tables = subprocess.run([table_texts.absolute()], check=True, stdout=subprocess.PIPE)
        (Path(folder) / "tables.c").write_bytes(tables.stdout)
        (Path(folder) / "wordless.po").write_text('msgid "%s"\nmsgstr ""\n', encoding="utf-8")
        subprocess.run(
            ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--add-location=file",
             "--package-name=sparkwire", *(f"--keyword={keyword}" for keyword in KEYWORDS),
             f"--directory={ROOT}", f"--directory={folder}", f"--output={output}",
             f"--exclude-file={folder}/wordless.po", *sources(), "tables.c"],
            check=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
