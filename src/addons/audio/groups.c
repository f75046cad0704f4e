/* Groups: the tree of submixes, and the settings of their volumes and effects. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/mix/effects.h"

void neo__groups_reset(void) {
    static const neo__audio_group first[] = {
        {.name = "master", .volume = 1}, {.name = "music", .volume = 1}, {.name = "effects", .volume = 1}};
    memcpy(neo__audio.groups, first, sizeof first);
    neo__audio.group_count = (int)NEO__COUNT_OF(first);
}

void neo__groups_tick(void) {
    for (int i = 0; i < neo__audio.group_count; i++) {
        neo__fade_tick(&neo__audio.groups[i].low_pass);
        neo__fade_tick(&neo__audio.groups[i].high_pass);
    }
}

bool neo__require_group(const char *caller, neo_audio_group group) {
    return (group >= NEO_AUDIO_MASTER && (group <= NEO_AUDIO_EFFECTS || (int)group < neo__audio.group_count)) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_audio_group", (int)group);
}

bool neo__group_is_in(neo_audio_group group, neo_audio_group outer) {
    while (group > outer)
        group = neo__audio.groups[group].parent;
    return group == outer;
}

bool neo__group_is_held(neo_audio_group group) {
    while (group > NEO_AUDIO_MASTER && !neo__audio.groups[group].is_paused)
        group = neo__audio.groups[group].parent;
    return neo__audio.groups[group].is_paused;
}

/* Returns a group to change, or NULL after reporting why not. */
static neo__audio_group *open_group(const char *caller, neo_audio_group group) {
    return neo__require_group(caller, group) && neo__audio_start(caller) ? &neo__audio.groups[group] : NULL;
}

neo_audio_group neo_audio_find_group(const char *name) {
    if (neo__audio.group_count == 0)
        neo__groups_reset();
    for (int i = 0; name && i < neo__audio.group_count; i++)
        if (strcmp(neo__audio.groups[i].name, name) == 0)
            return (neo_audio_group)i;
    return NEO_AUDIO_NO_GROUP;
}

static bool require_new_group(const char *caller, const char *name) {
    if (strlen(name) >= NEO__GROUP_NAME_SIZE)
        return neo__fail(caller, NEO_ERROR_LIMIT, "the name \"%s\" is over %d bytes", name, NEO__GROUP_NAME_SIZE - 1);
    return neo__audio.group_count < NEO_AUDIO_MAX_GROUPS ||
           neo__fail(caller, NEO_ERROR_LIMIT, "there are %d groups, which is the most", NEO_AUDIO_MAX_GROUPS);
}

neo_audio_group neo_audio_add_group(const char *name, neo_audio_group parent) {
    if (!neo__require_name(__func__, name, "name") || !open_group(__func__, parent) || !neo__require_unlocked(__func__))
        return NEO_AUDIO_NO_GROUP;
    neo_audio_group found = neo_audio_find_group(name);
    if (found != NEO_AUDIO_NO_GROUP)
        return neo__audio.groups[found].parent == parent ||
                       neo__fail(__func__, NEO_ERROR_EXISTS, "there is a group \"%s\" already, in \"%s\"", name,
                                 neo__audio.groups[neo__audio.groups[found].parent].name)
                   ? found
                   : NEO_AUDIO_NO_GROUP;
    if (!require_new_group(__func__, name))
        return NEO_AUDIO_NO_GROUP;
    neo__audio_group *group = &neo__audio.groups[neo__audio.group_count];
    *group = (neo__audio_group){.parent = parent, .volume = 1};
    memcpy(group->name, name, strlen(name) + 1);
    return (neo_audio_group)neo__audio.group_count++;
}

void neo_audio_set_volume(neo_audio_group group, float volume) {
    if (!neo__require_between(__func__, "the volume", (double)volume, 0, 1) || !open_group(__func__, group))
        return;
    neo__audio.groups[group].volume = volume;
    neo__audio_changed();
}

float neo_audio_volume(neo_audio_group group) {
    if (!neo__require_group(__func__, group) || !neo__require_game(__func__))
        return 0;
    return neo__audio.playback ? neo__audio.groups[group].volume : 1;
}

void neo_audio_set_paused(neo_audio_group group, bool paused) {
    if (!open_group(__func__, group))
        return;
    neo__audio.groups[group].is_paused = paused;
    neo__audio_changed();
}

/* ---- Effects ---- */

static void set_filter(const char *caller, neo_audio_group group, bool is_high_pass, float hertz, float seconds) {
    if ((hertz != 0 && !neo__require_between(caller, "the cutoff", (double)hertz, 20, 20000)) ||
        !neo__require_fade(caller, seconds) || !open_group(caller, group))
        return;
    float octaves = hertz == 0 ? 0 : log2f(is_high_pass ? hertz / NEO__OPEN_HIGH_PASS : NEO__OPEN_LOW_PASS / hertz);
    neo__audio_group *record = &neo__audio.groups[group];
    neo__fade_to(is_high_pass ? &record->high_pass : &record->low_pass, octaves, (double)seconds);
    neo__audio_changed();
}

void neo_audio_set_low_pass(neo_audio_group group, float hertz, float fade_seconds) {
    set_filter(__func__, group, false, hertz, fade_seconds);
}

void neo_audio_set_high_pass(neo_audio_group group, float hertz, float fade_seconds) {
    set_filter(__func__, group, true, hertz, fade_seconds);
}

/* Gives a desc's field its default if it is zero, and checks it. */
static bool settle(const char *caller, const char *name, float *field, float usual, float least, float most) {
    *field = *field == 0 ? usual : *field;
    return neo__require_between(caller, name, (double)*field, (double)least, (double)most);
}

void neo_audio_set_echo(neo_audio_group group, const neo_echo_desc *desc) {
    neo_echo_desc echo = desc ? *desc : (neo_echo_desc){0};
    bool is_valid = !desc || (settle(__func__, "the delay", &echo.delay, 0.3f, 0.01f, NEO__LONGEST_ECHO) &&
                              settle(__func__, "the feedback", &echo.feedback, 0.4f, 0, 0.95f) &&
                              settle(__func__, "the volume", &echo.volume, 0.5f, 0, 1));
    if (!is_valid || !open_group(__func__, group))
        return;
    neo__audio.groups[group].echo = echo;
    neo__audio_changed();
}

void neo_audio_set_reverb(neo_audio_group group, const neo_reverb_desc *desc) {
    neo_reverb_desc reverb = desc ? *desc : (neo_reverb_desc){0};
    bool is_valid = !desc || (settle(__func__, "the decay", &reverb.decay, 1.5f, 0.1f, 30) &&
                              settle(__func__, "the damping", &reverb.damping, 0.5f, 0, 1) &&
                              settle(__func__, "the volume", &reverb.volume, 0.3f, 0, 1));
    if (!is_valid || !open_group(__func__, group))
        return;
    neo__audio.groups[group].reverb = reverb;
    neo__audio_changed();
}

/* Returns a group's ducking for another, or else one that is not in use, or else NULL. */
static neo__ducking *ducking_for(neo__audio_group *group, neo_audio_group by) {
    neo__ducking *unused = NULL;
    for (neo__ducking *ducking = group->duckings; ducking < group->duckings + NEO__MOST_DUCKINGS; ducking++) {
        if (ducking->desc.decibels == 0)
            unused = ducking;
        else if (ducking->by == by)
            return ducking;
    }
    return unused;
}

void neo_audio_set_ducking(neo_audio_group group, neo_audio_group by, const neo_ducking_desc *desc) {
    neo_ducking_desc settled = desc ? *desc : (neo_ducking_desc){0};
    bool is_valid = !desc || (settle(__func__, "the number of decibels", &settled.decibels, 12, 0, 100) &&
                              settle(__func__, "the attack", &settled.attack, 0.1f, 0, 1e6f) &&
                              settle(__func__, "the release", &settled.release, 0.5f, 0, 1e6f));
    neo__audio_group *record = is_valid && neo__require_group(__func__, by) ? open_group(__func__, group) : NULL;
    neo__ducking *ducking = record ? ducking_for(record, by) : NULL;
    if (record && (neo__group_is_in(by, group) || neo__group_is_in(group, by)))
        (void)neo__fail(__func__, NEO_ERROR_ARGUMENT, "\"%s\" cannot duck for \"%s\", since one is within the other",
                        record->name, neo__audio.groups[by].name);
    else if (ducking)
        *ducking = (neo__ducking){by, settled};
    else if (record && desc)
        (void)neo__fail(__func__, NEO_ERROR_LIMIT, "\"%s\" ducks for %d groups, which is the most", record->name,
                        NEO__MOST_DUCKINGS);
    neo__audio_changed();
}
