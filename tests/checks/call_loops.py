#!/usr/bin/env -S python3 -B
"""No source files of the library call each other in a loop, of any length. Taking a function's address is a call."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from project import ROOT, build_folder, finish, global_symbols

# For each file, the files that it calls, each with one of the functions called.
Calls = dict[str, dict[str, str]]


def object_files(build: Path) -> Iterator[tuple[str, Path]]:
    """Pairs sources with their objects. An object whose source is gone is left over from an older build."""
    for target in sorted(build.glob("src/CMakeFiles/*.dir")):
        for path in sorted(target.rglob("*.c.o")):
            source = path.relative_to(target).with_suffix("")
            if (ROOT / "src" / source).is_file():
                yield str(source), path


def read_calls(build: Path) -> Calls:
    symbols = {source: global_symbols(path) for source, path in object_files(build)}
    home = {name: source for source in symbols for name, kind in symbols[source] if kind == "T"}
    return {
        source: {home[name]: name for name, kind in symbols[source] if kind == "U" and name in home}
        for source in symbols
    }


def shortest_loop(calls: Calls, start: str) -> list[str]:
    paths = deque([[start]])
    seen = {start}
    while paths:
        path = paths.popleft()
        if start in calls[path[-1]]:
            return path
        unseen = sorted(calls[path[-1]].keys() - seen)
        seen.update(unseen)
        paths.extend([*path, callee] for callee in unseen)
    return []


def describe(calls: Calls, loop: list[str]) -> str:
    steps = zip(loop, [*loop[1:], loop[0]])
    return loop[0] + "".join(f" -> {callee} ({calls[caller][callee]})" for caller, callee in steps)


def faults(build: Path) -> Iterator[str]:
    calls = read_calls(build)
    if not calls:
        yield f"{build} holds no object files of the library"
    loops = {frozenset(loop): loop for source in calls if (loop := shortest_loop(calls, source))}
    for loop in loops.values():
        yield f"A loop of calls: {describe(calls, loop)}"


if __name__ == "__main__":
    finish(faults(build_folder()))
