"""One editor with one project, from its start to its end."""

import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from harness import Editor, sparkwire, wait_until
from harness.paths import CAGE, FAILURES
from harness.probed import SANITIZERS
from harness.waiting import PATIENCE

from .monkey import Monkey
from .tally import Tally
from .verdict import files_in, judge

TEMPLATES = ["empty", "platformer", "top-down", "workshop"]
LAST_LINES = 12
ENVIRONMENT = {
    "LD_PRELOAD": str(CAGE),
    # A warning or a hang ends it with a stack, and ASan sees the memory of widgets too.
    "G_DEBUG": "fatal-warnings",
    "G_SLICE": "always-malloc",
    "ASAN_OPTIONS": SANITIZERS["ASAN_OPTIONS"] + ":handle_abort=1:handle_sigtrap=1"
    ":quarantine_size_mb=64:malloc_context_size=12",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
}


def make(project: Path, template: str) -> None:
    for command in (["new", str(project), "--template", template], ["check", str(project)]):
        done = sparkwire(*command)
        assert (done.returncode, done.stderr) == (0, ""), f"{command[0]} says:\n{done.stderr}"


def close_and_quit(editor: Editor, monkey: Monkey) -> None:
    monkey.return_to_window()
    editor.key("ctrl+shift+w")
    wait_until(lambda: editor.has("AdwMessageDialog") or editor.has("SwWelcome"), "it to close")
    if editor.has("AdwMessageDialog"):
        editor.click("Discard", within="AdwMessageDialog")
    editor.find("SwWelcome")
    monkey.return_to_window()
    editor.key("ctrl+q")
    editor.wait_for_exit()


def keep_evidence(editor: Editor, project: Path, kept: Path) -> None:
    editor.desktop.capture().save(kept / "screen.png")
    shutil.copytree(project, kept / "project")
    editor.program.process.send_signal(signal.SIGABRT)
    with suppress(subprocess.TimeoutExpired):
        editor.program.process.wait(PATIENCE)
    (kept / "output.log").write_text(editor.program.output, encoding="utf-8")


def run_session(seed: int, actions: int, tally: Tally) -> None:
    """The seed chooses the template too, and whether it begins in Play. Raises an AssertionError
    that says how to repeat it."""
    template = TEMPLATES[seed % len(TEMPLATES)]
    kept = FAILURES / f"monkey-{seed}"
    shutil.rmtree(kept, ignore_errors=True)
    kept.mkdir(parents=True)
    print(f"Seed {seed}: {actions} actions on the template {template}", flush=True)
    with tempfile.TemporaryDirectory(prefix="sparkwire-") as folder, \
            open(kept / "actions.log", "w+", encoding="utf-8") as log:
        project = Path(folder) / "Game"
        make(project, template)
        original = files_in(project)
        editor = Editor(project, size=(1280, 720), environment=ENVIRONMENT)
        try:
            monkey = Monkey(editor, project, seed, log, tally)
            if seed % 3 == 1:
                monkey.run_command("run.play")
            # The last few come after the verdict, so that the project closes in any state.
            encore = actions // 20
            for _ in range(actions - encore):
                monkey.act()
            tally.steps_undone += judge(editor, monkey, project, original, most_steps=20 * actions)
            for _ in range(encore):
                monkey.act()
            close_and_quit(editor, monkey)
        except AssertionError as failure:
            keep_evidence(editor, project, kept)
            log.seek(0)
            raise AssertionError(
                f"{failure}\nThe last actions:\n{''.join(log.readlines()[-LAST_LINES:])}"
                f"All of them, the screen, the editor's stack and the project are in {kept}.\n"
                f"To repeat it: ./dev monkey {seed} {actions}") from None
        finally:
            editor.program.disconnect()
            editor.desktop.close()
    shutil.rmtree(kept)
