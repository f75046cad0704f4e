/* The assets bus: textures, fonts and animations, and the cache through which every type of asset is loaded. None of
 * it is simulation state. The simulation names assets by handle, and a restore leaves them as they are. */
#ifndef NEO_ASSETS_ASSETS_H
#define NEO_ASSETS_ASSETS_H

#include "base/bus.h"
#include "base/containers/hashmap.h"
#include "base/containers/table.h"

typedef struct neo__assets_state {
    neo__hashmap cache; /* see asset_cache.h */
    neo__table files, textures, fonts, animations;
    uint32_t texture_revision; /* goes up whenever a texture is destroyed */
    uint32_t font_revision;    /* goes up whenever text may measure differently than before */
} neo__assets_state;

NEO__HIDDEN extern neo__assets_state neo__assets;
extern const neo__bus neo__assets_bus;

/* Between draws: drops from the atlas what is no longer drawn, when there is enough of it. */
void neo__assets_tidy(void);
/* Empties the atlas, which fills again as things are drawn. */
void neo__assets_reset_device(void);

#endif
