"""What the monkey has reached."""

import textwrap
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    actions: int = 0
    actions_in_runs: int = 0
    steps_undone: int = 0
    commands_seen: set[str] = field(default_factory=set)
    commands_run: Counter[str] = field(default_factory=Counter)
    types_seen: set[str] = field(default_factory=set)
    types_used: set[str] = field(default_factory=set)  # Those around what it aimed at, too.

    def report(self) -> str:
        own_types = {name for name in self.types_seen if name.startswith("Sw")}
        lines = [
            f"{self.actions} actions, {self.actions_in_runs} of them during Run or Play, "
            f"left {self.steps_undone} steps to undo.",
            f"It ran {len(self.commands_run)} of the {len(self.commands_seen)} commands that it "
            f"saw. Not run: {' '.join(sorted(self.commands_seen - set(self.commands_run)))}",
            f"It used {len(own_types & self.types_used)} of the editor's {len(own_types)} types of "
            f"widget that it saw. Not used: {' '.join(sorted(own_types - self.types_used))}",
        ]
        return "\n".join(textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False)
                         for line in lines)
