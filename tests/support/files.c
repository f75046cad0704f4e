#include "support.h"

#include "base/text/unicode.h"
#include "platform/fs/os.h"

void write_file(const char *path, const void *data, size_t size) {
    FILE *file = neo__os_open(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

unsigned char *read_file(const char *path, size_t *size) {
    FILE *file = neo__os_open(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    *size = (size_t)ftell(file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    unsigned char *data = calloc(*size + 1, 1);
    assert_int_equal(fread(data, 1, *size, file), *size);
    assert_int_equal(fclose(file), 0);
    return data;
}

const char *dejavu_sans(void) {
    static const char *const places[] = {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                         "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
                                         "/usr/share/fonts/TTF/DejaVuSans.ttf"};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (access(places[i], R_OK) == 0)
            return places[i];
    skip();
    return "";
}

const char *system_font(const char *name) {
    static char path[256];
    (void)snprintf(path, sizeof path, "/usr/share/fonts/truetype/%s", name);
    if (access(path, R_OK) != 0)
        skip();
    return path;
}

void forgive_a_lack_of_packages(void) {
    const char *lacking =
        neo__full_unicode.lacks_for_levels ? neo__full_unicode.lacks_for_levels : neo__full_unicode.lacks_for_clusters;
    if (lacking && strstr(logged.last, "which this build of libneo lacks"))
        logged.complaints = logged.complaints > 2 ? logged.complaints : 0;
}

/* Each has a name of its own, since a file that has been loaded is not read again. */
void load_language(const char *code, const char *messages) {
    static int count;
    char path[64];
    char text[4096];
    (void)snprintf(path, sizeof path, "language_%d.po", count++);
    write_file(path, text,
               (size_t)snprintf(text, sizeof text, "msgid \"\"\nmsgstr \"Language: %s\\n\"\n%s", code, messages));
    assert_true(neo_language_load(path));
}

void skip_where_case_is_ignored(void) {
    write_file("case", "", 0);
    bool is_ignored = access("CASE", F_OK) == 0;
    assert_int_equal(unlink("case"), 0);
    if (is_ignored)
        skip();
}
