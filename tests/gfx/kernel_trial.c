#include "kernel_trial.h"

enum { SIDE = 72, PITCH = SIDE + NEO__ROW_SLACK, PIXELS = PITCH * (SIDE + 1), ROUNDS = 1500 };

static uint32_t seed, hash;
static uint32_t source[PIXELS], target[PIXELS], out[PIXELS];

static uint32_t random_bits(void) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    return seed ^= seed << 5;
}

static int below(int limit) { return (int)(random_bits() % (uint32_t)limit); }

/* Runs of clear, of opaque and of any pixels, which need not be premultiplied: added light is not. */
static void scramble(uint32_t *pixels) {
    for (int i = 0, kind = 0; i < PIXELS; i++) {
        kind = below(20) == 0 ? below(3) : kind;
        pixels[i] = kind == 0 ? 0 : random_bits() | (kind == 1 ? 0xFF000000U : 0);
    }
}

static void note(const uint32_t *pixels, int width, int height) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            hash = ((hash << 5 | hash >> 27) ^ pixels[y * PITCH + x]) * 16777619U;
}

static uint32_t random_tint(void) {
    return below(3) == 0 ? NEO__NO_TINT : random_bits() | (below(2) ? 0xFF000000U : 0);
}

static int random_width(void) { return below(4) == 0 ? 16 << below(2) : 1 + below(SIDE - 8); }

static void try_blend(const neo__kernels *kernels) {
    int32_t places[8];
    for (int i = 0; i < 8; i++)
        places[i] = below(8 << 16);
    neo__blit blit = {.to_pitch = PITCH, .from_pitch = PITCH};
    blit.to = target + below(8);
    blit.from = below(5) == 0 ? NULL : source + below(8);
    blit.width = random_width();
    blit.height = 1 + below(8);
    blit.row_places = below(2) ? places : NULL;
    blit.mixes_rows = blit.row_places && below(2);
    blit.tint = random_tint();
    blit.op = below(2) ? NEO__OP_OVER : (neo__blend_op)below(3);
    kernels->blend(&blit);
    note(target, PITCH, 9);
}

static void try_stretch(const neo__kernels *kernels) {
    const int32_t rows[] = {3, 4, 40};
    const neo__texels texels = {source, PITCH, below(2)};
    const int32_t last = (SIDE - 1) << 16;
    const int32_t step = below(2) ? below(2 << 16) - (1 << 16) : below(8 << 16) - (4 << 16);
    int32_t columns[SIDE];
    for (int32_t x = 0, at = below(last); x < SIDE; x++, at += step)
        columns[x] = at < 0 ? 0 : at > last ? last : at;
    const neo__stretch job = {out, PITCH, &texels, rows, columns, 3, random_width(), step >= -65536 && step <= 65536};
    kernels->stretch(&job);
    note(out, job.width, 3);
}

static neo__walk random_walk(bool may_repeat) {
    neo__walk walk = {.size = 1 + below(SIDE)};
    walk.repeats = may_repeat && below(2);
    walk.start = walk.repeats ? below(walk.size << 16) : below(100 << 16) - (20 << 16);
    walk.step = walk.repeats ? below(walk.size << 16) : below(4 << 16) - (2 << 16);
    return walk;
}

static void try_sample(const neo__kernels *kernels) {
    const neo__texels texels = {source, PITCH, below(2)};
    const neo__walk across = random_walk(true);
    const neo__walk down = random_walk(true);
    const int width = random_width();
    kernels->sample(out, &texels, &across, &down, width);
    note(out, width, 1);
    kernels->mix(out, out, source, (uint32_t)below(1 << 16), width);
    note(out, width, 1);
    kernels->modulate(out, out, target, width, below(2));
    note(out, width, 1);
}

static void try_scan(const neo__kernels *kernels) {
    const neo__texels texels = {source, PITCH, below(2)};
    neo__scanline lines[6];
    for (int i = 0; i < 6; i++) {
        lines[i].x = below(8);
        lines[i].count = below(SIDE) - 8;
        lines[i].u = random_walk(false).start;
        lines[i].v = random_walk(false).start;
    }
    neo__scanlines job = {.to = target, .to_pitch = PITCH, .lines = lines, .count = 6, .texels = &texels};
    job.across = random_walk(false);
    job.down = random_walk(false);
    job.across.start = job.down.start = 0;
    job.tint = random_tint();
    kernels->scan(&job);
    note(target, PITCH, 7);
}

uint32_t hash_of_trial(const neo__kernels *kernels) {
    seed = hash = 1;
    for (int round = 0; round < ROUNDS; round++) {
        if (round % 4 == 0) {
            scramble(source);
            scramble(target);
        }
        try_blend(kernels);
        try_stretch(kernels);
        try_sample(kernels);
        try_scan(kernels);
    }
    return hash;
}
