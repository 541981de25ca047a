"""A system call filter that holds a worker to one process, and so to one memory limit.

RLIMIT_NPROC cannot do this: it does not bind root, who runs most containers.
"""

import errno
import platform
import struct

#: For each machine: its id in linux/audit.h, `clone`, and the calls that are refused. Those start
#: a process, make a namespace, hold memory outside the limit, open the user's keyring, or take
#: over the process that holds the sandbox open.
MACHINES = {
    # fork, vfork, unshare, shmget, msgget, semget, memfd_create, add_key, request_key, keyctl,
    # ptrace, process_vm_writev
    "x86_64": (0xC000003E, 56, (57, 58, 272, 29, 68, 64, 319, 248, 249, 250, 101, 311)),
    "aarch64": (0xC00000B7, 220, (97, 194, 186, 190, 279, 217, 218, 219, 117, 271)),
}
#: clone3, whose flags a filter cannot read, io_uring_setup, memfd_secret and pidfd_getfd.
NEWER_CALLS = (435, 425, 447, 438)
X32_CALLS = 0x40000000
CLONE_THREAD = 0x10000

# Classic BPF, over the fields of `struct seccomp_data`.
LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
NUMBER, MACHINE, FIRST_ARGUMENT = 0, 4, 16
ALLOW = (RETURN, 0, 0, 0x7FFF0000)
#: "Not implemented" makes the C library try `clone` after `clone3`.
REFUSE = (RETURN, 0, 0, 0x00050000 | errno.ENOSYS)


def program() -> bytes:
    if platform.machine() not in MACHINES:
        raise ValueError(
            f"The sandbox runs on {' and '.join(MACHINES)}, not on {platform.machine()}. "
            "Pass --no-sandbox inside a throwaway container."
        )
    machine, clone, refused = MACHINES[platform.machine()]
    # An instruction is: operation, how many to skip if true, how many if false, operand.
    instructions = [
        *[(LOAD, 0, 0, MACHINE), (IF_EQUAL, 1, 0, machine), REFUSE],
        *[(LOAD, 0, 0, NUMBER), (IF_AT_LEAST, 0, 1, X32_CALLS), REFUSE],
        *[line for call in (*refused, *NEWER_CALLS) for line in ((IF_EQUAL, 0, 1, call), REFUSE)],
        *[(IF_EQUAL, 1, 0, clone), ALLOW],
        *[(LOAD, 0, 0, FIRST_ARGUMENT), (IF_ANY_BIT, 0, 1, CLONE_THREAD), ALLOW, REFUSE],
    ]
    return b"".join(struct.pack("HBBI", *instruction) for instruction in instructions)
