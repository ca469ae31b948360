"""What a benchmark finds, and the table that shows it."""

import math
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional, Sequence, Union


class Fault(Exception):
    """A benchmark or a peer did not do its work. Being slow is never one."""

    def __init__(self, cause: str, status: Optional[int] = None) -> None:
        super().__init__(cause)
        self.status = status  # Of the program that failed.


@dataclass
class PeerFigure:
    peer: str
    value: float
    aim: Optional[float] = None  # The least that the peer's value over ours should be.
    same_result: bool = True


@dataclass
class Figure:
    """Less is better."""

    what: str
    value: float
    unit: str
    limit: Optional[float] = None
    peers: list[PeerFigure] = field(default_factory=list)

    def ratio(self, peer: PeerFigure) -> float:
        return peer.value / self.value if self.value else math.inf

    def is_missed(self) -> bool:
        return (self.limit is not None and not self.value <= self.limit) or any(
            peer.aim is not None and self.ratio(peer) < peer.aim for peer in self.peers)


@dataclass
class Report:
    name: str
    figures: list[Figure] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def output_of(command: Sequence[Union[str, Path]], **options: Any) -> str:
    words = " ".join(map(str, command))
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              errors="replace", check=True, **options)
    except OSError as error:
        raise Fault(f"{words}: {error.strerror}") from error
    except subprocess.CalledProcessError as error:
        said = "\n".join(error.stderr.splitlines()[-20:])
        status = error.returncode
        raise Fault(f"{words} ended with status {status}\n{said}".strip(), status) from error
    return str(done.stdout)


def read_report(name: str, output: str) -> Report:
    """`output` has the form that figures.h describes."""
    report = Report(name)
    for line in filter(str.strip, output.splitlines()):
        if "\t" not in line:
            report.remarks.append(line.strip())
            continue
        try:
            what, value, unit, *limit = line.split("\t", 3)
            report.figures.append(
                Figure(what, float(value), unit, float(limit[0]) if limit else None))
        except ValueError:
            raise Fault(f"expected WHAT, VALUE, UNIT and at most a LIMIT, found {line!r}") from None
    if not report.figures:
        raise Fault("it printed no figure")
    return report


def rounded(value: float) -> str:
    """To three digits, but with every digit before the point."""
    if value == 0 or not math.isfinite(value):
        return f"{value:g}"
    decimals = min(max(2 - math.floor(math.log10(abs(value))), 0), 6)
    text = f"{value:,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def peer_text(figure: Figure, peer: PeerFigure) -> str:
    text = f"{peer.peer} {rounded(peer.value)}: {rounded(figure.ratio(peer))}×"
    if peer.aim is not None:
        text += f" (aim {rounded(peer.aim)}×)"
    return text if peer.same_result else text + " (another result)"


def cells(name: str, figure: Figure) -> list[str]:
    against = [peer_text(figure, peer) for peer in figure.peers]
    if figure.limit is not None:
        against.insert(0, f"limit {rounded(figure.limit)}")
    return [name, figure.what.replace("|", "\\|"), f"{rounded(figure.value)} {figure.unit}".strip(),
            "**missed** " * figure.is_missed() + "; ".join(against)]


def table(reports: list[Report]) -> str:
    """Markdown that also lines up in a terminal, with the remarks below it."""
    rows = [["Benchmark", "Figure", "Sparkwire", "Against"], ["---", "---", "---:", "---"]]
    for report in reports:
        rows += [cells("" if i else report.name, each) for i, each in enumerate(report.figures)]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    lines = [f"| {name:{widths[0]}} | {what:{widths[1]}} | {value:>{widths[2]}} | {against} |"
             for name, what, value, against in rows]
    remarks = [f"- {each.name}: {'; '.join(each.remarks)}" for each in reports if each.remarks]
    return "\n".join(lines + ([""] + remarks if remarks else []))
