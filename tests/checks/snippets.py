#!/usr/bin/env -S python3 -B
"""Every C block of the README and the manual compiles, under gcc and clang, with warnings as errors.

A block need not be a whole program. Its declarations go at file scope and its statements into a function. What it
takes for granted is declared in a comment on the line above it: `<!-- given: neo_object hero; -->`.
"""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from project import ROOT, finish

BLOCK = re.compile(r"(?:^<!-- given: (?P<given>[^\n]*) -->\n)?^```c\n(?P<code>.*?)^```$", re.DOTALL | re.MULTILINE)
FENCE = re.compile(r"^\s*```\s*[cC]\s*$", re.MULTILINE)
FILE_SCOPE = re.compile(r"(#|static |typedef |enum |int main|NEO_DEFINE|NEO_DECLARE)")
FLAGS = "-std=c11 -Wall -Wextra -Wpedantic -Werror -Wno-unused -Wno-unused-parameter -fsyntax-only -xc -".split()


class Snippet(NamedTuple):
    page: Path
    line: int
    given: str
    code: str


def snippets_in(page: Path) -> list[Snippet]:
    text = page.read_text("utf-8")
    return [
        Snippet(page, text.count("\n", 0, block.start("code")) + 1, block["given"] or "", block["code"])
        for block in BLOCK.finditer(text)
    ]


def program_for(snippet: Snippet) -> str:
    outside: list[str] = []
    inside: list[str] = []
    target = inside
    depth = 0
    for number, line in enumerate(snippet.code.splitlines(), snippet.line):
        if depth == 0 and line[:1].strip():
            target = outside if FILE_SCOPE.match(line) else inside
        depth += line.count("{") - line.count("}")
        target += [f'#line {number} "{snippet.page.relative_to(ROOT)}"', line]
    # A block that includes anything must include all that it needs.
    headers = [] if "#include" in snippet.code else [f"#include <neo/{name}.h>" for name in ("neo", "audio", "data")]
    return "\n".join([*headers, snippet.given, *outside, "void statements(void) {", *inside, "}", ""])


def faults() -> Iterator[str]:
    if snippets_in(ROOT / "docs/tutorial.md")[-1].code != (ROOT / "examples/template/main.c").read_text("utf-8"):
        yield "the tutorial does not end with examples/template/main.c"
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        snippets = snippets_in(page)
        if len(snippets) != len(FENCE.findall(page.read_text("utf-8"))):
            yield f"{page.name} has a C block that does not start with ```c at the left margin"
        for snippet in snippets:
            for compiler in ("gcc", "clang"):
                command = [compiler, f"-I{ROOT / 'include'}", *FLAGS]
                if subprocess.run(command, input=program_for(snippet), text=True, check=False).returncode != 0:
                    yield f"{page.name}:{snippet.line} does not compile with {compiler}"


if __name__ == "__main__":
    finish(faults())
