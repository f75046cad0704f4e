#!/usr/bin/env -S python3 -B
"""The top level holds exactly the names below, apart from dotfiles and what a build leaves."""

from collections.abc import Iterator
from pathlib import Path

from project import ROOT, finish

EXPECTED = {"CMakeLists.txt", "README.md", "LICENSE", "include", "src", "tests", "examples", "docs"}


def is_build_output(path: Path) -> bool:
    return path.name == "compile_commands.json" or (path.is_dir() and path.name.startswith("build"))


def faults() -> Iterator[str]:
    present = {path.name for path in ROOT.iterdir() if not path.name.startswith(".") and not is_build_output(path)}
    yield from (f"{name} is missing from the top level" for name in sorted(EXPECTED - present))
    yield from (f"{name} does not belong at the top level" for name in sorted(present - EXPECTED))


if __name__ == "__main__":
    finish(faults())
