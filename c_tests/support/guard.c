#include "guard.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

#include "pages.h"

/* A guard page, then for each row its pages and another guard page. */
typedef struct {
    unsigned char *base;
    size_t rows, row_bytes, room, lead;
} mapping;

enum { MOST_MAPPINGS = 256 };

static mapping mappings[MOST_MAPPINGS];
static size_t mapping_count;
static int is_at_start;

static size_t stride_of(const mapping *map) { return map->room + page_size(); }
static size_t size_of(const mapping *map) { return page_size() + map->rows * stride_of(map); }

static unsigned char *room_of(const mapping *map, size_t row) {
    return map->base + page_size() + row * stride_of(map);
}

static mapping *map_rows(size_t rows, size_t row_bytes, size_t gap) {
    assert(mapping_count < MOST_MAPPINGS);
    mapping *map = &mappings[mapping_count++];
    map->rows = rows;
    map->row_bytes = row_bytes;
    map->room = ((row_bytes + gap) / page_size() + 1) * page_size();
    map->lead = is_at_start ? gap : map->room - row_bytes - gap;
    map->base = reserve_pages(size_of(map));
    for (size_t row = 0; row < rows; row++) {
        allow_pages(room_of(map, row), map->room, 1);
        memset(room_of(map, row), CANARY, map->room);
    }
    return map;
}

void guard_at_start(int at_start) { is_at_start = at_start; }

void *guarded(size_t bytes) { return guarded_with_gap(bytes, 0); }

void *guarded_with_gap(size_t bytes, size_t gap) {
    mapping *map = map_rows(1, bytes, gap);
    return room_of(map, 0) + map->lead;
}

const void *guarded_input(const void *source, size_t bytes) {
    mapping *map = map_rows(1, bytes, 0);
    const void *copy = memcpy(room_of(map, 0) + map->lead, source, bytes);
    allow_pages(room_of(map, 0), map->room, 0);
    return copy;
}

void *guarded_rows(size_t rows, size_t row_bytes, size_t *stride) {
    mapping *map = map_rows(rows, row_bytes, 0);
    *stride = stride_of(map);
    return room_of(map, 0) + map->lead;
}

int is_untouched(const void *buffer, size_t bytes) {
    const unsigned char *start = buffer;
    return bytes == 0 || (start[0] == CANARY && memcmp(start, start + 1, bytes - 1) == 0);
}

void release_guarded(void) {
    while (mapping_count > 0) {
        const mapping *map = &mappings[--mapping_count];
        size_t end = map->lead + map->row_bytes;
        for (size_t row = 0; row < map->rows; row++) {
            assert(is_untouched(room_of(map, row), map->lead));
            assert(is_untouched(room_of(map, row) + end, map->room - end));
        }
        release_pages(map->base, size_of(map));
    }
}
