"""The time and memory of one command."""

import subprocess
import sys

# A child inherits its parent's peak memory, so a fresh, small process starts the command and reports on it.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
assert subprocess.run(sys.argv[2:], stdout=subprocess.DEVNULL).returncode in (0, int(sys.argv[1]))
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure_process(*command: str, also_fine: int = 0) -> tuple[float, int]:
    """Seconds and peak bytes. The exit status must be 0 or `also_fine`."""
    seconds, kilobytes = subprocess.check_output([sys.executable, "-c", _LAUNCHER, str(also_fine), *command]).split()
    return float(seconds), 1024 * int(kilobytes)


def run_measured(*command: str) -> tuple[str, str]:
    """Seconds and peak GB, as table cells."""
    seconds, peak = measure_process(*command)
    return f"{seconds:.0f}", f"{peak / 2**30:.2f}"
