/* The groups' cues: their volumes, ducking and effects, for the mixer. */
#include "addons/audio/playback.h"

/* A filter that jumped any faster would thump. */
#define SHORTEST_SWEEP 0.03f

static void glide_to(neo__glide *glide, float from, float target, float seconds) {
    if (glide->serial == 0 || glide->target != target)
        *glide = (neo__glide){from, target, seconds, glide->serial + 1};
}

static void follow_ducking(neo__group_player *player, const neo__audio_group *group, uint32_t sounding) {
    neo_ducking_desc deepest = {0};
    for (const neo__ducking *ducking = group->duckings; ducking < group->duckings + NEO__MOST_DUCKINGS; ducking++)
        if (sounding >> ducking->by & 1 && ducking->desc.decibels > deepest.decibels)
            deepest = ducking->desc;
    neo__glide *glide = &player->cue.ducking;
    float from = glide->serial == 0 ? 1 : glide->target;
    float target = deepest.decibels > 0 ? powf(10, -deepest.decibels / 20) : 1;
    glide_to(glide, from, target, target < from ? deepest.attack : player->release);
    player->release = deepest.decibels > 0 ? deepest.release : player->release;
}

static void follow_effects(neo__playback *playback, neo__group_player *player, const neo__audio_group *group) {
    neo__group_cue *cue = &player->cue;
    bool is_stale = playback->was_restored || cue->low_pass.serial == 0;
    if (is_stale || player->low_pass_changes != group->low_pass.changes)
        neo__glide_like(&cue->low_pass, &group->low_pass, SHORTEST_SWEEP);
    if (is_stale || player->high_pass_changes != group->high_pass.changes)
        neo__glide_like(&cue->high_pass, &group->high_pass, SHORTEST_SWEEP);
    player->low_pass_changes = group->low_pass.changes;
    player->high_pass_changes = group->high_pass.changes;
    cue->echo_desc = group->echo;
    cue->reverb_desc = group->reverb;
    if (group->echo.volume > 0 && !cue->echo && !(cue->echo = neo__echo_create(playback->output.rate)))
        neo__fail_memory(NEO__PLAYBACK_CALLER);
    if (group->reverb.volume > 0 && !cue->reverb && !(cue->reverb = neo__reverb_create(playback->output.rate)))
        neo__fail_memory(NEO__PLAYBACK_CALLER);
}

void neo__group_players_follow(neo__playback *playback, uint32_t sounding) {
    uint32_t muted = 0;
    for (int i = NEO_AUDIO_MASTER + 1; i < neo__audio.group_count; i++)
        muted |= neo__audio.groups[i].volume == 0 || muted >> neo__audio.groups[i].parent & 1 ? 1U << i : 0;
    sounding &= ~muted;
    for (int i = neo__audio.group_count - 1; i > NEO_AUDIO_MASTER; i--)
        sounding |= (sounding >> i & 1) << neo__audio.groups[i].parent;
    playback->group_count = SDL_max(playback->group_count, neo__audio.group_count);
    for (int i = 0; i < playback->group_count; i++) {
        const neo__audio_group *group = i < neo__audio.group_count ? &neo__audio.groups[i] : &(neo__audio_group){0};
        neo__group_player *player = &playback->groups[i];
        player->cue.parent = (uint8_t)group->parent;
        glide_to(&player->cue.volume, group->volume, group->volume, 0);
        follow_ducking(player, group, sounding);
        follow_effects(playback, player, group);
    }
}

void neo__group_players_clear(neo__playback *playback) {
    for (int i = 0; i < playback->group_count; i++) {
        neo__free(playback->groups[i].cue.echo);
        neo__free(playback->groups[i].cue.reverb);
        playback->groups[i] = (neo__group_player){0};
    }
    playback->group_count = 0;
}
