#!/usr/bin/env python3
"""Runs the unit tests of each build folder given, then the editor tests on the first, and counts.

The monkey uses the last folder's editor. With --exports the tests of the exported games follow.
./dev test builds them all first.
"""

import json
import os
import re
import subprocess
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Union

EDITOR_TESTS = Path(__file__).parent / "ui"
EXPORT_TESTS = Path(__file__).parent / "exports"
SANITIZERS = {"UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}


def run_unit_tests(build: Path) -> Counter[str]:
    """Counts cmocka's cases. A program that fails outside them, by a leak say, counts once."""
    log = build / "meson-logs/testlog.json"
    log.unlink(missing_ok=True)
    meson = subprocess.run(
        ["meson", "test", "-C", build, "--no-rebuild", "--print-errorlogs"],
        env={**SANITIZERS, **os.environ}, check=False,
    )
    counts: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        output = program["stdout"] + program.get("stderr", "")
        failures = set(re.findall(r"^\[  FAILED  \] (\w+)$", output, re.MULTILINE))
        counts["passed"] += len(re.findall(r"^\[       OK \]", output, re.MULTILINE))
        counts["failed"] += max(len(failures), int(program["result"] != "OK"))
    counts["failed"] = max(counts["failed"], int(meson.returncode != 0))
    return counts


def test_names(tests: Union[unittest.TestSuite, unittest.TestCase]) -> list[str]:
    if isinstance(tests, unittest.TestCase):
        return [tests.id()]
    return [name for part in tests for name in test_names(part)]


def run_script_test(folder: Path, name: str, build: Path) -> str:
    """In a process of its own, which a file that does not import fails too."""
    began = time.monotonic()
    done = subprocess.run(
        [sys.executable, "-m", "unittest", name], cwd=folder,
        env={**os.environ, "SW_BUILD": str(build.resolve())},
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False,
    )
    outcome = "failed" if done.returncode else "skipped" if "(skipped=" in done.stdout else "passed"
    details = done.stdout if done.returncode else ""
    print(f"{outcome} in {time.monotonic() - began:4.1f} s: {name}\n{details}", end="", flush=True)
    return outcome


def run_script_tests(folder: Path, builds: list[Path]) -> Counter[str]:
    """Each has a desktop of its own and keeps about one core busy."""
    loader = unittest.TestLoader()
    names = test_names(loader.discover(str(folder), "*_test.py"))
    for error in loader.errors:
        print(error)

    def run(name: str) -> str:
        return run_script_test(folder, name, builds[-1 if name.startswith("monkey_test.") else 0])

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return Counter(pool.map(run, names))


def main(arguments: list[str]) -> int:
    builds = [Path(argument) for argument in arguments if argument != "--exports"]
    counts: Counter[str] = Counter()
    for build in builds:
        counts += run_unit_tests(build)
    counts += run_script_tests(EDITOR_TESTS, builds)
    if "--exports" in arguments:
        counts += run_script_tests(EXPORT_TESTS, builds)
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
