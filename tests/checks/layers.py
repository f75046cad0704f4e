#!/usr/bin/env -S python3 -B
"""A folder of src/ includes only those above it in the list, and only platform/ and audio/ reach SDL's headers."""

import re
from collections.abc import Iterator
from pathlib import Path

from project import ROOT, code_files, code_of, finish

SOURCES = ROOT / "src"
ORDER = ["base", "platform", "scene", "assets", "input", "timing", "render", "collision", "ui", "game", "audio", "data"]
MAY_USE_SDL = {"platform", "audio"}


def folder_of(path: Path) -> str:
    return path.relative_to(SOURCES).parts[0]


def included_names(path: Path) -> list[str]:
    return re.findall(r'^\s*#\s*include\s*["<]([^">]+)', code_of(path), flags=re.MULTILINE)


def included_files(path: Path) -> Iterator[Path]:
    for name in included_names(path):
        candidates = (folder / name for folder in (path.parent, SOURCES, ROOT / "include"))
        if found := next((candidate for candidate in candidates if candidate.is_file()), None):
            yield found.resolve()


def reaches_sdl(path: Path, seen: set[Path]) -> bool:
    seen.add(path)
    if any(name.startswith("SDL") for name in included_names(path)):
        return True
    return any(reaches_sdl(header, seen) for header in included_files(path) if header not in seen)


def faults_of(path: Path) -> Iterator[str]:
    folder = folder_of(path)
    if folder not in ORDER:
        yield f"is in none of the folders {', '.join(ORDER)}"
        return
    below = ORDER[ORDER.index(folder) + 1 :]
    for header in included_files(path):
        if header.is_relative_to(SOURCES) and folder_of(header) in below:
            yield f"includes {header.relative_to(SOURCES)}, from a folder below its own"
    if folder not in MAY_USE_SDL and reaches_sdl(path, set()):
        yield "includes SDL, itself or through another header"


if __name__ == "__main__":
    finish(f"{path.relative_to(ROOT)} {fault}" for path in code_files(SOURCES) for fault in faults_of(path))
