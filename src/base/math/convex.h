/* Convex pieces, and the convex decomposition of a polygon into them. */
#ifndef NEO_BASE_MATH_CONVEX_H
#define NEO_BASE_MATH_CONVEX_H

#include "base/math/aabb.h"

enum { NEO__MOST_CORNERS = 8, NEO__MOST_POLYGON_POINTS = 4096, NEO__MOST_ELLIPSE_POINTS = 128 };

/* A convex hull with a radius around it. One point makes a circle, and two a capsule or a line segment. */
typedef struct neo__piece {
    neo_vec2 points[NEO__MOST_CORNERS]; /* clockwise on the screen */
    float radius;
    uint8_t count;
    uint8_t inner_edges; /* a bit for each edge, by its first point, that lies against another piece */
} neo__piece;

typedef enum neo__polygon_fault {
    NEO__SOUND_POLYGON,
    NEO__NO_AREA,
    NEO__CROSSES_ITSELF,
    NEO__NO_MEMORY_TO_SPLIT
} neo__polygon_fault;

/* Cuts a polygon of finite points, in either winding, into pieces. `out` needs room for `count` of them. Repeated
 * points, and those on a straight line, are passed over. */
neo__polygon_fault neo__decompose(const neo_vec2 *points, int count, neo__piece *out, int *piece_count);
/* Returns a fault's cause, as words that follow "the polygon". */
const char *neo__polygon_fault_text(neo__polygon_fault fault);
/* Gives the corners of a polygon that is within a tenth of a pixel of an ellipse, unless that is huge, and returns how
 * many there are. The ellipse is given by two conjugate radii. */
int neo__ellipse_points(neo_vec2 center, neo_vec2 x, neo_vec2 y, neo_vec2 out[NEO__MOST_ELLIPSE_POINTS]);
/* Returns the capsule or the circle that fills a box, which is given by its two half sides. */
neo__piece neo__capsule_in(neo_vec2 center, neo_vec2 x, neo_vec2 y);
/* Returns a piece after a linear map, with columns `x` and `y`. Its radius follows the longer of those. */
neo__piece neo__piece_mapped(const neo__piece *piece, neo_vec2 x, neo_vec2 y);
neo__aabb neo__piece_bounds(const neo__piece *piece);

#endif
