"""The command line: commands, settings, and turning faults into messages.

Every launch passes through here, so a command imports what it needs when it runs.
"""

import gc
import sys


def main() -> None:
    # Start-up and the model SDKs make objects by the hundred thousand, and nearly all of them are kept.
    # A collection stalls every thread for about 3 ms for each 10,000.
    gc.set_threshold(10_000, 500)
    # An SDK is imported on another thread, which must not hold up the first turns.
    sys.setswitchinterval(0.001)
    try:
        from tellwright.cli.faults import plain_faults

        with plain_faults():
            from tellwright.cli.app import app

            app(prog_name="tellwright")
    except KeyboardInterrupt:  # Out here, because it may come during any import.
        sys.exit(130)
