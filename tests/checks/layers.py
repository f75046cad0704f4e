#!/usr/bin/env -S python3 -B
"""A folder of src/ includes only those above it, simulation includes no drawing, and few files reach SDL's headers."""

import re
from collections.abc import Iterator
from pathlib import Path

from project import LAYERS, ROOT, SOURCES, code_files, code_of, finish, layer_of

SIMULATION = ["scene", "input", "logic", "content", "collision", "movement"]
# What a folder may not include, although it lies above.
FORBIDDEN = {layer: ["gfx", "assets/atlas"] for layer in SIMULATION} | {"collision": ["gfx", "assets/atlas", "input"]}
MAY_USE_SDL = ["platform", "gfx", "assets/image/image.c", "assets/font/typeface.c", "addons/audio", "addons/zip"]


def is_among(path: Path, places: list[str]) -> bool:
    return any(path.is_relative_to(SOURCES / place) for place in places)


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
    layer = layer_of(path)
    if not layer:
        yield f"is in none of the folders {', '.join(LAYERS)}"
        return
    for header in included_files(path):
        if is_among(header, LAYERS[LAYERS.index(layer) + 1 :]):
            yield f"includes {header.relative_to(SOURCES)}, from a folder below its own"
        elif is_among(header, FORBIDDEN.get(layer, [])):
            yield f"includes {header.relative_to(SOURCES)}, which {layer}/ must work without"
    if not is_among(path, MAY_USE_SDL) and reaches_sdl(path, set()):
        yield "includes SDL, itself or through another header"


if __name__ == "__main__":
    finish(f"{path.relative_to(ROOT)} {fault}" for path in code_files(SOURCES) for fault in faults_of(path))
