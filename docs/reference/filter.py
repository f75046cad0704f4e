#!/usr/bin/env python3
"""Prints a header as Doxygen should see it, so that the header itself can stay short. Line numbers are kept."""

import re
import sys
from pathlib import Path

# A doc comment that neither opens nor closes a group.
COMMENT_ABOVE = r"/\*\* (?!@)(?P<above>(?:(?!\*/)[\s\S])*)\*/\n"


def line_breaks_of(match):
    return "\n" * match[0].count("\n")


def hide_private(text):
    """Drops private tails, and the bodies of macros that are made of private names."""
    text = re.sub(r"^    struct \{\n(?:        .*\n)+    \} private_;", line_breaks_of, text, flags=re.M)

    def macro(match):
        return match[1] + line_breaks_of(match) if re.search(r"\w_\b", match[2]) else match[0]

    return re.sub(r"^(#define \w+\([^)]*\))((?:.*\\\n)*.*)", macro, text, flags=re.M)


def drop_forward_typedefs(text):
    """The struct is documented where it is defined."""
    return re.sub(r"^typedef struct (\w+) \1;$", "", text, flags=re.M)


def spell_out_handles(text):
    def handle(match):
        name = match[1]
        comment = f"/** A handle: {match[2]}. handles.h has the rules for all of them. */" if match[2] else ""
        return (
            f"{comment} typedef struct {name} {{"
            " uint32_t index, /**< its slot */ generation; /**< tells it from the slot's other users */"
            f" }} {name};"
            f" /** Whether they are the same handle, stale or not. */ bool {name}_equals({name} a, {name} b);"
            f" /** Whether it is all-zero. A stale handle is not null. */ bool {name}_is_null({name} handle);"
        )

    return re.sub(r"^NEO_HANDLE_\((\w+)\);(?: +/\*\*< (.*) \*/)?", handle, text, flags=re.M)


def share_comments(text):
    """Gives the comment of `float x, y;`, or of a line of enum values, to each name. Doxygen gives it to only one."""

    def each(names, comment):
        after = " /**< " + " ".join(re.sub(r"\n *\*", " ", comment).split()) + " */"
        return re.sub(r"[,;]|(?<=\w)$", lambda end: end[0] + after, names)

    def member(match):
        return line_breaks_of(match) + each(match["names"], match[match.re.groupindex.get("above", "after")])

    def short_enum(match):
        return match[0].replace(match["names"], each(match["names"], match["above"]))

    names = r"    (?P<names>\w[\w *=]*(?:, [\w *=]+)+[,;]?)"
    text = re.sub(rf"^{names} +/\*\*< (?P<after>.*) \*/$", member, text, flags=re.M)
    text = re.sub(rf"^    {COMMENT_ABOVE}{names}$", member, text, flags=re.M)
    return re.sub(rf"^{COMMENT_ABOVE}typedef enum \w+ \{{ (?P<names>.*) \}}", short_enum, text, flags=re.M)


if __name__ == "__main__":
    header = Path(sys.argv[1]).read_text("utf-8")
    sys.stdout.buffer.write(share_comments(spell_out_handles(drop_forward_typedefs(hide_private(header)))).encode())
