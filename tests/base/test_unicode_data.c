/* The Unicode Consortium's conformance cases, in $NEO_TEST_UNICODE, against the full rules and the simpler ones. It
 * prints the share that each passes. Skipped without that folder. */
#include "support.h"

#include "base/text/line_break.h"
#include "base/text/unicode.h"

enum { LONGEST = 256 };
static const neo__unicode *rules;

/* Returns the share of a file's cases that pass. */
static double share_passed(const char *file, const char *who, bool (*passes)(char *line)) {
    char path[4096];
    size_t size;
    if (!getenv("NEO_TEST_UNICODE"))
        skip();
    (void)snprintf(path, sizeof path, "%s/%s", getenv("NEO_TEST_UNICODE"), file);
    char *text = (char *)read_file(path, &size);
    int count = 0;
    int passed = 0;
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        line[strcspn(line, "#@")] = '\0';
        count += line[0] != '\0';
        passed += line[0] && passes(line);
    }
    free(text);
    print_message("%s, %s: %d of %d\n", file, who, passed, count);
    assert_true(count > 500);
    return (double)passed / count;
}

/* Reads hexadecimal numbers up to a semicolon, and steps past it. */
static int read_characters(char **at, uint32_t *out) {
    int count = 0;
    while (**at != ';' && count < LONGEST)
        out[count++] = (uint32_t)strtoul(*at, at, 16);
    ++*at;
    return count;
}

/* Reads characters with a division sign wherever there is a break before one. */
static int read_breaks(char *line, uint32_t *characters, bool *breaks) {
    int count = 0;
    for (char *at = line; strpbrk(at, "0123456789ABCDEF") && count < LONGEST; count++) {
        at += strspn(at, " ");
        breaks[count] = strncmp(at, "÷", 2) == 0;
        characters[count] = (uint32_t)strtoul(at + 2, &at, 16);
    }
    return count;
}

static bool finds_clusters(char *line) {
    uint32_t characters[LONGEST];
    bool breaks[LONGEST];
    int32_t state = 0;
    const int count = read_breaks(line, characters, breaks);
    for (int i = 1; i < count; i++)
        if (rules->ends_cluster(characters[i - 1], characters[i], &state) != breaks[i])
            return false;
    return true;
}

static bool finds_line_breaks(char *line) {
    uint32_t characters[LONGEST];
    bool breaks[LONGEST];
    int32_t state = 0;
    const int count = read_breaks(line, characters, breaks);
    for (int i = 1, base = 0; i < count; i++) {
        const bool starts_cluster = rules->ends_cluster(characters[i - 1], characters[i], &state);
        if (breaks[i] !=
            (starts_cluster && (characters[i - 1] == '\n' || neo__may_break_between(characters[base], characters[i]))))
            return false;
        base = starts_cluster ? i : base;
    }
    return true;
}

static bool composes(char *line) {
    uint32_t columns[3][LONGEST];
    int counts[3];
    for (int i = 0; i < 3; i++)
        counts[i] = read_characters(&line, columns[i]);
    return rules->compose(columns[2], counts[2]) == counts[1] &&
           memcmp(columns[2], columns[1], (size_t)counts[1] * sizeof(uint32_t)) == 0;
}

static bool finds_levels(char *line) {
    uint32_t characters[LONGEST];
    uint8_t levels[LONGEST] = {0};
    const int count = read_characters(&line, characters);
    bool is_right = rules->find_levels(characters, count, (neo__direction)(line[0] - '0'), levels) == line[2] - '0';
    line += 4;
    for (int i = 0; i < count; i++, line += strcspn(line, " ;") + 1)
        is_right = is_right && (*line == 'x' || strtol(line, NULL, 10) == levels[i]);
    return is_right;
}

static void the_full_rules_pass(void **state) {
    rules = &neo__full_unicode;
    if (rules->lacks_for_clusters || rules->lacks_for_levels)
        skip();
    assert_true(share_passed("GraphemeBreakTest.txt", "utf8proc", finds_clusters) == 1);
    assert_true(share_passed("NormalizationTest.txt", "utf8proc", composes) == 1);
    assert_true(share_passed("BidiCharacterTest.txt", "FriBidi", finds_levels) == 1);
    assert_true(share_passed("LineBreakTest.txt", "libneo", finds_line_breaks) > 0.67);
}

static void the_simpler_rules_pass_most(void **state) {
    rules = &neo__basic_unicode;
    assert_true(share_passed("GraphemeBreakTest.txt", "simpler rules", finds_clusters) > 0.89);
    assert_true(share_passed("BidiCharacterTest.txt", "simpler rules", finds_levels) > 0.84);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_full_rules_pass),
        GAME_TEST(the_simpler_rules_pass_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
