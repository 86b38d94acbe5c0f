"""Calls the C library from Python, with nothing but the standard library.

python3 plain_ctypes.py target/dist/lib/libmagicsq.so    # or no path, once it is installed
"""

import ctypes
import sys

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libmagicsq.so.0")
library.magicsq_square.argtypes = [ctypes.c_size_t, ctypes.POINTER(ctypes.c_int32), ctypes.c_size_t]
library.magicsq_square.restype = ctypes.c_int32
library.magicsq_strerror.argtypes = [ctypes.c_int32]
library.magicsq_strerror.restype = ctypes.c_char_p


def square(n: int) -> list[list[int]]:
    cells = (ctypes.c_int32 * (n * n))()
    if status := library.magicsq_square(n, cells, len(cells)):
        raise ValueError(library.magicsq_strerror(status).decode())
    return [cells[row * n : (row + 1) * n] for row in range(n)]


for line in square(5):
    print(*line)
