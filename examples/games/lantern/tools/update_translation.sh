#!/bin/sh
# Brings assets/es.po up to date with the texts in the code and the levels, with GNU gettext's tools. With --check it
# changes nothing, and fails if a text has no translation.
set -eu
cd "$(dirname "$0")/.."
template=$(mktemp)
trap 'rm -f "$template"' EXIT

xgettext --from-code=UTF-8 --no-location --omit-header --no-wrap -o "$template" --keyword=neo_tr \
    --keyword=neo_tr_plural:2,3 --keyword=TRANSLATED --keyword=SAYS:2 --keyword=menus_add_button:2 \
    --keyword=sign --keyword=Plan:2 ./*.c tools/make_levels.py
if [ "${1:-}" = --check ]; then
    msgcmp assets/es.po "$template"
else
    msgmerge --update --no-wrap --backup=none assets/es.po "$template"
fi
