#!/usr/bin/env -S python3 -B
"""Every global symbol of the archives starts with neo_, and those that include/ does not declare with neo__."""

from collections.abc import Iterator
from pathlib import Path

from project import build_folder, finish, global_symbols, public_names


def faults(build: Path) -> Iterator[str]:
    public = public_names("FunctionDecl", "VarDecl")
    for archive in sorted(build.glob("libneo*.a")):
        for name, kind in global_symbols(archive):
            if kind in "Uvw" or name in public or name.startswith("neo__"):
                continue
            yield f"{archive.name}: {name} is not a neo_ name from include/, so it must be static or start with neo__"


if __name__ == "__main__":
    finish(faults(build_folder()))
