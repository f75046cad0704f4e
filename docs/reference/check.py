#!/usr/bin/env python3
"""Finds, in Doxygen's XML, the missing comments that Doxygen does not warn of."""

import sys
from pathlib import Path
from xml.etree import ElementTree


def description_of(node):
    parts = (node.find("briefdescription"), node.find("detaileddescription"))
    return "".join(text for part in parts for text in part.itertext()).strip()


def line_of(member):
    return member.find("location").get("line")


def faults_in(compound):
    place = compound.find("location").get("file")
    if not description_of(compound):
        yield f"{place}: {compound.findtext('compoundname')} is not documented"
    for member in (*compound.iter("memberdef"), *compound.iter("enumvalue")):
        if not description_of(member):
            yield f"{place}: {member.findtext('name')} is not documented"

    # A group with a title holds a rule, and not one comment for all. Doxygen lends a member with none the first one's.
    for group in compound.iterfind("sectiondef[header]"):
        first, *others = group.findall("memberdef")
        for member in others:
            if description_of(member) == description_of(first) and line_of(member) != line_of(first):
                yield f"{place}: {member.findtext('name')} has only the comment of {first.findtext('name')}"


def faults(folder):
    for path in sorted(folder.glob("*.xml")):
        for compound in ElementTree.parse(path).iterfind("compounddef"):
            if compound.get("kind") == "struct" or compound.findtext("compoundname").endswith(".h"):
                yield from faults_in(compound)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
