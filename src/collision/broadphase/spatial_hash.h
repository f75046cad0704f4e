/* A hierarchical spatial hash, in scratch memory. Unlike the broad phase's bands, it takes changes one at a time. Each
 * AABB is in one cell, by its top-left corner, on the finest level whose cells are as large as it is. The cells of all
 * the levels share one hash table. */
#ifndef NEO_COLLISION_BROADPHASE_SPATIAL_HASH_H
#define NEO_COLLISION_BROADPHASE_SPATIAL_HASH_H

#include "collision/broadphase/sweep_and_prune.h"
#include "collision/shapes/shape.h"

enum { NEO__HASH_LEVELS = 8 };

typedef struct neo__spatial_hash {
    neo__id_scratch all;                                   /* the ids that it holds */
    neo__id_scratch buckets;                               /* the first id in each hash bucket */
    NEO__ARRAY(NEO__SCRATCH, struct neo__hash_link) links; /* by id */
    neo__dvec largest[NEO__HASH_LEVELS];                   /* the greatest width and height on each level */
    unsigned used_levels;                                  /* a bit for each level that has held something */
} neo__spatial_hash;

/* Empties it, makes room for the ids below `ids`, and sizes its table for about `expected` of them. False without
 * memory. */
bool neo__spatial_hash_begin(neo__spatial_hash *hash, uint32_t ids, uint32_t expected);
/* Inserts an id at an AABB or, if it is a member already, moves it there. */
void neo__spatial_hash_insert(neo__spatial_hash *hash, uint32_t id, neo__aabb at, bool is_member);
/* Visits, once each and in no order, at least the ids whose AABBs overlap `area`. */
void neo__spatial_hash_query(const neo__spatial_hash *hash, neo__aabb area, neo__id_visitor *visit, void *context);
void neo__spatial_hash_free(neo__spatial_hash *hash);

#endif
