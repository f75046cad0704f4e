/* Animations whose frames are the cells of a grid. */
#include "assets/animation.h"
#include "assets/texture.h"
#include "base/sort.h"

#include <stdio.h>

enum { LARGEST_FIELD = 65536 };

static bool require_sane(const char *caller, const neo_animation_grid *grid) {
    const struct {
        const char *name;
        int value, least;
    } fields[] = {{"columns", grid->columns, 0},         {"rows", grid->rows, 0},
                  {"cell_width", grid->cell_width, 1},   {"cell_height", grid->cell_height, 1},
                  {"start_frame", grid->start_frame, 0}, {"frame_count", grid->frame_count, 0},
                  {"margin_x", grid->margin_x, 0},       {"margin_y", grid->margin_y, 0},
                  {"spacing_x", grid->spacing_x, 0},     {"spacing_y", grid->spacing_y, 0}};
    for (size_t i = 0; i < NEO__COUNT_OF(fields); i++)
        if (fields[i].value < fields[i].least || fields[i].value > LARGEST_FIELD)
            return neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is %d; it must be between %d and %d", fields[i].name,
                             fields[i].value, fields[i].least, LARGEST_FIELD);
    return neo_texture_is_null(grid->texture) || NEO__REQUIRE(neo__textures, caller, grid->texture);
}

static int cells_that_fit(float length, int margin, int cell, int spacing) {
    int count = ((int)length - margin + spacing) / (cell + spacing);
    return count > 1 ? count : 1;
}

static bool fill_defaults(const char *caller, neo_animation_grid *grid) {
    bool has_sheet = neo_texture_is_loaded(grid->texture);
    neo_vec2 sheet = has_sheet ? neo_texture_size(grid->texture) : neo_v2(0, 0);
    int needed = grid->start_frame + (grid->frame_count ? grid->frame_count : 1);
    if (grid->columns == 0)
        grid->columns = cells_that_fit(sheet.x, grid->margin_x, grid->cell_width, grid->spacing_x);
    if (grid->rows == 0)
        grid->rows = has_sheet ? cells_that_fit(sheet.y, grid->margin_y, grid->cell_height, grid->spacing_y)
                               : (needed + grid->columns - 1) / grid->columns;
    int64_t cells = (int64_t)grid->columns * grid->rows;
    if (needed > cells)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "frame %d is outside the grid of %d x %d cells", needed - 1,
                         grid->columns, grid->rows);
    int64_t count = grid->frame_count ? grid->frame_count : cells - grid->start_frame;
    grid->frame_count = (int)count;
    return neo__require_frame_count(caller, count);
}

static neo_rect cell_at(const neo_animation_grid *grid, int number) {
    int column = grid->columns_first ? number / grid->rows : number % grid->columns;
    int row = grid->columns_first ? number % grid->rows : number / grid->columns;
    column = grid->right_to_left ? grid->columns - 1 - column : column;
    row = grid->bottom_to_top ? grid->rows - 1 - row : row;
    return neo_rect_make((float)grid->margin_x + (float)column * (float)(grid->cell_width + grid->spacing_x),
                         (float)grid->margin_y + (float)row * (float)(grid->cell_height + grid->spacing_y),
                         (float)grid->cell_width, (float)grid->cell_height);
}

/* The fields spelt out as a name, whose id is then an exact key. */
static neo__name *name_of(const neo_animation_grid *grid) {
    char text[256];
    (void)snprintf(text, sizeof text, "%d %d %d %d %d %d %d %d %d %d %x %x %x %d%d%d%d%d %d", grid->columns, grid->rows,
                   grid->cell_width, grid->cell_height, grid->start_frame, grid->frame_count, grid->margin_x,
                   grid->margin_y, grid->spacing_x, grid->spacing_y, (unsigned)neo__float_order(grid->frame_duration),
                   (unsigned)grid->texture.index, (unsigned)grid->texture.generation, grid->once, grid->clear_at_end,
                   grid->right_to_left, grid->bottom_to_top, grid->columns_first, (int)grid->playback);
    return neo__name_intern(text);
}

static neo__animation *build(const char *caller, const neo_animation_grid *grid, neo__name *name) {
    neo_frame *frames = neo__alloc((size_t)grid->frame_count * sizeof *frames);
    if (!frames) {
        neo__fail_memory(caller);
        return NULL;
    }
    for (int i = 0; i < grid->frame_count; i++)
        frames[i] = (neo_frame){.source = cell_at(grid, grid->start_frame + i), 0};
    neo_animation_desc desc = {NULL,           grid->frame_count, grid->frame_duration, grid->once, grid->clear_at_end,
                               grid->playback, grid->texture};
    neo__animation *animation = neo__animation_adopt(caller, frames, &desc);
    if (!animation)
        return NULL;
    if (!neo__map_put(&neo__animations_by_grid, name->id, animation)) {
        neo__animation_free(animation);
        neo__fail_memory(caller);
        return NULL;
    }
    animation->grid = neo__name_retain(name);
    return animation;
}

neo_animation neo_animation_from_grid(const neo_animation_grid *grid) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, grid, "grid") || !require_sane(__func__, grid))
        return NEO_NULL(neo_animation);
    neo_animation_grid complete = *grid;
    if (!fill_defaults(__func__, &complete))
        return NEO_NULL(neo_animation);
    neo__name *name = name_of(&complete);
    if (!name) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_animation);
    }
    const neo__animation *animation = neo__map_get(&neo__animations_by_grid, name->id);
    if (!animation)
        animation = build(__func__, &complete, name);
    neo__name_release(name);
    return animation ? animation->handle : NEO_NULL(neo_animation);
}
