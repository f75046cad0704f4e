/* Hulls in the world, and their Minkowski difference. A probe overlaps a shape once it has moved by any vector in the
 * shape minus the probe, and that difference is again a convex hull with a radius. So every test of a pair becomes a
 * test of the origin against one hull: a distance, or a ray cast. */
#ifndef NEO_COLLISION_SHAPES_HULL_H
#define NEO_COLLISION_SHAPES_HULL_H

#include "collision/shapes/shape.h"

enum { NEO__MOST_HULL_POINTS = 2 * NEO__MOST_CORNERS, NEO__MOST_OUTLINE_POINTS = 32 + NEO__MOST_CORNERS };

typedef struct neo__hull {
    neo__dvec points[NEO__MOST_HULL_POINTS];  /* clockwise on the screen, with no two alike */
    neo__dvec normals[NEO__MOST_HULL_POINTS]; /* of the edge that starts at each; only a difference has these */
    int count;
    double radius;
    unsigned inner_edges;
} neo__hull;

void neo__hull_of_shape(const neo__shape *shape, neo__hull *out);
void neo__hull_of_probe(const neo__probe *probe, neo__hull *out);
void neo__minkowski_difference(const neo__shape *shape, const neo__probe *probe, neo__hull *out);

/* Returns the signed distance from a difference to the origin, which is negative inside, and gives the outward normal
 * there. From inside, an inner edge is no way out. */
double neo__hull_distance(const neo__hull *hull, neo__dvec *normal);

/* Where a line through the origin enters a hull. */
typedef struct neo__hull_entry {
    double time; /* in units of the line's direction; it may be negative */
    neo__dvec normal;
    int edge; /* -1 on a rounded corner */
} neo__hull_entry;

/* Finds where a line enters a difference, taken with another radius. False if it misses, or only grazes a corner. */
bool neo__hull_enter(const neo__hull *hull, double radius, neo__dvec direction, neo__hull_entry *out);

/* Lists the corners of a polygon that stands for a shape in a picture, and returns how many there are. `inner_edges`
 * gets a bit for each edge that is not to be shown. */
int neo__shape_outline(const neo__shape *shape, neo_vec2 out[NEO__MOST_OUTLINE_POINTS], unsigned *inner_edges);

#endif
