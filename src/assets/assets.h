/* The assets as a whole, for the loop. */
#ifndef NEO_ASSETS_ASSETS_H
#define NEO_ASSETS_ASSETS_H

#include "base/bus.h"

extern const neo__bus neo__assets_bus;

/* Between draws: drops from the atlas what is no longer drawn, when there is enough of it. */
void neo__assets_tidy(void);
/* Empties the atlas, which fills again as things are drawn. */
void neo__assets_reset_device(void);

#endif
