#include "base/format.h"

#include "base/memory.h"

#include <stdio.h>

bool neo__format(const char *caller, neo__formatted *out, const char *format, va_list arguments) {
    if (!neo__require_pointer(caller, format, "format"))
        return false;
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(out->small, sizeof out->small, format, first_try);
    va_end(first_try);
    if (length < 0)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "the format \"%s\" could not be applied", format);
    out->text = out->small;
    out->allocated = 0;
    if ((size_t)length < sizeof out->small)
        return true;
    out->allocated = (size_t)length + 1;
    out->text = neo__alloc(out->allocated);
    if (!out->text)
        return neo__fail_memory(caller);
    (void)vsnprintf(out->text, out->allocated, format, arguments);
    return true;
}

void neo__formatted_free(neo__formatted *formatted) {
    if (formatted->allocated)
        neo__free(formatted->text, formatted->allocated);
}
