"""The distribution's source packages, fetched without root and without touching apt's lists."""

import functools
import platform
import re
from dataclasses import dataclass
from pathlib import Path

from .system import Failure, cache, locked, run, say, scratch_beside


@dataclass(frozen=True)
class Package:
    name: str
    binary: str  # What the editor is built with. Games get the same version.
    patched: bool = True  # False takes the upstream release alone from the package.

    @functools.cached_property
    def version(self) -> str:
        return run(["dpkg-query", "-W", "-f", "${source:Version}\n", self.binary]).split()[0]


def is_own_suite(suite: str, codename: str) -> bool:
    return suite.split("-")[0] in (codename, "oldstable", "stable", "testing", "unstable", "sid")


def one_line_sources(text: str, codename: str) -> str:
    """The deb-src lines for the distribution's own entries in a .list file."""
    lines = []
    for line in text.splitlines():
        entry = re.fullmatch(r"deb\s+(\[.*\]\s*)?(\S+)\s+(\S+)\s+(.+)", line.split("#")[0].strip())
        if entry and is_own_suite(entry[3], codename) and not entry[2].startswith("cdrom:"):
            lines.append(f"deb-src {entry[1] or ''}{entry[2]} {entry[3]} {entry[4]}\n")
    return "".join(lines)


def deb822_sources(text: str, codename: str) -> str:
    """The same for a .sources file."""
    stanzas = []
    for stanza in re.split(r"\n\s*\n", re.sub(r"(?m)^#.*\n?", "", text)):
        suites = re.search(r"(?im)^Suites:(.*)", stanza)
        if suites and any(is_own_suite(suite, codename) for suite in suites[1].split()):
            stanzas.append(re.sub(r"(?im)^Types:.*", "Types: deb-src", stanza.strip()) + "\n")
    return "\n".join(stanzas)


def write_source_lists(system: Path, codename: str, folder: Path) -> None:
    """Fills `folder` with source entries for the archives that `system` (/etc/apt) names."""
    convert = {".list": one_line_sources, ".sources": deb822_sources}
    folder.mkdir()
    for number, file in enumerate([system / "sources.list", *system.glob("sources.list.d/*")]):
        if file.suffix not in convert:
            continue
        try:
            entries = convert[file.suffix](file.read_text(errors="replace"), codename)
        except (FileNotFoundError, PermissionError):
            continue
        if entries:
            (folder / f"{number}{file.suffix}").write_text(entries)
    if not any(folder.iterdir()):
        raise Failure(f"{system} names no archive of {codename} to take source packages from")


def private_apt(folder: Path) -> list[str]:
    """An apt-get command that knows of source packages, and keeps its state in `folder`."""
    (folder / "lists/partial").mkdir(parents=True)
    codename = platform.freedesktop_os_release().get("VERSION_CODENAME", "sid")
    write_source_lists(Path("/etc/apt"), codename, folder / "sources")
    # The system's hooks run after an update and tend its own lists, which these are not.
    (folder / "apt.conf").write_text(f'''
        #clear APT::Update;
        Dir::Etc::SourceList "/dev/null";
        Dir::Etc::SourceParts "{folder}/sources";
        Dir::State::Lists "{folder}/lists";
        Dir::Cache "{folder}";
    ''')
    apt = ["apt-get", "-q", "-c", str(folder / "apt.conf")]
    try:
        run([*apt, "update"])
    except Failure as failure:
        say(f"going on with the archives that answered, since {failure}")
    return apt


def fetch(package: Package, scratch: Path) -> Path:
    apt = private_apt(scratch / "apt")
    part = "--download-only" if package.patched else "--tar-only"
    try:
        run([*apt, "source", "--only-source", part, f"{package.name}={package.version}"], scratch)
    except Failure as failure:
        raise Failure(f"cannot fetch the source of {package.name} {package.version}. Check the "
                      f"network, and that {package.binary} is up to date.\n{failure}") from None
    tree = scratch / "tree"
    if package.patched:
        run(["dpkg-source", "-x", next(scratch.glob("*.dsc")), tree])
    else:
        tree.mkdir()
        archive = min(scratch.glob("*.orig.tar.*"))  # A signature's name is longer.
        run(["tar", "-xf", archive, "-C", tree, "--strip-components=1", "--no-same-owner"])
    return tree


def source_of(package: Package) -> Path:
    """The unpacked source, fetched the first time that it is asked for."""
    folder = cache() / "sources" / f"{package.name}-{package.version.split(':')[-1]}"
    with locked(folder):
        if not folder.exists():
            say(f"fetching the source of {package.name} {package.version}")
            with scratch_beside(folder) as scratch:
                fetch(package, scratch).rename(folder)
    return folder
