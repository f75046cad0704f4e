#!/usr/bin/env -S python3 -B
"""Every link between the pages of the manual leads to a file, and to a heading if it names one."""

import re
from collections.abc import Iterator
from pathlib import Path

from project import ROOT, finish


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def faults() -> Iterator[str]:
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                yield f"{page.name} links to {path}#{anchor}, which is not there"


if __name__ == "__main__":
    finish(faults())
