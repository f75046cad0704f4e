/* Building and running sequences. Any callback may destroy its sequence or add to it, so after each one the sequence is
 * looked up afresh and its steps are named by number. */
#include "logic/logic_bus.h"

#include <neo/object.h>

#define MAX_SECONDS 1e9

static neo__sequence *find(neo_sequence sequence) { return NEO__FIND(neo__logic.sequences, sequence); }

static void destroy(neo__owned *owned) {
    neo__sequence *sequence = (neo__sequence *)owned;
    neo__disown(owned);
    NEO__ARRAY_FREE(sequence->steps);
    neo__table_remove(&neo__logic.sequences, sequence->handle.index);
}

void neo__sequences_shutdown(void) {
    NEO__EACH_SLOT (index, neo__logic.sequences) {
        destroy(neo__table_at(&neo__logic.sequences, index));
    }
    neo__table_clear(&neo__logic.sequences);
    NEO__ARRAY_FREE(neo__logic.running_sequences);
}

/* ---- Running ---- */

static void move(neo__step *step, double elapsed) {
    if (!neo_object_is_alive(step->object))
        return;
    neo_vec2 *position = &neo__object_at(step->object.index)->node->local.position;
    step->from = step->has_begun ? step->from : *position;
    *position = step->is_done
                    ? step->to
                    : neo_vec2_lerp(step->from, step->to, neo_ease_apply(step->ease, (float)(elapsed / step->seconds)));
}

/* Runs one step that is not done. False if its callback has destroyed the sequence. */
static bool run_step(neo__sequence *sequence, uint32_t index) {
    neo_sequence handle = sequence->handle;
    neo__step *step = &sequence->steps.items[index];
    if (step->condition && !sequence->is_skipping) {
        bool holds = step->condition(handle, sequence->owned.object, step->user);
        if (!find(handle))
            return false;
        step = &sequence->steps.items[index];
        /* A wait that has ended has taken all the time up to now. */
        step->seconds = holds && step->has_begun ? sequence->elapsed.now : 0;
        step->has_begun = true;
        step->is_done = holds;
        return true;
    }
    step->is_done = sequence->is_skipping || sequence->elapsed.now >= step->seconds - NEO__DUE_WITHIN;
    move(step, sequence->elapsed.now);
    step->has_begun = true;
    if (step->callback && step->is_done)
        step->callback(handle, sequence->owned.object, step->user);
    return find(handle) != NULL;
}

/* Runs the current group, and moves on if that is done. Returns whether it has. */
static bool run_group(neo__sequence *sequence) {
    uint32_t end = sequence->current + 1;
    while (end < sequence->steps.count && sequence->steps.items[end].joins_previous)
        end++;
    bool is_done = true;
    double longest = 0;
    for (uint32_t i = sequence->current; i < end; i++) {
        if (!sequence->steps.items[i].is_done && !run_step(sequence, i))
            return false;
        is_done &= sequence->steps.items[i].is_done;
        longest = fmax(longest, sequence->steps.items[i].seconds);
    }
    if (is_done) {
        sequence->current = end;
        sequence->elapsed = (neo__kahan_sum){.now = fmax(sequence->elapsed.now - longest, 0)};
    }
    return is_done;
}

static void advance(neo__sequence *sequence, double seconds) {
    neo_sequence handle = sequence->handle;
    neo__kahan_add(&sequence->elapsed, seconds);
    /* Steps that its own callbacks add wait for the next tick, so that one which loops cannot hang this one. */
    for (uint32_t due = sequence->steps.count; sequence->current < due && run_group(sequence);) {
    }
    if (!find(handle))
        return;
    if (sequence->current == sequence->steps.count) {
        destroy(&sequence->owned);
    } else if (sequence->current > sequence->steps.count / 2) {
        sequence->steps.count -= sequence->current;
        memmove(sequence->steps.items, sequence->steps.items + sequence->current,
                sequence->steps.count * sizeof(neo__step));
        sequence->current = 0;
    }
}

static void tick(void) {
    for (uint32_t i = 0, due = neo__logic.running_sequences.count; i < due; i++) {
        neo__sequence *sequence = find(neo__logic.running_sequences.items[i]);
        double step;
        if (sequence && neo__owner_step(&sequence->owned, sequence->is_unscaled, &step))
            advance(sequence, step);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__logic.running_sequences.count; i++)
        if (find(neo__logic.running_sequences.items[i]))
            neo__logic.running_sequences.items[kept++] = neo__logic.running_sequences.items[i];
    neo__logic.running_sequences.count = kept;
}

/* ---- The public calls ---- */

neo_sequence neo_sequence_create(const neo_sequence_desc *desc) {
    static const neo__owned_kind kind = {.orphaned = destroy};
    neo_sequence_desc wanted = desc ? *desc : (neo_sequence_desc){0};
    bool has_room = neo__require_game(__func__) && neo__require_unlocked(__func__) &&
                    neo__require_clock(__func__, wanted.clock) &&
                    (NEO__RESERVE_MORE(neo__logic.running_sequences, 1) || neo__fail_memory(__func__));
    uint32_t index =
        has_room ? neo__owned_create(__func__, &neo__logic.sequences, &kind, wanted.owner, wanted.component) : 0;
    if (!index)
        return NEO_NULL(neo_sequence);
    neo__sequence *sequence = neo__table_at(&neo__logic.sequences, index);
    sequence->handle = NEO__HANDLE(neo_sequence, neo__logic.sequences, index);
    sequence->is_unscaled = wanted.clock == NEO_CLOCK_UNSCALED;
    neo__logic.running_sequences.items[neo__logic.running_sequences.count++] = sequence->handle;
    neo__logic.tick_sequences = tick;
    return sequence->handle;
}

static neo__sequence *require_changeable(const char *caller, neo_sequence sequence) {
    neo__sequence *record = NEO__REQUIRE(neo__logic.sequences, caller, sequence);
    return record && neo__require_unlocked(caller) ? record : NULL;
}

void neo_sequence_destroy(neo_sequence sequence) {
    neo__sequence *record = require_changeable(__func__, sequence);
    if (record)
        destroy(&record->owned);
}

bool neo_sequence_is_alive(neo_sequence sequence) { return find(sequence) != NULL; }

bool neo__sequence_append(const char *caller, neo__sequence *sequence, neo__step step) {
    if (!(step.seconds >= 0 && step.seconds <= MAX_SECONDS))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%g seconds is not between 0 and %g", step.seconds, MAX_SECONDS);
    if ((unsigned)step.ease > NEO_EASE_BOUNCE_IN_OUT)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_ease", (int)step.ease);
    if (!neo_vec2_is_finite(step.to))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the position to move to is NaN or infinite");
    return NEO__PUSH(sequence->steps, step) || neo__fail_memory(caller);
}

static bool add(const char *caller, neo__sequence *sequence, neo__step step) {
    step.joins_previous = sequence->is_group_open && sequence->group_has_steps;
    if (!neo__sequence_append(caller, sequence, step))
        return false;
    sequence->group_has_steps = sequence->is_group_open;
    return true;
}

bool neo_sequence_wait(neo_sequence sequence, double seconds) {
    neo__sequence *record = require_changeable(__func__, sequence);
    return record && add(__func__, record, (neo__step){.seconds = seconds});
}

bool neo_sequence_move(neo_sequence sequence, neo_object object, neo_vec2 to, double seconds, neo_ease ease) {
    neo__sequence *record = require_changeable(__func__, sequence);
    return record && neo__require_object(__func__, object) &&
           add(__func__, record, (neo__step){.seconds = seconds, .object = object, .to = to, .ease = ease});
}

bool neo_sequence_call(neo_sequence sequence, neo_sequence_callback *callback, void *user) {
    neo__sequence *record = require_changeable(__func__, sequence);
    return record && (callback || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the callback is NULL")) &&
           add(__func__, record, (neo__step){.callback = callback, .user = user});
}

bool neo_sequence_wait_until(neo_sequence sequence, neo_sequence_condition *condition, void *user) {
    neo__sequence *record = require_changeable(__func__, sequence);
    return record && (condition || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the condition is NULL")) &&
           add(__func__, record, (neo__step){.condition = condition, .user = user});
}

static bool set_group_open(const char *caller, neo_sequence sequence, bool is_open) {
    neo__sequence *record = require_changeable(caller, sequence);
    if (!record)
        return false;
    if (record->is_group_open == is_open)
        return neo__fail(caller, NEO_ERROR_STATE,
                         is_open ? "a group has been begun already" : "no group has been begun");
    record->is_group_open = is_open;
    record->group_has_steps = false;
    return true;
}

bool neo_sequence_begin_parallel(neo_sequence sequence) { return set_group_open(__func__, sequence, true); }

bool neo_sequence_end_parallel(neo_sequence sequence) { return set_group_open(__func__, sequence, false); }

void neo_sequence_skip(neo_sequence sequence) {
    neo__sequence *record = require_changeable(__func__, sequence);
    if (record)
        record->is_skipping = true;
}
