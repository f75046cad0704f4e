/* Drawing triangles: the mesh component, and meshes from draw hooks. */
#include "content/mesh.h"
#include "render/draw/draw.h"

#include <neo/draw.h>

bool neo__triangles_begin(neo__instance *pattern, neo_texture texture, neo_blend blend, const neo__pose *pose,
                          neo__aabb bounds) {
    neo__texture *record = neo__find_texture(neo_texture_is_null(texture) ? neo__assets.white : texture);
    neo__quad quad;
    if (!record || !neo__quad_for(&quad, &(neo__draw_state){record, NEO_WHITE, NEO_FILTER_DEFAULT, blend},
                                  (neo_rect){0}, pose, bounds))
        return false;
    *pattern = quad.instance;
    pattern->image.flags &= (uint16_t)~NEO__SNAP;
    neo__gfx_batch(NEO__DRAW_TRIANGLES, &quad.key);
    return true;
}

void neo__triangle_push(const neo__instance *pattern, neo_vec2 scale, neo_vertex a, neo_vertex b, neo_vertex c) {
    const neo_vertex corners[] = {a, b, c};
    neo__instance *out = neo__gfx_reserve(3);
    for (int i = 0; i < 3; i++, out++) {
        neo_vec2 position = neo_vec2_multiply(corners[i].position, scale);
        *out = *pattern;
        out->edges = (neo__aabb){position.x, position.y, corners[i].uv.x, corners[i].uv.y};
        out->color = corners[i].color;
    }
    neo__gfx_commit(out);
}

static void draw_mesh(const neo_mesh_desc *mesh, const neo__pose *pose, neo_color tint) {
    if (mesh->vertex_count == 0)
        return;
    neo_vec2 low = mesh->vertices[0].position;
    neo_vec2 high = low;
    for (int i = 0; i < mesh->vertex_count; i++) {
        if (!neo_vec2_is_finite(mesh->vertices[i].position) || !neo_vec2_is_finite(mesh->vertices[i].uv)) {
            neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT,
                      "vertex %d of a mesh is NaN or infinite; the mesh is skipped", i);
            return;
        }
        low = neo_vec2_min(low, mesh->vertices[i].position);
        high = neo_vec2_max(high, mesh->vertices[i].position);
    }
    neo__instance pattern;
    if (!neo__triangles_begin(&pattern, mesh->texture, mesh->blend, pose, neo__aabb_between(low, high)))
        return;
    for (int first = 0; first < (mesh->indices ? mesh->index_count : mesh->vertex_count); first += 3) {
        neo_vertex corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = mesh->vertices[mesh->indices ? mesh->indices[first + i] : first + i];
            corners[i].color = neo_color_multiply(corners[i].color, tint);
        }
        neo__triangle_push(&pattern, pose->scale, corners[0], corners[1], corners[2]);
    }
}

void neo__mesh_draw(neo_component *component) {
    const neo_mesh *mesh = (neo_mesh *)component;
    const neo__pose pose = neo__drawn_pose(component);
    neo__render.paint.value = mesh->material_value;
    draw_mesh(&(neo_mesh_desc){mesh->private_.vertices, mesh->private_.vertex_count, mesh->private_.indices,
                               mesh->private_.index_count, mesh->texture, mesh->blend},
              &pose, mesh->color);
}

void neo_draw_mesh(const neo_mesh_desc *mesh, neo_color tint) {
    const neo__pose pose = neo__pose_at(neo_v2(0, 0));
    if (neo__require_drawing(__func__) && neo__require_mesh(__func__, mesh) &&
        (neo_texture_is_null(mesh->texture) || NEO__IS_HELD(neo__assets.textures, __func__, mesh->texture)))
        draw_mesh(mesh, &pose, tint);
}
