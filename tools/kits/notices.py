"""The licence notices of all that is linked into a player, quoted from the packages' own files."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

from .recipes import BOX2D, EPOXY, JSON_C, SDL
from .sources import source_of
from .system import ROOT, Failure
from .targets import LINUX, WEB, WINDOWS, Target

DOCUMENTS = Path("/usr/share/doc")
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
LICENCE_NAME_ID = 13  # In a font's table of names.

Notice = tuple[str, str]  # A title and a text.


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def excerpt(file: Path, pattern: str) -> str:
    found = re.search(pattern, read(file), re.DOTALL | re.MULTILINE)
    if not found:
        raise Failure(f"the licence in {file} is not where it used to be")
    return found[0]


def font_licence(font: bytes) -> str:
    """The font's own statement, since Debian's leaves out the glyphs from the Arev fonts."""
    (table_count,) = struct.unpack_from(">H", font, 4)
    tables = struct.iter_unpack(">4sIII", font[12:12 + 16 * table_count])
    names = next(font[start:start + length] for tag, _, start, length in tables if tag == b"name")
    count, texts = struct.unpack_from(">HH", names, 2)
    for platform, _, _, name, length, start in struct.iter_unpack(">6H", names[6:6 + 12 * count]):
        if name == LICENCE_NAME_ID:
            return names[texts + start:][:length].decode("mac_roman" if platform == 1
                                                         else "utf-16-be")
    raise Failure(f"{FONT} states no licence")


def debian_copyright(file: Path, *paths: str) -> str:
    """The holders and licences that a Debian copyright file gives for these `Files:` entries."""
    stanzas = [{name: value.strip(" ") for name, value in
                re.findall(r"^([\w-]+):(.*(?:\n[ \t].*)*)", stanza, re.MULTILINE)}
               for stanza in read(file).split("\n\n")]
    texts: dict[str, str] = {}
    for stanza in stanzas:
        name, _, text = stanza.get("License", "").partition("\n")
        if text:
            texts[name] = re.sub(r"(?m)^ (\.$)?", "", text)
    parts, names = [], []
    for path in paths:
        entry = next((each for each in stanzas if path in each.get("Files", "").split()), None)
        if not entry:
            raise Failure(f"{file} no longer says under what licence {path} is")
        licence = entry["License"].partition("\n")[0]
        parts.append(f"Files: {path}\nCopyright: {entry['Copyright']}\nLicence: {licence}")
        # Where there is a choice, the first is taken.
        names += [each.split(" or ")[0] for each in re.split(r",? and ", licence)]
    for name in dict.fromkeys(names):
        if name not in texts:
            raise Failure(f"{file} lacks the text of the licence {name}")
        parts.append(f"{name}:\n\n{texts[name]}")
    return "\n\n".join(parts)


def desktop_notices(target: Target) -> Iterator[Notice]:
    sdl = source_of(SDL)
    yield "SDL", read(sdl / "LICENSE.txt")
    yield "HIDAPI, in SDL", read(sdl / "src/hidapi/LICENSE-bsd.txt")
    borrowed = ["src/libm/*", *(["wayland-protocols/*.xml"] if target == LINUX else [])]
    yield "Other parts of SDL", debian_copyright(sdl / "debian/copyright", *borrowed)
    if target == LINUX:
        yield "The EDID parser, in SDL", excerpt(sdl / "src/video/x11/edid-parse.c", r"\A.*?\*/")
        yield "Key symbols, in SDL", excerpt(sdl / "src/events/imKStoUCS.c", r"\A.*?\*/")
    yield "libepoxy", read(source_of(EPOXY) / "COPYING")
    yield "The GCC runtime libraries", (
        "libgcc and libstdc++ are Copyright (C) Free Software Foundation, Inc., under the GNU\n"
        "General Public License, version 3, with this exception:\n\n"
        + excerpt(DOCUMENTS / "libgcc-s1/copyright",
                  r"^GCC RUNTIME LIBRARY EXCEPTION$.*?requirements of the license of GCC\."))


def web_notices() -> Iterator[Notice]:
    emscripten = DOCUMENTS / "emscripten/copyright"
    yield "Emscripten", debian_copyright(emscripten, "*")
    yield "musl", read(Path("/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT"))
    yield "The LLVM runtime libraries", (
        "libc++, libc++abi and compiler-rt are parts of the LLVM Project, under the Apache\n"
        "License 2.0 (https://llvm.org/LICENSE.txt) with this exception:\n\n"
        + excerpt(emscripten, r"^ As an exception,.*?of the License\."))


def notices_for(target: Target) -> Iterator[Notice]:
    yield "Sparkwire", read(ROOT / "LICENSE")
    yield "Box2D", read(source_of(BOX2D) / "LICENSE")
    yield "json-c", read(source_of(JSON_C) / "COPYING")
    yield "stb", excerpt(Path("/usr/include/stb/stb_image.h"), r"^ALTERNATIVE A.*?(?=^-----)")
    yield "DejaVu Sans", font_licence(FONT.read_bytes())
    yield from web_notices() if target == WEB else desktop_notices(target)
    if target == WINDOWS:
        yield "The MinGW-w64 runtime", debian_copyright(
            DOCUMENTS / "mingw-w64-common/copyright", "*", "mingw-w64-crt/gdtoa/*",
            "mingw-w64-crt/gdtoa/qnan.c", "mingw-w64-crt/math/s_erf.c",
            "mingw-w64-libraries/winpthreads/*",
            "mingw-w64-libraries/winpthreads/include/pthread.h")


def notices_text(target: Target) -> str:
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{text.strip(chr(10))}\n"
                for title, text in notices_for(target))
    return "\n".join(["This game's player contains the following software.\n", *sections])
