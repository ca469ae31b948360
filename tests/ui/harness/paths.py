"""Where the build keeps what the tests run."""

import os
from pathlib import Path

BUILD = Path(os.environ.get("SW_BUILD", Path(__file__).parents[3] / "build")).resolve()
PROGRAM = BUILD / "app/sparkwire"
PROBE = BUILD / "tests/ui/libprobe.so"
SUDDEN_DEATH = BUILD / "tests/ui/libsudden_death.so"
HASTY_MOUSE = BUILD / "tests/ui/libhasty_mouse.so"
CAGE = BUILD / "tests/ui/libcage.so"
DRAG_SOURCE = BUILD / "tests/ui/drag_source"
# Never made. A test behaves the same whether or not the machine has kits.
NO_KITS = BUILD / "no-kits"
FAILURES = BUILD / "ui-failures"
