/* Running a draw list in software: collecting the primitives for one target, binning them into bands, and drawing each
 * band's in order. The last step of every primitive, through the light map and the mask, is here too. */
#include "gfx/software/software.h"

#include <string.h>

enum { BAND_PIXELS = 160 * 1024, MOST_BANDS = 64, MOST_PRIMITIVES = 1 << 15, FEWEST_PRIMITIVES = 32 };

static int min_int(int a, int b) { return a < b ? a : b; }
static int max_int(int a, int b) { return a > b ? a : b; }

/* Blends a row at a time, each multiplied first by the maps. */
static NEO__NEVER_INLINE void paint_modulated(const neo__command *command, int x, int y, const neo__blit *blit) {
    const neo__kernels *kernels = neo__software.kernels;
    uint32_t buffer[NEO__PIECE_BUFFER];
    for (int row = 0; row < blit->height; row++) {
        for (int done = 0; done < blit->width; done += NEO__PIECE) {
            neo__blit piece = {.to = blit->to + row * blit->to_pitch + done,
                               .width = min_int(blit->width - done, NEO__PIECE),
                               .height = 1,
                               .tint = blit->tint,
                               .op = blit->op};
            const int32_t place = blit->row_places ? blit->row_places[row] : row << 16;
            piece.from = blit->from ? blit->from + (place >> 16) * blit->from_pitch + done
                                    : memset(buffer, 0xFF, ((size_t)piece.width + NEO__ROW_SLACK) * sizeof *buffer);
            if (blit->from && blit->mixes_rows) {
                kernels->mix(buffer, piece.from, piece.from + blit->from_pitch, (uint32_t)place & 0xFFFF, piece.width);
                piece.from = buffer;
            }
            if (command->key.is_lit && command->pass.light) {
                kernels->modulate(buffer, piece.from, neo__bitmap_at(command->pass.light, x + done, y + row),
                                  piece.width, false);
                piece.from = buffer;
            }
            if (command->pass.mask)
                kernels->modulate(buffer, piece.from, neo__bitmap_at(command->pass.mask, x + done, y + row),
                                  piece.width, true);
            piece.from = buffer;
            kernels->blend(&piece);
        }
    }
}

void neo__paint(const neo__primitive *primitive, int x, int y, neo__blit *blit) {
    _Static_assert((int)NEO__OP_MULTIPLY == NEO__BLEND_MULTIPLY && (int)NEO__OP_ERASE == NEO__BLEND_ERASE, "one order");
    const neo__command *command = primitive->command;
    blit->to = neo__bitmap_at(command->pass.target, x, y);
    blit->to_pitch = ((const neo__bitmap *)command->pass.target)->pitch;
    blit->op = (neo__blend_op)command->key.blend;
    if (neo__is_modulated(command))
        paint_modulated(command, x, y, blit);
    else
        neo__software.kernels->blend(blit);
}

static void clear(const neo__primitive *primitive, int top, int bottom) {
    const neo__bitmap *target = (const neo__bitmap *)primitive->command->pass.target;
    neo__blit blit = {.to = neo__bitmap_at(&target->size, primitive->left, top),
                      .to_pitch = target->pitch,
                      .width = primitive->right - primitive->left,
                      .height = bottom - top,
                      .tint = primitive->tint};
    /* An opaque colour covers what was there, and any other is added to zeros. */
    for (int row = 0; blit.tint >> 24 != UINT8_MAX && row < blit.height; row++)
        memset(blit.to + row * blit.to_pitch, 0, (size_t)blit.width * sizeof *blit.to);
    if (blit.tint)
        neo__software.kernels->blend(&blit);
}

/* Draws a primitive's part of a band. `next` is the one that follows it there, or itself. */
static void draw(const neo__primitive *primitive, const neo__primitive *next, int band_top, int band_bottom) {
    const int top = max_int(primitive->top, band_top);
    const int bottom = min_int(primitive->bottom, band_bottom);
    if (top >= bottom)
        return;
    if (primitive->kind == NEO__PRIMITIVE_BLIT) {
        const uint32_t *first = primitive->blit.first;
        neo__blit blit = {.from = first ? first + (ptrdiff_t)(top - primitive->top) * primitive->blit.pitch : NULL,
                          .from_pitch = primitive->blit.pitch,
                          .width = primitive->right - primitive->left,
                          .height = bottom - top,
                          .tint = primitive->tint};
        neo__gpu_texture *target = primitive->command->pass.target;
        const int next_top = max_int(next->top, band_top);
        if (next_top + blit.height < target->height)
            blit.upcoming = neo__bitmap_at(target, next->left, next_top);
        neo__paint(primitive, primitive->left, top, &blit);
    } else if (primitive->kind == NEO__PRIMITIVE_UPRIGHT) {
        neo__draw_upright(primitive, top, bottom);
    } else if (primitive->kind == NEO__PRIMITIVE_CLEAR) {
        clear(primitive, top, bottom);
    } else {
        neo__draw_polygon(primitive, top, bottom);
    }
}

/* The primitives that are waiting for one target, and the room for their bins. */
typedef struct queue {
    neo__primitive *primitives;
    uint32_t *bins;
    uint32_t count, capacity;
    neo__bitmap *target;
} queue;

/* Draws the rows from `top` up to `bottom` of each primitive that has a bit in a bin. */
static void draw_band(const queue *waiting, const uint32_t *bin, int top, int bottom) {
    const neo__primitive *pending = NULL;
    for (uint32_t word = 0; word * 32 < waiting->count; word++) {
        for (uint32_t bits = bin[word]; bits; bits &= bits - 1) {
            const neo__primitive *next = &waiting->primitives[word * 32 + neo__lowest_bit(bits)];
            if (pending)
                draw(pending, next, top, bottom);
            pending = next;
        }
    }
    if (pending)
        draw(pending, pending, top, bottom);
}

/* The kernels reach past the end of a row. In the window's surface that is the next row, which they leave as it was,
 * but after the last there is nothing. So that one is drawn in a copy. */
static void draw_last_row(const queue *waiting, const uint32_t *bin) {
    const neo__bitmap window = *waiting->target;
    const int row = window.size.height - 1;
    const size_t bytes = (size_t)window.size.width * sizeof *window.pixels;
    waiting->target->pixels = memcpy(neo__software.last_row.items, neo__bitmap_at(&window.size, 0, row), bytes);
    waiting->target->first_row = row;
    draw_band(waiting, bin, row, row + 1);
    memcpy(neo__bitmap_at(&window.size, 0, row), waiting->target->pixels, bytes);
    *waiting->target = window;
}

static void draw_queue(queue *waiting) {
    if (waiting->count == 0)
        return;
    const neo__gpu_texture size = waiting->target->size;
    /* A band is a power of two rows high. */
    int shift = 0;
    while (size.height > MOST_BANDS << shift ||
           (size.width << (shift + 1) <= BAND_PIXELS && 2 << shift <= NEO__TALLEST_BAND))
        shift++;
    const size_t bands = (size_t)((size.height - 1) >> shift) + 1;
    const size_t words = (waiting->count + 31) / 32;
    memset(waiting->bins, 0, bands * words * sizeof *waiting->bins);
    for (uint32_t i = 0; i < waiting->count; i++) {
        const size_t first = (size_t)waiting->primitives[i].top >> shift;
        const size_t last = (size_t)(waiting->primitives[i].bottom - 1) >> shift;
        /* The two ends go without a branch, which would be mispredicted for each primitive that straddles two bands. */
        waiting->bins[first * words + i / 32] |= 1U << i % 32;
        waiting->bins[last * words + i / 32] |= 1U << i % 32;
        for (size_t band = first + 1; band < last; band++)
            waiting->bins[band * words + i / 32] |= 1U << i % 32;
    }
    const bool is_window = waiting->target == &neo__software.window;
    for (size_t band = 0; band < bands; band++)
        draw_band(waiting, &waiting->bins[band * words], (int)band << shift,
                  min_int((int)(band + 1) << shift, size.height - is_window));
    if (is_window)
        draw_last_row(waiting, &waiting->bins[(bands - 1) * words]);
    neo__bitmap_touch(waiting->target);
    waiting->count = 0;
}

static void add_command(queue *waiting, const neo__command *command, const neo__instance *instances) {
    if (&waiting->target->size != command->pass.target || waiting->count == waiting->capacity)
        draw_queue(waiting);
    waiting->target = (neo__bitmap *)command->pass.target;
    if (command->kind == NEO__CLEAR) {
        neo__pixel_rect area = command->pass.scissor;
        waiting->primitives[waiting->count++] = (neo__primitive){.command = command,
                                                                 .left = (int16_t)area.x,
                                                                 .top = (int16_t)area.y,
                                                                 .right = (int16_t)(area.x + area.w),
                                                                 .bottom = (int16_t)(area.y + area.h),
                                                                 .tint = neo__pixel_of(command->clear_color),
                                                                 .kind = NEO__PRIMITIVE_CLEAR};
        return;
    }
    const uint32_t stride = command->kind == NEO__DRAW_TRIANGLES ? 3 : 1;
    for (uint32_t left = command->count / stride; left > 0;) {
        if (waiting->count == waiting->capacity)
            draw_queue(waiting);
        uint32_t part = left < waiting->capacity - waiting->count ? left : waiting->capacity - waiting->count;
        waiting->count += neo__project_primitives(command, instances, part, waiting->primitives + waiting->count);
        instances += (size_t)part * stride;
        left -= part;
    }
}

void neo__software_submit(const neo__draw_list *list) {
    /* Without memory for more, a few primitives are drawn at a time. */
    neo__primitive few[FEWEST_PRIMITIVES];
    uint32_t few_bins[MOST_BANDS];
    queue waiting = {few, few_bins, 0, FEWEST_PRIMITIVES, (neo__bitmap *)list->commands[0].pass.target};
    uint32_t wanted = 0;
    for (uint32_t i = 0; i < list->command_count; i++)
        wanted += list->commands[i].count + 1;
    wanted = wanted < MOST_PRIMITIVES ? wanted : MOST_PRIMITIVES;
    if (wanted > FEWEST_PRIMITIVES && NEO__RESERVE(neo__software.primitives, wanted) &&
        NEO__RESERVE(neo__software.bins, (neo__software.primitives.capacity + 31) / 32 * MOST_BANDS))
        waiting = (queue){neo__software.primitives.items, neo__software.bins.items, 0, wanted, waiting.target};
    for (const neo__command *command = list->commands; command < list->commands + list->command_count; command++)
        add_command(&waiting, command, neo__instances_of(list, command));
    draw_queue(&waiting);
}
