"""What the checks share: where things are, and what the headers and object files declare."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, NoReturn

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "src"
# The folders of src/. Each may use only those before it; within one, sub-folders and files may use each other.
LAYERS = """base platform gfx assets scene input logic content collision movement paths render ui state replay game
    addons/audio addons/json addons/aseprite addons/maps addons/save addons/zip""".split()
CODE_SUFFIXES = {".c", ".h", ".cpp", ".hpp"}


class Symbol(NamedTuple):
    name: str
    kind: str  # nm's letter: U is undefined, T a function


def output_of(*command: str | Path, stdin: str = "") -> str:
    result = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed")
    return result.stdout


def code_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in CODE_SUFFIXES)


def code_of(path: Path) -> str:
    """The text of a C or C++ file, less its comments."""
    literal_or_comment = r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*.*?\*/|//[^\n]*"""
    return re.sub(literal_or_comment, lambda match: match[1] or " ", path.read_text("utf-8"), flags=re.DOTALL)


def run_clang_on_headers(*options: str) -> str:
    source = "".join(f'#include "{header}"\n' for header in code_files(ROOT / "include"))
    sdl_flags = output_of("pkg-config", "--cflags", "sdl2").split()
    return output_of("clang", "-std=c11", *options, f"-I{ROOT / 'include'}", *sdl_flags, "-xc", "-", stdin=source)


def public_names(*kinds: str) -> set[str]:
    """The declarations in include/ of the given clang kinds, with those that macros make."""
    declarations = json.loads(run_clang_on_headers("-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]
    names = {node["name"] for node in declarations if node["kind"] in kinds and node["name"].startswith("neo_")}
    if not names:
        sys.exit("include/ declares nothing")
    return names


def global_symbols(binary: Path) -> list[Symbol]:
    lines = output_of("nm", "--extern-only", "--portability", binary).splitlines()
    return [Symbol(*line.split()[:2]) for line in lines if line and not line.endswith(":")]


def layer_of(source: Path) -> str | None:
    return next((layer for layer in LAYERS if source.is_relative_to(SOURCES / layer)), None)


def object_files(build: Path) -> dict[Path, Path]:
    """The library's object files, by their sources. One whose source is gone is left over from an older build."""
    targets = build.glob("src/CMakeFiles/*.dir")
    found = {SOURCES / path.relative_to(target).with_suffix(""): path for target in targets for path in target.rglob("*.c.o")}
    objects = {source: path for source, path in sorted(found.items()) if source.is_file()}
    if not objects:
        sys.exit(f"{build} holds no object files of the library")
    return objects


def build_folder() -> Path:
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "libneo.a").is_file():
        sys.exit(f"Usage: {sys.argv[0]} BUILD_FOLDER, in which libneo.a has been built")
    return Path(sys.argv[1])


def finish(faults: Iterable[str]) -> NoReturn:
    """Prints the faults, and fails if there are any."""
    sys.exit("\n".join(faults) or 0)
