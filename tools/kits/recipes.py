"""How each library is built for each target: static, and only the parts that a game uses."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .sources import Package
from .system import JOBS, run
from .targets import LINUX, WEB, WINDOWS, Target

BOX2D = Package("box2d", "libbox2d-dev")
JSON_C = Package("json-c", "libjson-c-dev")
SDL = Package("libsdl2", "libsdl2-dev")
EPOXY = Package("libepoxy", "libepoxy-dev", patched=False)


@dataclass(frozen=True)
class Recipe:
    """Its fields are the key of the cached build, so all that shapes the result belongs in them."""

    package: Package
    target: Target
    flags: list[str]

    def build(self, source: Path, work: Path, prefix: Path) -> None:
        """Leaves include/, lib/ and lib/pkgconfig/ in `prefix`, which is moved afterwards."""
        raise NotImplementedError


@dataclass(frozen=True)
class PlainRecipe(Recipe):
    """Calls the compiler itself, where configuring would take longer than compiling."""

    sources: str  # A pattern.
    headers: str  # A pattern.
    written_headers: dict[str, str]  # What configuring would have made, by name.

    def build(self, source: Path, work: Path, prefix: Path) -> None:
        name = self.package.name
        include = prefix / "include" / name
        include.mkdir(parents=True)
        for header in source.glob(self.headers):
            shutil.copy(header, include)
        for header_name, text in self.written_headers.items():
            (include / header_name).write_text(text)

        def compile_one(file: Path) -> Path:
            compiler = self.target.tool("c" if file.suffix == ".c" else "cpp")
            output = work / f"{file.stem}.o"
            run([compiler, *self.flags, "-I", include, "-I", include.parent, "-c",
                 file.relative_to(source), "-o", output], source)
            return output

        with ThreadPoolExecutor(JOBS) as pool:
            objects = list(pool.map(compile_one, sorted(source.glob(self.sources))))
        (prefix / "lib/pkgconfig").mkdir(parents=True)
        run([self.target.tool("ar"), "rcs", prefix / f"lib/lib{name}.a", *objects])
        (prefix / f"lib/pkgconfig/{name}.pc").write_text(
            f"prefix=\nName: {name}\nDescription: {name}\nVersion: {self.package.version}\n"
            f"Cflags: -I${{prefix}}/include -I${{prefix}}/include/{name}\n"
            f"Libs: -L${{prefix}}/lib -l{name}\n")


@dataclass(frozen=True)
class CMakeRecipe(Recipe):
    options: list[str]

    def build(self, source: Path, work: Path, prefix: Path) -> None:
        run(["cmake", "-G", "Ninja", "-S", source, "-B", work, "-DCMAKE_BUILD_TYPE=Release",
             f"-DCMAKE_C_COMPILER={self.target.tool('c')}",
             f"-DCMAKE_CXX_COMPILER={self.target.tool('cpp')}",
             f"-DCMAKE_C_FLAGS_RELEASE={' '.join(self.flags)}",
             f"-DCMAKE_INSTALL_PREFIX={prefix}", "-DCMAKE_INSTALL_LIBDIR=lib", *self.options])
        run(["ninja", "-C", work, f"-j{JOBS}", "install"])


@dataclass(frozen=True)
class MesonRecipe(Recipe):
    options: list[str]

    def build(self, source: Path, work: Path, prefix: Path) -> None:
        run(["meson", "setup", work, source, self.target.machine_option, self.target.machine_file,
             f"--prefix={prefix}", "--libdir=lib", "--default-library=static", "-Ddebug=false",
             "-Doptimization=0", f"-Dc_args={' '.join(self.flags)}", *self.options])
        run(["ninja", "-C", work, f"-j{JOBS}", "install"])


def common_flags(target: Target) -> list[str]:
    # With a section for each function, the linker leaves out those that nothing calls.
    sections = ["-ffunction-sections", "-fdata-sections"] if target == LINUX else []
    return ["-DNDEBUG", "-ffp-contract=off", *sections]


def box2d(target: Target) -> Recipe:
    # Plain calls, which runtime/physics/box2d/sine.c answers, and nothing of the compiler's own.
    own_sine = ["-fno-builtin-sinf", "-fno-builtin-cosf"]
    flags = ["-O2", "-Isrc", "-fno-exceptions", *own_sine, *common_flags(target)]
    return PlainRecipe(BOX2D, target, flags, "src/*/*.cpp", "include/box2d/*.h", {})


def json_c(target: Target) -> Recipe:
    has = """FCNTL_H INTTYPES_H LIMITS_H LOCALE_H STDARG_H STDINT_H STDLIB_H STRINGS_H STRING_H
        SYS_STAT_H SYS_TYPES_H UNISTD_H ATOMIC_BUILTINS DECL_INFINITY DECL_ISINF DECL_ISNAN
        DECL_NAN OPEN REALLOC SETLOCALE SNPRINTF STRCASECMP STRDUP STRERROR STRNCASECMP VASPRINTF
        VPRINTF VSNPRINTF STRTOLL STRTOULL""".split()
    if target != WINDOWS:
        has.append("USELOCALE")
    values = {f"HAVE_{name}": "1" for name in has} | {
        "STDC_HEADERS": "1",
        "SIZEOF_INT": "__SIZEOF_INT__",
        "SIZEOF_INT64_T": "8",
        "SIZEOF_LONG": "__SIZEOF_LONG__",
        "SIZEOF_LONG_LONG": "__SIZEOF_LONG_LONG__",
        "SIZEOF_SIZE_T": "__SIZEOF_SIZE_T__",
        "SIZEOF_SSIZE_T": "__SIZEOF_SIZE_T__",
        # A game reads only its own files, and a browser has no /dev/urandom.
        "OVERRIDE_GET_RANDOM_SEED": "return 1",
    }
    parts = """arraylist debug json_c_version json_object json_object_iterator json_pointer
        json_tokener json_util linkhash"""
    headers = {
        "config.h": "".join(f"#define {name} {value}\n" for name, value in values.items()),
        "json_config.h": "#define JSON_C_HAVE_INTTYPES_H 1\n",
        "json.h": "".join(f'#include "{part}.h"\n' for part in parts.split()),
    }
    flags = ["-Os", "-D_GNU_SOURCE", "-Werror=implicit-function-declaration",
             *common_flags(target)]
    return PlainRecipe(JSON_C, target, flags, "*.c", "*.h", headers)


def sdl(target: Target) -> Recipe:
    unused = """SHARED TEST RENDER RENDER_D3D HAPTIC SENSOR POWER LOCALE MISC VULKAN KMSDRM RPI
        VIVANTE OSS JACK PIPEWIRE ESD ARTS NAS SNDIO FUSIONSOUND LIBSAMPLERATE WAYLAND_QT_TOUCH
        HIDAPI_LIBUSB RPATH CCACHE 3DNOW MMX SSE3 SYSTEM_ICONV""".split()
    options = ["-DSDL2_DISABLE_SDL2MAIN=ON", *(f"-DSDL_{part}=OFF" for part in unused)]
    if target == WINDOWS:
        options += ["-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_RC_COMPILER={target.tool('windres')}"]
    # None of what is left is hot in a game, and -O1 compiles much sooner.
    flags = ["-O1", "-DSDL_LEAN_AND_MEAN=1", *common_flags(target)]
    return CMakeRecipe(SDL, target, flags, options)


def epoxy(target: Target) -> Recipe:
    # Unoptimised: it is thousands of one-line functions, which gain nothing from it.
    options = ["-Degl=no", "-Dglx=no", "-Dx11=false"] if target == WINDOWS else ["-Degl=yes"]
    return MesonRecipe(EPOXY, target, common_flags(target), ["-Dtests=false", *options])


def recipes_for(target: Target) -> list[Recipe]:
    desktop = [] if target == WEB else [sdl(target), epoxy(target)]
    return [box2d(target), json_c(target), *desktop]
