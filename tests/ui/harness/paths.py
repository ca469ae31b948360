"""Where the build keeps what the tests run."""

import os
from pathlib import Path

BUILD = Path(os.environ.get("SW_BUILD", Path(__file__).parents[3] / "build")).resolve()
PROGRAM = BUILD / "app/sparkwire"
PROBE = BUILD / "tests/ui/libprobe.so"
DRAG_SOURCE = BUILD / "tests/ui/drag_source"
FAILURES = BUILD / "ui-failures"
