"""The .deb and `meson install`, each used by an ordinary user on a system that has nothing else.

It needs root and Debian's mirror, and the package that ./dev deb builds.
"""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from exporting import ROOT
from fresh_system import HOME, FreshSystem
from harness import EditorTest, main, make_project, png, wait_until
from harness.desktop import Desktop
from harness.paths import BUILD, NO_KITS
from harness.probed import COMPLAINT
from harness.waiting import PATIENCE

TEMPLATES = ("empty", "platformer", "top-down", "workshop")
SCREENSHOTS = BUILD / "export-screenshots"
RED = "#ff0000"
LAUNCHER = "share/applications/org.sparkwire.Sparkwire.desktop"


def the_package() -> Path:
    packages = list((ROOT / "build-deb").glob("*.deb"))
    assert len(packages) == 1, "run ./dev deb first"
    return packages[0]


def commonest_color(picture: Path) -> str:
    """Pillow is there only for Debian's own Python."""
    script = ("import sys, PIL.Image; image = PIL.Image.open(sys.argv[1]).convert('RGB');"
              "print(bytes(max(image.getcolors(1 << 24))[1]).hex())")
    found = subprocess.check_output(["/usr/bin/python3", "-c", script, picture], text=True)
    return f"#{found.strip()}"


class InstalledTest(EditorTest):
    def call(self, *command: str | Path, status: int = 0) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run(self.system.as_user(*command), env={"PATH": os.environ["PATH"]},
                              capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, status, f"{command}: {done.stderr}")
        return done

    @contextmanager
    def window(self, name: str, *command: str | Path) -> Iterator[Desktop]:
        """The program must outlast the block, and log no warning."""
        desktop = Desktop((1400, 900))
        kept = ("PATH", "DISPLAY", "LANG", "SDL_AUDIODRIVER", "DBUS_SESSION_BUS_ADDRESS",
                "GSETTINGS_BACKEND", "ADW_DISABLE_PORTAL", "GTK_A11Y")
        with tempfile.TemporaryFile("w+") as log:
            try:
                program = desktop.start(self.system.as_user(*command), stdout=log, stderr=log,
                                        env={key: desktop.environment[key] for key in kept})
                yield desktop
                self.assertIsNone(program.poll())
            finally:
                desktop.capture().save(SCREENSHOTS / f"installed-{name}.png")
                desktop.close()
                log.seek(0)
                output = log.read()
                print(output, end="")
        self.assertNotRegex(output, COMPLAINT)

    def watch(self, name: str, color: str, *command: str | Path) -> None:
        with self.window(name, *command) as desktop:
            wait_until(lambda: desktop.capture().count(color, tolerance=0) > 10_000, name)

    def last_state(self, *command: str | Path) -> object:
        state = json.loads(self.call(*command, "--steps", "90", "--state").stdout.splitlines()[-1])
        del state["ms_per_step"]
        return state

    def make_play_and_export(self, program: str, name: str, template: str, has_kits: bool) -> None:
        self.call(program, "new", name, "--template", template)
        self.assertEqual(self.call(program, "check", name).stderr, "")
        self.call(program, "render", name, "--steps", "90", "--out", f"{name}.png")
        color = commonest_color(self.system.home / f"{name}.png")
        self.assertNotEqual(color, "#000000", "an empty screen would pass for the game")
        self.watch(f"{name}-play", color, program, "play", name)

        exported = self.call(program, "export", name, "--out", f"{name}-linux")
        self.assertRegex(exported.stderr, r"\A\Z" if has_kits else "only where SDL2 is installed")
        game = json.loads(exported.stdout)["start"]
        self.assertEqual(self.last_state(game, "--simulate"),
                         self.last_state(program, "simulate", name))
        self.watch(f"{name}-export", color, game)

        for target, start in (("web", b"<!"), ("windows", b"MZ")):
            done = self.call(program, "export", name, "--out", f"{name}-{target}", "--target",
                             target, "--zip", status=0 if has_kits else 1)
            if has_kits:
                file = self.system.home / Path(json.loads(done.stdout)["start"]).relative_to(HOME)
                self.assertEqual((done.stderr, file.read_bytes()[:2]), ("", start))
            else:
                self.assertIn("install Sparkwire's .deb package", done.stderr)

    def open_from_a_file_manager(self, name: str, prefix: str) -> None:
        slab = {"type": "sprite", "picture": "red.png", "x": 400, "y": 300,
                "children": [{"type": "collider"}, {"type": "rigidbody"}]}
        make_project(self.folder / "slab", [slab], {"red.png": png(600, 400, RED)})
        self.system.add(self.folder / "slab", "/srv/slab")
        self.call("cp", "-r", "/srv/slab", f"{name} slab")
        lines = self.call("cat", f"{prefix}/{LAUNCHER}").stdout.splitlines()
        (line,) = (line.removeprefix("Exec=") for line in lines if line.startswith("Exec="))
        file = str(HOME / f"{name} slab/project.json")
        command = [file if word == "%f" else word for word in shlex.split(line)]

        with self.window(f"{name}-editor", *command) as desktop:
            wait_until(lambda: desktop.capture().count(RED) > 30_000, "the scene")
            facts = subprocess.check_output(
                ["xprop", "-id", desktop.xdotool("getactivewindow"), "-len", "99", "WM_CLASS",
                 "_NET_WM_ICON"], env=desktop.environment, text=True)
            self.assertIn('"sparkwire"', facts)
            self.assertIn("_NET_WM_ICON(CARDINAL)", facts)
            desktop.xdotool("key", "F5")
            wait_until(lambda: desktop.capture().count(RED) < 10_000, "the slab to fall in Play")

    def use(self, name: str, prefix: str, has_kits: bool) -> None:
        self.open_from_a_file_manager(name, prefix)
        for template in TEMPLATES:
            self.make_play_and_export("sparkwire", f"{name}-{template}", template, has_kits)

    def test_the_package_and_then_a_plain_install_make_play_and_export_games(self) -> None:
        SCREENSHOTS.mkdir(exist_ok=True)
        system = self.system = FreshSystem(self.folder)
        self.addCleanup(system.remove)
        system.add(the_package(), "/srv/sparkwire.deb")
        system.administer("apt-get", "update")
        system.administer("apt-get", "install", "--yes", "--no-install-recommends",
                          "--option=Dpkg::Options::=--force-unsafe-io", "/srv/sparkwire.deb")
        self.use("deb", "/usr", has_kits=True)

        # The libraries stay, as they would where Sparkwire was built.
        system.administer("apt-get", "purge", "--yes", "sparkwire")
        self.assertEqual(self.call("find", "/usr", "-iname", "*sparkwire*").stdout, "")
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir",
                        self.folder / "staged"], env={**os.environ, "SPARKWIRE_KITS": str(NO_KITS)},
                       check=True)
        system.add(self.folder / "staged/usr/local", "/usr/local")
        self.use("meson", "/usr/local", has_kits=False)

    def test_lintian_finds_no_error_and_no_warning(self) -> None:
        done = subprocess.run(["lintian", "--allow-root", "--fail-on", "error,warning",
                               the_package()], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


if __name__ == "__main__":
    main()
