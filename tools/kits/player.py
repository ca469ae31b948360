"""Builds one target's player from the checkout, compiling only what has changed."""

import shutil
from pathlib import Path

from .system import JOBS, ROOT, run, say
from .targets import Target

# stb is headers alone, so the system's serve every target.
STB = "Name: stb\nDescription: stb\nVersion: 0\nCflags: -I/usr/include/stb\n"


def local_machine_file(target: Target, libraries: list[Path], work: Path) -> str:
    """What the target's machine file cannot know: where the libraries are, and about ccache."""
    folders = [str(library / "lib/pkgconfig") for library in libraries] + [str(work)]
    text = f"[properties]\npkg_config_libdir = {folders!r}\n"
    if shutil.which("ccache"):
        text += "[binaries]\n"
        text += "".join(f"{role} = {['ccache', target.tool(role)]!r}\n" for role in ("c", "cpp"))
    return text


def configure(target: Target, libraries: list[Path], work: Path) -> None:
    local = local_machine_file(target, libraries, work)
    # Meson reads machine files and finds libraries only once, so a change starts afresh.
    setup = target.machine_file.read_text() + local
    stamp = work / "configured-with"
    if stamp.exists() and stamp.read_text() == setup:
        return
    say(f"{target.name}: configuring the player")
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    (work / "stb.pc").write_text(STB)
    # libepoxy names these, but loads them only when the game runs.
    for name in ("egl", "gl", "x11"):
        (work / f"{name}.pc").write_text(f"Name: {name}\nDescription: {name}\nVersion: 0\n")
    (work / "local.ini").write_text(local)
    run(["meson", "setup", work, ROOT, target.machine_option, target.machine_file,
         target.machine_option, work / "local.ini", "-Dplayer_only=true", "-Dprefer_static=true",
         "-Ddebug=false"])
    stamp.write_text(setup)


def build_player(target: Target, libraries: list[Path], work: Path, kit: Path) -> None:
    """Puts whatever the build installs into the folder `kit`."""
    configure(target, libraries, work)
    say(f"{target.name}: building the player")
    run(["ninja", f"-j{JOBS}"], work, shown=True)
    installed = work / "installed"
    shutil.rmtree(installed, ignore_errors=True)
    run(["meson", "install", "--no-rebuild", "--destdir", installed], work)
    for file in installed.rglob("*"):
        if file.is_file():
            file.rename(kit / file.name.removeprefix("sparkwire-"))
