"""The nodes and formula functions that docs/nodes.md lists, so that a new one is tried unasked."""

import re
from dataclasses import dataclass
from pathlib import Path

TEXT = (Path(__file__).parents[2] / "docs/nodes.md").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Node:
    key: str
    kind: str  # Event, Flow or Data
    exits: list[str]
    inputs: dict[str, str]  # From a key to its type in words: "number (s), from 0".
    outputs: list[str]


def nodes() -> list[Node]:
    found = []
    for section in TEXT.split("\n### ")[1:]:
        head = re.search(r"^(Event|Flow|Data)[ a-z]* `(\w+)`\.( Exits: [^.]*)?", section, re.M)
        assert head, section
        found.append(Node(
            head[2], head[1], re.findall(r"`(\w+)`", head[3] or ""),
            dict(re.findall(r"^\| in \| `(\w+)` \| (.*?) \|", section, re.M)),
            re.findall(r"^\| out \| `(\w+)`", section, re.M),
        ))
    return found


def functions() -> list[tuple[str, list[str], str]]:
    """Each one's name, the names of its arguments, and the type that it gives."""
    rows = re.findall(r"^\| `(\w+)\((.*?)\)` \| (.*?) \|", TEXT.split("\n## Formula f")[1], re.M)
    return [(name, re.findall(r"\w+", arguments), gives) for name, arguments, gives in rows]


def easings() -> list[str]:
    return re.findall(r"`(\w+)`", next(n for n in nodes() if n.key == "ease").inputs["easing"])
