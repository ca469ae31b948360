"""python3 -m tools.kits [linux] [web] [windows]"""

import shutil
import signal
import sys

from .kit import make_kit
from .system import Failure, say
from .targets import TARGETS


def main(names: list[str]) -> int:
    for name in names:
        if name not in TARGETS:
            say(f'there is no target "{name}": choose among {", ".join(TARGETS)}')
            return 2
    if not shutil.which("apt-get"):
        say("kits are made from Debian's source packages: build them on Debian, or in a container")
        return 1
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for name in dict.fromkeys(names or TARGETS):
            make_kit(TARGETS[name])
    except (Failure, OSError) as failure:
        say(str(failure))
        return 1
    except KeyboardInterrupt:
        say("stopped. What was finished is kept, and the next run goes on from there")
        return 130
    return 0


sys.exit(main(sys.argv[1:]))
