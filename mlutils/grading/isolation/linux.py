"""Calls of the C library that Python does not wrap."""

import ctypes
import os
import struct

# From linux/prctl.h and capability.h.
PR_SET_NO_NEW_PRIVS, CAPABILITY_VERSION_3 = 38, 0x20080522


def call(function: str, *arguments: int | bytes) -> int:
    words = [ctypes.c_ulong(a) if isinstance(a, int) else a for a in arguments]
    result = getattr(ctypes.CDLL(None, use_errno=True), function)(*words)
    if result < 0:
        raise OSError(f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def drop_capabilities() -> None:
    """Give up all of root's powers, and every way to get them back."""
    call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("capset", struct.pack("Ii", CAPABILITY_VERSION_3, 0), bytes(24))
