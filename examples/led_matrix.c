/* Firmware for a 16x16 LED matrix that is wired as a snake from its bottom left corner. */
#include <magicsq/magic.h>

enum { ROWS = 16, COLS = 16 };
#define WIRING (MAGICSQ_SCAN_SNAKE | MAGICSQ_FLIP_ROWS)

uint8_t picture[ROWS][COLS][3]; /* Draw here, by row and column. */
uint8_t strip[ROWS * COLS][3];  /* Send this to the LEDs. */

magicsq_status show(void) {
    return magicsq_gather(WIRING, ROWS, COLS, sizeof picture[0][0], picture, sizeof picture, 0,
                          strip, sizeof strip);
}

int main(void) {
    picture[ROWS - 2][0][0] = 255; /* At the end of the second run, so it is LED 31. */
    return show() == MAGICSQ_OK && strip[31][0] == 255 ? 0 : 1;
}
