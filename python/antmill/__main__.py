"""The `antmill` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command in this process's arguments, and gives its exit status."""
    # The command has its own way with Ctrl-C, after which Python must not raise anything.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["antmill", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
