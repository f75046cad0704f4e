/* Preparing texels on their way to a page. */
#ifndef NEO_ASSETS_UPLOAD_H
#define NEO_ASSETS_UPLOAD_H

#include "platform/backend.h"
#include "platform/image.h"

/* How a copy of some texels is prepared. One image can be in the atlas in several variants. */
enum { NEO__SMOOTH = 1, NEO__PREMULTIPLIED = 2, NEO__VARIANTS = 4 };
/* Added to the variant of an image whose clear texels have the right colour already, as a glyph's do. */
enum { NEO__ONE_COLOR = NEO__VARIANTS };

/* Writes `part` of an image with its corner at (x, y), and repeats its edge `border` texels outward, so that a filter
 * which reaches past the edge finds the same colour. Allocates nothing. */
bool neo__upload(neo__page *page, int x, int y, const neo__image *image, neo__pixel_rect part, int border, int variant);

#endif
