"""Runs the fuzzers, one after another. ./dev fuzz calls it with a build folder that is set up."""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

from seeds import MAX_SIZE, seeds_of

IMPORTERS = ["tiled", "ldtk", "aseprite"]
TARGETS = ["project", "formula", "pack", "save", *IMPORTERS]
SLOWEST_SECONDS = 30  # For one input, under the sanitizers.


def fuzz(target: str, seconds: int, build: Path) -> bool:
    programs = [f"tests/unit/import_{target}"] if target in IMPORTERS else []
    subprocess.run(["ninja", "-C", build, "tests/fuzz/fuzzer", *programs], check=True)
    folder = build / "fuzz" / target
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = seeds_of(target, build)
    if not seeds:
        sys.exit(f"fuzz: {target} has no seeds")
    for seed in seeds:
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    words = sorted({word for seed in seeds for word in re.findall(rb"[A-Za-z_]{2,40}", seed)})
    (folder / "words").write_bytes(b"".join(b'"%s"\n' % word for word in words))

    log = folder / "log"
    with log.open("wb") as output:
        status = subprocess.run(
            [build / "tests/fuzz/fuzzer", corpus, f"-dict={folder}/words", f"-max_len={MAX_SIZE}",
             f"-max_total_time={seconds}", f"-timeout={SLOWEST_SECONDS}",
             "-entropic=0", f"-artifact_prefix={folder}/"],
            env={"UBSAN_OPTIONS": "print_stacktrace=1", **os.environ,
                 "SPARKWIRE_FUZZ_TARGET": target}, stderr=output, check=False).returncode
    lines = log.read_text(encoding="utf-8", errors="replace").splitlines()
    last_count = max((i for i, line in enumerate(lines) if re.match(r"#\d+\t", line)), default=0)
    print(*lines[last_count:] if status else lines[last_count:last_count + 1], sep="\n")
    print(f"fuzz: {target} {'FAILED' if status else 'found nothing'}; see {log}", flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev fuzz", usage="%(prog)s [TARGET] [SECONDS]")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("words", nargs="*", help="a number of seconds, or " + ", ".join(TARGETS))
    arguments = parser.parse_args()
    targets, seconds = [], 300
    for word in arguments.words:
        if word in TARGETS:
            targets.append(word)
        elif word.isdecimal() and int(word) > 0:
            seconds = int(word)
        else:
            parser.error(f"expected seconds or one of {', '.join(TARGETS)}, found \"{word}\"")
    outcomes = [fuzz(target, seconds, arguments.build) for target in targets or TARGETS]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
