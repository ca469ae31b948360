"""Tests wait for conditions, never for times, so that a busy machine only makes them slower."""

import os
import time
from typing import Callable, Optional, TypeVar, Union

T = TypeVar("T")

PATIENCE = float(os.environ.get("SW_PATIENCE", "40"))  # Seconds.
POLL = 0.03


def wait_until(
    condition: Callable[[], Optional[T]], what: Union[str, Callable[[], str]] = "a condition"
) -> T:
    """Returns the condition's first true result."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(POLL)
    return result
