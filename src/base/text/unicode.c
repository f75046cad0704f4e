/* The basic answers about Unicode, from a few ranges. */
#include "base/text/unicode.h"

#include "base/compiler.h"
#include "base/text/utf8.h"

#include <string.h>

typedef struct range {
    uint32_t first, last;
} range;

static bool is_in(uint32_t c, const range *ranges, size_t count) {
    for (size_t i = 0; i < count && c >= ranges[i].first; i++)
        if (c <= ranges[i].last)
            return true;
    return false;
}

#define IS_IN(c, ranges) is_in((c), (ranges), NEO__COUNT_OF(ranges))

bool neo__is_one_of(uint32_t c, const char *characters) {
    while (*characters)
        if (neo__utf8_next(&characters) == c)
            return true;
    return false;
}

bool neo__is_invisible(uint32_t c) {
    static const range ranges[] = {{0, 0x1F},          {0x7F, 0x9F},       {0xAD, 0xAD},      {0x34F, 0x34F},
                                   {0x61C, 0x61C},     {0x115F, 0x1160},   {0x17B4, 0x17B5},  {0x180B, 0x180F},
                                   {0x200B, 0x200F},   {0x2028, 0x202E},   {0x2060, 0x206F},  {0x3164, 0x3164},
                                   {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},  {0xFFF0, 0xFFFB},
                                   {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};
    return IS_IN(c, ranges);
}

bool neo__is_right_to_left(uint32_t c) {
    static const range ranges[] = {
        {0x590, 0x8FF}, {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFE}, {0x10800, 0x10FFF}, {0x1E800, 0x1EFFF}};
    return IS_IN(c, ranges);
}

bool neo__needs_bidi(uint32_t c) {
    return neo__is_right_to_left(c) || c == 0x200F || c == 0x202B || c == 0x202E || c == 0x2067;
}

const char *neo__shaped_script(uint32_t c) {
    static const struct {
        uint16_t first, last;
        char tag[6];
    } blocks[] = {
        {0x590, 0x5FF, "Hebr"},   {0x600, 0x6FF, "Arab"},   {0x700, 0x74F, "Syrc"},   {0x750, 0x77F, "Arab"},
        {0x780, 0x7BF, "Thaa"},   {0x7C0, 0x7FF, "Nkoo"},   {0x870, 0x8FF, "Arab"},   {0x900, 0x97F, "Deva"},
        {0x980, 0x9FF, "Beng"},   {0xA00, 0xA7F, "Guru"},   {0xA80, 0xAFF, "Gujr"},   {0xB00, 0xB7F, "Orya"},
        {0xB80, 0xBFF, "Taml"},   {0xC00, 0xC7F, "Telu"},   {0xC80, 0xCFF, "Knda"},   {0xD00, 0xD7F, "Mlym"},
        {0xD80, 0xDFF, "Sinh"},   {0xE00, 0xE7F, "Thai"},   {0xE80, 0xEFF, "Laoo"},   {0xF00, 0xFFF, "Tibt"},
        {0x1000, 0x109F, "Mymr"}, {0x1100, 0x11FF, "Hang"}, {0x1780, 0x17FF, "Khmr"}, {0x1800, 0x18AF, "Mong"},
        {0xFB1D, 0xFB4F, "Hebr"}, {0xFB50, 0xFDFF, "Arab"}, {0xFE70, 0xFEFE, "Arab"}};
    for (size_t i = 0; i < NEO__COUNT_OF(blocks) && c >= blocks[i].first; i++)
        if (c <= blocks[i].last)
            return blocks[i].tag;
    return NULL;
}

/* The state is whether the latest character began a flag, which is a pair of regional indicators. */
bool neo__basic_ends_cluster(uint32_t before, uint32_t after, int32_t *state) {
    static const range extends[] = {{0x300, 0x36F},    {0x483, 0x489},   {0x591, 0x5BD},   {0x64B, 0x65F},
                                    {0x1AB0, 0x1AFF},  {0x1DC0, 0x1DFF}, {0x200C, 0x200D}, {0x20D0, 0x20FF},
                                    {0x3099, 0x309A},  {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0x1F3FB, 0x1F3FF},
                                    {0xE0020, 0xE01EF}};
    static const range pictures[] = {{0x2190, 0x2BFF}, {0x1F000, 0x1FAFF}};
    static const range indicators[] = {{0x1F1E6, 0x1F1FF}};
    bool ends_flag = IS_IN(before, indicators) && IS_IN(after, indicators) && !*state;
    *state = ends_flag;
    if (before < ' ' || after < ' ')
        return before != '\r' || after != '\n';
    return !ends_flag && !IS_IN(after, extends) && !(before == NEO__ZERO_WIDTH_JOINER && IS_IN(after, pictures));
}

/* Latin-1's letters alone. */
int neo__basic_compose(uint32_t *characters, int count) {
    static const char letters[] = "AAAAAA CEEEEIIII NOOOOO  UUUUY  aaaaaa ceeeeiiii nooooo  uuuuy y";
    static const char marks[] = "01238: W01280128 301238  01281  01238: W01280128 301238  01281 8"; /* U+0300 is '0' */
    for (uint32_t i = 0; count == 2 && letters[i]; i++) {
        if (letters[i] != ' ' && characters[0] == (uint32_t)letters[i] &&
            characters[1] == 0x300U + (uint32_t)(marks[i] - '0')) {
            characters[0] = 0xC0 + i;
            return 1;
        }
    }
    return count;
}

uint32_t neo__basic_mirror(uint32_t character) {
    static const uint8_t pairs[] = "()<>[]{}\xAB\xBB";
    for (size_t i = 0; pairs[i]; i++)
        if (pairs[i] == character)
            return pairs[i ^ 1];
    return character;
}

enum { NEUTRAL, LEFT, RIGHT, NUMBER };

static uint8_t class_of(uint32_t c) {
    static const range numbers[] = {{'0', '9'}, {0x660, 0x66C}, {0x6F0, 0x6F9}};
    static const range letters[] = {{'A', 'Z'},       {'a', 'z'},       {0xC0, 0x2FF},     {0x370, 0x1FFF},
                                    {0x200E, 0x200E}, {0x3040, 0xFAFF}, {0x20000, 0x3FFFF}};
    return IS_IN(c, numbers)                         ? NUMBER
           : neo__is_right_to_left(c) || c == 0x200F ? RIGHT
           : IS_IN(c, letters)                       ? LEFT
                                                     : NEUTRAL;
}

/* Gives numbers their separators and signs, and makes those that follow a left-to-right letter the same as it. */
static void resolve_numbers(const uint32_t *characters, int count, uint8_t strong, uint8_t *classes) {
    for (int i = 1; i < count; i++) {
        bool is_between = i + 1 < count && classes[i + 1] == NUMBER && neo__is_one_of(characters[i], ".,:/");
        if (classes[i - 1] == NUMBER && (is_between || characters[i] == '%'))
            classes[i] = NUMBER;
    }
    for (int i = 0; i < count; i++) {
        strong = classes[i] == LEFT || classes[i] == RIGHT ? classes[i] : strong;
        classes[i] = classes[i] == NUMBER && strong == LEFT ? LEFT : classes[i];
    }
}

static uint8_t level_of(uint8_t kind, uint8_t own) { return kind == RIGHT ? 1 : kind == LEFT && own == LEFT ? 0 : 2; }

/* Turns classes into levels. Neutrals take the direction that is on both their sides, or else the paragraph's. */
static void resolve_neutrals(int count, uint8_t own, uint8_t *levels) {
    uint8_t before = own;
    for (int i = 0, next = 0; i < count; i++) {
        for (next = next > i ? next : i; next < count && levels[next] == NEUTRAL;)
            next++;
        uint8_t after = next == count ? own : levels[next] == LEFT ? LEFT : RIGHT;
        uint8_t kind = levels[i] != NEUTRAL ? levels[i] : before == after ? after : own;
        before = levels[i] != NEUTRAL ? after : before;
        levels[i] = level_of(kind, own);
    }
}

/* The rules for letters, numbers and what lies between them, with none for embeddings, isolates or brackets. */
int neo__basic_find_levels(const uint32_t *characters, int count, neo__direction direction, uint8_t *levels) {
    for (int i = 0; i < count; i++) {
        levels[i] = class_of(characters[i]);
        if (direction == NEO__FIRST_STRONG && (levels[i] == LEFT || levels[i] == RIGHT))
            direction = levels[i] == RIGHT ? NEO__RIGHT_TO_LEFT : NEO__LEFT_TO_RIGHT;
    }
    const uint8_t own = direction == NEO__RIGHT_TO_LEFT ? RIGHT : LEFT;
    resolve_numbers(characters, count, own, levels);
    resolve_neutrals(count, own, levels);
    return own == RIGHT;
}

const neo__unicode neo__basic_unicode = {
    neo__basic_ends_cluster, neo__basic_compose, neo__basic_find_levels, neo__basic_mirror, NULL, NULL};
