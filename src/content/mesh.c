/* The mesh component, which owns a copy of its vertices and indices. Drawing it is in render/draw/triangles.c. */
#include "content/mesh.h"

#include "assets/image/texture.h"
#include "content/content_bus.h"
#include "scene/component/component.h"

const neo_component_type neo_type_of_neo_mesh = {.name = "neo_mesh", .size = sizeof(neo_mesh)};

/* Gives a byte-for-byte copy of a mesh its own arrays, in one block. */
bool neo__mesh_acquire(neo_component *component) {
    neo_mesh *mesh = (neo_mesh *)component;
    size_t vertex_bytes = (size_t)mesh->private_.vertex_count * sizeof(neo_vertex);
    size_t index_bytes = (size_t)mesh->private_.index_count * sizeof(int);
    neo_vertex *copy = neo__alloc(NEO__SIM, vertex_bytes + index_bytes);
    if (!copy)
        return false;
    if (vertex_bytes > 0)
        memcpy(copy, mesh->private_.vertices, vertex_bytes);
    mesh->private_.vertices = copy;
    mesh->private_.indices =
        index_bytes > 0 ? memcpy(copy + mesh->private_.vertex_count, mesh->private_.indices, index_bytes) : NULL;
    return true;
}

void neo__mesh_release(neo_component *component) {
    neo_mesh *mesh = (neo_mesh *)component;
    neo__free(mesh->private_.vertices);
    memset(&mesh->private_, 0, sizeof mesh->private_);
}

bool neo__require_mesh(const char *caller, const neo_mesh_desc *desc) {
    enum { MOST = 1 << 24 };
    if (!neo__require_pointer(caller, desc, "the mesh's desc"))
        return false;
    if (desc->vertex_count < 0 || desc->vertex_count > MOST || desc->index_count < 0 || desc->index_count > MOST)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "a mesh cannot have %d vertices and %d indices; the limit is %d",
                         desc->vertex_count, desc->index_count, MOST);
    if ((desc->vertex_count > 0 && !neo__require_pointer(caller, desc->vertices, "vertices")) ||
        (desc->index_count > 0 && !neo__require_pointer(caller, desc->indices, "indices")))
        return false;
    if (desc->indices && desc->index_count == 0)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "there are indices, but index_count is 0");
    int corners = desc->indices ? desc->index_count : desc->vertex_count;
    if (corners % 3 != 0)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "%d %s do not make whole triangles", corners,
                         desc->indices ? "indices" : "vertices");
    for (int i = 0; i < desc->index_count; i++)
        if (desc->indices[i] < 0 || desc->indices[i] >= desc->vertex_count)
            return neo__warn(caller, NEO_ERROR_ARGUMENT, "index %d names vertex %d, and there are %d", i,
                             desc->indices[i], desc->vertex_count);
    return true;
}

neo_mesh *neo_mesh_add(neo_object object, const neo_mesh_desc *desc) {
    if (!neo__require_changeable(__func__, object) || !neo__require_mesh(__func__, desc))
        return NULL;
    /* The arrays are only read, by neo__mesh_acquire. */
    neo_mesh defaults = {
        .texture = desc->texture,
        .color = NEO_WHITE,
        .layer = 1,
        .blend = desc->blend,
        .private_ = {(neo_vertex *)desc->vertices, (int *)desc->indices, desc->vertex_count, desc->index_count}};
    neo_mesh *mesh = neo__add_component(__func__, object, NEO_TYPE(neo_mesh), &defaults);
    if (mesh && !neo_texture_is_null(desc->texture))
        NEO__REQUIRE(neo__assets.textures, __func__, desc->texture);
    return mesh;
}

neo_vertex *neo_mesh_vertices(neo_mesh *mesh, int *count) {
    bool is_mesh = neo__require_component(__func__, mesh, NEO_TYPE(neo_mesh));
    if (count)
        *count = is_mesh ? mesh->private_.vertex_count : 0;
    return is_mesh ? mesh->private_.vertices : NULL;
}
