/* Particles that fall, fade and shrink, all in view, against an array update and a loop of SDL_RenderCopyF. A frame is
 * a tick and a draw. They outlive the race, so that every frame has the same number. */
#include "canvas.h"

#include <stdlib.h>

enum { SIDE = 8, LIFETIME = 2, MARGIN = 200 };
#define GRAVITY neo_v2(0, 32)
#define END_SCALE 0.5f

static bench_canvas canvas;
static SDL_Texture *plain_texture;
static neo_particle *particles;
static int particle_count;

static void move_plain_particles(void) {
    const neo_vec2 kick = neo_vec2_scale(GRAVITY, BENCH_STEP);
    const neo_vec2 drop = neo_vec2_scale(kick, BENCH_STEP / 2);
    int kept = 0;
    for (int i = 0; i < particle_count; i++) {
        neo_particle particle = particles[i];
        particle.position =
            neo_vec2_add(particle.position, neo_vec2_add(neo_vec2_scale(particle.velocity, BENCH_STEP), drop));
        particle.velocity = neo_vec2_add(particle.velocity, kick);
        particle.age += BENCH_STEP;
        particles[kept] = particle;
        kept += particle.age < particle.lifetime;
    }
    particle_count = kept;
}

static void draw_plain_particles(void) {
    SDL_RenderClear(canvas.renderer);
    for (int i = 0; i < particle_count; i++) {
        float t = particles[i].age / particles[i].lifetime;
        float side = SIDE * (1 + (END_SCALE - 1) * t);
        SDL_FRect rect = {particles[i].position.x - side / 2, particles[i].position.y - side / 2, side, side};
        SDL_SetTextureAlphaMod(plain_texture, (Uint8)(255 * (1 - t)));
        SDL_RenderCopyF(canvas.renderer, plain_texture, NULL, &rect);
    }
}

static void plain_frame(void *user) {
    move_plain_particles();
    draw_plain_particles();
    SDL_RenderPresent(canvas.renderer);
}

static void tick_and_draw(void *user) {
    neo_game_tick();
    neo_game_draw();
}

/* A glow that is clear at its edge, so that a rounding error in a corner's position cannot flip a pixel. */
static void paint(neo_color *pixels) {
    const double middle = (SIDE - 1) / 2.0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            double glow = fmax(1 - hypot(x - middle, y - middle) / middle, 0);
            pixels[y * SIDE + x] = neo_rgba(255, 160, 40, (int)(255 * glow));
        }
}

static void open_scene(int count, const void *scene) {
    canvas = bench_canvas_open((neo_game_desc){.renderer = NEO_RENDERER_OPENGL});
    neo_color pixels[SIDE * SIDE];
    paint(pixels);
    plain_texture = bench_canvas_texture(canvas, SIDE, SIDE, pixels);

    neo_emitter *emitter = neo_emitter_add(neo_object_create(canvas.world, NULL, neo_screen_center()));
    emitter->texture = neo_texture_create(SIDE, SIDE, pixels);
    emitter->burst_count = count;
    emitter->lifetime = LIFETIME;
    emitter->area = neo_v2(BENCH_WIDTH - 2 * MARGIN, BENCH_HEIGHT - 2 * MARGIN);
    emitter->spread = NEO_TAU;
    emitter->gravity = GRAVITY;
    emitter->end_scale = END_SCALE;
    neo_emitter_burst(emitter);

    particle_count = count;
    particles = bench_allocate(count, sizeof *particles);
    for (int i = 0; i < count; i++)
        particles[i] = neo_emitter_particle(emitter, i);
}

static void require_all_drawn(void) {
    int quads = neo_game_stats().quads;
    bench_require(quads == particle_count && quads > 0, "libneo drew %d of %d particles", quads, particle_count);
}

static void check_pixels(void) {
    for (int tick = 0; tick < BENCH_TICK_RATE / 2; tick++) {
        neo_game_tick();
        move_plain_particles();
    }
    draw_plain_particles();
    /* Premultiplying a faint texel rounds its colour, which shows where dozens of particles pile up. */
    bench_canvas_require_similar_pixels(canvas, 1);
    require_all_drawn();
}

static bench_times time_frames(void) {
    bench_times times = bench_race((bench_side){.frame = tick_and_draw}, &(bench_side){.frame = plain_frame}, 1, 8);
    require_all_drawn();
    return times;
}

static void close_scene(void) {
    bench_canvas_close(canvas);
    free(particles);
}

static const bench_row rows[] = {{"particles", 100000, NULL}, {0}};

const bench_family bench_particles = {
    .rows = rows, .open = open_scene, .check = check_pixels, .time = time_frames, .close = close_scene};
