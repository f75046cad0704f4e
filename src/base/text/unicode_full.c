/* The full answers about Unicode, from utf8proc and FriBidi. Both are optional packages. */
#include "base/text/unicode.h"

#include "base/memory/memory.h"

#ifdef NEO__HAS_LIBUTF8PROC

#include <utf8proc.h>

/* The library's state is right only within a cluster, so each starts afresh. */
static bool ends_cluster(uint32_t before, uint32_t after, int32_t *state) {
    bool ends = utf8proc_grapheme_break_stateful((int32_t)before, (int32_t)after, state);
    *state = ends ? 0 : *state;
    return ends;
}

static int compose(uint32_t *characters, int count) {
    utf8proc_ssize_t length =
        utf8proc_normalize_utf32((int32_t *)characters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return length > 0 ? (int)length : count;
}

#define CLUSTERS .ends_cluster = ends_cluster, .compose = compose
#else
#define CLUSTERS \
    .ends_cluster = neo__basic_ends_cluster, .compose = neo__basic_compose, .lacks_for_clusters = "utf8proc"
#endif

#ifdef NEO__HAS_FRIBIDI

#include <fribidi.h>

static int find_levels(const uint32_t *characters, int count, neo__direction direction, uint8_t *levels) {
    FriBidiCharType *types = neo__alloc(NEO__SCRATCH, (size_t)count * (sizeof *types + sizeof(FriBidiBracketType)));
    if (!types)
        return -1;
    FriBidiBracketType *brackets = (FriBidiBracketType *)(types + count);
    FriBidiParType own = direction == NEO__FIRST_STRONG    ? FRIBIDI_PAR_ON
                         : direction == NEO__RIGHT_TO_LEFT ? FRIBIDI_PAR_RTL
                                                           : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(characters, count, types);
    fribidi_get_bracket_types(characters, count, types, brackets);
    bool is_done = fribidi_get_par_embedding_levels_ex(types, brackets, count, &own, (FriBidiLevel *)levels) != 0;
    neo__free(types);
    return is_done ? FRIBIDI_IS_RTL(own) != 0 : -1;
}

static uint32_t mirror(uint32_t character) {
    FriBidiChar mirrored = character;
    fribidi_get_mirror_char(character, &mirrored);
    return mirrored;
}

#define LEVELS .find_levels = find_levels, .mirror = mirror
#else
#define LEVELS .find_levels = neo__basic_find_levels, .mirror = neo__basic_mirror, .lacks_for_levels = "FriBidi"
#endif

const neo__unicode neo__full_unicode = {CLUSTERS, LEVELS};
