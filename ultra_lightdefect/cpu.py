"""What this process may use of the CPU, and how it allocates memory."""

import ctypes
import platform

from joblib import cpu_count

M_TRIM_THRESHOLD = -1  # parameters of glibc's `mallopt`
M_MMAP_MAX = -4


def count_physical_cores() -> int:
    """Return the number of physical cores, within any affinity mask or container quota."""
    return cpu_count(only_physical_cores=True)


def retain_freed_memory() -> None:
    """Stop glibc from returning each large tensor to the kernel, only to fault its pages in again in the next step."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_TRIM_THRESHOLD, 2**31 - 1)
        mallopt(M_MMAP_MAX, 0)
