"""The base of every editor test."""

import shutil
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

from .editor import Editor
from .paths import FAILURES
from .projects import make_project

main = unittest.main


class EditorTest(unittest.TestCase):
    """Gives each test a scratch folder, and keeps the screen and the output of one that fails."""

    def run(self, result: Optional[unittest.TestResult] = None) -> Optional[unittest.TestResult]:
        self.folder = Path(tempfile.mkdtemp(prefix="sparkwire-"))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self._result = result
        self._failures_before = self._failure_count()
        return super().run(result)

    def project(
        self, objects: Optional[list[Any]] = None, files: Optional[dict[str, Any]] = None,
        **settings: Any,
    ) -> Path:
        return make_project(self.folder / "Game", objects, files, **settings)

    def start(self, project: Optional[Path] = None, **options: Any) -> Editor:
        editor = Editor(project, **options)
        self.addCleanup(self._finish, editor)
        return editor

    def _failure_count(self) -> int:
        return len(self._result.failures) + len(self._result.errors) if self._result else 0

    def _finish(self, editor: Editor) -> None:
        screen, output = editor.desktop.capture(), editor.program.output
        has_failed = True
        try:
            editor.close()
            has_failed = self._failure_count() > self._failures_before
        finally:
            if has_failed:
                FAILURES.mkdir(parents=True, exist_ok=True)
                screen.save(FAILURES / f"{self._testMethodName}.png")
                (FAILURES / f"{self._testMethodName}.log").write_text(output, encoding="utf-8")
                print(f"\nThe screen is kept in {FAILURES / self._testMethodName}.png")
