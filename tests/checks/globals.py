#!/usr/bin/env -S python3 -B
"""The library and its add-ons have at most 40 writable variables with static storage, those inside functions included."""

import re
from collections.abc import Iterator
from pathlib import Path

from project import SOURCES, build_folder, finish, object_files, output_of

LIMIT = 40


def writable_globals(build: Path) -> Iterator[str]:
    for source, path in object_files(build).items():
        for line in output_of("nm", "--format=sysv", "--defined-only", path).splitlines():
            fields = [field.strip() for field in line.split("|")]
            name, section = fields[0], fields[-1]
            # A constant that holds addresses is in .data.rel.ro, which is read-only once the program has been loaded.
            if re.match(r"\.t?(data|bss)(?!\.rel\.ro)|\*COM\*", section):
                yield f"{source.relative_to(SOURCES)}: {name}"


if __name__ == "__main__":
    found = list(writable_globals(build_folder()))
    print(f"{len(found)} writable globals")
    finish([] if 0 < len(found) <= LIMIT else [*found, f"There must be at most {LIMIT}: put state in its bus's struct."])
