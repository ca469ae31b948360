"""`./dev bench` checks results, reads figures and sets them beside peers'. No time is asserted."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness.paths import BUILD, PROGRAM

MEASURE = Path(__file__).resolve().parents[1] / "bench/measure.py"
PEERS = """case $1 in
slow) echo chatter; echo '{"ms_per_step": 1e9, "check": 8036}' ;;
box2d) echo '{"ms_per_step": 0, "check": 5}' ;;
*) exit 2 ;;
esac"""


class BenchTest(unittest.TestCase):
    def script(self, path: str, text: str) -> None:
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"#!/bin/sh\n{text}\n")
        file.chmod(0o755)

    def measure(self, *arguments: object) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [sys.executable, MEASURE, "--no-build", *map(str, arguments)], check=False, text=True,
            env={**os.environ, "SW_BUILD": str(self.folder)}, capture_output=True)

    def test_only_wrong_work_fails(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="sparkwire-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / "compile_commands.json").symlink_to(BUILD / "compile_commands.json")
        self.script("tests/bench/step_bench", f"exec '{PROGRAM}' simulate \"$1\" --steps 1")
        self.script("tests/bench/soft_bench", r"printf 'aside\na\t1234.5\tms\t16\nb\t16\tMB\t16\n'")
        self.script("peers/run", PEERS)
        for peer in ("slow", "box2d", "idle"):
            (self.folder / "peers" / peer).mkdir()

        done = self.measure("rays", "soft", "--peers", self.folder / "peers")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stdout, r"\| rays .* ms \| \*\*missed\*\* box2d 0: 0× \(aim 3×\) "
                                      r"\(another result\); slow 1,000,000,000: [\d,]+× \|\n")
        self.assertRegex(done.stdout, r"\| a +\| +1,234 ms \| \*\*missed\*\* limit 16 \|\n")
        self.assertRegex(done.stdout, r"\| b +\| +16 MB \| limit 16 \|\n\n- soft: aside\n")

        self.script("tests/bench/step_bench", """echo '{"variables": {"hits": 8035}}'""")
        done = self.measure("rays")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("rays failed: its result is 8035, not 8036", done.stderr)


if __name__ == "__main__":
    unittest.main()
