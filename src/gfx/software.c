/* The back end for SDL's software renderer, whose geometry call leaves seams, drops texels and rotates quads wrongly.
 * Each textured quad becomes one or more copies (blits) between whole-pixel rectangles instead, and each solid is
 * filled by scanlines. */
#include "gfx/sdl_backend.h"

/* The widest texel, in pixels, that is rotated without being clipped first. To rotate a copy, SDL allocates surfaces as
 * large as the result, whether or not it is in view. */
#define MAX_ROTATED_TEXEL 256.0f
#define MAX_ROTATED_SPAN 50000.0f /* only floats that have lost all precision give more */
#define MAX_COORDINATE 1e8
enum { MAX_PIECES = 48 }; /* along each axis of one copy */

typedef struct draw_target {
    SDL_Texture *texture;
    int texture_width, texture_height;
    int width, height;
    bool is_smooth;
} draw_target;

/* One axis of a copy: a run of texels and the pixels that it covers. */
typedef struct run {
    int texel, texels, pixel, pixels;
} run;

/* Returns the first pixel whose centre is at or past an edge, which is a GPU's fill rule. */
static int pixel_edge(double edge) {
    double shifted = (edge < -MAX_COORDINATE ? -MAX_COORDINATE : edge > MAX_COORDINATE ? MAX_COORDINATE : edge) - 0.5;
    int whole = (int)shifted;
    return whole + (whole < shifted);
}

static int clamp_int(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

/* Finds where a scanline enters and leaves a convex quad. False if it misses. */
static bool row_span(const neo_vec2 *corners, double y, double *left, double *right) {
    *left = MAX_COORDINATE;
    *right = -MAX_COORDINATE;
    for (int i = 0; i < 4; i++) {
        /* An edge is always followed from its upper end, so that two shapes agree on one that they share. */
        bool downward = corners[i].y < corners[(i + 1) % 4].y;
        neo_vec2 a = corners[downward ? i : (i + 1) % 4];
        neo_vec2 b = corners[downward ? (i + 1) % 4 : i];
        if (y < (double)a.y || y >= (double)b.y)
            continue;
        double x = (double)a.x + ((double)b.x - (double)a.x) * (y - (double)a.y) / ((double)b.y - (double)a.y);
        *left = fmin(*left, x);
        *right = fmax(*right, x);
    }
    return *left < *right;
}

static bool is_axis_aligned(const neo_vec2 *corners) {
    return corners[0].y == corners[1].y && corners[0].x == corners[3].x;
}

/* Fills a convex quad with the draw colour, by scanlines, or in one call if it is an axis-aligned rectangle. */
static void fill_solid(const draw_target *target, const neo_vec2 *corners) {
    float top = neo_min(neo_min(corners[0].y, corners[1].y), neo_min(corners[2].y, corners[3].y));
    float bottom = neo_max(neo_max(corners[0].y, corners[1].y), neo_max(corners[2].y, corners[3].y));
    int first = clamp_int(pixel_edge((double)top), 0, target->height);
    int end = clamp_int(pixel_edge((double)bottom), 0, target->height);
    bool is_rectangle = is_axis_aligned(corners) && corners[2].x == corners[1].x && corners[2].y == corners[3].y;
    int rows = is_rectangle ? end - first : 1;
    for (int y = first; y < end; y += rows) {
        double left;
        double right;
        if (!row_span(corners, y + 0.5, &left, &right))
            continue;
        int x = clamp_int(pixel_edge(left), 0, target->width);
        SDL_Rect span = {x, y, clamp_int(pixel_edge(right), 0, target->width) - x, rows};
        if (span.w > 0)
            SDL_RenderFillRect(neo__platform.renderer, &span);
    }
}

static int pixel_at_texel(run whole, int texel) {
    return whole.pixel + pixel_edge((double)texel * whole.pixels / whole.texels);
}

/* Clips a scaled run to the viewport, into at most three pieces: the texels that are wholly in view, and the two that
 * may be partly. Returns how many. SDL would scale the whole of a copy before clipping it, however large it is. The
 * pieces' texels count from the low pixel. */
static int clip_run(run whole, int limit, run *pieces) {
    if (whole.pixel >= 0 && whole.pixel + whole.pixels <= limit) {
        pieces[0] = (run){0, whole.texels, whole.pixel, whole.pixels};
        return 1;
    }
    double texels_per_pixel = (double)whole.texels / whole.pixels;
    int first = clamp_int((int)((0.5 - whole.pixel) * texels_per_pixel), 0, whole.texels - 1);
    int last =
        clamp_int((int)fmin((limit - 0.5 - whole.pixel) * texels_per_pixel, whole.texels), first, whole.texels - 1);
    int cuts[] = {first, first + 1, SDL_max(last, first + 1), last + 1};
    int count = 0;
    for (int i = 0; i < 3; i++) {
        int from = clamp_int(pixel_at_texel(whole, cuts[i]), 0, limit);
        int to = clamp_int(pixel_at_texel(whole, cuts[i + 1]), 0, limit);
        if (cuts[i] < cuts[i + 1] && from < to)
            pieces[count++] = (run){cuts[i], cuts[i + 1] - cuts[i], from, to - from};
    }
    return count;
}

static run run_between(int texel, int texels, float from, float to) {
    int low = pixel_edge((double)neo_min(from, to));
    return (run){texel, texels, low, pixel_edge((double)neo_max(from, to)) - low};
}

/* Converts a piece's texels from counting from the low pixel to the texture's own coordinates. */
static run place_piece(run piece, run whole, bool reversed) {
    piece.texel = whole.texel + (reversed ? whole.texels - piece.texel - piece.texels : piece.texel);
    return piece;
}

/* Copies one axis-aligned piece. If `swapped`, the texture's x runs down the screen and its y across it. */
static void copy_piece(const draw_target *target, run across, run down, bool swapped, bool flip_across,
                       bool flip_down) {
    SDL_Rect to = {across.pixel, down.pixel, across.pixels, down.pixels};
    if (!swapped) {
        SDL_Rect from = {across.texel, down.texel, across.texels, down.texels};
        int flip = (flip_across ? SDL_FLIP_HORIZONTAL : 0) | (flip_down ? SDL_FLIP_VERTICAL : 0);
        SDL_RenderCopyEx(neo__platform.renderer, target->texture, &from, &to, 0, NULL, (SDL_RendererFlip)flip);
        return;
    }
    /* A quarter turn about the top-right corner sends x down and y to the left. */
    SDL_Rect from = {down.texel, across.texel, down.texels, across.texels};
    SDL_Rect unrotated = {to.x + to.w, to.y, to.h, to.w};
    int flip = (flip_down ? SDL_FLIP_HORIZONTAL : 0) | (flip_across ? 0 : SDL_FLIP_VERTICAL);
    SDL_RenderCopyEx(neo__platform.renderer, target->texture, &from, &unrotated, 90, &(SDL_Point){0, 0},
                     (SDL_RendererFlip)flip);
}

/* Splits a run between fractional edges into the pieces in view whose texels are equally wide. SDL spreads texels
 * evenly between whole pixels, so it draws each of those exactly. Returns how many, or 0 if there would be too many. */
static int split_by_texel_width(int texels, double from, double to, int limit, run *pieces) {
    double low = fmin(from, to);
    double width = fabs(to - from) / texels;
    int count = 0;
    for (int texel = 0; texel < texels; texel++) {
        int start = clamp_int(pixel_edge(low + width * texel), 0, limit);
        int pixels = clamp_int(pixel_edge(low + width * (texel + 1)), 0, limit) - start;
        run *last = count > 0 ? &pieces[count - 1] : NULL;
        if (last && last->texel + last->texels == texel && last->pixels == pixels * last->texels)
            *last = (run){last->texel, last->texels + 1, last->pixel, last->pixels + pixels};
        else if (pixels > 0 && count == MAX_PIECES)
            return 0;
        else if (pixels > 0)
            pieces[count++] = (run){texel, 1, start, pixels};
    }
    return count;
}

static int split_axis(const draw_target *target, run whole, float from, float to, int limit, run *pieces) {
    bool is_exact = !target->is_smooth && (from != floorf(from) || to != floorf(to));
    int count = is_exact ? split_by_texel_width(whole.texels, (double)from, (double)to, limit, pieces) : 0;
    return count > 0 ? count : clip_run(whole, limit, pieces);
}

/* Copies a quad whose edges run along the pixel grid, at any scale, flip or quarter turn. */
static void copy_aligned(const draw_target *target, SDL_Rect source, const neo_vec2 *corners, bool swapped) {
    run across = run_between(swapped ? source.y : source.x, swapped ? source.h : source.w, corners[0].x, corners[2].x);
    run down = run_between(swapped ? source.x : source.y, swapped ? source.w : source.h, corners[0].y, corners[2].y);
    bool flip_across = corners[2].x < corners[0].x;
    bool flip_down = corners[2].y < corners[0].y;
    if (across.pixels == 0 || down.pixels == 0)
        return;
    if (across.pixels == across.texels && down.pixels == down.texels && !swapped && !flip_across && !flip_down) {
        copy_piece(target, across, down, false, false, false);
        return;
    }
    run columns[MAX_PIECES];
    run rows[MAX_PIECES];
    int column_count = split_axis(target, across, corners[0].x, corners[2].x, target->width, columns);
    int row_count = split_axis(target, down, corners[0].y, corners[2].y, target->height, rows);
    for (int row = 0; row < row_count; row++)
        for (int column = 0; column < column_count; column++)
            copy_piece(target, place_piece(columns[column], across, flip_across),
                       place_piece(rows[row], down, flip_down), swapped, flip_across, flip_down);
}

/* One axis of a rotated copy: a run of texels, and how far along the quad's side it starts and ends, from 0 to 1. */
typedef struct rotated_run {
    int texel, texels;
    float from, to;
} rotated_run;

/* Clips one axis of a rotated copy to the texels that can be in view, and returns the number of pieces. With `split`,
 * the first and the last texel are pieces of their own, and are clipped too. */
static int clip_rotated(const draw_target *target, neo_vec2 origin, neo_vec2 side, rotated_run whole, bool split,
                        rotated_run *pieces) {
    float low = 1;
    float high = 0;
    for (int i = 0; i < 4; i++) {
        neo_vec2 corner = neo_v2(i & 1 ? (float)target->width : 0, i & 2 ? (float)target->height : 0);
        float along = neo_vec2_dot(neo_vec2_subtract(corner, origin), side) / neo_vec2_length_squared(side);
        low = neo_min(low, neo_clamp(along, 0, 1));
        high = neo_max(high, neo_clamp(along, 0, 1));
    }
    float texels = (float)whole.texels;
    int first = (int)(low * texels);
    int end = (int)ceilf(high * texels);
    int cuts[] = {first, split ? first + 1 : first, split ? SDL_max(end - 1, first + 1) : end, end};
    int count = 0;
    for (int i = 0; i < 3 && low < high; i++)
        if (cuts[i] < cuts[i + 1])
            pieces[count++] = (rotated_run){whole.texel + cuts[i], cuts[i + 1] - cuts[i],
                                            neo_max((float)cuts[i] / texels, split ? low : 0),
                                            neo_min((float)cuts[i + 1] / texels, split ? high : 1)};
    return count;
}

/* Copies a quad at any angle. */
static void copy_rotated(const draw_target *target, SDL_Rect source, const neo_vec2 *corners) {
    neo_vec2 right = neo_vec2_subtract(corners[1], corners[0]);
    neo_vec2 down = neo_vec2_subtract(corners[3], corners[0]);
    neo_vec2 size = neo_v2(neo_vec2_length(right), neo_vec2_length(down));
    bool split = neo_max(size.x / (float)source.w, size.y / (float)source.h) > MAX_ROTATED_TEXEL;
    rotated_run columns[3];
    rotated_run rows[3];
    int column_count = clip_rotated(target, corners[0], right, (rotated_run){source.x, source.w, 0, 1}, split, columns);
    int row_count = clip_rotated(target, corners[0], down, (rotated_run){source.y, source.h, 0, 1}, split, rows);
    for (int i = 0; i < column_count * row_count; i++) {
        rotated_run x = columns[i % column_count];
        rotated_run y = rows[i / column_count];
        /* Pieces overlap a little, because SDL places each only to the nearest pixel. */
        neo_vec2 extent = neo_vec2_round(neo_v2(size.x * (x.to - x.from), size.y * (y.to - y.from)));
        extent = split ? neo_vec2_add(extent, neo_v2(4, 4)) : extent;
        neo_vec2 center = neo_vec2_add(corners[0], neo_vec2_add(neo_vec2_scale(right, (x.from + x.to) / 2),
                                                                neo_vec2_scale(down, (y.from + y.to) / 2)));
        SDL_FRect to = {roundf(center.x - extent.x / 2), roundf(center.y - extent.y / 2), extent.x, extent.y};
        if (extent.x >= 1 && extent.y >= 1 && extent.x + extent.y < MAX_ROTATED_SPAN)
            SDL_RenderCopyExF(neo__platform.renderer, target->texture,
                              &(SDL_Rect){x.texel, y.texel, x.texels, y.texels}, &to,
                              (double)neo_degrees(neo_vec2_angle(right)), NULL,
                              neo_vec2_cross(right, down) < 0 ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    }
}

/* Whether a quad maps each texel to one whole pixel. That is the usual case, and needs only a plain copy. */
static bool is_texel_for_pixel(SDL_Rect source, const neo_vec2 *corners) {
    neo_vec2 corner = corners[0];
    return corners[2].x - corner.x == (float)source.w && corners[2].y - corner.y == (float)source.h &&
           fabsf(corner.x) + fabsf(corner.y) < 1e6f && corner.x == (float)(int)corner.x &&
           corner.y == (float)(int)corner.y;
}

static void copy_quad(const draw_target *target, const neo_vec2 *corners, const neo_vec2 *uv) {
    /* UVs are rounded to texels with a slight outward bias, so that an edge which was inset by half a texel goes back
     * out. */
    int left = (int)(uv[0].x * (float)target->texture_width + 0.45f);
    int top = (int)(uv[0].y * (float)target->texture_height + 0.45f);
    int right = (int)(uv[2].x * (float)target->texture_width + 0.55f);
    int bottom = (int)(uv[2].y * (float)target->texture_height + 0.55f);
    SDL_Rect source = {left, top, SDL_max(right - left, 1), SDL_max(bottom - top, 1)};
    if (is_axis_aligned(corners) && is_texel_for_pixel(source, corners))
        SDL_RenderCopyF(neo__platform.renderer, target->texture, &source,
                        &(SDL_FRect){corners[0].x, corners[0].y, (float)source.w, (float)source.h});
    else if (is_axis_aligned(corners))
        copy_aligned(target, source, corners, false);
    else if (corners[0].x == corners[1].x && corners[0].y == corners[3].y)
        copy_aligned(target, source, corners, true);
    else
        copy_rotated(target, source, corners);
}

void neo__software_draw(const neo__quads *quads, int area_width, int area_height) {
    draw_target target = {.texture = neo__sdl_texture(quads->texture), .width = area_width, .height = area_height};
    SDL_ScaleMode filter = SDL_ScaleModeNearest;
    SDL_GetTextureScaleMode(target.texture, &filter);
    target.is_smooth = filter != SDL_ScaleModeNearest;
    SDL_QueryTexture(target.texture, NULL, NULL, &target.texture_width, &target.texture_height);
    bool is_tinted = false;
    neo_color tint = NEO_WHITE;
    for (int first = 0; first < quads->count * 4; first += 4) {
        neo_color color = quads->colors[first].color;
        if (neo_vec2_equals(quads->uv[first], quads->uv[first + 2])) {
            bool covers = quads->blend == NEO_BLEND_ALPHA && color.a == SDL_ALPHA_OPAQUE;
            SDL_SetRenderDrawBlendMode(neo__platform.renderer,
                                       covers ? SDL_BLENDMODE_NONE : neo__sdl_blend(quads->blend));
            SDL_SetRenderDrawColor(neo__platform.renderer, color.r, color.g, color.b, color.a);
            fill_solid(&target, &quads->corners[first]);
        } else {
            if (!is_tinted || !neo_color_equals(color, tint)) {
                SDL_SetTextureColorMod(target.texture, color.r, color.g, color.b);
                SDL_SetTextureAlphaMod(target.texture, color.a);
            }
            is_tinted = true;
            tint = color;
            copy_quad(&target, &quads->corners[first], &quads->uv[first]);
        }
    }
}
