#include "support.h"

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

void skip_where_case_is_ignored(void) {
    write_file("case", "", 0);
    bool is_ignored = access("CASE", F_OK) == 0;
    assert_int_equal(unlink("case"), 0);
    if (is_ignored)
        skip();
}
