/* Reading a sheet's JSON, in the hash or the array form of Aseprite and TexturePacker: its image, frames, tags and
 * slices. frame_numbers.c then repairs the order and the tags where the export calls for it, and each tag becomes an
 * animation. */
#include "addons/aseprite/frame_numbers.h"
#include "addons/aseprite/sheet.h"
#include "addons/json/parser.h"
#include "assets/animation.h"

#include <neo/texture.h>

#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES = 65536, MOST_STEPS = 1 << 20, LARGEST_SIDE = 1 << 20 };

static const char *file_name_of(const char *path) {
    const char *name = path;
    for (; *path; path++)
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    return name;
}

/* Returns the sheet's own path up to `dot`, with .png appended. */
static const char *png_beside(neo__parser *parser, const char *dot) {
    size_t length = dot ? (size_t)(dot - parser->path) : strlen(parser->path);
    char *path = neo__parser_take(parser, length + sizeof ".png", 1);
    if (path)
        (void)snprintf(path, length + sizeof ".png", "%.*s.png", (int)length, parser->path);
    return path ? path : "";
}

/* Finds and loads the sheet's image. Aseprite writes the path as it was typed, which often holds only on the artist's
 * machine, so other places are tried too. */
static neo_texture read_image(neo__parser *parser, const json_t *meta) {
    const char *named = neo__get_text(parser, meta, "image", "");
    const char *own_name = file_name_of(parser->path);
    const char *candidates[4];
    int count = 0;
    for (int i = 0; i < 2 && named[0]; i++) {
        candidates[count] = neo__parser_try_resolve(parser, i == 0 ? named : file_name_of(named));
        count += candidates[count] != NULL;
    }
    candidates[count++] = png_beside(parser, strrchr(own_name, '.'));
    candidates[count++] = png_beside(parser, strchr(own_name, '.'));
    /* If none exists, the failure is reported for one that is only in the wrong letter case, or else for the first. */
    int best = 0;
    neo__vfs_status best_status = NEO__VFS_NO_FILE;
    for (int i = 0; i < count && best_status != NEO__VFS_FILE; i++) {
        neo__vfs_status status = neo__parser_stat(parser, candidates[i]);
        if (status > best_status) {
            best = i;
            best_status = status;
        }
    }
    return neo__parser_texture(parser, candidates[best], NEO__ORIENTED);
}

static neo_vec2 read_size(neo__parser *parser, const json_t *node) {
    float width = (float)neo__get_int(parser, node, "w", -1, 0, LARGEST_SIDE);
    return neo_v2(width, (float)neo__get_int(parser, node, "h", -1, 0, LARGEST_SIDE));
}

/* Reads a rectangle. The fallbacks are out of range, which makes a missing member an error. */
static neo_rect read_rect(neo__parser *parser, const json_t *node, int least_position) {
    float x = (float)neo__get_int(parser, node, "x", least_position - 1, least_position, LARGEST_SIDE);
    float y = (float)neo__get_int(parser, node, "y", least_position - 1, least_position, LARGEST_SIDE);
    neo_vec2 size = read_size(parser, node);
    return neo_rect_make(x, y, size.x, size.y);
}

/* Returns whether the frame is rotated in the image. Its size is still that of when it is upright. */
static bool read_frame(neo__parser *parser, neo__sheet *sheet, const json_t *node, const char *name) {
    parser->part = sheet->frame_names[sheet->frame_count] = neo__parser_keep(parser, name);
    neo_frame *frame = &sheet->frames[sheet->frame_count++];
    frame->source = read_rect(parser, neo__member(node, "frame"), 0);
    frame->duration = (float)(fmax(neo__get_number(parser, node, "duration", 100, 0, 1e9), 1) / 1000);
    if (neo__member(node, "spriteSourceSize") && neo__member(node, "sourceSize")) {
        neo_rect placement = read_rect(parser, neo__member(node, "spriteSourceSize"), -LARGEST_SIDE);
        neo_vec2 whole = read_size(parser, neo__member(node, "sourceSize"));
        /* Inner padding makes the frame larger than its place by as much on each side. */
        neo_rect trim = {placement.x - (frame->source.w - placement.w) / 2,
                         placement.y - (frame->source.h - placement.h) / 2, whole.x, whole.y};
        bool is_trimmed = !neo_rect_equals(trim, neo_rect_make(0, 0, frame->source.w, frame->source.h));
        frame->trim = is_trimmed && !neo_rect_is_empty(trim) ? trim : (neo_rect){0};
    }
    neo_vec2 size = parser->failed ? neo_v2(0, 0) : neo_texture_size(sheet->texture);
    const bool is_rotated = neo__get_bool(parser, node, "rotated", false);
    const neo_vec2 packed = is_rotated ? neo_v2(frame->source.h, frame->source.w) : neo_rect_size(frame->source);
    if (neo_rect_is_empty(frame->source))
        frame->source = neo_rect_make(1, 1, 0, 0); /* empty, but not all-zero, which would be the whole sheet */
    else if (frame->source.x + packed.x > size.x || frame->source.y + packed.y > size.y)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "the frame lies outside the image of %g x %g", (double)size.x,
                           (double)size.y);
    parser->part = NULL;
    return is_rotated;
}

static void read_frames(neo__parser *parser, neo__sheet *sheet, json_t *frames) {
    size_t count = json_array_size(frames) + json_object_size(frames);
    sheet->frames = neo__parser_take(parser, count, sizeof *sheet->frames);
    sheet->frame_names = (const char **)neo__parser_take(parser, count, sizeof(const char *));
    bool *is_rotated = neo__parser_take(parser, count, sizeof *is_rotated);
    void *at = json_object_iter(frames);
    for (size_t i = 0; is_rotated && !parser->failed && i < count; i++, at = json_object_iter_next(frames, at)) {
        const json_t *node = at ? json_object_iter_value(at) : json_array_get(frames, i);
        is_rotated[i] = read_frame(parser, sheet, node,
                                   at ? json_object_iter_key(at) : neo__get_text(parser, node, "filename", ""));
    }
    if (is_rotated && !parser->failed && memchr(is_rotated, true, count))
        neo__turn_frames_upright(parser, sheet, is_rotated);
}

/* Creates a tag's animation, with any repeats written out in full. `*budget` is how many frames all the tags may still
 * have. */
static neo_animation create_animation(neo__parser *parser, const neo__sheet *sheet, const neo_sheet_tag *tag,
                                      int64_t *budget) {
    bool bounces = tag->direction >= NEO_SHEET_PING_PONG;
    bool starts_backwards = tag->direction == NEO_SHEET_REVERSE || tag->direction == NEO_SHEET_PING_PONG_REVERSE;
    int length = tag->to - tag->from + 1;
    NEO__ASSERT(parser->failed || length > 0);
    int64_t passes = tag->passes > 0 ? tag->passes : 1;
    int64_t count = bounces && length > 1 ? 1 + passes * (length - 1) : passes * length;
    *budget -= count;
    if (count > MOST_FRAMES || *budget < 0)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "with its repeats, a tag may play %d frames, and all tags %d",
                           MOST_FRAMES, MOST_STEPS);
    neo_frame *frames = parser->failed ? NULL : neo__alloc(NEO__ASSET, (size_t)count * sizeof *frames);
    if (!frames) {
        neo__parser_report(parser, NEO_ERROR_MEMORY, "out of memory");
        return NEO_NULL(neo_animation);
    }
    int period = bounces && length > 1 ? 2 * length - 2 : length;
    for (int step = 0; step < count; step++) {
        int along = step % period < length ? step % period : period - step % period;
        frames[step] = sheet->frames[starts_backwards ? tag->to - along : tag->from + along];
    }
    neo__animation *animation = neo__animation_adopt(
        parser->caller, frames,
        &(neo_animation_desc){.frame_count = (int)count,
                              .once = tag->passes > 0,
                              .texture = sheet->texture,
                              .playback = bounces && tag->passes == 0 ? NEO_PLAY_PING_PONG : NEO_PLAY_FORWARD});
    parser->failed = !animation;
    if (!animation)
        return NEO_NULL(neo_animation);
    animation->sheet = &sheet->asset;
    animation->tag = tag->name;
    return animation->handle;
}

static void read_tags(neo__parser *parser, neo__sheet *sheet, const json_t *list) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    if (json_array_size(list) > NEO__MOST_TAGS)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "it has more than %d tags", NEO__MOST_TAGS);
    sheet->tags = neo__parser_take(parser, json_array_size(list), sizeof *sheet->tags);
    for (size_t i = 0; sheet->tags && !parser->failed && i < json_array_size(list); i++) {
        const json_t *node = json_array_get(list, i);
        neo_sheet_tag *tag = &sheet->tags[sheet->tag_count++];
        parser->part = tag->name = neo__parser_keep(parser, neo__get_text(parser, node, "name", ""));
        tag->data = neo__parser_keep(parser, neo__get_text(parser, node, "data", ""));
        tag->from = neo__get_int(parser, node, "from", -1, 0, MOST_FRAMES - 1);
        /* Aseprite, which names its frames, ends a tag just before its start if Ignore Empty has left it none. */
        int least = sheet->frame_names[0][0] ? tag->from - 1 : tag->from;
        tag->to = neo__get_int(parser, node, "to", -2, least, MOST_FRAMES - 1);
        tag->direction = (neo_sheet_direction)neo__get_choice(parser, node, "direction", directions);
        tag->passes = neo__get_int(parser, node, "repeat", 0, 0, INT32_MAX);
    }
    parser->part = NULL;
}

static void create_animations(neo__parser *parser, neo__sheet *sheet) {
    int64_t budget = MOST_STEPS;
    sheet->whole = create_animation(parser, sheet, &(neo_sheet_tag){.to = sheet->frame_count - 1}, &budget);
    for (int i = 0; !parser->failed && i < sheet->tag_count; i++) {
        parser->part = sheet->tags[i].name;
        sheet->tags[i].animation = create_animation(parser, sheet, &sheet->tags[i], &budget);
    }
}

/* Returns whether a formatter has sorted the keys inside a hash's frames. Aseprite itself writes the duration last. */
static bool has_sorted_members(json_t *frames) {
    const char *first = json_object_iter_key(json_object_iter(json_object_iter_value(json_object_iter(frames))));
    return first && strcmp(first, "duration") == 0;
}

static void read_slice_key(neo__parser *parser, const json_t *node, neo__slice_key *key) {
    const json_t *pivot = neo__member(node, "pivot");
    key->from = neo__get_int(parser, node, "frame", 0, INT32_MIN, INT32_MAX);
    key->view.bounds = read_rect(parser, neo__member(node, "bounds"), -LARGEST_SIDE);
    if (neo__member(node, "center"))
        key->view.center = read_rect(parser, neo__member(node, "center"), -LARGEST_SIDE);
    key->view.has_pivot = pivot != NULL;
    key->view.pivot.x = neo__get_float(parser, pivot, "x", 0);
    key->view.pivot.y = neo__get_float(parser, pivot, "y", 0);
}

static void read_slices(neo__parser *parser, neo__sheet *sheet, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *slice = json_array_get(list, i);
        const char *name = parser->part = neo__parser_keep(parser, neo__get_text(parser, slice, "name", ""));
        const char *data = neo__parser_keep(parser, neo__get_text(parser, slice, "data", ""));
        const json_t *keys = neo__get_list(parser, slice, "keys");
        for (size_t j = 0; j < json_array_size(keys); j++) {
            neo__slice_key *key = neo__parser_take(parser, 1, sizeof *key);
            if (!key)
                return;
            *key = (neo__slice_key){.view = {.name = name, .data = data}, .previous = sheet->last_key};
            read_slice_key(parser, json_array_get(keys, j), key);
            sheet->last_key = key;
        }
    }
    parser->part = NULL;
}

/* Parses a sheet's text. Other packers write XML, which deserves a plainer message than a syntax error. */
static json_t *parse(neo__bytes text, unsigned json_options, neo__parse_fault *fault) {
    if (!neo__looks_like_xml(text))
        return neo__json_parse(text, json_options, fault);
    *fault = (neo__parse_fault){NEO_ERROR_FORMAT, "it is XML, and not a sheet as Aseprite exports one"};
    return NULL;
}

/* In the hash form, frames with one name would silently become one frame. TexturePacker's form for Phaser has a list of
 * images, each with its frames. */
static void read_json(neo__parser *parser, neo__sheet *sheet, neo__bytes text) {
    const char *path = neo__asset_file_name(&sheet->asset);
    json_t *root = neo__parser_parse(parser, path, text, NEO__JSON_UNIQUE_KEYS | NEO__JSON_RAW_CONTROLS);
    const json_t *images = neo__member(root, "frames") ? NULL : neo__member(root, "textures");
    json_t *frames = json_object_get(images ? json_array_get(images, 0) : root, "frames");
    const json_t *meta = images ? json_array_get(images, 0) : neo__member(root, "meta");
    size_t count = json_array_size(frames) + json_object_size(frames);
    parser->path = path;
    if (sheet->asset.variant)
        neo__parser_report(parser, NEO_ERROR_ARGUMENT, "only an .aseprite file has layers that can be loaded alone");
    if (json_array_size(images) > 1)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "it has several images; give each a JSON file of its own");
    if (count == 0)
        neo__parser_report(parser, NEO_ERROR_FORMAT, "there are no frames; it is not a sheet as Aseprite exports one");
    if (count > MOST_FRAMES)
        neo__parser_report(parser, NEO_ERROR_LIMIT, "it has more than %d frames", MOST_FRAMES);
    sheet->texture = read_image(parser, meta);
    read_frames(parser, sheet, frames);
    read_tags(parser, sheet, neo__get_list(parser, meta, "frameTags"));
    read_slices(parser, sheet, neo__get_list(parser, meta, "slices"));
    if (!parser->failed && json_is_object(frames))
        neo__restore_frame_order(parser, sheet, has_sorted_members(frames));
    if (!parser->failed)
        neo__fit_tags_to_frames(parser, sheet);
    json_decref(root);
}

bool neo__read_sheet(const char *caller, neo__sheet *sheet) {
    neo__parser parser = {.caller = caller, .parse = parse, .arena = &sheet->arena};
    const char *path = neo__asset_file_name(&sheet->asset);
    const char *ending = strrchr(path, '.');
    neo__bytes bytes;
    sheet->data = "";
    if (!neo__parser_read(&parser, path, &bytes))
        return false;
    if (neo__is_aseprite(bytes.data, bytes.size)) {
        parser.path = path;
        neo__read_aseprite_sheet(&parser, sheet, bytes);
    } else if (ending && (strcmp(ending, ".ase") == 0 || strcmp(ending, ".aseprite") == 0)) {
        neo__parser_report(&parser, NEO_ERROR_FORMAT, "\"%s\" does not start as an Aseprite file does", path);
    } else {
        read_json(&parser, sheet, bytes);
    }
    neo__bytes_free(&bytes);
    create_animations(&parser, sheet);
    return !parser.failed;
}
