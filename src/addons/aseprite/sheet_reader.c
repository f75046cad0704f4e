#include "addons/aseprite/frame_numbers.h"
#include "addons/aseprite/sheet.h"
#include "addons/json/parser.h"
#include "assets/animation.h"

#include <neo/texture.h>

#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES = 65536, MOST_TAGS = 4096, MOST_STEPS = 1 << 20, LARGEST_SIDE = 1 << 20 };

static const char *file_name_of(const char *path) {
    const char *name = path;
    for (; *path; path++)
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    return name;
}

/* The sheet's own path up to a dot, with .png. */
static const char *png_beside(neo__parser *file, const char *dot) {
    size_t length = dot ? (size_t)(dot - file->path) : strlen(file->path);
    char *path = neo__parser_take(file, length + sizeof ".png", 1);
    if (path)
        (void)snprintf(path, length + sizeof ".png", "%.*s.png", (int)length, file->path);
    return path ? path : "";
}

/* Aseprite writes the path as it was typed, which is often good only on the artist's machine. */
static neo_texture read_image(neo__parser *file, const json_t *meta) {
    const char *named = neo__get_text(file, meta, "image", "");
    const char *own_name = file_name_of(file->path);
    const char *candidates[4];
    int count = 0;
    if (named[0]) {
        candidates[count++] = neo__parser_resolve(file, named);
        candidates[count++] = neo__parser_resolve(file, file_name_of(named));
    }
    candidates[count++] = png_beside(file, strrchr(own_name, '.'));
    candidates[count++] = png_beside(file, strchr(own_name, '.'));
    /* If none exists, the failure is reported for one that is only in the wrong letter case, or else for the first. */
    int best = 0;
    neo__vfs_status best_status = NEO__VFS_NO_FILE;
    for (int i = 0; i < count && best_status != NEO__VFS_FILE; i++) {
        neo__vfs_status status = neo__parser_stat(file, candidates[i]);
        if (status > best_status) {
            best = i;
            best_status = status;
        }
    }
    return neo__parser_texture(file, candidates[best], NEO__ORIENTED);
}

static neo_vec2 read_size(neo__parser *file, const json_t *node) {
    float width = (float)neo__get_int(file, node, "w", -1, 0, LARGEST_SIDE);
    return neo_v2(width, (float)neo__get_int(file, node, "h", -1, 0, LARGEST_SIDE));
}

/* The fallbacks are out of range, which makes a missing member an error. */
static neo_rect read_rect(neo__parser *file, const json_t *node, int least_place) {
    float x = (float)neo__get_int(file, node, "x", least_place - 1, least_place, LARGEST_SIDE);
    float y = (float)neo__get_int(file, node, "y", least_place - 1, least_place, LARGEST_SIDE);
    neo_vec2 size = read_size(file, node);
    return neo_rect_make(x, y, size.x, size.y);
}

static void read_frame(neo__parser *file, neo__sheet *sheet, const json_t *node, const char *name) {
    file->part = sheet->frame_names[sheet->frame_count] = neo__parser_keep(file, name);
    neo_frame *frame = &sheet->frames[sheet->frame_count++];
    frame->source = read_rect(file, neo__member(node, "frame"), 0);
    frame->duration = (float)(fmax(neo__get_number(file, node, "duration", 100, 0, 1e9), 1) / 1000);
    if (neo__member(node, "spriteSourceSize") && neo__member(node, "sourceSize")) {
        neo_rect place = read_rect(file, neo__member(node, "spriteSourceSize"), -LARGEST_SIDE);
        neo_vec2 whole = read_size(file, neo__member(node, "sourceSize"));
        /* Inner padding makes the frame larger than its place by as much on each side. */
        neo_rect trim = {place.x - (frame->source.w - place.w) / 2, place.y - (frame->source.h - place.h) / 2, whole.x,
                         whole.y};
        bool is_trimmed = !neo_rect_equals(trim, neo_rect_make(0, 0, frame->source.w, frame->source.h));
        frame->trim = is_trimmed && !neo_rect_is_empty(trim) ? trim : (neo_rect){0};
    }
    neo_vec2 size = file->failed ? neo_v2(0, 0) : neo_texture_size(sheet->texture);
    if (neo__get_bool(file, node, "rotated", false))
        neo__parser_report(file, NEO_ERROR_FORMAT, "rotated frames are not supported; pack the sheet without rotation");
    if (neo_rect_is_empty(frame->source))
        frame->source = neo_rect_make(1, 1, 0, 0); /* empty, but not all-zero, which would be the whole sheet */
    else if (neo_rect_max(frame->source).x > size.x || neo_rect_max(frame->source).y > size.y)
        neo__parser_report(file, NEO_ERROR_FORMAT, "the frame lies outside the image of %g x %g", (double)size.x,
                           (double)size.y);
    file->part = NULL;
}

static void read_frames(neo__parser *file, neo__sheet *sheet, json_t *frames) {
    size_t count = json_array_size(frames) + json_object_size(frames);
    sheet->frames = neo__parser_take(file, count, sizeof *sheet->frames);
    sheet->frame_names = (const char **)neo__parser_take(file, count, sizeof(const char *));
    for (size_t i = 0; !file->failed && i < json_array_size(frames); i++)
        read_frame(file, sheet, json_array_get(frames, i),
                   neo__get_text(file, json_array_get(frames, i), "filename", ""));
    for (void *at = json_object_iter(frames); !file->failed && at; at = json_object_iter_next(frames, at))
        read_frame(file, sheet, json_object_iter_value(at), json_object_iter_key(at));
}

/* A tag that repeats so many times is written out in full. `*budget` is how many steps all tags may still have. */
static neo_animation animate(neo__parser *file, const neo__sheet *sheet, const neo_sheet_tag *tag, int64_t *budget) {
    bool bounces = tag->direction >= NEO_SHEET_PING_PONG;
    bool starts_backwards = tag->direction == NEO_SHEET_REVERSE || tag->direction == NEO_SHEET_PING_PONG_REVERSE;
    int length = tag->to - tag->from + 1;
    int64_t passes = tag->passes > 0 ? tag->passes : 1;
    int64_t count = bounces && length > 1 ? 1 + passes * (length - 1) : passes * length;
    *budget -= count;
    if (count > MOST_FRAMES || *budget < 0)
        neo__parser_report(file, NEO_ERROR_LIMIT, "with its repeats, a tag may play %d frames, and all tags %d",
                           MOST_FRAMES, MOST_STEPS);
    neo_frame *frames = file->failed ? NULL : neo__alloc(NEO__ASSET, (size_t)count * sizeof *frames);
    if (!frames) {
        neo__parser_report(file, NEO_ERROR_MEMORY, "out of memory");
        return NEO_NULL(neo_animation);
    }
    int period = bounces && length > 1 ? 2 * length - 2 : length;
    for (int step = 0; step < count; step++) {
        int along = step % period < length ? step % period : period - step % period;
        frames[step] = sheet->frames[starts_backwards ? tag->to - along : tag->from + along];
    }
    const neo__animation *made = neo__animation_adopt(
        file->caller, frames,
        &(neo_animation_desc){.frame_count = (int)count,
                              .once = tag->passes > 0,
                              .texture = sheet->texture,
                              .playback = bounces && tag->passes == 0 ? NEO_PLAY_PING_PONG : NEO_PLAY_FORWARD});
    file->failed = !made;
    return made ? made->handle : NEO_NULL(neo_animation);
}

static void read_tags(neo__parser *file, neo__sheet *sheet, const json_t *list) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    if (json_array_size(list) > MOST_TAGS)
        neo__parser_report(file, NEO_ERROR_LIMIT, "it has more than %d tags", MOST_TAGS);
    sheet->tags = neo__parser_take(file, json_array_size(list), sizeof *sheet->tags);
    for (size_t i = 0; sheet->tags && !file->failed && i < json_array_size(list); i++) {
        const json_t *node = json_array_get(list, i);
        neo_sheet_tag *tag = &sheet->tags[sheet->tag_count++];
        file->part = tag->name = neo__parser_keep(file, neo__get_text(file, node, "name", ""));
        tag->data = neo__parser_keep(file, neo__get_text(file, node, "data", ""));
        tag->from = neo__get_int(file, node, "from", -1, 0, MOST_FRAMES - 1);
        /* Aseprite, which names its frames, ends a tag just before its start if Ignore Empty has left it none. */
        int least = sheet->frame_names[0][0] ? tag->from - 1 : tag->from;
        tag->to = neo__get_int(file, node, "to", -2, least, MOST_FRAMES - 1);
        tag->direction = (neo_sheet_direction)neo__get_choice(file, node, "direction", directions);
        tag->passes = neo__get_int(file, node, "repeat", 0, 0, INT32_MAX);
    }
    file->part = NULL;
}

static void animate_tags(neo__parser *file, neo__sheet *sheet) {
    int64_t budget = MOST_STEPS;
    sheet->whole = animate(file, sheet, &(neo_sheet_tag){.to = sheet->frame_count - 1}, &budget);
    for (int i = 0; !file->failed && i < sheet->tag_count; i++) {
        file->part = sheet->tags[i].name;
        sheet->tags[i].animation = animate(file, sheet, &sheet->tags[i], &budget);
    }
}

/* Whether a formatter has sorted the keys inside a hash's frames. Aseprite writes the duration last. */
static bool has_sorted_members(json_t *frames) {
    const char *first = json_object_iter_key(json_object_iter(json_object_iter_value(json_object_iter(frames))));
    return first && strcmp(first, "duration") == 0;
}

static void read_slices(neo__parser *file, neo__sheet *sheet, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = file->part =
            neo__parser_keep(file, neo__get_text(file, json_array_get(list, i), "name", ""));
        const json_t *keys = neo__get_list(file, json_array_get(list, i), "keys");
        for (size_t j = 0; j < json_array_size(keys); j++) {
            neo__slice_key *key = neo__parser_take(file, 1, sizeof *key);
            if (!key)
                return;
            *key =
                (neo__slice_key){.name = name,
                                 .from = neo__get_int(file, json_array_get(keys, j), "frame", 0, INT32_MIN, INT32_MAX),
                                 .previous = sheet->last_key};
            key->bounds = read_rect(file, neo__member(json_array_get(keys, j), "bounds"), -LARGEST_SIDE);
            sheet->last_key = key;
        }
    }
    file->part = NULL;
}

bool neo__read_sheet(const char *caller, neo__sheet *sheet) {
    neo__parser file = {.caller = caller, .arena = &sheet->arena};
    /* In the hash form, frames with one name would silently become one frame. */
    json_t *root =
        neo__parser_open(&file, neo__asset_file_name(&sheet->asset), NEO__JSON_UNIQUE_KEYS | NEO__JSON_RAW_CONTROLS);
    json_t *frames = json_object_get(root, "frames");
    const json_t *meta = neo__member(root, "meta");
    size_t count = json_array_size(frames) + json_object_size(frames);
    file.path = neo__asset_file_name(&sheet->asset);
    if (count == 0)
        neo__parser_report(&file, NEO_ERROR_FORMAT, "there are no frames; it is not a sheet as Aseprite exports one");
    if (count > MOST_FRAMES)
        neo__parser_report(&file, NEO_ERROR_LIMIT, "it has more than %d frames", MOST_FRAMES);
    sheet->texture = read_image(&file, meta);
    read_frames(&file, sheet, frames);
    read_tags(&file, sheet, neo__get_list(&file, meta, "frameTags"));
    read_slices(&file, sheet, neo__get_list(&file, meta, "slices"));
    if (!file.failed && json_is_object(frames))
        neo__restore_frame_order(&file, sheet, has_sorted_members(frames));
    if (!file.failed)
        neo__fit_tags_to_frames(&file, sheet);
    animate_tags(&file, sheet);
    json_decref(root);
    return !file.failed;
}
