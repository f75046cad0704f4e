/* A pool of textures to draw into for a part of a frame: light maps, masks, and the steps of effects. Commands run in
 * order, so one that has been given back can be lent again at once. */
#ifndef NEO_RENDER_TARGET_POOL_H
#define NEO_RENDER_TARGET_POOL_H

#include "gfx/gfx.h"

/* Lends a texture whose texels are undefined. NULL after a warning. */
neo__gpu_texture *neo__pool_borrow(int width, int height);
/* Lends one as large as the current pass's target. NULL, with no warning, if that pass is being dropped. */
neo__gpu_texture *neo__pool_borrow_like_target(void);
/* Takes a texture back. NULL is ignored. */
void neo__pool_return(neo__gpu_texture *texture);
/* Destroys the textures that are no longer being borrowed. */
void neo__pool_end_draw(void);
void neo__pool_empty(void);

#endif
