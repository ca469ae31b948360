"""What core/ and runtime/ take from the C library, where a run's sameness would be lost."""

import re
import subprocess
from pathlib import Path
from typing import Union

from harness import EditorTest, main
from harness.paths import BUILD, PROGRAM

# IEEE 754 leaves these one result. So it does round(), but MinGW's is wrong.
EXACT = "ceil copysign fabs floor fmod frexp ldexp remainder sqrt trunc".split()
OWN_SINES = {"sinf", "cosf", "sincosf"}
# Ties, seeds and locales are each library's own affair.
LOOSE = re.compile(r"qsort(_r)?|bsearch|[sdlm]?rand(om|48|_r)?|strcoll|strn?casecmp|to(upper|lower)"
                   r"|__ctype_.*|atof|strto(f|d|ld)|(__isoc\d+_)?[sf]scanf")
ALLOWED = {("base_number.c.o", "strtod")}


def output_of(*command: Union[str, Path]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def dynamic_symbols(file: Union[str, Path], which: str) -> set[str]:
    lines = output_of("nm", "--dynamic", which, file).splitlines()
    return {line.split()[-1].split("@")[0] for line in lines}


def library(name: str) -> str:
    found = re.search(rf"{name}\.so\S* => (\S+)", output_of("ldd", PROGRAM))
    assert found, name
    return found[1]


def inexact_maths() -> set[str]:
    exact = {name + suffix for name in EXACT for suffix in ("", "f")}
    return dynamic_symbols(library("libm"), "--defined-only") - exact


class LibcCallsTest(EditorTest):
    def test_the_engine_calls_nothing_whose_result_differs_between_systems(self) -> None:
        """stb is left out: its maths shapes the samples of sounds, which no run reads."""
        listing = output_of("nm", "--undefined-only", "--print-file-name",
                            BUILD / "core/libcore.a", BUILD / "runtime/libruntime.a")
        imports = set(re.findall(r"([^/:\n]+\.o): +U (\w+)$", listing, re.MULTILINE))
        self.assertLessEqual(ALLOWED, imports)
        inexact = inexact_maths() - OWN_SINES
        self.assertEqual([(file, name) for file, name in sorted(imports - ALLOWED)
                          if name in inexact or LOOSE.fullmatch(name)], [],
                         "see \"A run repeats\" in docs/architecture.md")

    def test_the_systems_box2d_gets_our_sines(self) -> None:
        taken = dynamic_symbols(library("libbox2d"), "--undefined-only") & inexact_maths()
        of_ropes = {"atan2f", "expf"}  # b2Rope is not used.
        self.assertTrue(taken & OWN_SINES)
        for program in (PROGRAM, BUILD / "runtime/player/sparkwire-player"):
            self.assertEqual(taken - of_ropes - dynamic_symbols(program, "--defined-only"), set())


if __name__ == "__main__":
    main()
