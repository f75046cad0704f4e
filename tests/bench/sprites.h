/* What the two sides of the sprite benchmarks share: sprites.c has the scenes and libneo's side, and sprites_peer.c
 * has SDL's. */
#ifndef BENCH_SPRITES_H
#define BENCH_SPRITES_H

#include "canvas.h"

enum { SPRITE_MOST_TEXTURES = 64 };

typedef struct sprite_scene {
    int side;         /* a picture is side x side texels */
    double tolerance; /* the percentage of drawn pixels that may differ from the peer's */
    int textures;     /* dealt in turn; 0 means 1 */
    int depths;       /* dealt at random */
    float scale;      /* 0 means 1 */
    float screens;    /* the world is so many wide and high; 0 means 1 */
    bool rotated, y_sorted, tinted, linear, opaque;
    bool sheet;       /* a texture is a row of pictures, and each sprite shows one of them */
    bool whole_frame; /* the update is timed too; otherwise only the draw is */
    bool interpolated, software;
} sprite_scene;

/* A sprite as the peer keeps it. libneo's are made from the same ones. */
typedef struct plain_sprite {
    float x, y, vx, vy, angle, spin, last_x, last_y;
    SDL_Color tint;
    short texture;
    unsigned char cell, depth;
} plain_sprite;

typedef struct sprite_peer {
    sprite_scene scene;
    neo_vec2 world_size;
    SDL_Renderer *renderer;
    SDL_Texture *textures[SPRITE_MOST_TEXTURES];
    plain_sprite *sprites;
    const plain_sprite **order; /* back to front */
    int count;
} sprite_peer;

/* One axis of a move, which is the same code on both sides. */
static inline void sprite_bounce(float *place, float *speed, float limit, float dt) {
    *place += *speed * dt;
    if (*place < 0 || *place > limit)
        *speed = -*speed;
}

/* Depths never change, so this is needed once, and again only for sorting by y. */
void sprite_peer_sort(sprite_peer *peer);
void sprite_peer_move(sprite_peer *peer);
/* Clears and draws, and does not present. */
void sprite_peer_draw(sprite_peer *peer);

#endif
