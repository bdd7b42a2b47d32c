"""Runs a Python program many times, each in a fork of one started interpreter.

Usage: host.py SOURCE. The protocol is described in src/runner/hosted.cpp.

Whatever is imported here is already imported for the program, and every page that is touched
between two forks is copied. So this file imports only built-in modules, and its loop is short.
"""

import atexit
import builtins
import gc
import os
import sys

REQUESTS = 3
REPLIES = 4

# Importing one of these prints nothing, reads no input and keeps no stream.
PRELOADABLE = frozenset(
    """array bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    heapq io itertools math mmap numbers numpy operator queue random re resource statistics string
    struct threading time types typing""".split()
)

IS_CPYTHON = sys.implementation.name == "cpython"


def names_in_imports(source: bytes) -> "set[str]":
    """A guess, which only decides what to preload."""
    names = set()
    for statement in source.decode("latin-1").replace(";", "\n").splitlines():
        words = statement.replace(",", " ").replace(".", " ").split()
        if words and words[0] in ("import", "from"):
            names.update(words[1:] if words[0] == "import" else words[1:2])
    return names


class Program:
    """A source, compiled and given its own __main__ as if the interpreter had been handed it."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            source = file.read()
        self.path = path
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.imports = names_in_imports(source)
        self.folder = os.path.dirname(os.path.realpath(path))
        # Only the real shutdown calls finalizers in the real order, but CPython's is slow.
        self.needs_shutdown = not IS_CPYTHON or b"__del__" in source or b"weakref" in source

    def preload(self) -> None:
        """Imports, once for all runs, the library modules that the program names."""
        known = set(sys.modules)
        # wait4 would import resource later, and be taken for the program.
        for name in sorted(PRELOADABLE & self.imports | {"resource"}):
            try:
                __import__(name)
            except ImportError:
                continue
        loaded = {name.partition(".")[0] for name in sys.modules.keys() - known}
        neighbours = {name.partition(".")[0] for name in os.listdir(self.folder)}
        if (loaded & neighbours).difference(sys.builtin_module_names):
            sys.exit("a file beside the program hides a library module")

    def become_main(self) -> None:
        module = type(sys)("__main__")
        vars(module).update(
            __file__=self.path, __cached__=None, __builtins__=builtins, __annotations__={}
        )
        sys.modules["__main__"] = module
        sys.argv[:] = [self.path]
        sys.path[0] = self.folder

    def run(self) -> int:
        """Returns the exit status."""
        try:
            exec(self.code, vars(sys.modules["__main__"]))
        except SystemExit as request:
            if request.code is None or isinstance(request.code, int):
                return (request.code or 0) & 0xFF
            print(request.code, file=sys.stderr)
            return 1
        except BaseException as error:
            own_frame = error.__traceback__
            frames = own_frame.tb_next if own_frame else None
            sys.excepthook(type(error), error.with_traceback(frames), frames)
            return 1
        return 0


def flush_streams() -> bool:
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def shut_down(status: int) -> None:
    """Takes those steps of CPython's shutdown that can produce output."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flushed = flush_streams()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # Releasing the program's globals flushes the files that it left open.
    sys.modules.pop("__main__", None)
    gc.collect()
    os._exit(status if flush_streams() and flushed else 120)


def fork_for_each_request() -> None:
    """Returns only in a child."""
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.closerange(REQUESTS, REPLIES + 1)
            return
        os.write(REPLIES, b"forked %d\n" % child)
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, 9)
        except ProcessLookupError:
            pass
        seconds = usage.ru_utime + usage.ru_stime
        os.write(REPLIES, b"ended %d %d %d\n" % (status, seconds * 1e6, usage.ru_maxrss))
    os._exit(0)


def main() -> None:
    program = Program(sys.argv[1])
    program.preload()
    gc.collect()
    if IS_CPYTHON:
        gc.freeze()  # or a collection in the child would copy every page
    program.become_main()  # not frozen, so that its globals can be collected
    modules = len(sys.modules)
    fork_for_each_request()
    status = program.run()
    # A module that the program imported may hold finalizers or open files of its own.
    if program.needs_shutdown or len(sys.modules) != modules:
        sys.exit(status)
    shut_down(status)


main()
