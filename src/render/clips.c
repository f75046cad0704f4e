/* An animator's named animations. */
#include "assets/animation.h"
#include "render/animator.h"
#include "scene/records.h"

typedef struct clip {
    neo__name *name;
    neo_animation animation;
} clip;

typedef struct neo_clips_ {
    NEO__ARRAY(clip) list;
} clip_list;

static void free_clips(clip_list *clips) {
    if (!clips)
        return;
    for (uint32_t i = 0; i < clips->list.count; i++)
        neo__name_release(clips->list.items[i].name);
    NEO__ARRAY_FREE(clips->list);
    neo__free(clips, sizeof *clips);
}

bool neo__animator_acquire(neo_component *component) {
    ((neo_animator *)component)->private_.sprite = NULL; /* a clone's would be its source's */
    ((neo_animator *)component)->private_.sprite_number = 0;
    const clip_list *source = ((neo_animator *)component)->private_.clips;
    if (!source)
        return true;
    clip_list *copy = neo__alloc_zeroed(sizeof *copy);
    if (!copy || !NEO__RESERVE(copy->list, source->list.count)) {
        free_clips(copy);
        return false;
    }
    for (; copy->list.count < source->list.count; copy->list.count++) {
        copy->list.items[copy->list.count] = source->list.items[copy->list.count];
        neo__name_retain(copy->list.items[copy->list.count].name);
    }
    ((neo_animator *)component)->private_.clips = copy;
    return true;
}

void neo__animator_release(neo_component *component) {
    free_clips(((neo_animator *)component)->private_.clips);
    ((neo_animator *)component)->private_.clips = NULL;
}

static clip *find_clip(const neo_animator *animator, const char *name) {
    const clip_list *clips = animator->private_.clips;
    for (uint32_t i = 0; clips && i < clips->list.count; i++)
        if (strcmp(clips->list.items[i].name->text, name) == 0)
            return &clips->list.items[i];
    return NULL;
}

static const clip *require_clip(const char *caller, const neo_animator *animator, const char *name) {
    const clip *found = find_clip(animator, name);
    if (!found)
        neo__fail(caller, NEO_ERROR_NOT_FOUND, "the animator has no clip \"%s\"", name);
    return found;
}

/* Clips may share an animation, so the animation alone does not say which was asked for. */
static bool remember_name(neo_animator *animator, const clip *played) {
    animator->private_.named_clip = (uint32_t)(played - animator->private_.clips->list.items);
    return true;
}

bool neo__animator_start_clip(const char *caller, neo_animator *animator, const char *name) {
    const clip *found = require_clip(caller, animator, name);
    return found && neo__animator_start(caller, animator, found->animation) && remember_name(animator, found);
}

bool neo__animator_add_clip(const char *caller, neo_animator *animator, const char *name, neo_animation animation) {
    if (!neo__require_component(caller, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_name(caller, name, "the clip's name") || !NEO__REQUIRE(neo__animations, caller, animation))
        return false;
    clip *existing = find_clip(animator, name);
    if (existing) {
        existing->animation = animation;
        return true;
    }
    if (!animator->private_.clips)
        animator->private_.clips = neo__alloc_zeroed(sizeof(clip_list));
    clip_list *clips = animator->private_.clips;
    neo__name *interned = clips && NEO__RESERVE_MORE(clips->list, 1) ? neo__name_intern(name) : NULL;
    if (!interned)
        return neo__fail_memory(caller);
    clips->list.items[clips->list.count++] = (clip){interned, animation};
    return true;
}

bool neo_animator_add_clip(neo_animator *animator, const char *name, neo_animation animation) {
    return neo__animator_add_clip(__func__, animator, name, animation);
}

bool neo_animator_remove_clip(neo_animator *animator, const char *name) {
    if (!neo__require_component(__func__, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_name(__func__, name, "the clip's name"))
        return false;
    const clip *found = require_clip(__func__, animator, name);
    if (!found)
        return false;
    uint32_t place = (uint32_t)(found - animator->private_.clips->list.items);
    neo__name_release(found->name);
    NEO__REMOVE_AT(animator->private_.clips->list, place);
    animator->private_.named_clip -= animator->private_.named_clip > place;
    return true;
}

int neo_animator_clips(const neo_animator *animator, const char **out, int capacity) {
    if (!neo__require_component(__func__, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_buffer(__func__, out, capacity))
        return 0;
    const clip_list *clips = animator->private_.clips;
    int count = clips ? (int)clips->list.count : 0;
    for (int i = 0; i < count && i < capacity; i++)
        out[i] = clips->list.items[i].name->text;
    return count;
}

bool neo_animator_play_clip(neo_animator *animator, const char *name) {
    if (!neo__require_component(__func__, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_name(__func__, name, "the clip's name"))
        return false;
    const clip *found = require_clip(__func__, animator, name);
    return found && neo__animator_play(__func__, animator, found->animation) && remember_name(animator, found);
}

const char *neo_animator_clip(const neo_animator *animator) {
    const clip_list *clips =
        neo__require_component(__func__, animator, NEO_TYPE(neo_animator)) ? animator->private_.clips : NULL;
    for (uint32_t i = 0; clips && i < clips->list.count; i++) {
        const clip *candidate = &clips->list.items[(animator->private_.named_clip + i) % clips->list.count];
        if (neo_animation_equals(candidate->animation, animator->private_.animation))
            return candidate->name->text;
    }
    return "";
}
