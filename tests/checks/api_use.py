#!/usr/bin/env -S python3 -B
"""Every public function is used in a test, and every public header is shown in the manual or an example.

A header is shown if a page or an example names it or one of its functions. The headers are the reference, so the manual
need not name every function. Comments in code do not count, and nor does the changelog.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from project import ROOT, code_files, code_of, finish, public_names

# These hold only what the other headers and their macros are built from.
PLUMBING = {"common.h", "update_loop.h"}


def names_in(text: str) -> set[str]:
    return set(re.findall(r"\bneo_\w+", text))


def tested_names() -> set[str]:
    tests = (path for path in code_files(ROOT / "tests") if not path.is_relative_to(ROOT / "tests/bench"))
    return names_in("\n".join(map(code_of, tests)))


def manual_and_examples() -> str:
    pages = (page for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")] if page.name != "changelog.md")
    return "\n".join([*(page.read_text("utf-8") for page in pages), *map(code_of, code_files(ROOT / "examples"))])


def functions_declared_in(header: Path) -> set[str]:
    """A declaration starts at the left margin, unlike a call in an inline function or a macro."""
    return set(re.findall(r"^\w[\w *]*?\b(neo_\w+)\(", code_of(header), re.MULTILINE))


def faults() -> Iterator[str]:
    # A name that ends in an underscore is private.
    functions = {name for name in public_names("FunctionDecl") if not name.endswith("_")}
    yield from (f"{name} is in no test" for name in sorted(functions - tested_names()))

    text = manual_and_examples()
    shown = functions & names_in(text)
    for header in code_files(ROOT / "include"):
        is_named = f"neo/{header.name}" in text
        if header.name not in PLUMBING and not is_named and not functions_declared_in(header) & shown:
            yield f"neo/{header.name} is in no page or example, and nor is any of its functions"


if __name__ == "__main__":
    finish(faults())
