#!/usr/bin/env python3
"""Runs the benchmarks that are named, or all, and prints their figures as one table.

It fails when work was not done right, and never because something was slow.
"""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Optional

from figures import Fault, Figure, PeerFigure, Report, output_of, read_report, table
from harness.desktop import Desktop
from harness.paths import BUILD
from peers import Peers
from workloads import WORKLOADS

HERE = Path(__file__).resolve().parent
DRIVER = "tests/bench/step_bench"
MANUAL = HERE.parents[1] / "docs/performance.md"
GENERATED = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)
ROUNDS = 3
SCREEN = (1600, 900)

PROGRAMS = {source.stem.removesuffix("_bench"): source
            for source in sorted([*HERE.glob("*_bench.c"), *HERE.glob("*_bench.py")])
            if source.stem != Path(DRIVER).name}
NAMES = [*WORKLOADS, *PROGRAMS]
assert len(set(NAMES)) == len(NAMES), "a program has the name of a workload"


def ninja_target(name: str) -> str:
    if name in WORKLOADS:
        return DRIVER
    return f"tests/bench/{name}_bench" if PROGRAMS[name].suffix == ".c" else "all"


def time_own_step(name: str, project: Path) -> float:
    workload = WORKLOADS[name]
    output = output_of([BUILD / DRIVER, project, "--steps", str(workload.steps), "--state"])
    state = json.loads(output.splitlines()[-1])
    result = workload.result(state)
    if not workload.accepts(result):
        raise Fault(f"its result is {result:g}, not {workload.expected:g} ± {workload.tolerance:g}")
    return float(state["ms_per_step"])


def run_workload(name: str, peers: Optional[Peers]) -> Report:
    """The engines take turns, so that a spell of noise falls on all of them."""
    workload = WORKLOADS[name]
    own = []
    theirs: dict[str, list[tuple[float, float]]] = {}
    with tempfile.TemporaryDirectory(prefix="sparkwire-") as scratch:
        project = workload.write(Path(scratch) / name)
        for _ in range(ROUNDS):
            own.append(time_own_step(name, project))
            for peer in peers.names if peers else []:
                if peers and (run := peers.run(peer, name)):
                    theirs.setdefault(peer, []).append(run)
    beside = [PeerFigure(peer, median(ms for ms, _ in runs), workload.aims.get(peer),
                         all(workload.accepts(result) for _, result in runs))
              for peer, runs in theirs.items()]
    return Report(name, [Figure(f"a step of {workload.what}", median(own), "ms", peers=beside)])


def run_program(name: str, peers: Optional[Peers]) -> Report:
    if PROGRAMS[name].suffix == ".py":
        output = output_of([sys.executable, PROGRAMS[name], BUILD])
    else:
        # Its home folder is private too, so an editor leaves nothing among the user's projects.
        with closing(Desktop(SCREEN)) as desktop:
            renderer = os.environ.get("GSK_RENDERER", desktop.environment["GSK_RENDERER"])
            output = output_of([BUILD / ninja_target(name)],
                               env={**desktop.environment, "GSK_RENDERER": renderer})
    report = read_report(name, output)
    if peers:
        peers.add_starts(report.figures)
    return report


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    words = next(each["command"] for each in commands if "/runtime/" in each["file"]).split()
    compiler = output_of([words[words[0] == "ccache"], "--version"]).splitlines()[0]
    level = next((word for word in reversed(words) if word.startswith("-O")), "-O0")
    return (f"{model[1] if model else 'an unknown processor'} ({platform.machine()}), "
            f"{len(os.sched_getaffinity(0))} cores, built by {compiler} at {level}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--peers", type=Path, metavar="DIR",
                        help="runs this folder's engines beside ours; see docs/performance.md")
    parser.add_argument("--no-build", action="store_true", help="takes the programs as they are")
    parser.add_argument("--write-docs", action="store_true",
                        help="puts the table into docs/performance.md")
    arguments = parser.parse_intermixed_args()
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f'there is no benchmark "{name}"; there are: {", ".join(NAMES)}')
    if arguments.peers and not (arguments.peers / "run").is_file():
        parser.error(f'{arguments.peers} is no folder of peers: it has no program "run"')
    if arguments.write_docs and arguments.names:
        parser.error("--write-docs takes no names, since the manual shows one whole run")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    names = list(dict.fromkeys(arguments.names or NAMES))
    peers = Peers(arguments.peers) if arguments.peers else None
    build = ["ninja", "-C", str(BUILD), *sorted({ninja_target(name) for name in names})]
    if not arguments.no_build and subprocess.call(build, stdout=sys.stderr):
        return 1

    reports, failed = [], []
    for name in names:
        print(f"measuring {name}", file=sys.stderr, flush=True)
        try:
            reports.append((run_workload if name in WORKLOADS else run_program)(name, peers))
        except Fault as fault:
            print(f"{name} failed: {fault}", file=sys.stderr, flush=True)
            failed.append(name)

    command = " ".join(["./dev bench", *arguments.names, *(["--peers DIR"] if peers else [])])
    text = f"`{command}` on {describe_machine()}:\n\n{table(reports)}\n"
    if reports:
        print(text, end="")
    if failed:
        print(f"failed: {', '.join(failed)}", file=sys.stderr)
        return 1
    if arguments.write_docs:
        manual = MANUAL.read_text(encoding="utf-8")
        MANUAL.write_text(GENERATED.sub(lambda _: f"\n{text}\n", manual), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
