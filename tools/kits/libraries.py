"""The cache of built libraries, which all of a user's checkouts share."""

import hashlib
import re
from pathlib import Path

from .recipes import Recipe, recipes_for
from .sources import source_of
from .system import cache, locked, say, scratch_beside
from .targets import Target


def make_movable(prefix: Path) -> None:
    for file in prefix.glob("lib/pkgconfig/*.pc"):
        text = re.sub(r"(?m)^prefix=.*", "prefix=${pcfiledir}/../..", file.read_text())
        file.write_text(text.replace(str(prefix), "${prefix}"))


def built(recipe: Recipe, compiler: str) -> Path:
    package, target = recipe.package, recipe.target
    key = hashlib.sha256(repr((recipe, package.version, compiler)).encode()).hexdigest()[:12]
    prefix = cache() / "libraries" / f"{target.name}-{package.name}-{key}"
    with locked(prefix):
        if not prefix.exists():
            source = source_of(package)
            say(f"{target.name}: building {package.name} {package.version}, for the cache")
            with scratch_beside(prefix) as scratch:
                (scratch / "work").mkdir()
                recipe.build(source, scratch / "work", scratch / "prefix")
                make_movable(scratch / "prefix")
                (scratch / "prefix").rename(prefix)
    return prefix


def libraries_for(target: Target) -> list[Path]:
    """The prefix of each library that the target's player needs, built if it is not cached."""
    compiler = target.compiler_version()
    return [built(recipe, compiler) for recipe in recipes_for(target)]
