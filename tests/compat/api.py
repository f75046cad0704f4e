#!/usr/bin/env -S python3 -B
"""Holds the public API to api.txt, and this folder's stored files to their first commit.

A program that follows the manual keeps working, and where users gain from a break, the changelog gives its upgrade step.
So each line of the listing must still be true, or else its names must stand under "Upgrading" in docs/changelog.md. No
commit may take a line out. What is new must be listed too, so that it is held from then on: `api.py --add` appends it.
Names that end in an underscore are private.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "checks"))

from project import ROOT, code_files, code_of, finish, run_clang_on_headers  # noqa: E402

LISTING = HERE / "api.txt"
Node = dict[str, Any]


def is_public(name: str) -> bool:
    return name.lower().startswith("neo_") and not name.endswith("_")


def type_of(node: Node) -> str:
    """The same whichever way a version of clang spells it."""
    spelled = re.sub(r"\((unnamed|anonymous)[^)]*\)", "{}", node["type"]["qualType"])
    return re.sub(r"\b_Bool\b", "bool", spelled)


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def fields_of(record: Node) -> Iterator[str]:
    for place, field in enumerate(children(record, "FieldDecl")):
        if not field["name"].endswith("_"):
            yield f"field {record['name']} {place} {field['name']}: {type_of(field)}"


def constant_in(node: Node) -> int:
    return int(node["value"]) if node["kind"] == "ConstantExpr" else constant_in(node["inner"][0])


def values_of(enum: Node) -> Iterator[str]:
    value = -1
    for constant in children(enum, "EnumConstantDecl"):
        given = [child for child in constant.get("inner", []) if not child["kind"].endswith("Comment")]
        value = constant_in(given[0]) if given else value + 1
        if is_public(constant["name"]):
            yield f"value {enum.get('name', 'enum')} {constant['name']} = {value}"


def declarations() -> Iterator[str]:
    kinds = {"FunctionDecl": "function", "TypedefDecl": "type", "VarDecl": "variable"}
    for node in json.loads(run_clang_on_headers("-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        name = node.get("name", "")
        if node["kind"] == "EnumDecl":
            yield from values_of(node)
        elif node["kind"] == "RecordDecl" and is_public(name):
            yield from fields_of(node)
        elif node["kind"] in kinds and is_public(name):
            yield f"{kinds[node['kind']]} {name}: {type_of(node)}"


def macros() -> Iterator[str]:
    """A constant is held to its text, and one with parameters to their number."""
    for name, parameters, body in re.findall(r"^#define (\w+)(\(.*?\))? ?(.*)$", run_clang_on_headers("-E", "-dM"), re.M):
        if is_public(name) and parameters:
            yield f"macro {name}{re.sub(r'[A-Za-z_0-9]+', '_', parameters)}"
        elif is_public(name) and body:
            yield f"macro {name} = {body}"


def surroundings() -> Iterator[str]:
    headers = (path for path in code_files(ROOT / "include") if path.stem not in ("cpp", "update_loop"))
    yield from (f"header {path.relative_to(ROOT / 'include')}" for path in headers)
    yield from (f"environment {name}" for name in re.findall(r'"(NEO_[A-Z_]+)"', code_of(ROOT / "src/game/settings.c")))
    cmake = "".join(path.read_text("utf-8") for path in [ROOT / "CMakeLists.txt", *sorted(ROOT.glob("src/**/*.cmake"))])
    yield from (f"cmake option {name}" for name in re.findall(r"^option\((\w+)", cmake, re.MULTILINE))


def has_upgrade_step(line: str) -> bool:
    """Whether the changelog's upgrade steps name what a line of the listing is about; for a field, its struct too."""
    changelog = (ROOT / "docs/changelog.md").read_text("utf-8")
    steps = "".join(re.findall(r"^### Upgrading\n(.*?)(?=^#{1,3} |\Z)", changelog, re.MULTILINE | re.DOTALL))
    kind, *words = re.split(r"[:(]| =", line)[0].split()
    names = [words[0], words[-1]] if kind == "field" else [words[-1]]
    return all(re.search(rf"`[^`\n]*(?<!\w){re.escape(name)}(?!\w)[^`\n]*`", steps) for name in names)


def rewritten_history() -> Iterator[str]:
    """Against the working tree as well. Outside a git checkout there is no history to go by."""
    if not (ROOT / ".git").exists():
        return
    for command in (["log", "--format="], ["diff", "HEAD"]):
        git = ["git", "-C", str(HERE), *command, "--numstat", "--no-renames", "--", "api.txt", "format-*"]
        for line in subprocess.run(git, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines():
            _, removed, path = line.split("\t")
            if removed != "0":
                yield f"{path} has had lines changed or taken out"


def main() -> None:
    current = {*declarations(), *macros(), *surroundings()}
    listed = set(LISTING.read_text("utf-8").splitlines())
    if sys.argv[1:] == ["--add"]:
        with LISTING.open("a", encoding="utf-8") as listing:
            listing.writelines(f"{line}\n" for line in sorted(current - listed))
        listed |= current
    broken = sorted(line for line in listed - current if not has_upgrade_step(line))
    finish(
        [
            *(f"changed or gone, with no upgrade step: {line}" for line in broken),
            *(f"not listed yet; run api.py --add: {line}" for line in sorted(current - listed)),
            *rewritten_history(),
        ]
    )


if __name__ == "__main__":
    main()
