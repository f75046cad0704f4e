/* Running a spatial query. It asks the broad phase for candidates, keeps the best hit among each collider's child
 * shapes, and sorts the hits. A draw hook may run one, so it writes only scratch memory. */
#ifndef NEO_COLLISION_QUERIES_QUERY_H
#define NEO_COLLISION_QUERIES_QUERY_H

#include "collision/shapes/child_shapes.h"

typedef enum neo__query_kind { NEO__AT_POINT, NEO__OVERLAP, NEO__SECTOR, NEO__CAST, NEO__NEAREST } neo__query_kind;

typedef struct neo__query {
    neo__query_kind kind;
    const neo__shape *shapes; /* the query's own; for a sector, its two straight sides */
    uint32_t shape_count;
    neo__aabb bounds; /* around those; for NEO__NEAREST, the area to search */
    neo__dvec center, move;
    /* For a sector: its radius, its direction, and the cosine of half its angle. */
    double radius, least_cosine;
    neo__dvec direction;
    neo_object owner; /* an object to leave out, beside the filter's */
    neo_hit_filter filter;
    const neo__world *world;
} neo__query;

/* Checks a query, and gives it its filter. False after reporting the failure. */
bool neo__query_prepare(const char *caller, neo__query *query, const neo_hit_filter *filter);
/* Runs a prepared query, and returns the number of hits, or -1 after reporting that memory ran out. */
int neo__query_run(const char *caller, const neo__query *query, neo_hit *out, int capacity);
/* Finds the first hit of a prepared cast, in time that follows the distance to it. */
bool neo__query_first(const char *caller, const neo__query *query, neo_hit *out);

#endif
