"""What was released stays: the projects in tests/frozen open and play, and no name changes."""

import hashlib
import json
import math
import re
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Union

from harness import EditorTest, main, read_json
from harness.desktop import Desktop
from harness.paths import BUILD, NO_KITS, PROGRAM
from harness.waiting import PATIENCE

FROZEN = Path(__file__).parents[1] / "frozen"
FORMAT_1 = FROZEN / "format-1"
PROJECTS = sorted(file.parent for file in FROZEN.glob("*/*/project.json"))
# A folder gets its line once, when it is added.
SEALS = {"format-1": "b3159923bb4039a2"}
ADD_A_PROJECT = "add a new frozen project, and never edit an old one (docs/files.md says how)"


def frozen_names() -> list[str]:
    return [line for file in sorted(FROZEN.glob("*/names.txt"))
            for line in file.read_text(encoding="utf-8").splitlines()]


def defined_names() -> list[str]:
    return subprocess.check_output([BUILD / "tests/frozen/list_names"], text=True).splitlines()


def ranges(names: list[str]) -> dict[str, tuple[float, float]]:
    """Parts each line from its range, which may grow."""
    parts = [re.fullmatch(r"(.*?)(?: from (\S+)(?: to (\S+))?)?", name) for name in names]
    return {part[1]: (float(part[2] or -math.inf), float(part[3] or math.inf))
            for part in parts if part}


def maps_in(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict):
        yield data
    if isinstance(data, (dict, list)):
        for part in data.values() if isinstance(data, dict) else data:
            yield from maps_in(part)


def calls_in(formula: str) -> Iterator[str]:
    """As NAME/NUMBER OF ARGUMENTS."""
    formula = re.sub(r'"(\\.|[^"])*"', "0", formula)
    while call := re.search(r"(\w*)\(([^()]*)\)", formula):
        yield f"{call[1]}/{call[2].count(',') + bool(call[2].strip())}"
        formula = formula[:call.start()] + "0" + formula[call.end():]


def used_by_nodes(nodes: dict[str, Any], ran: set[str]) -> Iterator[str]:
    """Counts the nodes in `ran`, and the data nodes that those read."""
    reached = [name for name in nodes if name in ran]
    for name in reached:
        kind, inputs = nodes[name]["type"], nodes[name].get("in", {})
        yield f"node {kind}"
        yield from (f"in {kind}.{port}" for port in inputs)
        yield from (f"exit {kind}.{way}" for way, to in nodes[name].get("next", {}).items()
                    if to in ran)
        formulas = [inputs["text"]] if kind == "expression" else []
        for given in maps_in(list(inputs.values())):
            formulas.append(given.get("expr", ""))
            if "from" in given:
                source, port = given["from"].split(".")
                yield f"out {nodes[source]['type']}.{port}"
                reached += [] if source in reached else [source]
        yield from (f"function {call}" for formula in formulas for call in calls_in(formula))


def used_by_project(project: Path, ran: set[str]) -> Iterator[str]:
    yield from (f"key project.{key}" for key in read_json(project / "project.json"))
    for file in project.rglob("*.*"):
        yield from (f"file {name}" for name in (file.name, file.suffix, "".join(file.suffixes)))
    graphs = [read_json(file) for file in project.rglob("*.graph.json")]
    sheets = [sheet["nodes"] for graph in graphs
              for sheet in (graph, *graph.get("functions", {}).values())]
    # A trace does not name the graph, so a node counts only if no other has its id.
    ids = Counter(name for nodes in sheets for name in nodes)
    for nodes in sheets:
        yield from used_by_nodes(nodes, {name for name in ran if ids[name] == 1})
    for file in project.rglob("*.scene.json"):
        for item in maps_in(read_json(file)["objects"]):
            yield f"type {item.get('type')}"
            yield from (f"property {holder}.{key}" for key in item
                        for holder in ("object", item.get("type")))


def files_of(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def seal_of(folder: Path) -> str:
    files = [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in files_of(folder)]
    return hashlib.sha256(b"".join(name.encode() + data for name, data in files)).hexdigest()[:16]


class FrozenTest(EditorTest):
    maxDiff = None

    def call(self, *arguments: Union[str, Path], may_warn: bool = False) -> str:
        done = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, check=False,
                              env={"SPARKWIRE_KITS": str(NO_KITS)}, timeout=PATIENCE)
        if done.returncode or (done.stderr and not may_warn):
            self.fail(f"{arguments} ended with {done.returncode}:\n{done.stderr}")
        return done.stdout

    def play(self, project: Path) -> list[Any]:
        """Checks it, holds its replays to what they expect, and gives all that they print."""
        self.call("check", project)
        replays = sorted(project.rglob("*.replay.json"))
        if replays:
            self.call("test", project)
        lines = [json.loads(line) for replay in replays for line in self.call(
            "simulate", project, "--replay", replay, "--trace", "--state").splitlines()]
        return [{**line, "ms_per_step": 0} for line in lines]

    def command_line_names(self) -> Iterator[str]:
        for command, operand, options in re.findall(r"^sparkwire (\w+) ([A-Z]+)(.*)",
                                                    self.call("--help"), re.M):
            yield f"command {command} {operand}"
            for bracket, flag, value in re.findall(r"(\[?)(--[\w-]+)( [^-[])?", options):
                yield f"flag {command} {flag}{' VALUE' * bool(value)}{' required' * (not bracket)}"

    def output_names(self) -> Iterator[str]:
        copy = shutil.copytree(FORMAT_1, self.folder / "copy")
        simulate = ("simulate", copy / "everything", "--steps", "1")
        summary = self.call(*simulate, "--scene", "scenes/soft.scene.json", "--state")
        printed = {
            "simulate": [*self.call(*simulate, "--trace").splitlines(), summary],
            "simulate.objects": list(map(json.dumps, json.loads(summary)["objects"].values())),
            "outline": [self.call("outline", copy / "sources/bricks.png")],
            "import": [self.call("import", copy / "sources/room.tmj", "--into", copy / "imported")],
            "export": [self.call("export", copy / "imported", "--out", self.folder / "out", "--zip",
                                 may_warn=True)],
        }
        for command, lines in printed.items():
            yield from (f"output {command}.{key}" for line in lines for key in json.loads(line))

    def all_names(self) -> list[str]:
        return [*defined_names(), *self.command_line_names(), *dict.fromkeys(self.output_names())]

    def test_no_name_type_or_default_has_changed(self) -> None:
        seals = {file.parent.name: seal_of(file.parent) for file in FROZEN.glob("*/names.txt")}
        self.assertEqual(seals, SEALS, ADD_A_PROJECT)
        names = self.all_names()
        frozen, present = ranges(frozen_names()), ranges(names)
        self.assertEqual([name for name in frozen if name not in present], [],
                         "these are released, and must stay as they are")
        self.assertEqual([name for name, (low, high) in frozen.items()
                          if present[name][0] > low or present[name][1] < high], [],
                         "the ranges of these may grow, and never shrink")
        new = "\n".join(name for name in names if not ranges([name]).keys() <= frozen.keys())
        self.assertFalse(bool(new), f"{ADD_A_PROJECT}, with this in its names.txt:\n{new}")

    def test_the_projects_use_every_name_and_play_as_they_did(self) -> None:
        used: set[str] = set()
        for project in PROJECTS:
            played = self.play(project)
            used.update(used_by_project(
                project, {line["node"].split("/")[-1] for line in played if "node" in line}))
            saved = shutil.copytree(project, self.folder / project.relative_to(FROZEN))
            self.call("format", saved)
            self.assertTrue(self.play(saved) == played, f"saving has changed {project}")

        names = [" ".join(line.split()[:2]) for line in defined_names()]
        wanted = [name for name in names if re.match(
            r"(type|property|node|in|out|exit|function|file) |key project\.", name)]
        self.assertEqual([name for name in wanted if name not in used], [],
                         f"no frozen replay uses these: {ADD_A_PROJECT}")

    def test_an_old_save_and_an_old_import_are_taken_up(self) -> None:
        copy = shutil.copytree(FORMAT_1, self.folder / "copy")
        desktop = Desktop((320, 240))
        self.addCleanup(desktop.close)
        game = desktop.start([PROGRAM, "play", copy / "everything"], stdout=subprocess.PIPE,
                             env={**desktop.environment, "XDG_DATA_HOME": str(copy / "saves")})
        said = json.loads(game.communicate(timeout=PATIENCE)[0].splitlines()[0])
        self.assertEqual(said["log"],
                         "12.00 Zoë true 128.00 scenes/second.scene.json 2 1.50 2.00")

        project, source = copy / "imported", copy / "sources/room.tmj"
        scene, before = project / "scenes/room.scene.json", files_of(project)
        scene.write_text(scene.read_text().replace('"Door"', '"Gate"'))
        source.write_text(source.read_text().replace('"x": 8', '"x": 24'))
        self.call("import", source, "--into", project)
        self.assertEqual(files_of(project), before)
        state = json.loads(self.call("simulate", project, "--steps", "0", "--state"))
        self.assertEqual(state["objects"]["Things/Gate"], {"x": 24, "y": 4, "rotation": 0})


if __name__ == "__main__":
    main()
