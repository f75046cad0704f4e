/* Tweens run in the order of their creation. One that waits for another is always the later of the two, so it can
 * take over the rest of a tick in the same pass.
 *
 * A tween writes through a plain pointer, so two things are looked up by that address: the *host*, which is the
 * transform, component or UI element that the value lies in, and the other tweens that have a *claim* on the value. */
#include "logic/tween.h"

#include "logic/owners.h"
#include "scene/component/component_storage.h"
#include "scene/object/lifetime.h"

#include <neo/tween.h>

#define MIN_REPEAT_SECONDS 0.000999
#define MAX_SECONDS 1e9

typedef enum value_kind { FLOAT, VEC2, COLOR } value_kind;

typedef union any_value {
    float number;
    neo_vec2 vec2;
    neo_color color;
} any_value;

static const size_t value_sizes[] = {sizeof(float), sizeof(neo_vec2), sizeof(neo_color)};

/* A vector's x and y are claimed apart, so that a tween of one takes only that from a tween of both. */
enum { PART_SIZE = sizeof(float), MAX_PARTS = 2 };

/* A tween's right to write one part of its value. The claims on one address are linked in order of creation. */
typedef struct claim {
    struct tween_record *tween; /* NULL once it has been given up */
    struct claim *older, *newer;
} claim;

typedef struct tween_record {
    neo__owned owned;
    neo_tween handle;
    neo_tween_desc desc;
    value_kind kind;
    char *target;
    neo__owned hosted;          /* ties it to the object or component that is its host, if any */
    const neo__table *elements; /* a bus's tweenable table, if its host is a record of one */
    uint32_t element, element_generation;
    claim claims[MAX_PARTS];
    any_value from, to;
    neo__kahan_sum elapsed;
    double share; /* of its next tick: under 1 only when it has just taken over from another */
    bool is_unscaled, started, ended;
    bool waiting; /* it is in another's list of followers, so it must keep its memory even once it has ended */
    struct tween_record *first_follower, *next_follower;
} tween_record;

static neo__table tweens = NEO__TABLE(NEO__SIM, tween_record, "tween");
static NEO__ARRAY(NEO__SIM, tween_record *) running;
static neo__hashmap newest_claims; /* by address */
static uint32_t due_count, ended_count;
static bool in_tick;

static uint64_t address_of(const claim *part) {
    return neo__key_of(part->tween->target + (part - part->tween->claims) * PART_SIZE);
}

/* False without memory. */
static bool make_claims(tween_record *record) {
    for (claim *part = record->claims; part < record->claims + value_sizes[record->kind] / PART_SIZE; part++) {
        part->tween = record;
        part->older = neo__hashmap_get(&newest_claims, address_of(part));
        if (!neo__hashmap_put(NEO__SIM, &newest_claims, address_of(part), part)) {
            *part = (claim){0};
            return false;
        }
        if (part->older)
            part->older->newer = part;
    }
    return true;
}

static void release_claim(claim *part) {
    if (!part->tween)
        return;
    if (part->older)
        part->older->newer = part->newer;
    if (part->newer)
        part->newer->older = part->older;
    else if (part->older)
        neo__hashmap_put(NEO__SIM, &newest_claims, address_of(part), part->older);
    else
        neo__hashmap_remove(&newest_claims, address_of(part));
    *part = (claim){0};
}

static void end(tween_record *record) {
    record->ended = true;
    ended_count++;
    neo__disown(&record->owned);
    neo__disown(&record->hosted);
    for (int i = 0; i < MAX_PARTS; i++)
        release_claim(&record->claims[i]);
    neo__table_invalidate(&tweens, record->handle.index);
}

static void cancel_with_followers(tween_record *leader) {
    if (leader->ended)
        return;
    end(leader);
    for (tween_record *pending = leader->first_follower; pending;) {
        tween_record *record = pending;
        pending = record->next_follower;
        record->waiting = false;
        if (record->ended)
            continue;
        end(record);
        for (tween_record *follower = record->first_follower; follower;) {
            tween_record *next = follower->next_follower;
            follower->next_follower = pending;
            pending = follower;
            follower = next;
        }
    }
}

static void lose_owner(neo__owned *owned) { cancel_with_followers((tween_record *)owned); }

static void lose_host(neo__owned *hosted) {
    cancel_with_followers((tween_record *)(void *)((char *)hosted - offsetof(tween_record, hosted)));
}

static const neo__owned_kind owned_kind = {.orphaned = lose_owner}, hosted_kind = {.orphaned = lose_host};

/* Takes the value from every earlier tween, started or not. One that is left with nothing to write is destroyed. */
static void replace_earlier(tween_record *record) {
    for (int i = 0; i < MAX_PARTS; i++) {
        while (record->claims[i].older) {
            tween_record *earlier = record->claims[i].older->tween;
            release_claim(record->claims[i].older);
            if (!earlier->claims[0].tween && !earlier->claims[1].tween)
                cancel_with_followers(earlier);
        }
    }
}

static void recycle_ended(void) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < running.count; i++) {
        tween_record *record = running.items[i];
        if (record->ended && !record->waiting)
            neo__table_recycle(&tweens, record->handle.index);
        else
            running.items[kept++] = record;
    }
    running.count = kept;
    ended_count = 0;
}

static void write_value(const tween_record *record, float progress) {
    float t = neo_ease_apply(record->desc.ease, progress);
    any_value value = record->to;
    if (record->kind == FLOAT)
        value.number = neo_lerp(record->from.number, record->to.number, t);
    else if (record->kind == VEC2)
        value.vec2 = neo_vec2_lerp(record->from.vec2, record->to.vec2, t);
    else
        value.color = neo_color_lerp(record->from.color, record->to.color, t);
    for (size_t i = 0; i < MAX_PARTS; i++)
        if (record->claims[i].tween)
            memcpy(record->target + i * PART_SIZE, (const char *)&value + i * PART_SIZE, PART_SIZE);
}

static void finish(tween_record *record, double share_left) {
    write_value(record, record->desc.yoyo ? 0 : 1);
    end(record);
    for (tween_record *follower = record->first_follower; follower; follower = follower->next_follower) {
        follower->waiting = false;
        follower->share = share_left;
    }
    if (record->desc.on_finished)
        record->desc.on_finished(record->handle, record->owned.object, record->desc.user);
}

static void advance(tween_record *record, double step) {
    const neo_tween_desc *desc = &record->desc;
    neo__kahan_add(&record->elapsed, step * record->share);
    record->share = 1;
    double time = record->elapsed.now - desc->delay;
    if (time < -NEO__DUE_WITHIN)
        return;
    if (!record->started) {
        replace_earlier(record);
        memcpy(&record->from, record->target, value_sizes[record->kind]);
    }
    record->started = true;
    double play = desc->seconds * (desc->yoyo ? 2 : 1);
    double overshoot = time - play * ((double)desc->repeats + 1);
    if (desc->repeats != NEO_FOREVER && overshoot >= -NEO__DUE_WITHIN) {
        finish(record, step > 0 ? fmax(overshoot, 0) / step : 0);
        return;
    }
    /* A play that ends just on a tick shows its end there, and not the start of the next. */
    double plays_over = fmax(ceil((time - NEO__DUE_WITHIN) / play) - 1, 0);
    double progress = (time - plays_over * play) / desc->seconds;
    write_value(record, (float)(progress > 1 && desc->yoyo ? 2 - progress : progress));
}

static bool has_lost_its_element(const tween_record *record) {
    return record->element && !neo__table_holds(record->elements, record->element, record->element_generation);
}

void neo__tweens_begin_tick(void) {
    due_count = running.count;
    in_tick = true;
}

void neo__tweens_tick(void) {
    for (uint32_t i = 0; i < due_count; i++) {
        tween_record *record = running.items[i];
        if (has_lost_its_element(record))
            cancel_with_followers(record);
        const neo__world *world = record->ended ? NULL : neo__owner_world(&record->owned);
        if (record->ended || record->waiting || neo__owner_is_inactive(&record->owned) ||
            (world && world->state == NEO__WORLD_UNLOADED))
            continue;
        if (record->is_unscaled)
            advance(record, neo__base.time.step);
        else if (!world || !world->paused)
            advance(record, world ? world->step : neo__base.time.scaled_step);
    }
    in_tick = false;
    if (ended_count > 0)
        recycle_ended();
}

void neo__tweens_shutdown(void) {
    NEO__ARRAY_FREE(running);
    neo__hashmap_clear(&newest_claims, NULL);
    neo__table_clear(&tweens);
    ended_count = 0;
}

static bool require_valid(const char *caller, const neo_tween_desc *desc) {
    if (!(desc->seconds >= 0 && desc->seconds <= MAX_SECONDS && desc->delay >= 0 && desc->delay <= MAX_SECONDS))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "seconds (%g) and delay (%g) must be between 0 and %g",
                         desc->seconds, desc->delay, MAX_SECONDS);
    if (desc->repeats < NEO_FOREVER)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "repeats is %d; it must be 0 or more, or NEO_FOREVER",
                         desc->repeats);
    if (desc->repeats != 0 && desc->seconds < MIN_REPEAT_SECONDS)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "a tween that repeats needs at least 1 ms, not %g seconds",
                         desc->seconds);
    if ((unsigned)desc->ease > NEO_EASE_BOUNCE_IN_OUT)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_ease", (int)desc->ease);
    return neo__require_clock(caller, desc->clock) &&
           (neo_tween_is_null(desc->after) || NEO__REQUIRE(tweens, caller, desc->after));
}

/* Ties a tween's life to whatever of the library's its value lies in. False after reporting that this is gone. */
static bool tie_to_host(const char *caller, tween_record *record) {
    uint32_t object = neo__object_around(record->target);
    if (object && !(neo__scene.objects.generations.items[object] & 1))
        return neo__warn(caller, NEO_ERROR_STALE, "the value is in the transform of an object that is gone");
    const neo_component *component = object ? NULL : neo__component_around(record->target);
    if (object || component)
        return neo__own(caller, &record->hosted, &hosted_kind, neo__object_handle(object), component);
    for (int id = 0; id < NEO__BUS_COUNT && !record->element; id++) {
        record->elements = neo__buses.all[id] ? neo__buses.all[id]->tweenable : NULL;
        record->element = record->elements ? neo__table_index_around(record->elements, record->target) : 0;
    }
    if (record->element && record->element < record->elements->generations.count)
        record->element_generation = record->elements->generations.items[record->element];
    return !has_lost_its_element(record) ||
           neo__warn(caller, NEO_ERROR_STALE, "the value is in the style of a UI element that is gone");
}

static neo_tween create(const char *caller, value_kind kind, void *target, any_value to, const neo_tween_desc *desc) {
    if (!neo__require_game(caller) || !neo__require_pointer(caller, target, "value") ||
        !neo__require_pointer(caller, desc, "desc") || !require_valid(caller, desc))
        return NEO_NULL(neo_tween);
    if (!in_tick && ended_count > running.count / 2)
        recycle_ended();
    bool has_room = NEO__RESERVE_MORE(running, 1) || neo__fail_memory(caller);
    uint32_t index = has_room ? neo__owned_create(caller, &tweens, &owned_kind, desc->owner, desc->component) : 0;
    if (!index)
        return NEO_NULL(neo_tween);
    tween_record *record = running.items[running.count++] = neo__table_at(&tweens, index);
    *record =
        (tween_record){record->owned, NEO__HANDLE(neo_tween, tweens, index), *desc, kind, target, .to = to, .share = 1};
    if (!tie_to_host(caller, record) || !(make_claims(record) || neo__fail_memory(caller))) {
        end(record);
        return NEO_NULL(neo_tween);
    }
    record->is_unscaled = desc->clock == NEO_CLOCK_DEFAULT ? record->element != 0 : desc->clock == NEO_CLOCK_UNSCALED;
    tween_record *leader = NEO__FIND(tweens, desc->after);
    if (leader) {
        record->waiting = true;
        record->next_follower = leader->first_follower;
        leader->first_follower = record;
    } else if (desc->delay == 0) {
        replace_earlier(record);
    }
    return record->handle;
}

neo_tween neo_tween_float(float *value, float to, const neo_tween_desc *desc) {
    return create(__func__, FLOAT, value, (any_value){.number = to}, desc);
}

neo_tween neo_tween_vec2(neo_vec2 *value, neo_vec2 to, const neo_tween_desc *desc) {
    return create(__func__, VEC2, value, (any_value){.vec2 = to}, desc);
}

neo_tween neo_tween_color(neo_color *value, neo_color to, const neo_tween_desc *desc) {
    return create(__func__, COLOR, value, (any_value){.color = to}, desc);
}

void neo_tween_destroy(neo_tween tween) {
    tween_record *record = NEO__REQUIRE(tweens, __func__, tween);
    if (record && neo__require_unlocked(__func__))
        cancel_with_followers(record);
}

bool neo_tween_is_alive(neo_tween tween) {
    const tween_record *record = NEO__FIND(tweens, tween);
    return record && !has_lost_its_element(record);
}
