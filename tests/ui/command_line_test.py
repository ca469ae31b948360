"""The command line as a script uses it, without a display."""

import json
import os
import shutil
import signal
import struct
import subprocess
import zipfile
from pathlib import Path
from typing import Any, Union

from harness import EditorTest, main, read_json
from harness.paths import BUILD, NO_KITS, PROGRAM
from harness.projects import MAIN_SCENE
from harness.waiting import PATIENCE

PROJECTS = Path(__file__).parents[2] / "projects"
TILED_FILES = Path(__file__).parents[1] / "unit/import/tiled"
TEMPLATES = ("platformer", "top-down", "workshop")
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")

WALK = {"nodes": {
    "start": {"type": "on_start", "next": {"then": "greet"}},
    "greet": {"type": "log", "in": {"value": {"expr": "\"at \" + 0.5 * 3"}}},
    "tick": {"type": "on_update", "next": {"then": "walk"}},
    "right": {"type": "action", "in": {"action": "right"}},
    "walk": {"type": "move", "in": {"dx": {"from": "right.value"}}},
}}
REPLAY = {"steps": 10, "input": [
    {"step": 7, "action": "right", "value": 0}, {"step": 3, "action": "right", "value": 0.5},
]}


def contents(folder: Path) -> dict[str, bytes]:
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def json_lines(output: str) -> list[Any]:
    """Without the time, which differs from run to run."""
    lines = [json.loads(line) for line in output.splitlines()]
    del lines[-1]["ms_per_step"]
    return lines


class CommandLineTest(EditorTest):
    def setUp(self) -> None:
        self.environment = {k: v for k, v in os.environ.items() if k not in DISPLAY_VARIABLES}
        self.environment["SPARKWIRE_KITS"] = str(NO_KITS)

    def call(
        self, *arguments: Union[str, Path], status: int = 0, program: Union[str, Path] = PROGRAM,
        stdout: Any = subprocess.PIPE,
    ) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run(
            [program, *arguments], cwd=self.folder, env=self.environment, stdout=stdout,
            stderr=subprocess.PIPE, encoding="utf-8", check=False, timeout=PATIENCE,
        )
        self.assertEqual(done.returncode, status, f"{arguments}: {done.stderr}")
        return done

    def game(self, graph: Any = WALK) -> Path:
        (self.folder / "walk.replay.json").write_text(json.dumps(REPLAY), encoding="utf-8")
        brain = {"type": "behavior", "name": "Brain", "graph": "walk.graph.json"}
        return self.project(
            [{"type": "sprite", "name": "Hero", "x": 10.25, "children": [brain]},
             {"name": "Crate", "children": [{"type": "collider"}, {"type": "rigidbody"}]}],
            {"walk.graph.json": graph}, width=64, height=48,
        )

    def test_help_names_every_command_and_version_is_one_line(self) -> None:
        overview = self.call("--help").stdout
        for command in "play new check format simulate test render import export".split():
            form = self.call(command, "--help").stdout.splitlines()[0]
            self.assertRegex(form, f"^sparkwire {command} ")
            self.assertIn(form, overview)
        self.assertRegex(self.call("--version").stdout, r"\Asparkwire \d+\.\d+\.\d+\n\Z")

    def test_each_template_is_a_sound_canonical_copy_whose_replays_pass(self) -> None:
        for template in (PROJECTS / name for name in TEMPLATES):
            with self.subTest(template.name):
                copy = self.folder / f"My {template.name}"
                self.call("new", copy, "--template", template.name)
                made, source = contents(copy), contents(template)
                self.assertEqual(set(made), set(source) - {"cover.png"})
                self.assertEqual([path for path in made if made[path] != source[path]],
                                 ["project.json"])
                self.assertEqual(read_json(copy / "project.json")["name"], copy.name)
                checked = self.call("check", copy)
                self.assertEqual(checked.stdout + checked.stderr, "")
                self.call("format", copy)
                self.assertEqual(contents(copy), made)
                self.assertTrue(list(copy.glob("tests/*.replay.json")))
                self.call("test", copy)

    def test_the_ready_made_behaviors_are_canonical(self) -> None:
        copy = shutil.copytree(PROJECTS / "behaviors", self.folder / "Behaviors")
        self.call("format", copy)
        self.assertEqual(contents(copy), contents(PROJECTS / "behaviors"))

    def test_a_wrong_call_exits_with_2_and_names_its_cause(self) -> None:
        self.game()
        (self.folder / "endless.json").write_text("{}", encoding="utf-8")
        for call, cause in {
            "chek Game": "did you mean check?",
            "--fast": "no option --fast",
            "check": "PROJECT is missing",
            "check Game more": '"more"',
            "new Other --template none": '"none"',
            "simulate Game": "--steps N is missing",
            "simulate Game --replay endless.json": "--steps N is missing",
            "simulate Game --steps -1": '"-1"',
            "simulate Game --step 1": "did you mean --steps?",
            "simulate Game --steps 1 --mode fast": '"fast"',
            "render Game": "--out",
            "render Game --out a.png --area 1,2,3": '"1,2,3"',
            "export Game --out out --target toaster": '"toaster"',
        }.items():
            done = self.call(*call.split(), status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_replays_are_tests_and_can_be_rendered(self) -> None:
        count = {"type": "set_variable", "in": {"name": "far", "value": {"expr": "owner.x"}}}
        game = self.game({"nodes": {**WALK["nodes"], "count": count,
                                    "walk": {**WALK["nodes"]["walk"], "next": {"then": "count"}}}})
        settings = {**read_json(game / "project.json"), "variables": {"far": {"type": "number"}}}
        (game / "project.json").write_text(json.dumps(settings), encoding="utf-8")
        self.assertIn("no replays", self.call("test", game).stdout)
        for name, step in (("late", 12), ("early", 3)):
            replay = {**REPLAY, "expect": [{"step": step, "that": "far > 12"}]}
            (game / f"{name}.replay.json").write_text(json.dumps(replay), encoding="utf-8")
            done = self.call("test", game, status=int(name == "early"))
            self.assertIn("late.replay.json: passed (12 steps, 1 expectation)", done.stdout)
        self.assertIn("early.replay.json:1: step 3: expected far > 12, but far is 10.75",
                      done.stderr)
        self.call("format", game)
        self.assertIn('\n    {"step": 3, "that": "far > 12"}\n',
                      (game / "early.replay.json").read_text(encoding="utf-8"))

        for name, options in (("a", "--steps 10"), ("b", "--replay walk.replay.json")):
            self.call("render", game, "--out", name, *options.split())
        self.assertNotEqual((self.folder / "a").read_bytes(), (self.folder / "b").read_bytes())

        (game / "early.replay.json").unlink()
        fall = {"type": "set_position", "in": {"x": {"expr": "1 / 0"}}}
        (game / "walk.graph.json").write_text(json.dumps({"nodes": {
            **WALK["nodes"], "greet": fall}}), encoding="utf-8")
        (game / "late.replay.json").write_text(json.dumps(REPLAY), encoding="utf-8")
        self.assertRegex(self.call("test", game, status=1).stderr,
                         "Hero/Brain stopped.*\nlate.replay.json: failed")

    def test_the_editor_and_play_say_that_they_need_a_display(self) -> None:
        self.assertIn("display", self.call(self.game(), status=1).stderr)
        self.assertIn("display", self.call("play", "Game", status=1).stderr)

    def test_new_makes_a_clean_canonical_project_and_replaces_nothing(self) -> None:
        for name in ('Höhle $HOME "1" #2', "--help"):
            self.call("new", "--", name)
            project = self.folder / name
            self.assertEqual(read_json(project / "project.json")["name"], name)
            made = contents(project)
            self.assertEqual(self.call("check", project).stderr, "")
            self.call("format", project)
            self.assertIn("not empty", self.call("new", project, status=1).stderr)
            self.assertEqual(contents(project), made)

    def test_each_fault_is_one_line_and_its_file_is_left_alone(self) -> None:
        project = self.project(files={
            MAIN_SCENE: '{"objects": [\n{"name": "Hero", "color": 1}]}',
        })
        self.assertRegex(self.call("check", project).stderr, f"^{MAIN_SCENE}:2: warning: Hero: ")
        bad = {
            "a.scene.json": '{\n<<<<<<< HEAD\n}',
            "b.scene.json": '{"format": 2}',
            "c.scene.json": '{"objects": [\n\n{"name": "Two\\nlines", "x": "far"}]}',
        }
        self.project(files=bad)
        for command in ("check", "format"):
            lines = self.call(command, project, status=1).stderr.splitlines()
            self.assertEqual(len(lines), 3, lines)
            self.assertRegex(lines[0], "^a.scene.json:2: .*conflict")
            self.assertRegex(lines[1], "^b.scene.json:1: .*newer")
            self.assertRegex(lines[2], r'^c.scene.json:3: Two\\nlines: "x"')
        for name, text in bad.items():
            self.assertEqual((project / name).read_text(encoding="utf-8"), text)
        self.assertIn("no such folder", self.call("check", "nowhere", status=1).stderr)
        outside = self.call("simulate", project, "--steps=1", "--scene=../a.scene.json", status=1)
        self.assertIn("no path may leave the project", outside.stderr)

    def test_format_gives_the_same_bytes_however_a_file_was_typed(self) -> None:
        typed = '// Mine\r\n{"objects": [{"y": 0, "note": [1,2,], "x": 1.50, "id": "a"},]}'
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            project = self.project(files={MAIN_SCENE: typed.encode(encoding)})
            self.call("format", project)
            self.assertEqual(
                (project / MAIN_SCENE).read_bytes(),
                b'{\n  "format": 1,\n  "objects": [\n    {\n      "x": 1.5,\n'
                b'      "note": [1, 2],\n      "id": "a"\n    }\n  ]\n}\n',
            )

    def test_simulate_follows_a_replay_repeats_itself_and_changes_no_file(self) -> None:
        project = self.game()
        before = contents(project)
        call = ("simulate", "Game", "--replay", "walk.replay.json", "--state")
        log, summary = json_lines(self.call(*call).stdout)
        self.assertEqual(log, {"step": 1, "behavior": "Hero/Brain", "log": "at 1.5"})
        self.assertEqual(list(summary), ["steps", "hash", "variables", "objects"])
        self.assertEqual(summary["steps"], 10)
        self.assertEqual(summary["objects"]["Hero"], {"x": 12.25, "y": 0, "rotation": 0})
        self.assertAlmostEqual(summary["objects"]["Crate"]["y"], 980 * 55 / 60**2, places=3)
        self.assertEqual(json_lines(self.call(*call).stdout), [log, summary])

        *trace, short = json_lines(self.call(*call, "--steps=3", "--mode=editor", "--trace").stdout)
        self.assertEqual([line["step"] for line in trace if line.get("node") == "walk"], [1, 2, 3])
        self.assertEqual(short["objects"]["Hero"]["x"], 10.75)
        self.assertEqual(short["objects"]["Crate"]["y"], 0)
        self.assertNotEqual(short["hash"], summary["hash"])
        self.assertEqual(contents(project), before)

    def test_a_fault_in_a_run_exits_with_1_after_the_summary(self) -> None:
        self.game({"nodes": {
            "tick": {"type": "on_update", "next": {"then": "leap"}},
            "leap": {"type": "move", "in": {"dx": {"expr": "1e308 * (1 + time) * 10"}}},
        }})
        done = self.call("simulate", "Game", "--steps", "5", status=1)
        self.assertRegex(done.stderr, r"\Awalk.graph.json:\d+: .*leap.*\n\Z")
        self.assertEqual(json_lines(done.stdout)[-1]["steps"], 5)

    def test_render_writes_a_png_of_the_game_or_of_an_area(self) -> None:
        self.game()
        for options, size in (([], (64, 48)), (["--steps=2", "--area", "-5,-5,20,30"], (20, 30))):
            self.call("render", "Game", "--out", "shots/a.png", *options)
            picture = (self.folder / "shots/a.png").read_bytes()
            self.assertEqual(struct.unpack(">4s12xII", picture[:24]), (b"\x89PNG", *size))

    def test_an_import_is_found_again_after_moving_and_keeps_what_was_edited(self) -> None:
        shutil.copytree(TILED_FILES, self.folder / "here/maps")
        self.call("new", "here/game")
        made = json.loads(self.call("import", "here/maps/cave.tmx", "--into", "here/game").stdout)
        self.assertEqual(made["scenes"], ["scenes/cave.scene.json"])
        self.assertIn("art/tiles.png", made["textures"])

        moved = (self.folder / "here").rename(self.folder / "there")
        game, source = moved / "game", moved / "maps/cave.tmx"
        (self.folder / "link").symlink_to(source.parent)
        before, text = contents(game), source.read_text(encoding="utf-8")
        self.assertEqual(json.loads(self.call("import", "link/cave.tmx", "--into", game).stdout),
                         made)
        self.call("format", game)
        source.write_text(text[:-20], encoding="utf-8")
        self.assertRegex(self.call("import", source, "--into", game, status=1).stderr,
                         r"cave\.tmx:\d+: ")
        self.call("import", source, status=2)
        self.assertEqual(contents(game), before)

        scene = game / made["scenes"][0]
        scene.write_bytes(scene.read_bytes().replace(b'"Ramp"', b'"My ramp"'))
        source.write_text(text.replace('"Ball"', '"Orb"'), encoding="utf-8")
        self.call("import", source, "--into", game)
        self.assertEqual(contents(game), {
            **before, "imports/cave.import.json": contents(game)["imports/cave.import.json"],
            made["scenes"][0]: before[made["scenes"][0]].replace(b'"Ramp"', b'"My ramp"')
            .replace(b'"Ball"', b'"Orb"'),
        })
        self.assertEqual(self.call("check", game).stderr, "")

    def test_import_follows_sources_that_moved_when_told_of_one(self) -> None:
        maps = Path(shutil.copytree(TILED_FILES, self.folder / "maps"))
        shutil.copy(maps / "cave.tmx", maps / "pit.tmx")
        game, cave = self.folder / "game", "scenes/cave.scene.json"
        self.call("new", game)
        for name in ("cave.tmx", "pit.tmx"):
            self.call("import", maps / name, "--into", game)
        before = contents(game)

        maps = maps.rename(self.folder / "my kärtchen")
        unaware = shutil.copytree(game, self.folder / "unaware")
        self.assertIn("cave.tmx is gone",
                      self.call("import", maps / "cave.tmx", "--into", unaware).stderr)

        source = (maps / "cave.tmx").rename(maps / "grotto.tmx")
        self.call("import", source, "--into", game, "--again", "scenes/main.scene.json", status=1)
        self.call("import", source, "--into", game, "--again", cave)
        self.assertIn("another import", self.call(
            "import", maps / "pit.tmx", "--into", game, "--again", cave, status=1).stderr)
        self.call("import", maps / "pit.tmx", "--into", game)
        self.assertEqual({path for path in contents(game) if not path.startswith("behaviors")},
                         {path for path in before if not path.startswith("behaviors")})
        self.assertEqual(contents(game)["scenes/pit.scene.json"], before["scenes/pit.scene.json"])

    def test_an_installed_program_exports_a_game_that_runs_alone(self) -> None:
        self.game()
        self.call("install", "-C", BUILD, "--no-rebuild", "--destdir", self.folder / "root",
                  program="meson")
        (installed,) = (self.folder / "root").rglob("bin/sparkwire")
        exported = self.call("export", "Game", "--out", "out", program=installed)
        self.assertEqual(json.loads(exported.stdout),
                         {"start": str(self.folder.resolve() / "out/Game")})
        options = ("--replay", "walk.replay.json", "--state")
        expected = json_lines(self.call("simulate", "Game", *options).stdout)
        shutil.rmtree(self.folder / "Game")
        shutil.rmtree(self.folder / "root")
        game = (self.folder / "out").rename(self.folder / "moved away") / "Game"

        played = self.call("--simulate", *options, program=game)
        self.assertEqual(json_lines(played.stdout), expected)
        self.assertIn("--replay", self.call("--simulate", "--help", program=game).stdout)
        self.call("--fast", program=game, status=2)
        with open(self.folder / "walk.replay.json", "rb") as read_only:
            for program in (game, PROGRAM):
                lost = self.call("--version", program=program, stdout=read_only, status=1)
                self.assertIn("cannot be written", lost.stderr)

    def test_an_export_without_a_kit_says_so_and_an_interrupt_leaves_it_whole(self) -> None:
        self.game()
        refused = self.call("export", "Game", "--out", "out", "--target", "windows", status=1)
        self.assertIn("./dev kits windows", refused.stderr)
        exported = self.call("export", "Game", "--out", "out", "--zip")
        self.assertIn("./dev kits linux", exported.stderr)
        with zipfile.ZipFile(json.loads(exported.stdout)["zip"]) as archive:
            notices = archive.read("third-party-licenses.txt").decode()
        self.assertIn("Erin Catto", notices)
        self.assertIn("Bitstream Vera Fonts Copyright", notices)

        def interrupt() -> None:  # Held back until the export looks for it.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)

        before = contents(self.folder / "out")
        self.call("new", "Other")
        stopped = subprocess.run([PROGRAM, "export", "Other", "--out", "out"], cwd=self.folder,
                                 env=self.environment, preexec_fn=interrupt, capture_output=True,
                                 text=True, check=False)
        self.assertIn("cancelled", stopped.stderr)
        self.assertEqual(contents(self.folder / "out"), before)

    def test_a_decimal_comma_changes_no_byte(self) -> None:
        locales = self.folder / "locales"
        locales.mkdir()
        if not shutil.which("localedef") or subprocess.run(
            ["localedef", "-i", "de_DE", "-f", "UTF-8", locales / "de_DE.UTF-8"],
            capture_output=True, check=False,
        ).returncode:
            self.skipTest("this system cannot make a German locale")
        results = []
        for locale, sign in (("C", "."), ("de_DE.UTF-8", ",")):
            self.environment.update(LOCPATH=str(locales), LC_ALL=locale)
            self.assertEqual(self.call("decimal_point", program="locale").stdout.strip(), sign)
            project = self.game()
            self.call("format", project)
            run = self.call("simulate", project, "--replay", "walk.replay.json", "--state")
            results.append((contents(project), json_lines(run.stdout)))
        self.assertEqual(results[0], results[1])


if __name__ == "__main__":
    main()
