#!/usr/bin/env -S python3 -B
"""Every public function is named in a test, and in an example, docs/ or the README. Comments in code do not count."""

import re
from collections.abc import Iterable, Iterator

from project import ROOT, code_files, code_of, finish, public_names


def names_in(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in re.findall(r"\bneo_\w+", text)}


def tested_names() -> set[str]:
    tests = (path for path in code_files(ROOT / "tests") if not path.is_relative_to(ROOT / "tests/bench"))
    return names_in(map(code_of, tests))


def shown_names() -> set[str]:
    pages = [*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")]
    return names_in(map(code_of, code_files(ROOT / "examples"))) | names_in(page.read_text("utf-8") for page in pages)


def faults() -> Iterator[str]:
    # A name that ends in an underscore is private.
    functions = {name for name in public_names("FunctionDecl") if not name.endswith("_")}
    yield from (f"{name} is in no test" for name in sorted(functions - tested_names()))
    yield from (f"{name} is in no example, nor in docs/ or the README" for name in sorted(functions - shown_names()))


if __name__ == "__main__":
    finish(faults())
