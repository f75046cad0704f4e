/* Drawing a texture that repeats without end, as an image layer may. */
#ifndef NEO_DATA_REPEAT_H
#define NEO_DATA_REPEAT_H

#include "render/paint.h"

/* Fills the view along each axis that repeats, with one copy at the pose's origin. The number of quads is bounded by
 * the size of the view, whatever the texture's size and the zoom. */
void neo__paint_repeated(const neo__brush *brush, const neo__pose *pose, bool repeats_x, bool repeats_y);

#endif
