#include "assets/animation.h"

#include "assets/texture.h"
#include "base/time.h"

#include <string.h>

enum { MOST_FRAMES = 65536 };
#define DEFAULT_DURATION (1.0f / 12)
#define SHORTEST_DURATION 0.000999f

neo__table neo__animations = NEO__TABLE(neo__animation, "animation");
neo__map neo__animations_by_grid;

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
    if (!neo_texture_is_null(animation->texture) && !NEO__REQUIRE(neo__textures, caller, animation->texture))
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

neo__animation *neo__animation_adopt(const char *caller, neo_frame *frames, const neo_animation_desc *desc) {
    neo__animation made = {.frames = frames,
                           .frame_count = desc->frame_count,
                           .once = desc->once,
                           .clear_at_end = desc->clear_at_end,
                           .playback = desc->playback,
                           .texture = desc->texture};
    if (complete(caller, &made, desc->frame_duration)) {
        uint32_t index = neo__table_add(&neo__animations);
        if (index) {
            made.handle = NEO__HANDLE(neo_animation, neo__animations, index);
            return memcpy(neo__table_at(&neo__animations, index), &made, sizeof made);
        }
        neo__fail_memory(caller);
    }
    neo__free(frames, (size_t)desc->frame_count * sizeof *frames);
    return NULL;
}

neo_animation neo_animation_create(const neo_animation_desc *desc) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, desc, "desc") ||
        !neo__require_frame_count(__func__, desc->frame_count) ||
        !neo__require_pointer(__func__, desc->frames, "frames"))
        return NEO_NULL(neo_animation);
    size_t size = (size_t)desc->frame_count * sizeof(neo_frame);
    neo_frame *frames = neo__alloc(size);
    if (!frames) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_animation);
    }
    const neo__animation *animation = neo__animation_adopt(__func__, memcpy(frames, desc->frames, size), desc);
    return animation ? animation->handle : NEO_NULL(neo_animation);
}

void neo__animation_free(neo__animation *animation) {
    if (animation->grid)
        neo__map_remove(&neo__animations_by_grid, animation->grid->id);
    neo__name_release(animation->grid);
    neo__free(animation->frames, (size_t)animation->frame_count * sizeof(neo_frame));
    neo__table_remove(&neo__animations, animation->handle.index);
}

void neo__animations_shutdown(void) {
    NEO__EACH_SLOT (index, neo__animations) {
        neo__animation_free(neo__table_at(&neo__animations, index));
    }
    neo__table_clear(&neo__animations);
    neo__map_clear(&neo__animations_by_grid, NULL);
}

void neo_animation_destroy(neo_animation animation) {
    neo__animation *record = NEO__REQUIRE(neo__animations, __func__, animation);
    if (record && neo__require_unlocked(__func__))
        neo__animation_free(record);
}

bool neo_animation_is_alive(neo_animation animation) { return neo__find_animation(animation) != NULL; }

int neo_animation_frame_count(neo_animation animation) {
    const neo__animation *record = NEO__REQUIRE(neo__animations, __func__, animation);
    return record ? record->frame_count : 0;
}

neo_frame neo_animation_frame(neo_animation animation, int index) {
    const neo__animation *record = NEO__REQUIRE(neo__animations, __func__, animation);
    if (record && index >= 0 && index < record->frame_count)
        return record->frames[index];
    if (record)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "there is no frame %d among %d", index, record->frame_count);
    return (neo_frame){0};
}

float neo_animation_duration(neo_animation animation) {
    const neo__animation *record = NEO__REQUIRE(neo__animations, __func__, animation);
    return record ? (float)record->duration : 0;
}
