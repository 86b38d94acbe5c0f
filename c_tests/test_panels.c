/* Layouts of panels and masks. */
#include <string.h>

#include "support/naive.h"
#include "support/refusal.h"

#define SNAKE MAGICSQ_SCAN_SNAKE

enum { PANELS = 4 };

/* Four panels in a ring, each with its own scan. The last is wired as the third, and is as large.
 */
static void random_panels(uint32_t side, magicsq_panel *panels) {
    for (uint32_t i = 0; i < PANELS; i++) {
        magicsq_panel panel = {i / 2 * side, (i ^ i / 2) % 2 * side, 0, 0, 0};
        panel.rows = i == 3 ? panels[2].rows : 1 + (uint32_t)random_below(side);
        panel.cols = i == 3 ? panels[2].cols : 1 + (uint32_t)random_below(side);
        panel.scan = MAGICSQ_SCAN_CLOCKWISE + (uint32_t)random_below(8);
        panel.scan = i == 3 ? panels[2].scan : panel.scan | flags_numbered(random_below(16));
        panels[i] = panel;
    }
}

static size_t naive_layout(size_t cols, const magicsq_panel *panels, const uint8_t *mask,
                           uint32_t *out) {
    size_t steps = 0;
    for (const magicsq_panel *panel = panels; panel < panels + PANELS; panel++) {
        const uint32_t *path = naive_scan(panel->scan, (int)panel->rows, (int)panel->cols);
        for (size_t i = 0; i < panel->rows * panel->cols; i++) {
            size_t row = panel->row + path[i] / panel->cols;
            size_t offset = row * cols + panel->col + path[i] % panel->cols;
            if (!mask || mask[offset]) out[steps++] = (uint32_t)offset;
        }
    }
    return steps;
}

static void layouts_follow_the_naive_scans(void) {
    for (uint32_t round = 0; round < 48; round++) {
        uint32_t side = round < 44 ? 1 + round / 2 : 100;
        size_t rows = 2 * side, cols = 2 * side + 1, cells = rows * cols, steps = 0;
        describe("round %u", (unsigned)round);
        magicsq_panel *panels = GUARDED(magicsq_panel, PANELS);
        uint8_t *mask = round % 2 ? guarded(cells) : NULL;
        random_panels(side, panels);
        for (size_t i = 0; mask && i < cells; i++) mask[i] = (uint8_t)(random_below(3) * 127);

        uint32_t *expected = GUARDED(uint32_t, cells);
        size_t len = naive_layout(cols, panels, mask, expected);
        uint32_t *found = GUARDED(uint32_t, len);
        CHECK_OK(magicsq_layout_offsets(rows, cols, panels, PANELS, mask, mask ? cells : 0, found,
                                        len, &steps));
        CHECK(steps == len && memcmp(found, expected, 4 * len) == 0);
        release_guarded();
    }
}

static void the_table_makes_a_plan(void) {
    static const magicsq_panel whole = {0, 0, 3, 3, SNAKE};
    static const uint8_t mask[] = {0, 1, 0, 1, 1, 1, 0, 1, 1};
    static const int8_t expected[] = {-1, 0, -1, 3, 2, 1, -1, 4, 5};
    uint32_t *table = GUARDED(uint32_t, 9);
    int8_t leds[9];
    char strip[6];
    size_t steps;
    CHECK_OK(magicsq_layout_offsets(3, 3, &whole, 1, mask, 9, table, 9, &steps));
    CHECK(steps == 6 && is_untouched(table + 6, 12));
    CHECK_OK(magicsq_blocks_new_with(3, 3, 1, table, steps, MAGICSQ_SCAN_RASTER,
                                     MAGICSQ_EDGE_REFUSE, MAGICSQ_PARTIAL, &plan));
    CHECK_OK(magicsq_blocks_step_matrix(plan, 3, 3, MAGICSQ_TYPE_I8, leds, 9, 0));
    CHECK_OK(magicsq_blocks_gather(plan, 3, 3, "abcdefghi", 9, 0, strip, 6));
    CHECK(memcmp(leds, expected, 9) == 0 && memcmp(strip, "bfedhi", 6) == 0);
    magicsq_blocks_free(plan);

    CHECK_OK(magicsq_layout_offsets(3, 3, NULL, 0, NULL, 0, NULL, 0, &steps));
    CHECK(steps == 0);
}

static void bad_layouts(void) {
    static const uint8_t mask[9] = {1, 1, 1, 1, 1, 1, 1, 1, 1};
    magicsq_panel panels[] = {{0, 0, 2, 2, SNAKE}, {0, 2, 2, 2, SNAKE}};
    prepare();
    REFUSED(PANEL_RANGE, magicsq_layout_offsets(2, 3, panels, 2, NULL, 0, out, 8, first));
    REFUSED(MASK_SIZE, magicsq_layout_offsets(2, 4, panels, 2, mask, 9, out, 8, first));
    REFUSED(MASK_SIZE, magicsq_layout_offsets(2, 4, panels, 2, mask, 0, out, 8, first));
    REFUSED(SHORT_BUFFER, magicsq_layout_offsets(2, 4, panels, 2, mask, 8, out, 7, first));
    REFUSED(OVERFLOW, magicsq_layout_offsets(65536, 65536, panels, 2, NULL, 0, out, 8, first));
    REFUSED(NULL, magicsq_layout_offsets(2, 4, NULL, 2, NULL, 0, out, 8, first));
    REFUSED(NULL, magicsq_layout_offsets(2, 4, panels, 2, NULL, 8, out, 8, first));
    REFUSED(NULL, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, NULL, 8, first));
    REFUSED(NULL, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, NULL));
    REFUSED(MISALIGNED,
            magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, (void *)(outputs + 33), 8, first));
    REFUSED(OVERLAP, magicsq_layout_offsets(2, 4, panels, 2, out, 8, out, 8, first));
    REFUSED(OVERLAP, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, out));
    REFUSED(OVERLAP, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, &panels[0].row, 8, first));

    panels[1].scan = CLASSIC;
    REFUSED(UNKNOWN_KIND, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, first));
    panels[1].scan = SNAKE | MAGICSQ_PARTIAL;
    REFUSED(UNKNOWN_FLAG, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, first));
    panels[1].scan = SNAKE;
    panels[1].col = 1;
    REFUSED(PANEL_OVERLAP, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, first));
    panels[1].col = UINT32_MAX;
    REFUSED(PANEL_RANGE, magicsq_layout_offsets(2, 4, panels, 2, NULL, 0, out, 8, first));
}

int main(void) {
    RUN(layouts_follow_the_naive_scans);
    RUN(the_table_makes_a_plan);
    RUN(bad_layouts);
    return 0;
}
