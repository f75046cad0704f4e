/* The lines of a saved world that make timers, tweens, machines, subscriptions and sequences. Each is made by the call
 * that a game would use, so that the same checks apply, and then put where it had got to. */
#include "addons/save/world/reader.h"

#include "scene/component/component_storage.h"
#include "scene/object/lifetime.h"

static bool require_owner(neo__world_reader *reader, neo__thing thing, const neo__owned *owned) {
    return (neo__is_restored(reader, owned->object) || neo__world_fail(reader, "it has no owner in the saved world")) &&
           (NEO__RESERVE_MORE(reader->things[thing], 1) || neo__world_no_memory(reader));
}

/* Numbers what a line has made, for which there is room. */
static bool note(neo__world_reader *reader, neo__thing thing, uint32_t index, uint32_t generation) {
    reader->things[thing].items[reader->things[thing].count++] = (neo_object){index, generation};
    return index != 0 || neo__world_blame(reader);
}

/* Returns the record of the latest thing of a kind, for the lines that add to it. */
static void *latest(neo__world_reader *reader, neo__thing thing) {
    uint32_t count = reader->things[thing].count;
    void *record = count ? NEO__FIND(*neo__table_of(thing), reader->things[thing].items[count - 1]) : NULL;
    return record || neo__world_fail(reader, "no earlier line makes what it belongs to") ? record : NULL;
}

/* A timer that was long overdue would fire that many times over. */
static bool is_due_in_range(const neo__world_reader *reader, const neo__timer_fields *line) {
    const neo__timer_queue *queue =
        line->timer.is_unscaled ? &reader->clocks.unscaled_timers : &reader->clocks.scaled_timers;
    double left = line->timer.due.now - (line->is_counting ? queue->clock.now : 0);
    return neo__is_sane_clock(line->timer.due) && (left >= -100 || !line->timer.running) && left <= 2e9;
}

static bool read_timer(neo__world_reader *reader, void *item) {
    const neo__timer_fields *line = item;
    const neo__timer *saved = &line->timer;
    if (!require_owner(reader, NEO__THING_TIMER, &saved->owned) ||
        !(is_due_in_range(reader, line) || neo__world_fail(reader, "its due time is out of range")) ||
        !(NEO__RESERVE_MORE(reader->timers, 1) || neo__world_no_memory(reader)))
        return false;
    neo_timer handle = neo_timer_create(
        &(neo_timer_desc){saved->seconds, saved->repeats, saved->owned.object, saved->owned.component,
                          saved->on_finished, saved->on_start, saved->on_stop, saved->on_pause, saved->on_resume,
                          saved->user, saved->is_unscaled ? NEO_CLOCK_UNSCALED : NEO_CLOCK_SCALED});
    if (!note(reader, NEO__THING_TIMER, handle.index, handle.generation))
        return false;
    neo__timer *timer = neo__timer_at(handle.index);
    /* One that was saved from its own callback was about to be freed. */
    if (saved->frees_itself && !saved->running) {
        neo_timer_destroy(handle);
        return true;
    }
    timer->frees_itself = saved->frees_itself;
    timer->running = saved->running;
    timer->paused = saved->paused && saved->running;
    timer->due = saved->due;
    reader->timers.items[reader->timers.count++] = (neo__staged_timer){handle, line->is_counting};
    return true;
}

void neo__commit_timers(const neo__world_reader *reader) {
    for (uint32_t i = 0; i < reader->timers.count; i++) {
        neo__timer *timer = NEO__FIND(neo__logic.timers, reader->timers.items[i].timer);
        if (timer)
            neo__timer_resume_saved(timer, reader->timers.items[i].is_counting);
    }
}

/* Whether a tween's value lies wholly in a transform, or in a field of the right kind that a game may write. */
static bool is_tweenable(const neo__tween *tween, bool *is_hosted) {
    const size_t size = tween->kind == NEO__TWEEN_VEC2 ? sizeof(neo_vec2) : sizeof(float);
    const uint32_t object = neo__object_around(tween->target);
    const neo_component *component = neo__component_around(tween->target);
    const neo__tracked *global = neo__tracked_around(tween->target);
    const char *whole = object      ? (char *)neo__object_at(object)->node
                        : component ? (const char *)component
                        : global    ? global->memory
                                    : NULL;
    const neo_field transform = {.kind = NEO_FIELD_FLOAT, .size = sizeof(neo_transform)};
    const size_t offset = (size_t)((uintptr_t)tween->target - (uintptr_t)whole);
    const neo_field *field = object ? &transform
                                    : neo__field_around(component ? component->type->fields
                                                        : global  ? global->fields
                                                                  : NULL,
                                                        offset);
    *is_hosted = object || component;
    return field && !(field->flags_ & NEO__FIELD_READ_ONLY) && (offset - field->offset) % sizeof(float) == 0 &&
           offset - field->offset + size <= field->size &&
           neo__value_kind(field) == (tween->kind == NEO__TWEEN_COLOR ? NEO_FIELD_COLOR : NEO_FIELD_FLOAT);
}

/* A tween of a field that a patch has taken away is dropped, with those that wait for it. */
static bool read_tween(neo__world_reader *reader, void *item) {
    neo__tween_fields *line = item;
    neo__tween *saved = &line->tween;
    bool is_hosted = false;
    if ((unsigned)saved->kind > NEO__TWEEN_COLOR || !neo__is_sane_clock(saved->elapsed) ||
        !(saved->share >= 0 && saved->share <= 2) || !(line->claims & (saved->kind == NEO__TWEEN_VEC2 ? 3 : 1)))
        return neo__world_fail(reader, "a number of the tween's is out of range");
    if (!NEO__RESERVE_MORE(reader->things[NEO__THING_TWEEN], 1))
        return neo__world_no_memory(reader);
    if (!is_tweenable(saved, &is_hosted) ||
        (!neo_tween_is_null(saved->desc.after) && !neo_tween_is_alive(saved->desc.after))) {
        reader->has_lost_pointer = false;
        return note(reader, NEO__THING_TWEEN, UINT32_MAX, 0);
    }
    if (!(is_hosted && neo_object_is_null(saved->owned.object)) &&
        !require_owner(reader, NEO__THING_TWEEN, &saved->owned))
        return false;
    neo__tween_value *ends[] = {&saved->from, &saved->to};
    for (int i = 0; i < 2; i++)
        *ends[i] = saved->kind == NEO__TWEEN_COLOR ? (neo__tween_value){.color = line->colors[i]}
                                                   : (neo__tween_value){.vec2 = line->vectors[i]};
    saved->desc.owner = saved->owned.object;
    saved->desc.component = saved->owned.component;
    neo_tween handle = neo__tween_restore(reader->caller, saved, line->claims);
    return note(reader, NEO__THING_TWEEN, handle.index, handle.generation);
}

static bool read_machine(neo__world_reader *reader, void *item) {
    neo__machine *saved = item;
    if (!require_owner(reader, NEO__THING_MACHINE, &saved->owned))
        return false;
    saved->desc.owner = saved->owned.object;
    saved->desc.component = saved->owned.component;
    neo_machine handle = neo_machine_create(&saved->desc);
    if (handle.index)
        ((neo__machine *)NEO__FIND(neo__logic.machines, handle))->time_in_state = saved->time_in_state;
    return note(reader, NEO__THING_MACHINE, handle.index, handle.generation);
}

static bool read_state(neo__world_reader *reader, void *item) {
    const neo__state_fields *line = item;
    neo__machine *machine = latest(reader, NEO__THING_MACHINE);
    if (!machine || !neo__machine_add_state(reader->caller, machine, line->name, line->hooks))
        return neo__world_blame(reader);
    machine->current = line->is_current ? (int)machine->states.count - 1 : machine->current;
    machine->previous = line->is_previous ? (int)machine->states.count - 1 : machine->previous;
    return true;
}

static bool read_transition(neo__world_reader *reader, void *item) {
    const neo__transition *line = item;
    neo__machine *machine = latest(reader, NEO__THING_MACHINE);
    if (!machine || line->from < NEO__NO_STATE || line->from >= (int)machine->states.count ||
        (uint32_t)line->to >= machine->states.count || !line->condition)
        return neo__world_fail(reader, "the transition lacks a state or its condition");
    return NEO__PUSH(machine->transitions, *line) || neo__world_no_memory(reader);
}

static bool read_subscription(neo__world_reader *reader, void *item) {
    const neo__subscription_fields *line = item;
    const neo__subscriber *saved = &line->subscriber;
    if (!require_owner(reader, NEO__THING_SUBSCRIPTION, &saved->owned))
        return false;
    neo_subscription handle = neo_subscription_create(&(neo_subscription_desc){
        line->event, saved->on_event, saved->owned.object, saved->owned.component, saved->user});
    return note(reader, NEO__THING_SUBSCRIPTION, handle.index, handle.generation);
}

static bool read_sequence(neo__world_reader *reader, void *item) {
    const neo__sequence *saved = item;
    if (!require_owner(reader, NEO__THING_SEQUENCE, &saved->owned) ||
        !(neo__is_sane_clock(saved->elapsed) || neo__world_fail(reader, "its clock is out of range")))
        return false;
    neo_sequence handle = neo_sequence_create(&(neo_sequence_desc){
        saved->owned.object, saved->owned.component, saved->is_unscaled ? NEO_CLOCK_UNSCALED : NEO_CLOCK_SCALED});
    neo__sequence *sequence = NEO__FIND(neo__logic.sequences, handle);
    if (sequence) {
        sequence->elapsed = saved->elapsed;
        sequence->is_skipping = saved->is_skipping;
        sequence->is_group_open = saved->is_group_open;
        sequence->group_has_steps = saved->group_has_steps;
    }
    return note(reader, NEO__THING_SEQUENCE, handle.index, handle.generation);
}

static bool read_step(neo__world_reader *reader, void *item) {
    neo__sequence *sequence = latest(reader, NEO__THING_SEQUENCE);
    return (sequence && neo__sequence_append(reader->caller, sequence, *(const neo__step *)item)) ||
           neo__world_blame(reader);
}

const neo__line_reader neo__logic_readers[] = {{&neo__timer_line, read_timer},
                                               {&neo__tween_line, read_tween},
                                               {&neo__machine_line, read_machine},
                                               {&neo__state_line, read_state},
                                               {&neo__transition_line, read_transition},
                                               {&neo__subscription_line, read_subscription},
                                               {&neo__sequence_line, read_sequence},
                                               {&neo__step_line, read_step},
                                               {0}};
