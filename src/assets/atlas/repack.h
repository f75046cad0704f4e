/* Images lie on whatever page had room when they were first drawn, so a few that are now drawn in turn may be on
 * several, and each change of page costs a draw call. When that goes on, they are brought together on one page. */
#ifndef NEO_ASSETS_ATLAS_REPACK_H
#define NEO_ASSETS_ATLAS_REPACK_H

#include "assets/atlas/atlas.h"

/* A batch begins with this slot. */
void neo__repack_note(const neo__atlas_region *slot);
/* Before each draw. It only takes slots out of the atlas; drawing puts them back. */
void neo__repack_if_due(void);
void neo__repack_shutdown(void);

#endif
