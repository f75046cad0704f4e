#!/usr/bin/env -S python3 -B
"""Writes a page that lists the examples of a web build, and serves them to this machine alone. run.sh --web calls it."""

import argparse
import contextlib
import errno
import html
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
PICTURES = EXAMPLES.parent / "docs" / "images"
FIRST_PORT = 8000

PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>libneo's examples</title>
<link rel="icon" href="data:,">
<style>
body {{ max-width: 1080px; margin: 0 auto; padding: 16px 24px 48px; color: #f1f0fa; background: #13152a; font: 16px/1.45 system-ui, sans-serif; }}
section {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 16px; }}
a {{ overflow: hidden; padding-bottom: 14px; border-radius: 8px; color: inherit; background: #20233d; text-decoration: none; }}
a:hover, a:focus-visible {{ background: #383e68; }}
img {{ display: block; width: 100%; aspect-ratio: 16 / 9; object-fit: cover; }}
h3, p {{ margin: 0 16px; }}
h3 {{ margin-top: 12px; color: #ffc857; }}
p {{ color: #b9bcd9; font-size: 14px; }}
</style>
<h1>libneo's examples</h1>
{sections}
</html>
"""


def summary_of(name: str) -> str:
    """The first sentence of the comment that opens an example."""
    for source in (EXAMPLES / f"{name}.c", EXAMPLES / "games" / name / "main.c"):
        comment = re.match(r"/\*(.*?[.?])\s", source.read_text("utf-8"), re.DOTALL) if source.is_file() else None
        if comment:
            return " ".join(comment[1].replace("\n *", " ").split())
    return ""


def picture_of(name: str) -> Path:
    return PICTURES / ("tutorial.png" if name == "template" else f"{name}.png")


def card_for(page: Path, has_picture: bool) -> str:
    name = page.stem
    title = re.findall(r"<title>(.*)</title>", page.read_text("utf-8"))[0]  # which is escaped already
    if has_picture:
        shutil.copyfile(picture_of(name), page.with_name("picture.png"))
    picture = f'<img src="{name}/picture.png" alt="">' if has_picture else ""
    return f'<a href="{name}/{name}.html">{picture}<h3>{title}</h3><p>{html.escape(summary_of(name))}</p></a>\n'


def write_index(folder: Path) -> None:
    pages = sorted(page for page in folder.glob("*/*.html") if page.stem == page.parent.name)
    games = [page for page in pages if (EXAMPLES / "games" / page.stem).is_dir() or page.stem == "template"]
    groups = {"Games": games, "One idea each": [page for page in pages if page not in games]}
    sections = "".join(
        f"<h2>{heading}</h2>\n<section>\n"
        + "".join(card_for(page, page in games and picture_of(page.stem).is_file()) for page in members)
        + "</section>\n"
        for heading, members in groups.items()
        if members
    )
    (folder / "index.html").write_text(PAGE.format(sections=sections), "utf-8")


def open_server(folder: Path) -> ThreadingHTTPServer:
    """Takes the usual port if it is free, since a browser keeps saves by port."""
    handler = partial(SimpleHTTPRequestHandler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", FIRST_PORT), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the build's examples/ folder")
    parser.add_argument("name", nargs="?", help="the example to give the address of")
    arguments = parser.parse_args()
    write_index(arguments.folder)
    with open_server(arguments.folder) as server, contextlib.suppress(KeyboardInterrupt):
        page = f"{arguments.name}/{arguments.name}.html" if arguments.name else ""
        print(f"Open http://localhost:{server.server_port}/{page} in a browser. Ctrl+C stops the server.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
