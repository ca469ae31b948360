"""Uses the editor at random. ../README.md says what it does and what it holds the editor to."""

from .session import TEMPLATES, run_session
from .tally import Tally

__all__ = ["TEMPLATES", "Tally", "run_session"]
