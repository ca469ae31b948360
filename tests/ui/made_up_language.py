"""A translation that only puts every text in brackets, so that English stands out."""

import re
import subprocess
from pathlib import Path

from harness import Editor
from harness.paths import BUILD

EXTRACT = Path(__file__).parents[2] / "po/extract.py"
STRING = r'(?:"(?:[^"\\]|\\.)*"\n)+'
ENTRY = re.compile(rf"^(msgctxt {STRING})?msgid ({STRING})(?:msgid_plural ({STRING}))?", re.M)
HEADER = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"
'''


def say(text: str) -> str:
    return f"«{text}»"


def make_language(folder: Path, real_words: dict[str, str]) -> dict[str, str]:
    """Returns the environment that has the editor speak it."""
    template, catalog = folder / "texts.pot", folder / "qaa/LC_MESSAGES/sparkwire.mo"
    subprocess.run([EXTRACT, BUILD / "po/table-texts", template], check=True)
    entries = [HEADER]
    for context, one, many in ENTRY.findall(template.read_text(encoding="utf-8"))[1:]:
        real = real_words.get(one.strip().strip('"'))
        translated = f'"{real}"' if real else one
        entries.append(f"{context}msgid {one}" + (
            f'msgid_plural {many}msgstr[0] "«" {one} "»"\nmsgstr[1] "«" {many} "»"\n' if many
            else f'msgstr "«" {translated} "»"\n'))
    catalog.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "-", "-o", catalog], input="\n".join(entries).encode(), check=True)
    # gettext translates nothing in a locale that is called C.
    (folder / "qaa.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    return {"TEXTDOMAINDIR": str(folder), "LOCPATH": str(folder), "LANG": "qaa.UTF-8"}


def english_in(editor: Editor, names: re.Pattern[str]) -> set[str]:
    """The labels, tooltips and accessible names on the screen that have words outside brackets."""
    found = set()
    for widget in editor.widgets():
        if "palette-keys" in widget.classes or any(
                above.type == "GtkWindowControls" for above in widget.ancestors()):
            continue  # GTK's own words.
        for text in (widget.name, "" if widget.editable else widget.text, widget.tooltip):
            rest = re.sub(r"\([^()]*\)$", "", text, flags=re.M)  # A shortcut, which GTK words.
            while rest != (shorter := re.sub("«[^«»]*»", "", rest)):
                rest = shorter
            if re.search("[A-Za-z]{3}", names.sub("", rest)):
                found.add(text)
    return found
