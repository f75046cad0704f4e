/* The sprite benchmarks' peer: an array, and a copy call for each sprite in view. */
#include "sprites.h"

#include <stdlib.h>

#define DEGREES_A_RADIAN 57.29578

static int compare_depths(const void *first, const void *second) {
    const plain_sprite *a = *(const plain_sprite *const *)first;
    const plain_sprite *b = *(const plain_sprite *const *)second;
    return a->depth != b->depth ? b->depth - a->depth : (a > b) - (a < b);
}

static int compare_depths_then_y(const void *first, const void *second) {
    const plain_sprite *a = *(const plain_sprite *const *)first;
    const plain_sprite *b = *(const plain_sprite *const *)second;
    if (a->depth != b->depth || a->y == b->y)
        return compare_depths(first, second);
    return a->y < b->y ? -1 : 1;
}

void sprite_peer_sort(sprite_peer *peer) {
    qsort(peer->order, (size_t)peer->count, sizeof(const plain_sprite *),
          peer->scene.y_sorted ? compare_depths_then_y : compare_depths);
}

void sprite_peer_move(sprite_peer *peer) {
    const bool remembers = peer->scene.interpolated;
    const neo_vec2 size = peer->world_size;
    const plain_sprite *end = peer->sprites + peer->count;
    for (plain_sprite *sprite = peer->sprites; sprite < end; sprite++) {
        if (remembers) {
            sprite->last_x = sprite->x;
            sprite->last_y = sprite->y;
        }
        sprite_bounce(&sprite->x, &sprite->vx, size.x, BENCH_STEP);
        sprite_bounce(&sprite->y, &sprite->vy, size.y, BENCH_STEP);
        sprite->angle += sprite->spin * BENCH_STEP;
    }
}

/* Rounds without a call to the maths library. The offset keeps the conversion's operand positive. */
static float nearest_pixel(float place) { return (float)((int)(place + 1024.5f) - 1024); }

void sprite_peer_draw(sprite_peer *peer) {
    /* Copies, which the compiler need not read again after each call to SDL. */
    const sprite_scene scene = peer->scene;
    SDL_Renderer *renderer = peer->renderer;
    const plain_sprite **order = peer->order;
    const int count = peer->count;
    const float size = (float)scene.side * scene.scale;
    const float reach = size * 0.75f; /* from the middle to a corner, at any angle */
    SDL_RenderClear(renderer);
    if (scene.y_sorted)
        sprite_peer_sort(peer);
    for (int i = 0; i < count; i++) {
        const plain_sprite *sprite = order[i];
        float x = scene.interpolated ? (sprite->x + sprite->last_x) / 2 : sprite->x;
        float y = scene.interpolated ? (sprite->y + sprite->last_y) / 2 : sprite->y;
        if (x > BENCH_WIDTH + reach || y > BENCH_HEIGHT + reach)
            continue;
        SDL_Texture *texture = peer->textures[sprite->texture];
        SDL_Rect cell = {sprite->cell * scene.side, 0, scene.side, scene.side};
        const SDL_Rect *from = scene.sheet ? &cell : NULL;
        SDL_FRect to = {x - size / 2, y - size / 2, size, size};
        if (scene.software) { /* which would truncate */
            to.x = nearest_pixel(to.x);
            to.y = nearest_pixel(to.y);
        }
        if (scene.tinted)
            SDL_SetTextureColorMod(texture, sprite->tint.r, sprite->tint.g, sprite->tint.b);
        if (scene.rotated)
            SDL_RenderCopyExF(renderer, texture, from, &to, sprite->angle * DEGREES_A_RADIAN, NULL, SDL_FLIP_NONE);
        else
            SDL_RenderCopyF(renderer, texture, from, &to);
    }
}
