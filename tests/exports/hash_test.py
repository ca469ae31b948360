"""One run prints the same, hash and all, in the editor's program and in each exported game."""

import json
import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Optional, Union

import odd_projects
from browser import Browser, Host
from exporting import EXAMPLES, export
from harness import EditorTest, main, read_json
from harness.paths import PROGRAM
from harness.projects import MAIN_SCENE
from harness.waiting import PATIENCE, wait_until
from wine import Wine, windows_path


@dataclass(frozen=True)
class Run:
    options: list[str]
    replay: Optional[Path] = None

    def arguments(self, replay_as: str) -> list[str]:
        return [*self.options, "--state", *(["--replay", replay_as] if self.replay else [])]


def traced(steps: int, seed: int = 1) -> Run:
    return Run(["--steps", str(steps), "--seed", str(seed), "--trace"])


def lines_of(status: int, output: str, errors: str) -> list[str]:
    """All but the time, and the line numbers of faults: an export writes its files anew."""
    errors = re.sub(r"^([^:]+):\d+:", r"\1:", errors, flags=re.MULTILINE)
    output = re.sub(r'"ms_per_step": [^,]*, ', "", output)
    return [*output.split("\n"), *errors.split("\n"), f"status {status}"]


def lines_of_program(done: "subprocess.CompletedProcess[bytes]") -> list[str]:
    return lines_of(done.returncode, done.stdout.decode(), done.stderr.decode())


def run_here(*command: Union[str, Path]) -> list[str]:
    return lines_of_program(
        subprocess.run(command, capture_output=True, check=False, timeout=5 * PATIENCE))


class HashTest(EditorTest):
    @cached_property
    def wine(self) -> Wine:
        wine = Wine()
        self.addCleanup(wine.close)
        return wine

    @cached_property
    def browser(self) -> Browser:
        browser = Browser()
        self.addCleanup(browser.close)
        return browser

    @cached_property
    def host(self) -> Host:
        host = Host(self.folder)
        self.addCleanup(host.close)
        return host

    def run_exported(self, target: str, start: Path, run: Run) -> list[str]:
        if target == "linux":
            return run_here(start, "--simulate", *run.arguments(str(run.replay)))
        if target == "windows":
            arguments = run.arguments(windows_path(run.replay or Path()))
            return lines_of_program(self.wine.run(start, "--simulate", *arguments))
        files = {"replay.json": run.replay.read_text(encoding="utf-8")} if run.replay else {}
        self.browser.visit(self.host.url(str(start.relative_to(self.folder))))
        return lines_of(**self.browser.simulate(run.arguments("replay.json"), files))

    def assert_same_lines(self, expected: list[str], found: list[str]) -> None:
        """Tells the first difference alone, which is the one nearest to the cause."""
        for number, (want, got) in enumerate(zip_longest(expected, found, fillvalue=""), 1):
            if want != got:
                at = next(i for i, (a, b) in enumerate(zip_longest(want, got)) if a != b)
                near = slice(max(at - 150, 0), at + 80)
                self.fail(f"line {number} differs\neditor: {want[near]}\ngame:   {got[near]}")

    def compare(self, project: Path, *runs: Run) -> list[str]:
        """Gives the lines of the last run."""
        starts = {target: export(project, target, self.folder / target / project.name).start
                  for target in ("linux", "windows", "web")}
        for run in runs:
            expected = run_here(PROGRAM, "simulate", project, *run.arguments(str(run.replay)))
            self.assertTrue(any('"hash": "' in line for line in expected), expected[-9:])
            for target, start in starts.items():
                with self.subTest(project=project.name, run=run, target=target):
                    self.assert_same_lines(expected, self.run_exported(target, start, run))
        return expected

    def test_every_replay_of_the_example_games(self) -> None:
        for example in EXAMPLES:
            replays = sorted(example.rglob("*.replay.json"))
            self.assertGreaterEqual(len(replays), 3)
            self.compare(example, *(Run([], replay) for replay in replays))

    def test_projects_that_use_all_of_the_engine(self) -> None:
        for seed in (1, 2, 3):
            self.compare(odd_projects.physics(self.folder / f"physics{seed}", seed), traced(300))
        lines = self.compare(odd_projects.checkpoints(self.folder / "checkpoints", 5), traced(200))
        self.assertEqual(lines[-1], "status 0")
        lines = self.compare(odd_projects.formulas(self.folder / "formulas"), traced(200))
        self.assertEqual(lines[-1], "status 0")
        for seed, odd_percent in enumerate((0, 5, 20, 50), 1):
            project = odd_projects.every_node(self.folder / f"nodes{seed}", seed, odd_percent)
            self.compare(project, traced(150, seed=2**64 - seed))

        # The limits end what nests too deeply before any player's stack does.
        lines = self.compare(odd_projects.limits(self.folder / "limits"), traced(3))
        self.assertEqual(len([line for line in lines if " stopped in step 1: " in line]), 4)

    def test_play_in_the_editor_moves_bodies_as_simulate_does(self) -> None:
        """There the engine shares its process with GTK and the GL driver."""
        project = odd_projects.physics(self.folder / "Game", 4)
        scene = read_json(project / MAIN_SCENE)
        scene["objects"].append({
            "type": "panel", "on_screen": True, "x": 300, "y": 200, "width": 200, "height": 200,
            "color": "#00ff00", "visible": False, "children": [odd_projects.behavior("judge")]})
        (project / MAIN_SCENE).write_text(json.dumps(scene))
        total = " + ".join(f"things[{i}].x + things[{i}].rotation" for i in range(60))

        def write_judge(*nodes: odd_projects.Graph) -> None:
            graph = odd_projects.chain(odd_projects.node("on_start"),
                                       odd_projects.node("wait", seconds="3"), *nodes)
            (project / "judge.graph.json").write_text(json.dumps({"nodes": graph}))

        write_judge(odd_projects.node("log", value=total))
        simulated = json.loads(run_here(PROGRAM, "simulate", project, "--steps", "200")[0])["log"]
        write_judge(odd_projects.node("properties", visible=f"{total} == {simulated!r}"))
        editor = self.start(project)
        editor.click("Play")
        wait_until(lambda: editor.desktop.capture().count("#00ff00") > 5000, "the same places")


if __name__ == "__main__":
    main()
