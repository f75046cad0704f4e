/* Sprite animations, made from a list of frames or from a grid of cells. Those from grids are cached by the grid's
 * fields, so that a game can ask for one in every update. */
#include "assets/animation.h"

#include "assets/image/texture.h"
#include "base/base.h"
#include "base/containers/sort.h"

#include <string.h>

enum { MOST_FRAMES = 65536 };
#define DEFAULT_DURATION (1.0f / 12)
#define SHORTEST_DURATION 0.000999f

int neo__frame_at_time(const neo__animation *animation, double seconds) {
    double left = fmod(seconds + NEO__DUE_WITHIN, animation->duration);
    int step = 0;
    for (; step + 1 < neo__step_count(animation); step++) {
        left -= (double)animation->frames[neo__frame_at_step(animation, step)].duration;
        if (left < 0)
            break;
    }
    return neo__frame_at_step(animation, step);
}

bool neo__require_frame_count(const char *caller, int64_t count) {
    return (count >= 1 && count <= MOST_FRAMES) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%lld frames is not between 1 and %d", (long long)count, MOST_FRAMES);
}

bool neo__require_frames_within(const char *caller, neo_vec2 extent, neo_texture texture) {
    if (!neo_texture_is_loaded(texture))
        return true;
    neo_vec2 size = neo_texture_size(texture);
    return (extent.x <= size.x && extent.y <= size.y) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the frames reach to (%g, %g), outside the texture of %g x %g",
                     (double)extent.x, (double)extent.y, (double)size.x, (double)size.y);
}

static bool complete_frame(const char *caller, neo_frame *frame, int index, float shared_duration) {
    float duration = frame->duration != 0 ? frame->duration : shared_duration != 0 ? shared_duration : DEFAULT_DURATION;
    frame->duration = duration < 0 ? INFINITY : duration;
    if (!(frame->duration >= SHORTEST_DURATION))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "frame %d lasts %g seconds, which is under 1 ms", index,
                         (double)duration);
    neo_rect source = frame->source;
    return (source.x >= 0 && source.y >= 0 && source.w >= 0 && source.h >= 0 &&
            neo_vec2_is_finite(neo_rect_max(source))) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "frame %d has a negative, NaN or infinite source rectangle", index);
}

static bool complete(const char *caller, neo__animation *animation, float shared_duration) {
    if ((unsigned)animation->playback > NEO_PLAY_PING_PONG)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_playback", (int)animation->playback);
    if (!neo_texture_is_null(animation->texture) && !NEO__REQUIRE(neo__assets.textures, caller, animation->texture))
        return false;
    for (int i = 0; i < animation->frame_count; i++) {
        if (!complete_frame(caller, &animation->frames[i], i, shared_duration))
            return false;
        animation->extent = neo_vec2_max(animation->extent, neo_rect_max(animation->frames[i].source));
    }
    for (int step = 0; step < neo__step_count(animation); step++)
        animation->duration += (double)animation->frames[neo__frame_at_step(animation, step)].duration;
    return neo__require_frames_within(caller, animation->extent, animation->texture);
}

static uint64_t hash_grid(const neo__grid_key *key) {
    uint64_t hash = NEO__HASH_START;
    for (size_t i = 0; i < sizeof *key; i++)
        hash = neo__hash_byte(hash, ((const uint8_t *)key)[i]);
    return hash | 1;
}

static uint64_t hash_frames(const neo__animation *animation) {
    uint64_t hash =
        neo__hash_mix(1, (uint64_t)animation->playback << 2 | (uint64_t)animation->once << 1 | animation->clear_at_end);
    for (const neo_frame *frame = animation->frames; frame < animation->frames + animation->frame_count; frame++) {
        const float numbers[] = {frame->source.x, frame->source.y, frame->source.w, frame->source.h, frame->trim.x,
                                 frame->trim.y,   frame->trim.w,   frame->trim.h,   frame->duration};
        for (size_t i = 0; i < NEO__COUNT_OF(numbers); i++)
            hash = neo__hash_mix(hash, neo__float_order(numbers[i]));
    }
    return hash;
}

static void retire(void *record) {
    uint64_t hash = hash_grid(&((neo__animation *)record)->grid);
    if (neo__hashmap_get(&neo__assets.animations_by_grid, hash) == record)
        neo__hashmap_remove(&neo__assets.animations_by_grid, hash);
}

/* Without memory it stays out of the cache, and its grid would give a second one. */
static void revive(void *record) {
    const neo__grid_key *grid = &((neo__animation *)record)->grid;
    if (grid->fields[0] != 0)
        neo__hashmap_put(NEO__ASSET, &neo__assets.animations_by_grid, hash_grid(grid), record);
}

static void release(void *record) { neo__free(((neo__animation *)record)->frames); }

neo__animation *neo__animation_adopt(const char *caller, neo_frame *frames, const neo_animation_desc *desc) {
    neo__animation made = {.frames = frames,
                           .frame_count = desc->frame_count,
                           .once = desc->once,
                           .clear_at_end = desc->clear_at_end,
                           .playback = desc->playback,
                           .texture = desc->texture};
    if (complete(caller, &made, desc->frame_duration)) {
        uint32_t index = neo__resource_add((neo__resource_kind){&neo__assets.animations, retire, revive, release});
        if (index) {
            made.hash = hash_frames(&made);
            made.handle = NEO__HANDLE(neo_animation, neo__assets.animations, index);
            return memcpy(neo__table_at(&neo__assets.animations, index), &made, sizeof made);
        }
        neo__fail_memory(caller);
    }
    neo__free(frames);
    return NULL;
}

neo_animation neo_animation_create(const neo_animation_desc *desc) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, desc, "desc") ||
        !neo__require_frame_count(__func__, desc->frame_count) ||
        !neo__require_pointer(__func__, desc->frames, "frames"))
        return NEO_NULL(neo_animation);
    size_t size = (size_t)desc->frame_count * sizeof(neo_frame);
    neo_frame *frames = neo__alloc(NEO__ASSET, size);
    if (!frames) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_animation);
    }
    const neo__animation *animation = neo__animation_adopt(__func__, memcpy(frames, desc->frames, size), desc);
    return animation ? animation->handle : NEO_NULL(neo_animation);
}

static void destroy(neo__animation *animation) {
    neo__resource_destroy(&neo__assets.animations, animation->handle.index);
}

void neo__animations_validate(void) {
    for (uint32_t i = 0; i < neo__assets.animations_by_grid.capacity; i++) {
        const neo__hashmap_entry *entry = &neo__assets.animations_by_grid.entries[i];
        const neo__animation *animation = entry->value;
        NEO__ASSERT(!entry->key ||
                    (neo__find_animation(animation->handle) == animation && hash_grid(&animation->grid) == entry->key));
    }
}

void neo__animations_shutdown(void) {
    NEO__EACH_SLOT (index, neo__assets.animations) {
        destroy(neo__table_at(&neo__assets.animations, index));
    }
    neo__table_clear(&neo__assets.animations);
    neo__hashmap_clear(&neo__assets.animations_by_grid, NULL);
}

void neo_animation_destroy(neo_animation animation) {
    neo__animation *record = NEO__REQUIRE(neo__assets.animations, __func__, animation);
    if (record && neo__require_unlocked(__func__))
        destroy(record);
}

bool neo_animation_is_alive(neo_animation animation) { return neo__find_animation(animation) != NULL; }

int neo_animation_frame_count(neo_animation animation) {
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, __func__, animation);
    return record ? record->frame_count : 0;
}

neo_frame neo_animation_frame(neo_animation animation, int index) {
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, __func__, animation);
    if (record && index >= 0 && index < record->frame_count)
        return record->frames[index];
    if (record)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "there is no frame %d among %d", index, record->frame_count);
    return (neo_frame){0};
}

float neo_animation_duration(neo_animation animation) {
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, __func__, animation);
    return record ? (float)record->duration : 0;
}

/* ---- Animations whose frames are the cells of a grid ---- */

enum { LARGEST_FIELD = 65536 };

static bool require_valid_grid(const char *caller, const neo_animation_grid *grid) {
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
    return neo_texture_is_null(grid->texture) || NEO__REQUIRE(neo__assets.textures, caller, grid->texture);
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

static neo__grid_key key_of(const neo_animation_grid *grid) {
    int flags = grid->once | grid->clear_at_end << 1 | grid->right_to_left << 2 | grid->bottom_to_top << 3 |
                grid->columns_first << 4;
    return (neo__grid_key){{(uint32_t)grid->columns, (uint32_t)grid->rows, (uint32_t)grid->cell_width,
                            (uint32_t)grid->cell_height, (uint32_t)grid->start_frame, (uint32_t)grid->frame_count,
                            (uint32_t)grid->margin_x, (uint32_t)grid->margin_y, (uint32_t)grid->spacing_x,
                            (uint32_t)grid->spacing_y, neo__float_order(grid->frame_duration), grid->texture.index,
                            grid->texture.generation, (uint32_t)flags, (uint32_t)grid->playback}};
}

/* Makes a grid's animation, and caches it in place of any other grid with the same hash. */
static neo__animation *create_from_grid(const char *caller, const neo_animation_grid *grid, const neo__grid_key *key) {
    neo_frame *frames = neo__alloc(NEO__ASSET, (size_t)grid->frame_count * sizeof *frames);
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
    if (!neo__hashmap_put(NEO__ASSET, &neo__assets.animations_by_grid, hash_grid(key), animation)) {
        destroy(animation);
        neo__fail_memory(caller);
        return NULL;
    }
    animation->grid = *key;
    return animation;
}

neo_animation neo_animation_from_grid(const neo_animation_grid *grid) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, grid, "grid") ||
        !require_valid_grid(__func__, grid))
        return NEO_NULL(neo_animation);
    neo_animation_grid complete = *grid;
    if (!fill_defaults(__func__, &complete))
        return NEO_NULL(neo_animation);
    neo__grid_key key = key_of(&complete);
    const neo__animation *animation = neo__hashmap_get(&neo__assets.animations_by_grid, hash_grid(&key));
    bool had_left_marks = neo__status.has_left_marks;
    if (!animation || memcmp(&animation->grid, &key, sizeof key) != 0)
        animation = create_from_grid(__func__, &complete, &key);
    neo__status.has_left_marks = had_left_marks;
    return animation ? animation->handle : NEO_NULL(neo_animation);
}
