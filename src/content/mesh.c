/* The mesh component, which owns a copy of its vertices and indices. Drawing it is in render/draw/triangles.c. */
#include "content/mesh.h"

#include "assets/image/texture.h"
#include "content/content_bus.h"
#include "scene/component/component.h"

typedef struct index_line {
    int vertex;
} index_line;

/* Adds to the end of a mesh's block, where the indices follow the vertices. */
static const char *append(neo_mesh *mesh, const void *item, size_t size, int *count) {
    size_t used =
        (size_t)mesh->private_.vertex_count * sizeof(neo_vertex) + (size_t)mesh->private_.index_count * sizeof(int);
    neo_vertex *block = neo__block_append(mesh->private_.vertices, used, item, size);
    if (!block)
        return neo__no_memory;
    ++*count;
    mesh->private_.vertices = block;
    mesh->private_.indices = mesh->private_.index_count > 0 ? (int *)(block + mesh->private_.vertex_count) : NULL;
    return NULL;
}

static const char *read_vertex(neo_component *self, const void *item) {
    neo_mesh *mesh = (neo_mesh *)self;
    return mesh->private_.index_count > 0 ? "a vertex follows an index"
                                          : append(mesh, item, sizeof(neo_vertex), &mesh->private_.vertex_count);
}

static const char *read_index(neo_component *self, const void *item) {
    neo_mesh *mesh = (neo_mesh *)self;
    return (unsigned)((const index_line *)item)->vertex >= (unsigned)mesh->private_.vertex_count
               ? "there is no such vertex"
               : append(mesh, item, sizeof(int), &mesh->private_.index_count);
}

static const neo__line_kind vertex_kind = {
    "vertex",
    (const neo_field[]){
        NEO__FIELD(neo_vertex, position), NEO__FIELD(neo_vertex, uv), NEO__FIELD(neo_vertex, color), {0}},
    sizeof(neo_vertex), read_vertex};
static const neo__line_kind index_kind = {"index", (const neo_field[]){NEO__FIELD(index_line, vertex), {0}},
                                          sizeof(index_line), read_index};

static void walk_triangles(const neo_component *self, neo__state_walk *walk) {
    const neo_mesh *mesh = (const neo_mesh *)self;
    for (int i = 0; i < mesh->private_.vertex_count; i++)
        walk->emit(walk, &vertex_kind, &mesh->private_.vertices[i]);
    for (int i = 0; i < mesh->private_.index_count; i++)
        walk->emit(walk, &index_kind, &(index_line){mesh->private_.indices[i]});
}

static const char *check(const neo_component *self) {
    const neo_mesh *mesh = (const neo_mesh *)self;
    int corners = mesh->private_.indices ? mesh->private_.index_count : mesh->private_.vertex_count;
    return corners % 3 == 0 ? NULL : "its corners do not make whole triangles";
}

static const neo_field fields[] = {NEO__FIELD(neo_mesh, texture),        NEO__FIELD(neo_mesh, color),
                                   NEO__FIELD(neo_mesh, depth),          NEO__FIELD(neo_mesh, layer),
                                   NEO__FIELD(neo_mesh, blend),          NEO__FIELD(neo_mesh, material),
                                   NEO__FIELD(neo_mesh, material_value), {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS,
                                 .walk = walk_triangles,
                                 .kinds = (const neo__line_kind *const[]){&vertex_kind, &index_kind, NULL},
                                 .check = check};

const neo_component_type neo_type_of_neo_mesh = {
    .name = "neo_mesh", .size = sizeof(neo_mesh), .fields = fields, .parts_ = &parts};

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
