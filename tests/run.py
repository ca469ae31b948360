#!/usr/bin/env python3
"""Runs the unit tests of each build folder given, then the editor tests on the first, and counts.

./dev test builds them all first.
"""

import json
import os
import re
import subprocess
import sys
import unittest
from collections import Counter
from pathlib import Path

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


def run_editor_tests(build: Path) -> Counter[str]:
    os.environ["SW_BUILD"] = str(build.resolve())
    tests = unittest.TestLoader().discover(str(Path(__file__).parent / "ui"), "*_test.py")
    result = unittest.TextTestRunner(sys.stdout, verbosity=2).run(tests)
    failed = len({test.id().split()[0] for test, _ in result.failures + result.errors})
    return Counter(passed=result.testsRun - failed - len(result.skipped), failed=failed)


def main(builds: list[Path]) -> int:
    counts: Counter[str] = Counter()
    for build in builds:
        counts += run_unit_tests(build)
    counts += run_editor_tests(builds[0])
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main([Path(argument) for argument in sys.argv[1:]]))
