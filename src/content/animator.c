/* The animator and the controller. An animator advances a clock through an animation's frames in each update, and
 * writes the current frame's source rectangle into its object's first sprite. It also keeps a list of named animations,
 * called clips. A controller is a state machine whose states play those clips. */
#include "assets/animation.h"
#include "content/content_bus.h"
#include "logic/machine.h"
#include "scene/component/component.h"
#include "scene/scene.h"

#include <neo/animator.h>
#include <neo/object.h>
#include <neo/sprite.h>

/* The most loops that one tick plays. More are skipped, callbacks and all, so that no speed can hang the game. */
enum { MAX_LOOPS = 64 };

/* Returns the animator's sprite, or NULL. The pointer is cached, because searching for it in each tick would be most of
 * what an animator costs. */
static neo_sprite *sprite_of(neo_animator *animator) {
    if (animator->private_.sprite && !(neo__node_of(&animator->base)->flags & NEO__NODE_LOST_COMPONENT))
        return (neo_sprite *)animator->private_.sprite;
    neo_component *first = neo__first_of_type(neo__owner_of(&animator->base), NEO_TYPE(neo_sprite));
    uint32_t number = first ? neo__record_of(first)->add_number : 0;
    /* A different sprite has a texture of its own. It may reuse the old one's address, but not its add number. */
    if (animator->private_.sprite_number && animator->private_.sprite_number != number)
        animator->private_.swapped_in = NEO_NULL(neo_texture);
    animator->private_.sprite = first;
    animator->private_.sprite_number = number;
    return (neo_sprite *)first;
}

/* Returns the texture that the sprite has when no animation has swapped its own in. */
static neo_texture own_texture(const neo_animator *animator, const neo_sprite *sprite) {
    return neo_texture_is_null(animator->private_.swapped_in) ? sprite->texture : animator->private_.own_texture;
}

/* Works out the frame of the current step. The animation may have been reloaded, or patched, with fewer. */
static void find_frame(neo_animator *animator, const neo__animation *animation) {
    if ((unsigned)animator->private_.step >= (unsigned)neo__step_count(animation))
        animator->private_.step = neo__step_count(animation) - 1;
    animator->private_.frame = neo__frame_at_step(animation, animator->private_.step);
}

/* Writes the frame of the current step into the sprite. */
static void show_frame(neo_animator *animator, const neo__animation *animation) {
    neo_sprite *sprite = sprite_of(animator);
    find_frame(animator, animation);
    NEO__ASSERT(animator->private_.frame >= 0 && animator->private_.frame < animation->frame_count);
    if (!sprite)
        return;
    sprite->source = animation->frames[animator->private_.frame].source;
    sprite->trim = animation->frames[animator->private_.frame].trim;
    if (animator->private_.finished && animation->clear_at_end)
        sprite->source = neo_rect_make(1, 1, 0, 0); /* empty, but not all-zero, which would be the whole sheet */
    /* The texture is written only when the animation's changes, so that a game may set a silhouette for a moment. */
    if (neo_texture_equals(animation->texture, animator->private_.swapped_in))
        return;
    animator->private_.own_texture = own_texture(animator, sprite);
    animator->private_.swapped_in = animation->texture;
    sprite->texture = neo_texture_is_null(animation->texture) ? animator->private_.own_texture : animation->texture;
}

static void finish(neo_animator *animator, const neo__animation *animation) {
    animator->private_.playing = false;
    animator->private_.finished = true;
    show_frame(animator, animation);
    if (animator->on_finished)
        animator->on_finished(animator, animator->user);
}

/* Moves on to the next frame if the current one has had its time. False if it has not, or the animation has
 * finished. */
static bool take_step(neo_animator *animator, const neo__animation *animation) {
    find_frame(animator, animation);
    double duration = (double)animation->frames[animator->private_.frame].duration;
    if (animator->private_.time < duration - NEO__DUE_WITHIN)
        return false;
    animator->private_.time = fmax(animator->private_.time - duration, 0);
    if (animation->once && animator->private_.step + 1 == neo__step_count(animation)) {
        finish(animator, animation);
        return false;
    }
    animator->private_.step = (animator->private_.step + 1) % neo__step_count(animation);
    show_frame(animator, animation);
    if (animator->on_frame)
        animator->on_frame(animator, animator->private_.frame, animator->user);
    return true;
}

static bool is_running(const neo_animator *animator) {
    return neo_component_is_alive(&animator->base) && animator->base.enabled && animator->speed > 0 &&
           neo_object_is_active_in_hierarchy(animator->base.object);
}

static void update(neo_component *self, float dt) {
    neo_animator *animator = (neo_animator *)self;
    const neo__animation *animation = neo__find_animation(animator->private_.animation);
    if (!animator->private_.playing || !animation)
        return;
    show_frame(animator, animation);
    if (!(animator->speed > 0))
        return;
    /* The clock uses the world's step, which is a double, because the float dt would drift from it. */
    (void)dt;
    double step = neo__world_at(neo__owner_of(self)->world)->step;
    animator->private_.time += step * (double)neo_min(animator->speed, 1e9f);
    if (!animation->once && animator->private_.time > animation->duration * MAX_LOOPS)
        animator->private_.time = fmod(animator->private_.time, animation->duration);
    /* A callback may play, stop, pause, remove or destroy anything. */
    uint32_t plays = animator->private_.plays;
    while (animation && take_step(animator, animation) && animator->private_.plays == plays && is_running(animator))
        animation = neo__find_animation(animator->private_.animation);
}

neo_animator *neo_animator_add(neo_object object) {
    return neo__add_component(__func__, object, NEO_TYPE(neo_animator), &(neo_animator){.speed = 1});
}

/* Starts an animation from its beginning, even if it is playing. */
static bool start_animation(const char *caller, neo_animator *animator, neo_animation animation) {
    const neo__animation *record = NEO__REQUIRE(neo__assets.animations, caller, animation);
    if (!record)
        return false;
    const neo_sprite *sprite = sprite_of(animator);
    if (sprite && neo_texture_is_null(record->texture) &&
        !neo__require_frames_within(caller, record->extent, own_texture(animator, sprite)))
        return false;
    animator->private_.animation = animation;
    animator->private_.time = 0;
    animator->private_.step = 0;
    animator->private_.plays++;
    animator->private_.playing = true;
    animator->private_.finished = false;
    show_frame(animator, record);
    return true;
}

static bool require_animator(const char *caller, const neo_animator *animator) {
    return neo__require_component(caller, animator, NEO_TYPE(neo_animator));
}

static bool is_playing(const neo_animator *animator) {
    return animator->private_.playing && neo__find_animation(animator->private_.animation);
}

/* Starts an animation, unless it is playing already. */
static bool play_animation(const char *caller, neo_animator *animator, neo_animation animation) {
    return (is_playing(animator) && neo_animation_equals(animator->private_.animation, animation)) ||
           (neo__require_unlocked(caller) && start_animation(caller, animator, animation));
}

bool neo_animator_play(neo_animator *animator, neo_animation animation) {
    return require_animator(__func__, animator) && play_animation(__func__, animator, animation);
}

void neo_animator_restart(neo_animator *animator) {
    if (require_animator(__func__, animator) && neo__require_unlocked(__func__))
        start_animation(__func__, animator, animator->private_.animation);
}

void neo_animator_stop(neo_animator *animator) {
    if (!require_animator(__func__, animator) || !neo__require_unlocked(__func__))
        return;
    animator->private_.playing = animator->private_.finished = false;
    animator->private_.plays++;
}

bool neo_animator_seek(neo_animator *animator, int frame, float seconds_into) {
    if (!require_animator(__func__, animator) || !neo__require_unlocked(__func__))
        return false;
    const neo__animation *animation = neo__find_animation(animator->private_.animation);
    if (!animation)
        return neo__fail(__func__, NEO_ERROR_STATE, "the animator has no animation");
    if (frame < 0 || frame >= animation->frame_count)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "there is no frame %d among %d", frame, animation->frame_count);
    if (!(seconds_into >= 0 && isfinite(seconds_into)))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%g seconds is not a time within a frame", (double)seconds_into);
    animator->private_.step = animation->playback == NEO_PLAY_REVERSE ? animation->frame_count - 1 - frame : frame;
    animator->private_.time = (double)seconds_into;
    animator->private_.finished = false;
    animator->private_.plays++;
    show_frame(animator, animation);
    return true;
}

float neo_animator_frame_time(const neo_animator *animator) {
    return require_animator(__func__, animator) ? (float)animator->private_.time : 0;
}

neo_animation neo_animator_animation(const neo_animator *animator) {
    return require_animator(__func__, animator) ? animator->private_.animation : NEO_NULL(neo_animation);
}

int neo_animator_frame(const neo_animator *animator) {
    return require_animator(__func__, animator) ? animator->private_.frame : 0;
}

bool neo_animator_is_playing(const neo_animator *animator) {
    return require_animator(__func__, animator) && is_playing(animator);
}

bool neo_animator_is_finished(const neo_animator *animator) {
    return require_animator(__func__, animator) && animator->private_.finished;
}

/* Clips: an animator's named animations. */

typedef struct clip {
    neo__name *name;
    neo_animation animation;
} clip;

typedef struct neo_clips_ {
    NEO__ARRAY(NEO__SIM, clip) list;
} clip_list;

static void free_clips(clip_list *clips) {
    if (!clips)
        return;
    for (uint32_t i = 0; i < clips->list.count; i++)
        neo__name_release(clips->list.items[i].name);
    NEO__ARRAY_FREE(clips->list);
    neo__free(clips);
}

/* Gives a byte-for-byte copy of an animator its own list of clips. */
bool neo__animator_acquire(neo_component *component) {
    ((neo_animator *)component)->private_.sprite = NULL; /* a clone would otherwise point at its source's sprite */
    ((neo_animator *)component)->private_.sprite_number = 0;
    const clip_list *source = ((neo_animator *)component)->private_.clips;
    if (!source)
        return true;
    clip_list *copy = neo__alloc_zeroed(NEO__SIM, sizeof *copy);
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

/* Notes which clip was played, and returns true. Clips may share an animation, so the animation alone does not tell. */
static bool remember_name(neo_animator *animator, const clip *played) {
    animator->private_.named_clip = (uint32_t)(played - animator->private_.clips->list.items);
    return true;
}

static bool start_clip(const char *caller, neo_animator *animator, const char *name) {
    const clip *found = require_clip(caller, animator, name);
    return found && start_animation(caller, animator, found->animation) && remember_name(animator, found);
}

static bool append_clip(neo_animator *animator, const char *name, neo_animation animation) {
    if (!animator->private_.clips)
        animator->private_.clips = neo__alloc_zeroed(NEO__SIM, sizeof(clip_list));
    clip_list *clips = animator->private_.clips;
    neo__name *interned = clips && NEO__RESERVE_MORE(clips->list, 1) ? neo__name_intern(NEO__SIM, name) : NULL;
    if (interned)
        clips->list.items[clips->list.count++] = (clip){interned, animation};
    return interned != NULL;
}

static bool add_clip(const char *caller, neo_animator *animator, const char *name, neo_animation animation) {
    if (!neo__require_component(caller, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_name(caller, name, "the clip's name") || !NEO__REQUIRE(neo__assets.animations, caller, animation))
        return false;
    clip *existing = find_clip(animator, name);
    if (existing) {
        existing->animation = animation;
        return true;
    }
    return append_clip(animator, name, animation) || neo__fail_memory(caller);
}

bool neo_animator_add_clip(neo_animator *animator, const char *name, neo_animation animation) {
    return add_clip(__func__, animator, name, animation);
}

bool neo_animator_remove_clip(neo_animator *animator, const char *name) {
    if (!neo__require_component(__func__, animator, NEO_TYPE(neo_animator)) ||
        !neo__require_name(__func__, name, "the clip's name"))
        return false;
    const clip *found = require_clip(__func__, animator, name);
    if (!found)
        return false;
    uint32_t index = (uint32_t)(found - animator->private_.clips->list.items);
    neo__name_release(found->name);
    NEO__REMOVE_AT(animator->private_.clips->list, index);
    animator->private_.named_clip -= animator->private_.named_clip > index;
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
    return found && play_animation(__func__, animator, found->animation) && remember_name(animator, found);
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

typedef struct clip_line {
    const char *name;
    neo_animation animation;
} clip_line;

/* A clip's animation may have been destroyed, which add_clip would refuse. */
static const char *read_clip(neo_component *self, const void *item) {
    const clip_line *line = item;
    if (!line->name)
        return "the clip has no name";
    return append_clip((neo_animator *)self, line->name, line->animation) ? NULL : neo__no_memory;
}

static const neo__line_kind clip_kind = {
    "clip", (const neo_field[]){NEO__FIELD(clip_line, name), NEO__FIELD(clip_line, animation), {0}}, sizeof(clip_line),
    read_clip};

static void walk_clips(const neo_component *self, neo__state_walk *walk) {
    const clip_list *clips = ((const neo_animator *)self)->private_.clips;
    for (uint32_t i = 0; clips && i < clips->list.count; i++)
        walk->emit(walk, &clip_kind, &(clip_line){clips->list.items[i].name->text, clips->list.items[i].animation});
}

static const char *check(const neo_component *self) {
    double time = ((const neo_animator *)self)->private_.time;
    return time >= 0 && isfinite(time) ? NULL : "its time is negative, NaN or infinite";
}

static const neo_field fields[] = {NEO__FIELD(neo_animator, speed),
                                   NEO__SHOWN(neo_animator, animation),
                                   NEO__SHOWN(neo_animator, frame),
                                   NEO__SHOWN(neo_animator, time),
                                   NEO__SHOWN(neo_animator, playing),
                                   NEO__SHOWN(neo_animator, finished),
                                   NEO__PRIVATE(neo_animator, step),
                                   NEO__PRIVATE(neo_animator, named_clip),
                                   NEO__PRIVATE(neo_animator, own_texture),
                                   NEO__PRIVATE(neo_animator, swapped_in),
                                   NEO__CALLBACK(neo_animator, "on_finished", on_finished),
                                   NEO__CALLBACK(neo_animator, "on_frame", on_frame),
                                   NEO__POINTER(neo_animator, "user", user),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS,
                                 .walk = walk_clips,
                                 .kinds = (const neo__line_kind *const[]){&clip_kind, NULL},
                                 .check = check};

const neo_component_type neo_type_of_neo_animator = {
    .name = "neo_animator", .size = sizeof(neo_animator), .on_update = update, .fields = fields, .parts_ = &parts};

/* The controller: a state machine whose states are the clips of its object's animator. */

static neo_animator *animator_of(neo_object object) { return NEO_GET(object, neo_animator); }

static void update_controller(neo_component *self, float dt) {
    if (neo_machine_is_alive(((neo_controller *)self)->machine))
        neo_machine_update(((neo_controller *)self)->machine, dt);
}

bool neo__controller_acquire(neo_component *component) {
    neo_controller *controller = (neo_controller *)component;
    bool has_machine = neo_machine_is_alive(controller->machine);
    controller->machine = neo__machine_copy("neo_object_clone", controller->machine, component);
    return !has_machine || !neo_machine_is_null(controller->machine);
}

static const neo_field controller_fields[] = {NEO__FIELD(neo_controller, machine), {0}};

const neo_component_type neo_type_of_neo_controller = {.name = "neo_controller",
                                                       .size = sizeof(neo_controller),
                                                       .on_update = update_controller,
                                                       .fields = controller_fields};

static bool require_animator_on(const char *caller, neo_object object) {
    return animator_of(object) || neo__fail(caller, NEO_ERROR_STATE, "\"%s\" has no animator; add one first",
                                            neo__name_text(neo__object_at(object.index)->name));
}

neo_controller *neo_controller_add(neo_object object, void *user) {
    if (!neo__require_changeable(__func__, object) || !require_animator_on(__func__, object))
        return NULL;
    neo_controller *controller = neo__add_component(__func__, object, NEO_TYPE(neo_controller), NULL);
    if (!controller)
        return NULL;
    controller->machine = neo_machine_create(&(neo_machine_desc){.component = &controller->base, .user = user});
    if (!neo_machine_is_null(controller->machine))
        return controller;
    neo_component_remove(&controller->base);
    return NULL;
}

void neo__controller_play_state(neo_machine machine, void *user) {
    (void)user;
    neo_animator *animator = animator_of(neo_machine_owner(machine));
    if (animator)
        start_clip("neo_controller", animator, neo_machine_state(machine));
}

bool neo_controller_add_state(neo_controller *controller, const char *name, neo_animation animation) {
    if (!neo__require_component(__func__, controller, NEO_TYPE(neo_controller)) ||
        !NEO__REQUIRE(neo__assets.animations, __func__, animation) ||
        !require_animator_on(__func__, controller->base.object))
        return false;
    neo__machine *machine = neo__require_machine(__func__, controller->machine);
    if (!machine ||
        !neo__machine_add_state(__func__, machine, name, (neo_state_desc){.on_enter = neo__controller_play_state}))
        return false;
    if (add_clip(__func__, animator_of(controller->base.object), name, animation))
        return true;
    neo__name_release(machine->states.items[--machine->states.count].name);
    return false;
}
