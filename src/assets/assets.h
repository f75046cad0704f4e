/* The assets bus: textures, fonts and animations, the texture atlas, and the cache through which every type of asset is
 * loaded. None of it is simulation state. The simulation names assets by handle, and a restore leaves them as they are,
 * with any filter or fallback that has been set. */
#ifndef NEO_ASSETS_ASSETS_H
#define NEO_ASSETS_ASSETS_H

#include "assets/asset_cache.h"
#include "base/bus.h"
#include "base/containers/names.h"
#include "base/containers/table.h"

/* A character that a font and its fallbacks lack. */
typedef struct neo__missing_glyph {
    const neo__name *path; /* of the font's file; NULL for the built-in font */
    uint32_t character;
} neo__missing_glyph;

struct neo__image;

typedef struct neo__assets_state {
    neo__table textures, fonts, animations, files, catalogs;
    neo__hashmap cache;                             /* see asset_cache.h */
    const neo__asset_type *types[NEO__ASSET_TYPES]; /* those that have been used, so that the core names no add-on */
    neo__hashmap animations_by_grid;                /* by the hash of the grid's fields */
    uint32_t texture_revision;                      /* goes up whenever a texture is destroyed */
    uint32_t font_revision;                         /* goes up whenever text may measure differently than before */
    uint32_t glyph_sweeps;
    struct neo__face *builtin_face;
    const struct neo_font_grid_desc *grid_being_loaded;
    NEO__ARRAY(NEO__ASSET, neo__name *) parts; /* the names of files' parts, by their variant less one */
    /* Draws an Aseprite file's first frame. neo::data sets it, so that such a file can be a map's tileset. */
    bool (*decode_aseprite)(const char *caller, const char *name, neo__bytes file, struct neo__image *out);
    neo_texture white, checkerboard;
    bool smooth_by_default;
    bool has_normal_maps;    /* some texture has been given one */
    uint32_t targets_behind; /* at least the number of textures with `is_behind` */
    struct {
        neo__hashmap seen; /* a set, by the font's file and the character */
        NEO__ARRAY(NEO__ASSET, neo__missing_glyph) unreported;
    } missing_glyphs;
    struct neo__atlas *atlas; /* opaque here, so that the simulation's folders do not include it */
} neo__assets_state;

NEO__HIDDEN extern neo__assets_state neo__assets;
extern const neo__bus neo__assets_bus;

/* Evicts from the atlas what is no longer drawn, when that is due, and backs up idle targets. Call it before each draw.
 */
void neo__assets_tidy(void);
/* Empties the atlas after the GPU has lost its textures. It fills again as things are drawn. */
void neo__assets_reset_device(void);

#endif
