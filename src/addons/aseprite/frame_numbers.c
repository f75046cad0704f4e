/* Working out from their names which of the sprite's frames a sheet holds.
 *
 * Aseprite names a frame by a format such as "{title} #{tag} {frame}.{extension}". The number counts the frames that
 * were chosen for export, empty ones included, or, with {tagframe} or Split Tags, the frames of the tag. */
#include "addons/aseprite/frame_numbers.h"

#include "base/containers/sort.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_NUMBER = 1 << 24, MOST_TAG_SEARCH_BYTES = 1 << 26 };
#define DIGITS "0123456789"

/* A frame, and what its name says. */
typedef struct entry {
    neo_frame frame;
    const char *name;
    int file_index;                  /* its position in the file */
    const neo_sheet_tag *tag;        /* the tag that its name contains, or NULL */
    size_t digits_start, digits_end; /* where its number is; the rest of the name is its stem */
    int number;                      /* the number in its name, or -1 */
    int sprite_index;                /* its index in the sprite, as tags count; -1 if that is not known */
} entry;

typedef struct entries {
    entry *items;
    int count;
    bool is_numbered; /* every frame's index in the sprite is known */
    bool is_distinct; /* no two frames have the same such index */
} entries;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c & 0x80; }
static int compare_ints(int a, int b) { return (a > b) - (a < b); }
static int length_of(const neo_sheet_tag *tag) { return tag->to - tag->from + 1; }

static int compare_stems(const entry *a, const entry *b) {
    int order = strncmp(a->name, b->name, a->digits_start < b->digits_start ? a->digits_start : b->digits_start);
    order = order ? order : compare_ints((int)a->digits_start, (int)b->digits_start);
    return order ? order : strcmp(a->name + a->digits_end, b->name + b->digits_end);
}

/* The comparisons for qsort. Each breaks ties by the file's order, so that every C library gives the same result. */
static int by_file_index(const void *a, const void *b) {
    return compare_ints(((const entry *)a)->file_index, ((const entry *)b)->file_index);
}

static int by_sprite_index(const void *a, const void *b) {
    int order = compare_ints(((const entry *)a)->sprite_index, ((const entry *)b)->sprite_index);
    return order ? order : by_file_index(a, b);
}

static int by_name(const void *a, const void *b) {
    int order = compare_stems(a, b);
    order = order ? order : compare_ints(((const entry *)a)->number, ((const entry *)b)->number);
    return order ? order : by_file_index(a, b);
}

static int compare_positions(const entry *a, const entry *b, bool in_columns) {
    int across = compare_ints((int)a->frame.source.x, (int)b->frame.source.x);
    int down = compare_ints((int)a->frame.source.y, (int)b->frame.source.y);
    return (in_columns && across) || !down ? across : down;
}

static int by_rows(const void *a, const void *b) {
    int order = compare_positions(a, b, false);
    return order ? order : by_file_index(a, b);
}

static int by_columns(const void *a, const void *b) {
    int order = compare_positions(a, b, true);
    return order ? order : by_file_index(a, b);
}

static void sort(entries *list, int (*order)(const void *, const void *)) {
    qsort(list->items, (size_t)list->count, sizeof *list->items, order);
}

/* Finds the tag whose name is a word of a frame's name. Of several it takes the last, since the title comes first, and
 * then the longest. */
static const neo_sheet_tag *tag_in(const neo__sheet *sheet, const char *name) {
    const neo_sheet_tag *best = NULL;
    const char *best_end = name;
    for (const neo_sheet_tag *tag = sheet->tags; tag < sheet->tags + sheet->tag_count; tag++) {
        size_t length = strlen(tag->name);
        for (const char *at = length ? strstr(name, tag->name) : NULL; at; at = strstr(at + length, tag->name)) {
            const char *end = at + length;
            bool is_word = (at == name || !(is_letter(at[-1]) || is_digit(at[-1]))) && !is_letter(*end);
            if (is_word && (!best || end > best_end || (end == best_end && length > strlen(best->name)))) {
                best = tag;
                best_end = end;
            }
        }
    }
    return best;
}

/* Reads a frame's number from its name. It skips `skipped` runs of digits from the end, but never the first run. */
static void read_number(entry *frame, int skipped) {
    const char *name = frame->name;
    frame->digits_start = frame->digits_end = strlen(name);
    frame->number = -1;
    for (size_t at = frame->digits_start; at > 0 && skipped >= 0; at--) {
        if (is_digit(name[at - 1]) && (at == 1 || !is_digit(name[at - 2]))) {
            frame->digits_start = at - 1;
            frame->digits_end = at - 1 + strspn(name + at - 1, DIGITS);
            skipped--;
        }
    }
    unsigned long number = strtoul(name + frame->digits_start, NULL, 10);
    if (frame->digits_end > frame->digits_start && number <= LARGEST_NUMBER)
        frame->number = (int)number;
}

/* Works out each frame's index in the sprite from one of the numbers in its name. Returns whether that number varies.
 */
static bool number_frames(entries *list, int skipped) {
    entry *end = list->items + list->count;
    int least = LARGEST_NUMBER;
    bool varies = false;
    for (entry *frame = list->items; frame < end; frame++) {
        read_number(frame, skipped);
        least = frame->number >= 0 && frame->number < least ? frame->number : least;
        varies |= frame->number != list->items[0].number;
    }
    int first = least == 1; /* {tagframe1} counts from 1 */
    bool counts_sprite = true;
    bool counts_tag = true;
    for (const entry *frame = list->items; frame < end; frame++) {
        counts_sprite &= !frame->tag || (frame->number >= frame->tag->from && frame->number <= frame->tag->to);
        counts_tag &= !frame->tag || frame->number - first < length_of(frame->tag);
    }
    list->is_numbered = true;
    for (entry *frame = list->items; frame < end; frame++) {
        frame->sprite_index = frame->number;
        if (counts_tag && !counts_sprite && frame->number >= 0)
            frame->sprite_index += (frame->tag ? frame->tag->from : 0) - first;
        else if (counts_tag && frame->tag && frame->number < 0) /* a tag of one frame gets no number */
            frame->sprite_index = frame->tag->from;
        list->is_numbered &= frame->sprite_index >= 0;
    }
    sort(list, by_sprite_index);
    list->is_distinct = list->is_numbered;
    for (int i = 1; i < list->count; i++)
        list->is_distinct &= list->items[i - 1].sprite_index != list->items[i].sprite_index;
    sort(list, by_file_index);
    return varies;
}

/* Parses the frames' names into a list in the sheet's order, whose items the caller frees. Returns false after a fault.
 */
static bool read_names(neo__parser *parser, const neo__sheet *sheet, entries *list) {
    *list = (entries){.items = neo__alloc(NEO__SCRATCH, (size_t)sheet->frame_count * sizeof(entry)),
                      .count = sheet->frame_count};
    if (!list->items)
        return neo__parser_fail(parser, NEO_ERROR_MEMORY, "out of memory");
    uint64_t tag_bytes = 0;
    for (int i = 0; i < sheet->tag_count; i++)
        tag_bytes += strlen(sheet->tags[i].name);
    uint64_t searched = 0;
    for (int i = 0; i < list->count; i++)
        searched += tag_bytes + (strlen(sheet->frame_names[i]) + 1) * (uint64_t)sheet->tag_count;
    for (int i = 0; i < list->count; i++) {
        const char *name = sheet->frame_names[i];
        list->items[i] = (entry){.frame = sheet->frames[i],
                                 .name = name,
                                 .file_index = i,
                                 .tag = searched <= MOST_TAG_SEARCH_BYTES ? tag_in(sheet, name) : NULL};
    }
    /* A title or a layer may have a number too. The frame's is one that tells the frames apart, or else one that
     * varies. */
    enum { MOST_NUMBERS = 4 };
    int varying = -1;
    for (int skipped = 0; skipped < MOST_NUMBERS && !list->is_distinct; skipped++)
        if (number_frames(list, skipped) && varying < 0)
            varying = skipped;
    if (!list->is_distinct)
        number_frames(list, varying < 0 ? 0 : varying);
    list->is_numbered &= list->is_distinct || varying >= 0;
    return true;
}

/* Sorts the frames by position in the image, and returns how often the stem changes along the way: the fewer, the
 * likelier that the sheet was laid out so. Returns INT32_MAX if it cannot have been, as with Packed and Merge
 * Duplicates. */
static int try_layout(entries *list, bool in_columns) {
    const entry *items = list->items;
    sort(list, by_name);
    for (int i = 1; i < list->count; i++)
        if (compare_stems(&items[i - 1], &items[i]) == 0 && compare_positions(&items[i - 1], &items[i], in_columns) > 0)
            return INT32_MAX;
    sort(list, in_columns ? by_columns : by_rows);
    int changes = 0;
    for (int i = 1; i < list->count; i++) {
        if (compare_positions(&items[i - 1], &items[i], in_columns) == 0)
            return INT32_MAX;
        changes += compare_stems(&items[i - 1], &items[i]) != 0;
    }
    return changes;
}

static void order_by_layout(const neo__parser *parser, const neo__sheet *sheet, entries *list) {
    int in_rows = try_layout(list, false);
    int in_columns = try_layout(list, true);
    bool is_known = in_rows < INT32_MAX || in_columns < INT32_MAX;
    sort(list, !is_known ? by_name : in_rows <= in_columns ? by_rows : by_columns);
    if (!is_known && sheet->tag_count > 0)
        neo__parser_warn(parser, "the frames' keys have been sorted, and neither their names nor their positions tell "
                                 "their order, so tags may play the wrong ones; export the JSON data as an Array "
                                 "(--format json-array)");
}

void neo__restore_frame_order(neo__parser *parser, neo__sheet *sheet, bool has_sorted_members) {
    bool is_in_byte_order = true;
    for (int i = 1; i < sheet->frame_count; i++)
        is_in_byte_order &= strcmp(sheet->frame_names[i - 1], sheet->frame_names[i]) < 0;
    entries list;
    if (!(is_in_byte_order || has_sorted_members) || !read_names(parser, sheet, &list))
        return;
    bool is_in_name_order = true;
    bool has_one_stem = true;
    for (int i = 1; i < list.count; i++) {
        is_in_name_order &= by_name(&list.items[i - 1], &list.items[i]) < 0;
        has_one_stem &= compare_stems(&list.items[i - 1], &list.items[i]) == 0;
    }
    /* An atlas of unrelated pictures is often in alphabetical order, and has no other. */
    bool is_animation = has_one_stem || has_sorted_members || sheet->tag_count > 0;
    if ((is_in_byte_order || is_in_name_order) && is_animation) {
        if (list.is_distinct)
            sort(&list, by_sprite_index);
        else if (has_sorted_members || !is_in_name_order) /* else Aseprite may well have written them so */
            order_by_layout(parser, sheet, &list);
    }
    for (int i = 0; i < list.count; i++) {
        sheet->frames[i] = list.items[i].frame;
        sheet->frame_names[i] = list.items[i].name;
    }
    neo__free(list.items);
}

/* Guesses which tag was exported by itself, where the names do not say: the only one that is as long as the sheet, if
 * nothing suggests that the sheet is the start of the sprite. Returns NULL if there is none. */
static const neo_sheet_tag *tag_exported_alone(const neo__sheet *sheet) {
    const neo_sheet_tag *found = NULL;
    for (const neo_sheet_tag *tag = sheet->tags; tag < sheet->tags + sheet->tag_count; tag++) {
        bool is_as_long = length_of(tag) == sheet->frame_count;
        if (tag->to == sheet->frame_count - 1 || (is_as_long && found))
            return NULL;
        found = is_as_long ? tag : found;
    }
    return found && (sheet->tag_count == 1 || found->from >= sheet->frame_count) ? found : NULL;
}

/* Settles each frame's index in the sprite, and returns the export setting that must have left the others out. */
static const char *find_setting(const neo__sheet *sheet, entries *list) {
    int last_tagged = 0;
    for (int i = 0; i < sheet->tag_count; i++)
        last_tagged = sheet->tags[i].to > last_tagged ? sheet->tags[i].to : last_tagged;
    const entry *items = list->items;
    bool is_known = list->is_numbered && items[0].sprite_index <= last_tagged;
    bool has_gaps = false;
    bool counts_tags = false;
    for (int i = 0; is_known && i < list->count; i++) {
        has_gaps |= i > 0 && compare_stems(&items[i - 1], &items[i]) == 0 && items[i].number > items[i - 1].number + 1;
        counts_tags |= items[i].sprite_index > items[i].number;
    }
    if (has_gaps)
        return "Ignore Empty (--ignore-empty)";
    if (counts_tags)
        return "Frames set to a tag (--tag), or Split Tags (--split-tags)";
    if (!is_known || items[0].sprite_index == 0) {
        const neo_sheet_tag *alone = tag_exported_alone(sheet);
        for (int i = 0; (alone || !is_known) && i < list->count; i++)
            list->items[i].sprite_index = (alone ? alone->from : 0) + i;
        if (alone)
            return "Frames set to a tag (--tag)";
    }
    return "Ignore Empty (--ignore-empty), or Frames set to a tag or a range (--tag, --frame-range)";
}

/* Gives a tag the first run of frames that are within it, starting from its own if the names say which those are. */
static void renumber_tag(const entries *list, neo_sheet_tag *tag) {
    const entry *items = list->items;
    int first = list->count;
    for (int i = list->count; i-- > 0;)
        if (items[i].sprite_index >= tag->from && items[i].sprite_index <= tag->to &&
            (first == list->count || items[i].tag == tag || items[first].tag != tag))
            first = i;
    while (first > 0 && first < list->count && items[first - 1].sprite_index >= tag->from &&
           items[first - 1].sprite_index < items[first].sprite_index)
        first--;
    int end = first + (first < list->count);
    while (end < list->count && items[end].sprite_index > items[end - 1].sprite_index &&
           items[end].sprite_index <= tag->to)
        end++;
    tag->from = first;
    tag->to = end - 1;
}

/* Moves each slice key to the first exported frame at or after its own. */
static void renumber_slices(const entries *list, neo__slice_key *key) {
    for (; key; key = key->previous) {
        uint32_t first;
        NEO__LOWER_BOUND(first, (uint32_t)list->count, list->items[first].sprite_index < key->from);
        key->from = (int)first;
    }
}

/* Returns whether the names count the sprite's frames from 0, with a few left out before the end of some tag. A sheet
 * that skips many, such as 0, 10, 20, was named by something else, and its tags go by position. */
static bool skips_tagged_frames(const neo__sheet *sheet, const entries *list) {
    const entry *items = list->items;
    bool is_counting = list->is_numbered && items[0].number == 0;
    for (int i = 1; is_counting && i < list->count; i++)
        is_counting = compare_stems(&items[i - 1], &items[i]) == 0 && items[i].number > items[i - 1].number;
    if (!is_counting || items[list->count - 1].number >= list->count + (list->count + 1) / 2)
        return false;
    for (int i = 0; i < sheet->tag_count; i++)
        if (sheet->tags[i].to >= 0 && items[sheet->tags[i].to].number > sheet->tags[i].to)
            return true;
    return false;
}

void neo__fit_tags_to_frames(neo__parser *parser, neo__sheet *sheet) {
    const char *past_end = NULL;
    for (int i = sheet->tag_count; i-- > 0;)
        if (sheet->tags[i].to >= sheet->frame_count)
            past_end = sheet->tags[i].name;
    const char *setting = "Ignore Empty (--ignore-empty)";
    entries list;
    if (sheet->tag_count == 0 || !read_names(parser, sheet, &list))
        return;
    bool has_gaps = !past_end && skips_tagged_frames(sheet, &list);
    if (past_end || has_gaps) {
        setting = find_setting(sheet, &list);
        for (int i = 0; i < sheet->tag_count; i++)
            renumber_tag(&list, &sheet->tags[i]);
        renumber_slices(&list, sheet->last_key);
    }
    neo__free(list.items);
    const char *empty = NULL;
    int kept = 0;
    for (int i = 0; i < sheet->tag_count; i++) {
        if (length_of(&sheet->tags[i]) > 0)
            sheet->tags[kept++] = sheet->tags[i];
        else if (!empty)
            empty = sheet->tags[i].name;
    }
    if (past_end || empty)
        neo__parser_warn(parser,
                         "the tag \"%.60s\" has frames that are not among the %d exported, because of %s; each tag "
                         "plays those that seem to be its own, and %d with none %s left out",
                         past_end ? past_end : empty, sheet->frame_count, setting, sheet->tag_count - kept,
                         sheet->tag_count - kept == 1 ? "is" : "are");
    else if (has_gaps)
        neo__parser_warn(
            parser, "the frames' names have gaps, because of %s; each tag plays those that have its numbers", setting);
    sheet->tag_count = kept;
}
