/* Creating, advancing and ending tweens; tween.h explains followers, hosts and claims. */
#include "logic/logic_bus.h"
#include "scene/component/component_storage.h"
#include "scene/object/lifetime.h"

/* The shortest tween that may repeat: 1 ms, with a little slack so that 0.001f passes. */
#define MIN_REPEAT_SECONDS 0.000999
#define MAX_SECONDS 1e9

static const size_t value_sizes[] = {sizeof(float), sizeof(neo_vec2), sizeof(neo_color)};

/* Claims each part of a new tween's value. False without memory. */
static bool make_claims(neo__tween *record) {
    for (neo__tween_claim *part = record->claims;
         part < record->claims + value_sizes[record->kind] / NEO__TWEEN_PART_SIZE; part++) {
        part->tween = record;
        part->older = neo__hashmap_get(&neo__logic.newest_claims, neo__claim_key(part));
        if (!neo__hashmap_put(NEO__SIM, &neo__logic.newest_claims, neo__claim_key(part), part)) {
            *part = (neo__tween_claim){0};
            return false;
        }
        if (part->older)
            part->older->newer = part;
    }
    return true;
}

static void release_claim(neo__tween_claim *part) {
    if (!part->tween)
        return;
    if (part->older)
        part->older->newer = part->newer;
    if (part->newer)
        part->newer->older = part->older;
    else if (part->older)
        neo__hashmap_put(NEO__SIM, &neo__logic.newest_claims, neo__claim_key(part), part->older);
    else
        neo__hashmap_remove(&neo__logic.newest_claims, neo__claim_key(part));
    *part = (neo__tween_claim){0};
}

/* Makes a tween's handle stale and unlinks it. Its memory stays valid until recycle_ended. */
static void end(neo__tween *record) {
    NEO__ASSERT(!record->ended);
    record->ended = true;
    neo__logic.ended_tweens++;
    neo__disown(&record->owned);
    neo__disown(&record->hosted);
    for (int i = 0; i < NEO__TWEEN_PARTS; i++)
        release_claim(&record->claims[i]);
    neo__table_invalidate(&neo__logic.tweens, record->handle.index);
}

/* Ends a tween and all that wait for it, directly or not, with no callbacks and no recursion. */
static void cancel_with_followers(neo__tween *leader) {
    if (leader->ended)
        return;
    end(leader);
    for (neo__tween *pending = leader->first_follower; pending;) {
        neo__tween *record = pending;
        pending = record->next_follower;
        record->waiting = false;
        if (record->ended)
            continue;
        end(record);
        for (neo__tween *follower = record->first_follower; follower;) {
            neo__tween *next = follower->next_follower;
            follower->next_follower = pending;
            pending = follower;
            follower = next;
        }
    }
}

static void lose_owner(neo__owned *owned) { cancel_with_followers((neo__tween *)owned); }

static void lose_host(neo__owned *hosted) {
    cancel_with_followers((neo__tween *)(void *)((char *)hosted - offsetof(neo__tween, hosted)));
}

static const neo__owned_kind owned_kind = {.orphaned = lose_owner}, hosted_kind = {.orphaned = lose_host};

/* Takes the value from every earlier tween, started or not. One that is left with nothing to write is destroyed. */
static void replace_earlier(neo__tween *record) {
    for (int i = 0; i < NEO__TWEEN_PARTS; i++) {
        while (record->claims[i].older) {
            neo__tween *earlier = record->claims[i].older->tween;
            release_claim(record->claims[i].older);
            if (!earlier->claims[0].tween && !earlier->claims[1].tween)
                cancel_with_followers(earlier);
        }
    }
}

static void recycle_ended(void) {
    NEO__ASSERT(!neo__logic.is_tweening);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__logic.running_tweens.count; i++) {
        neo__tween *record = neo__logic.running_tweens.items[i];
        if (record->ended && !record->waiting)
            neo__table_recycle(&neo__logic.tweens, record->handle.index);
        else
            neo__logic.running_tweens.items[kept++] = record;
    }
    neo__logic.running_tweens.count = kept;
    neo__logic.ended_tweens = 0;
}

static void write_value(const neo__tween *record, float progress) {
    float t = neo_ease_apply(record->desc.ease, progress);
    neo__tween_value value = record->to;
    if (record->kind == NEO__TWEEN_FLOAT)
        value.number = neo_lerp(record->from.number, record->to.number, t);
    else if (record->kind == NEO__TWEEN_VEC2)
        value.vec2 = neo_vec2_lerp(record->from.vec2, record->to.vec2, t);
    else
        value.color = neo_color_lerp(record->from.color, record->to.color, t);
    for (size_t i = 0; i < NEO__TWEEN_PARTS; i++)
        if (record->claims[i].tween)
            memcpy(record->target + i * NEO__TWEEN_PART_SIZE, (const char *)&value + i * NEO__TWEEN_PART_SIZE,
                   NEO__TWEEN_PART_SIZE);
}

/* Ends a tween at its final value, and starts its followers with the part of the tick that it did not use. */
static void finish(neo__tween *record, double share_left) {
    write_value(record, record->desc.yoyo ? 0 : 1);
    end(record);
    for (neo__tween *follower = record->first_follower; follower; follower = follower->next_follower) {
        follower->waiting = false;
        follower->share = share_left;
    }
    if (record->desc.on_finished)
        record->desc.on_finished(record->handle, record->owned.object, record->desc.user);
}

static void advance(neo__tween *record, double step) {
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

static bool has_lost_its_element(const neo__tween *record) {
    return record->element && !neo__table_holds(record->elements, record->element, record->element_generation);
}

void neo__tweens_begin_tick(void) {
    neo__logic.due_tweens = neo__logic.running_tweens.count;
    neo__logic.is_tweening = true;
}

void neo__tweens_tick(void) {
    for (uint32_t i = 0; i < neo__logic.due_tweens; i++) {
        neo__tween *record = neo__logic.running_tweens.items[i];
        if (has_lost_its_element(record))
            cancel_with_followers(record);
        double step;
        if (!record->ended && !record->waiting && neo__owner_step(&record->owned, record->is_unscaled, &step))
            advance(record, step);
    }
    neo__logic.is_tweening = false;
    if (neo__logic.ended_tweens > 0)
        recycle_ended();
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
           (neo_tween_is_null(desc->after) || NEO__REQUIRE(neo__logic.tweens, caller, desc->after));
}

/* Finds a tween's host, if it has one, and ties the tween's life to it. False after reporting that the host is gone. */
static bool tie_to_host(const char *caller, neo__tween *record) {
    uint32_t object = neo__object_around(record->target);
    if (object && !neo__table_is_used(&neo__scene.objects, object))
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

static neo_tween create(const char *caller, neo__tween_kind kind, void *target, neo__tween_value to,
                        const neo_tween_desc *desc) {
    if (!neo__require_game(caller) || !neo__require_unlocked(caller) ||
        !neo__require_pointer(caller, target, "value") || !neo__require_pointer(caller, desc, "desc") ||
        !require_valid(caller, desc))
        return NEO_NULL(neo_tween);
    if (!neo__logic.is_tweening && neo__logic.ended_tweens > neo__logic.running_tweens.count / 2)
        recycle_ended();
    bool has_room = NEO__RESERVE_MORE(neo__logic.running_tweens, 1) || neo__fail_memory(caller);
    uint32_t index =
        has_room ? neo__owned_create(caller, &neo__logic.tweens, &owned_kind, desc->owner, desc->component) : 0;
    if (!index)
        return NEO_NULL(neo_tween);
    neo__tween *record = neo__logic.running_tweens.items[neo__logic.running_tweens.count++] =
        neo__table_at(&neo__logic.tweens, index);
    *record = (neo__tween){
        record->owned, NEO__HANDLE(neo_tween, neo__logic.tweens, index), *desc, kind, target, .to = to, .share = 1};
    if (!tie_to_host(caller, record) || !(make_claims(record) || neo__fail_memory(caller))) {
        end(record);
        return NEO_NULL(neo_tween);
    }
    record->is_unscaled = desc->clock == NEO_CLOCK_DEFAULT ? record->element != 0 : desc->clock == NEO_CLOCK_UNSCALED;
    neo__tween *leader = NEO__FIND(neo__logic.tweens, desc->after);
    if (leader) {
        record->waiting = true;
        record->next_follower = leader->first_follower;
        leader->first_follower = record;
    } else if (desc->delay == 0) {
        replace_earlier(record);
    }
    return record->handle;
}

neo_tween neo__tween_restore(const char *caller, const neo__tween *saved, unsigned claims) {
    neo_tween_desc desc = saved->desc;
    desc.delay = desc.delay == 0 ? 1 : desc.delay; /* so that it takes nothing from earlier tweens as it is made */
    desc.clock = saved->is_unscaled ? NEO_CLOCK_UNSCALED : NEO_CLOCK_SCALED;
    neo_tween handle = create(caller, saved->kind, saved->target, saved->to, &desc);
    neo__tween *record = NEO__FIND(neo__logic.tweens, handle);
    if (!record)
        return handle;
    record->desc.delay = saved->desc.delay;
    record->from = saved->from;
    record->elapsed = saved->elapsed;
    record->share = saved->share;
    record->started = saved->started;
    for (int i = 0; i < NEO__TWEEN_PARTS; i++)
        if (!(claims & 1U << i))
            release_claim(&record->claims[i]);
    return handle;
}

neo_tween neo_tween_float(float *value, float to, const neo_tween_desc *desc) {
    return create(__func__, NEO__TWEEN_FLOAT, value, (neo__tween_value){.number = to}, desc);
}

neo_tween neo_tween_vec2(neo_vec2 *value, neo_vec2 to, const neo_tween_desc *desc) {
    return create(__func__, NEO__TWEEN_VEC2, value, (neo__tween_value){.vec2 = to}, desc);
}

neo_tween neo_tween_color(neo_color *value, neo_color to, const neo_tween_desc *desc) {
    return create(__func__, NEO__TWEEN_COLOR, value, (neo__tween_value){.color = to}, desc);
}

void neo_tween_destroy(neo_tween tween) {
    neo__tween *record = NEO__REQUIRE(neo__logic.tweens, __func__, tween);
    if (record && neo__require_unlocked(__func__))
        cancel_with_followers(record);
}

bool neo_tween_is_alive(neo_tween tween) {
    const neo__tween *record = NEO__FIND(neo__logic.tweens, tween);
    return record && !has_lost_its_element(record);
}
