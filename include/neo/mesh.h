/** @file
 * Meshes: triangles with a colour and a place in a texture at each corner, for terrain, water, cloth and gradients. */
#ifndef NEO_MESH_H
#define NEO_MESH_H

#include <neo/sprite.h>

NEO_BEGIN_C_

/** A corner of a mesh's triangles. */
typedef struct neo_vertex {
    neo_vec2 position; /**< The position, in the object's own space. */
    neo_vec2 uv;     /**< The place in the texture, from (0, 0) at its top left to (1, 1); or beyond, if it repeats. */
    neo_color color; /**< The tint. All-zero is transparent, so give NEO_WHITE for none. */
} neo_vertex;

/** Triangles, for neo_mesh_add and neo_draw_mesh. They may have either winding. */
typedef struct neo_mesh_desc {
    const neo_vertex *vertices; /**< The vertices. */
    int vertex_count;           /**< How many vertices there are. */
    const int *indices;         /**< Three vertices' numbers for each triangle. Default: each three vertices in turn. */
    int index_count;            /**< How many indices there are. */
    neo_texture texture;        /**< The texture. Default: null, for plain colours. */
    neo_blend blend;            /**< The blend mode. Default: NEO_BLEND_ALPHA. */
} neo_mesh_desc;

/** The mesh component, which draws triangles at its object's transform. Its defaults come from neo_mesh_add. */
typedef struct neo_mesh {
    neo_component base;    /**< The fields that every component has. */
    neo_texture texture;   /**< The texture; null for plain colours. With a stale one, nothing is drawn. */
    neo_color color;       /**< The tint. Default: white. */
    float depth;           /**< The drawing order, as a sprite's. Default: 0. */
    uint32_t layer;        /**< The layer mask, as a sprite's. Default: 1. */
    neo_blend blend;       /**< The blend mode. */
    neo_material material; /**< The material. With a null or stale one it is drawn plainly. Default: null. */
    /** A number of its own for the material: a shader's `neo_value`, or how far it has dissolved. Default: 0. */
    float material_value;
    struct {
        neo_vertex *vertices;
        int *indices;
        int vertex_count, index_count;
    } private_;
} neo_mesh;
NEO_DECLARE_BUILTIN_(neo_mesh);

/** Adds a mesh to an object, with a copy of the vertices and the indices. Returns NULL on failure. */
neo_mesh *neo_mesh_add(neo_object object, const neo_mesh_desc *desc);
/** Returns a mesh's own vertices, which may be written freely, and sets `count` unless it is NULL. They last as long as
 * the mesh. */
neo_vertex *neo_mesh_vertices(neo_mesh *mesh, int *count);

NEO_END_C_

#endif
