"""./dev kits itself."""

import os
import shutil
import sys

from exporting import KITS, ROOT
from harness import EditorTest, main, read_json

sys.path.append(str(ROOT))

from tools.kits.fingerprint import fingerprint  # noqa: E402
from tools.kits.sources import write_source_lists  # noqa: E402
from tools.kits.system import Failure, scratch_beside  # noqa: E402

ONE_LINE = """# deb http://off.example/debian bookworm main
deb cdrom:[Debian GNU/Linux 12]/ bookworm main
deb [signed-by=/key.gpg] http://a.example/debian bookworm main contrib # the mirror
deb-src http://a.example/debian bookworm main
deb http://b.example/security bookworm-security main
deb https://vendor.example/apt nodistro main
"""
DEB822 = """Types: deb
# A comment
URIs: http://c.example/debian
Suites: bookworm bookworm-updates
Components: main

Types: deb
URIs: https://vendor.example/apt
Suites: nodistro
"""


class KitsTest(EditorTest):
    def source_lists(self, files: dict[str, str]) -> list[str]:
        (self.folder / "apt/sources.list.d").mkdir(parents=True)
        for name, text in files.items():
            (self.folder / "apt" / name).write_text(text)
        write_source_lists(self.folder / "apt", "bookworm", self.folder / "private")
        return [file.read_text() for file in sorted((self.folder / "private").iterdir())]

    def test_sources_come_from_the_archives_of_the_distribution_in_both_formats(self) -> None:
        self.assertEqual(self.source_lists({
            "sources.list": ONE_LINE, "sources.list.d/debian.sources": DEB822,
            "sources.list.d/old.list.save": ONE_LINE,
        }), [
            "deb-src [signed-by=/key.gpg] http://a.example/debian bookworm main contrib\n"
            "deb-src http://b.example/security bookworm-security main\n",
            "Types: deb-src\nURIs: http://c.example/debian\nSuites: bookworm bookworm-updates\n"
            "Components: main\n",
        ])

    def test_a_system_without_an_archive_is_told_so(self) -> None:
        with self.assertRaisesRegex(Failure, "names no archive of bookworm"):
            self.source_lists({})

    def test_what_a_killed_run_left_is_not_reused(self) -> None:
        killed = scratch_beside(self.folder / "library")
        (killed.__enter__() / "half.o").touch()
        with scratch_beside(self.folder / "library") as scratch:
            self.assertEqual(os.listdir(scratch), [])
        self.assertEqual(os.listdir(self.folder), [])

    def test_the_fingerprint_follows_the_sources_of_the_runtime_alone(self) -> None:
        for name in ("core", "runtime"):
            shutil.copytree(ROOT / name, self.folder / name)
        seen = [fingerprint(self.folder)]
        self.assertEqual(read_json(KITS / "linux/kit.json")["runtime"], seen[0])

        (self.folder / "core/base/text.c~").touch()
        self.assertEqual(fingerprint(self.folder), seen[0])
        added = self.folder / "runtime/added.c"
        for content in ("", "int added;"):
            added.write_text(content)
            seen.append(fingerprint(self.folder))
        added.rename(added.with_name("moved.c"))
        seen.append(fingerprint(self.folder))
        self.assertEqual(len(set(seen)), 4)


if __name__ == "__main__":
    main()
