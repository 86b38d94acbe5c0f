/* The file command's library owns <magic.h> and magic_*. One program can use both libraries. */
#include <magic.h>
#include <magicsq/magic.h>
#include <stdio.h>

int main(void) {
    static const char shuffled[] = "%P1D-.F4\n"; /* A zigzag reads it as a PDF's first line. */
    char text[9];
    magic_t cookie = magic_open(MAGIC_MIME_TYPE);
    if (!cookie || magic_load(cookie, NULL) != 0) return 1;
    if (magicsq_gather(MAGICSQ_SCAN_ZIGZAG, 3, 3, 1, shuffled, 9, 0, text, 9) != 0) return 1;
    puts(magic_buffer(cookie, text, sizeof text));
    magic_close(cookie);
    return 0;
}
