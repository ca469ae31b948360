"""What must hold of a project, whatever was done to it in the editor."""

import re
from pathlib import Path
from typing import Iterable

from harness import Editor, sparkwire, wait_until

from .monkey import Monkey

Files = dict[str, bytes]

FAULT = re.compile(r"(?P<file>.*?\.json)(:\d+)?: (?P<warning>warning: )?(?P<cause>.*)")
# No field lets a user write these, so the editor made them, even where they are only warnings.
EDITORS_OWN = re.compile(
    r'the key ".*" is unknown|the type .* is unknown|there is no node "|it has no "type"'
    r"|both a wire and a formula|expected (a finite|its place|the id of|a \w+ (from|of) -?\d)")
# Logic is written bit by bit and outlives what it names, so these are told of and not refused.
UNFINISHED = re.compile(
    r'\.graph\.json(:\d+)?: (node|function) "|\.replay\.json:|: the project has no .*variable "')
# Each is the user's doing only after one of these commands.
CONSEQUENCES = {
    'there is no file "': ("assets.delete", "object.paste", "graph.paste", "tiles.paste"),
    'has no (frame|animation) "': ("texture.",),
    'there is no object with the id|is removed from its prefab': ("object.", "prefab."),
}


def files_in(project: Path) -> Files:
    return {str(file.relative_to(project)): file.read_bytes()
            for file in project.rglob("*") if file.is_file()}


def assert_same(found: Files, wanted: Files, when: str) -> None:
    differing = sorted(path for path in {*found, *wanted} if found.get(path) != wanted.get(path))
    assert not differing, f"{when}, these files differ: {differing}"


def save(editor: Editor, monkey: Monkey, project: Path) -> Files:
    monkey.run_command("project.save")
    wait_until(lambda: not editor.find("SwWindow").text.startswith("•"), "the project to be saved")
    return files_in(project)


def travel(editor: Editor, way: str, most: int) -> int:
    """Clicks "Undo" or "Redo" until it is disabled, or has run `most` times."""
    count = 0
    editor.program.ask("run")

    def has_moved() -> bool:
        nonlocal count
        # Found anew, since it moves with the project's name.
        button = next(w for w in editor.widgets() if w.name == way and w.type == "GtkButton")
        if not button.enabled:
            return True
        editor.desktop.xdotool("mousemove", *button.rect.center, "click", 1)
        runs = editor.program.ask("run").count(f"project.{way.lower()}")
        count += runs
        return bool(runs)

    while count < most:
        before = count
        wait_until(has_moved, f"{way} to work")
        if count == before:
            break
    return count


def find_in_problems(editor: Editor, monkey: Monkey, wanted: set[str]) -> None:
    """Scrolls through Problems until it has seen every cause."""
    if not editor.has("SwProblems"):
        monkey.run_command("drawer.problems")
    unseen = set(wanted)
    notches = -2

    def has_seen_all() -> bool:
        nonlocal notches
        before = editor.find("SwProblems")
        unseen.difference_update(before.texts)
        if unseen:
            editor.wheel(before, notches)
            if editor.find("SwProblems").texts == before.texts:
                notches = -notches
        return not unseen

    wait_until(has_seen_all, lambda: f"Problems to show {unseen}")


def is_users_doing(fault: re.Match[str], commands: Iterable[str]) -> bool:
    if EDITORS_OWN.search(fault["cause"]):
        return False
    return bool(fault["warning"] or UNFINISHED.search(fault[0])) or any(
        re.search(cause, fault["cause"]) and command.startswith(excuses)
        for cause, excuses in CONSEQUENCES.items() for command in commands)


def foreign_faults(faults: list[re.Match[str]], commands: Iterable[str]) -> list[str]:
    """A node whose message is removed keeps the fields that it had, so only its fault is judged."""
    def subject(fault: re.Match[str]) -> tuple[str, str]:
        return fault["file"], fault["cause"].partition(": ")[0]

    broken_nodes = {subject(fault) for fault in faults
                    if not fault["warning"] and fault["cause"].startswith('node "')}
    return [fault[0] for fault in faults if not is_users_doing(fault, commands)
            and not (fault["warning"] and subject(fault) in broken_nodes)]


def check_faults(editor: Editor, monkey: Monkey, project: Path) -> bool:
    """Returns whether there are any, beyond warnings."""
    check = sparkwire("check", project)
    lines = check.stderr.splitlines()
    faults = [fault for line in lines if (fault := FAULT.fullmatch(line))]
    assert check.returncode in (0, 1) and len(faults) == len(lines), f"check says:\n{check.stderr}"
    for fault in faults:
        monkey.say(f"check says {fault[0]}")
    foreign = foreign_faults(faults, monkey.commands_run)
    assert not foreign, "the editor saved faults of its own making:\n" + "\n".join(foreign)
    if faults:
        find_in_problems(editor, monkey, {fault["cause"] for fault in faults})
    return check.returncode == 1


def judge(editor: Editor, monkey: Monkey, project: Path, original: Files, most_steps: int) -> int:
    """Leaves the project as it found it, and returns the number of steps that there were."""
    monkey.run_command("run.stop")
    monkey.run_command("offer.keep")
    edited = save(editor, monkey, project)
    assert list(project.parent.iterdir()) == [project], "something was written beside the project"
    has_faults = check_faults(editor, monkey, project)
    formatting = sparkwire("format", project)
    assert formatting.returncode == int(has_faults), f"format says:\n{formatting.stderr}"
    assert_same(files_in(project), edited, "after sparkwire format")

    steps = travel(editor, "Undo", most_steps)
    assert_same(save(editor, monkey, project), original, "with every step undone")
    travel(editor, "Redo", steps)
    assert_same(save(editor, monkey, project), edited, "with every step redone")
    return steps
