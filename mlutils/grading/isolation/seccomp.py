"""Which system calls a worker may make. libseccomp compiles the lists for this machine.

Both filters hold a worker to one process, and so to one memory limit. RLIMIT_NPROC cannot do
this: it does not bind root, who runs most containers.
"""

import ctypes
import errno
import os
import struct
from collections.abc import Iterable
from functools import cache

from . import linux

#: These start a process, make a namespace, hold memory outside the limit, open the user's
#: keyring, or take over the process that holds the sandbox open. A filter cannot read the flags
#: of `clone3`.
NEVER = """fork vfork clone3 unshare shmget msgget semget memfd_create memfd_secret io_uring_setup
    add_key request_key keyctl ptrace process_vm_writev pidfd_getfd"""
#: These touch only the worker's own memory, threads and descriptors, or go by a path, which the
#: sandbox checks. None reaches the network or another process.
HARMLESS = """read write readv writev pread64 pwrite64 lseek sendfile ftruncate fsync fdatasync
    open openat close close_range dup dup2 dup3 pipe pipe2 eventfd2 sendto recvfrom shutdown
    getsockname getpeername getsockopt select pselect6 poll ppoll epoll_create1 epoll_ctl
    epoll_wait epoll_pwait stat fstat lstat newfstatat statx statfs fstatfs access faccessat
    faccessat2 readlink readlinkat getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink
    unlinkat rename renameat umask brk mmap munmap mremap mprotect madvise mbind membarrier futex
    set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer getitimer
    pause nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getrlimit getpid getppid gettid getuid geteuid getgid getegid capget uname sysinfo getrandom"""
#: Copying a file takes these, but Landlock does not check them. So they succeed, and do nothing.
IGNORED = "chmod fchmod fchmodat utimensat listxattr llistxattr"

# From seccomp.h and linux/prctl.h, sched.h, socket.h, fcntl.h and ioctls.h.
ALLOW, FAIL_WITH, MASKED_EQUAL, EVERY_BIT = 0x7FFF0000, 0x00050000, 7, 2**32 - 1
PR_SET_SECCOMP, SECCOMP_MODE_FILTER, CLONE_THREAD, SOCK_STREAM = 22, 2, 0x10000, 1
F_DUPFD_CLOEXEC, FIONBIO, FIONCLEX, FIOCLEX = 1030, 0x5421, 0x5450, 0x5451
#: "Not implemented" makes the C library try `clone` after `clone3`.
REFUSE = FAIL_WITH | errno.ENOSYS

#: What to do, the call, and any test of an argument: its position, a mask, and the masked value.
Rule = tuple[int, str, tuple[int, int, int] | None]


@cache
def in_namespaces() -> bytes:
    """Where there is nothing else to reach, only a few calls need refusing."""
    rules: list[Rule] = [(REFUSE, call, None) for call in NEVER.split()]
    return _compiled(ALLOW, [*rules, (REFUSE, "clone", (0, CLONE_THREAD, 0))])


@cache
def among_others() -> bytes:
    """Where the machine's network and processes are in reach, only known calls are allowed."""
    rules: list[Rule] = [
        *((ALLOW, call, None) for call in HARMLESS.split()),
        *((FAIL_WITH | 0, call, None) for call in IGNORED.split()),
        (ALLOW, "clone", (0, CLONE_THREAD, CLONE_THREAD)),
        (ALLOW, "prlimit64", (0, EVERY_BIT, 0)),
        # One of another type could send to any address.
        (ALLOW, "socketpair", (1, 0xF, SOCK_STREAM)),
        # Later commands have signals sent to another process.
        *((ALLOW, "fcntl", (1, EVERY_BIT, command)) for command in (*range(5), F_DUPFD_CLOEXEC)),
        *((ALLOW, "ioctl", (1, EVERY_BIT, request)) for request in (FIONBIO, FIONCLEX, FIOCLEX)),
    ]
    return _compiled(REFUSE, rules)


def apply(program: bytes) -> None:
    instructions = ctypes.create_string_buffer(program, len(program))
    description = struct.pack("HP", len(program) // 8, ctypes.addressof(instructions))
    linux.call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, description, 0, 0)


def _compiled(default: int, rules: Iterable[Rule]) -> bytes:
    """A call under another machine's convention, such as a 32-bit one, ends the thread."""
    library = ctypes.CDLL("libseccomp.so.2")
    library.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.seccomp_init(default))
    for action, call, test in rules:
        number = library.seccomp_syscall_resolve_name(call.encode())
        tests = struct.pack("IIQQ", test[0], MASKED_EQUAL, *test[1:]) if test else None
        failed = library.seccomp_rule_add_array(context, action, number, int(bool(test)), tests)
        if failed and action == REFUSE:
            raise OSError(f"this libseccomp is too old to know `{call}`")
    source, sink = os.pipe()
    with os.fdopen(source, "rb") as program:
        library.seccomp_export_bpf(context, sink)
        os.close(sink)
        return program.read()
