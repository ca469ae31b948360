#!/usr/bin/env python3
"""describe.py PROGRAM FORM.in OUTPUT: fills in the man page or a shell's completion.

All commands and options come from the program's --help, which prints the tables that it parses by.
"""

import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# What completes a value, by its name in the help. Nothing completes the others, such as N.
FOLDERS = {"PROJECT", "DIR"}
FILES = {"FILE", "FILE.png", "IMAGE", "PATH"}


@dataclass
class Option:
    name: str
    value: str  # Empty for a switch.
    help: str

    @property
    def choices(self) -> list[str]:
        """From a value like play|editor, or from a NAME whose help ends in ": a, b or c"."""
        if self.value == "NAME":
            return re.split(r", | or ", re.sub(r" \(.*?\)", "", self.help.partition(": ")[2]))
        return self.value.split("|") if "|" in self.value else []


HELP = Option("--help", "", "explains the options")


@dataclass
class Command:
    name: str
    operand: str
    form: str  # All that follows the name.
    help: str
    options: list[Option]


def output_of(*command: str) -> str:
    return subprocess.check_output(command, text=True)


def read_commands(program: str) -> list[Command]:
    commands = []
    rows = re.findall(r"^sparkwire ([a-z-]+) (.+)\n    (.+)$", output_of(program, "--help"), re.M)
    for name, form, text in rows:
        lines = re.findall(r"^  (--\S+) (\S*) +(.+)$", output_of(program, name, "--help"), re.M)
        options = [Option(*line) for line in lines]
        if [option.name for option in options] != re.findall(r"--[a-z-]+", form):
            sys.exit(f"describe.py cannot read the options in `sparkwire {name} --help`")
        commands.append(Command(name, form.split()[0], form, text, options))
    if not commands:
        sys.exit("describe.py finds no command in `sparkwire --help`")
    return commands


def by_kind(value: str, folders: str, files: str, other: str) -> str:
    return folders if value in FOLDERS else files if value in FILES else other


def roff(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def roff_form(text: str) -> str:
    """Options in bold, and what stands for a value in italics."""
    text = re.sub(r"(?<![\w\\])[A-Z][A-Z,]*\b", r"\\fI\g<0>\\fR", roff(text))
    return re.sub(r"\\-\\-(?:[a-z]|\\-)+", r"\\fB\g<0>\\fR", text)


def man(commands: list[Command]) -> dict[str, list[str]]:
    lines = []
    for command in commands:
        lines += [".TP", f"\\fB{command.name}\\fR {roff_form(command.form)}", roff(command.help)]
        if command.options:
            lines.append(".RS")
            for option in command.options:
                lines += [".TP", roff_form(f"{option.name} {option.value}".strip()),
                          roff(option.help)]
            lines.append(".RE")
    return {"COMMANDS": lines}


def bash(commands: list[Command]) -> dict[str, list[str]]:
    def offer(value: str, choices: list[str]) -> str:
        return by_kind(value, "kind=directory", "kind=file", f"words='{' '.join(choices)}'")

    cases = []
    for command in commands:
        cases += [f"    '{command.name} {option.name}') {offer(option.value, option.choices)} ;;"
                  for option in command.options if option.value]
        names = " ".join(option.name for option in [*command.options, HELP])
        cases.append(f"    '{command.name} '*) {offer(command.operand, [])} options='{names}' ;;")
    return {"NAMES": [" ".join(command.name for command in commands)], "CASES": cases}


def zsh(commands: list[Command]) -> dict[str, list[str]]:
    def argument(value: str, choices: list[str]) -> str:
        action = by_kind(value, "_files -/", "_files", f"({' '.join(choices)})" if choices else " ")
        return f":{value}:{action}"

    cases = []
    for command in commands:
        specs = [option.name + "[" + re.sub(r"[][\\]", r"\\\g<0>", option.help) + "]"
                 + (argument(option.value, option.choices) if option.value else "")
                 for option in [*command.options, HELP]] + [argument(command.operand, [])]
        cases.append(f"{command.name})\n    _arguments \\\n        "
                     + " \\\n        ".join(map(shlex.quote, specs)) + "\n    ;;")
    return {"NAMES": [f"        {shlex.quote(f'{each.name}:{each.help}')}" for each in commands],
            "CASES": cases}


def fish(commands: list[Command]) -> dict[str, list[str]]:
    def offer(value: str, choices: list[str]) -> list[str]:
        if choices:
            return ["-a", " ".join(choices)]
        return shlex.split(by_kind(value, "-a '(__fish_complete_directories)'", "-F", ""))

    rules = []
    for command in commands:
        inside = ["-n", f"__sparkwire_command_is {command.name}"]
        rules.append(["-n", "__sparkwire_lacks_command", "-a", command.name, "-d", command.help])
        rules.append(inside + offer(command.operand, []))
        for option in [*command.options, HELP]:
            takes = ["-r" if option.value in FILES else "-x"] if option.value else []
            rules.append([*inside, "-l", option.name.removeprefix("--"), "-d", option.help, *takes,
                          *offer(option.value, option.choices)])
    return {"RULES": [shlex.join(["complete", "-c", "sparkwire", *rule]) for rule in rules]}


def main(program: str, template: Path, output: Path) -> None:
    form = {"man": man, "bash": bash, "zsh": zsh, "fish": fish}[template.stem]
    parts = {"VERSION": output_of(program, "--version").split()[1:], **form(read_commands(program))}
    text = re.sub(r"@([A-Z]+)@", lambda found: "\n".join(parts[found[1]]),
                  template.read_text(encoding="utf-8"))
    output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).absolute()), Path(sys.argv[2]), Path(sys.argv[3]))
