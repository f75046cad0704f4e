#!/usr/bin/env -S python3 -B
"""No folders of src/ call each other in a loop: none links to a function or a variable of a folder below its own.

This also finds what layers.py cannot: a call through a public header, or through a declaration of the caller's own.
"""

from collections.abc import Iterator
from pathlib import Path

from project import LAYERS, SOURCES, build_folder, finish, global_symbols, layer_of, object_files


def depth_of(source: Path) -> int:
    return LAYERS.index(layer_of(source) or LAYERS[-1])


def faults(build: Path) -> Iterator[str]:
    symbols = {source: global_symbols(path) for source, path in object_files(build).items()}
    homes = {name: source for source in symbols for name, kind in symbols[source] if kind != "U"}
    for source, names in symbols.items():
        for name, kind in names:
            if kind == "U" and name in homes and depth_of(homes[name]) > depth_of(source):
                yield f"{source.relative_to(SOURCES)} uses {name}, from {homes[name].relative_to(SOURCES)} below it"


if __name__ == "__main__":
    finish(faults(build_folder()))
