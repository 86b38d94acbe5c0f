"""Status codes as exceptions."""

from ._native import ffi, lib

_STATUS_NAMES = {
    getattr(lib, name): name.removeprefix("MAGICSQ_ERR_")
    for name in dir(lib)
    if name.startswith("MAGICSQ_ERR_")
}


class Error(ValueError):
    """A call was refused, and wrote nothing.

    Attributes:
        status: The cause, named as in the C interface: "ORDER" for MAGICSQ_ERR_ORDER.
    """

    def __init__(self, message: str, status: str) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class NoSolutionError(Exception):
    """A search proved that there is no solution. The message says why."""


class OneOfManyWarning(UserWarning):
    """With `numbers="any"`, the givens didn't fix every blank, so other squares fit as well."""


def check(status: int) -> None:
    """Raises the library's own message, unless the status is success."""
    if status:
        message = ffi.string(lib.magicsq_strerror(status)).decode()
        if status == lib.MAGICSQ_ERR_NO_MEMORY:
            raise MemoryError(message)
        raise Error(message, _STATUS_NAMES[status])
