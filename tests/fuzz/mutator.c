/* A custom mutator for numbers. Changing bytes at random seldom turns a number in a text into one at the edge of its
 * range, so this often does. */
#include <ctype.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static const char *const edges[] = {"0",     "1",     "-1",    "2",         "63",         "64",         "65",
                                    "0.001", "1e-40", "16384", "-16384",    "65536",      "16777216",   "-16777216",
                                    "1e9",   "-1e9",  "1e308", "134217727", "2147483647", "4294967295", "-2147483648"};

static int is_in_number(uint8_t byte) { return isdigit(byte) || byte == '-' || byte == '.'; }

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    const char *edge = edges[seed / 2 % (sizeof edges / sizeof *edges)];
    size_t length = strlen(edge);
    size_t end = size > 0 ? seed / 64 % size : 0;
    while (end < size && !isdigit(data[end]))
        end++;
    if (seed % 2 || end == size || size + length > capacity)
        return LLVMFuzzerMutate(data, size, capacity);
    size_t start = end;
    while (start > 0 && is_in_number(data[start - 1]))
        start--;
    while (end < size && is_in_number(data[end]))
        end++;
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++)
        data[start + i] = (uint8_t)edge[i];
    return size - (end - start) + length;
}
