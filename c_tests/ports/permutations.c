#include <string.h>

#include "ports.h"

static int visit_positions(const int32_t *items, const int *positions, int n, port_visitor *visit,
                           void *state) {
    int32_t arranged[PORT_MAX_ITEMS] = {0};
    for (int i = 0; i < n; i++) arranged[i] = items[positions[i]];
    return visit(arranged, n, state);
}

/* Puts each of the remaining items first in turn, and arranges the others after it. */
static int extend(int32_t *arranged, int placed, const int32_t *remaining, int n,
                  port_visitor *visit, void *state) {
    if (placed == n) return visit(arranged, n, state);
    for (int pick = 0; pick < n - placed; pick++) {
        int32_t others[PORT_MAX_ITEMS] = {0};
        for (int i = 0; i < n - placed - 1; i++) others[i] = remaining[i + (i >= pick)];
        arranged[placed] = remaining[pick];
        if (extend(arranged, placed + 1, others, n, visit, state)) return 1;
    }
    return 0;
}

int port_list_recursive(const int32_t *items, int n, port_visitor *visit, void *state) {
    int32_t arranged[PORT_MAX_ITEMS] = {0};
    return extend(arranged, 0, items, n, visit, state);
}

static int is_taken(const int *positions, int slot) {
    for (int earlier = 0; earlier < slot; earlier++)
        if (positions[earlier] == positions[slot]) return 1;
    return 0;
}

/* Raises one slot at a time, and backs up a slot when it runs out of positions. */
int port_list_backtracking(const int32_t *items, int n, port_visitor *visit, void *state) {
    int positions[PORT_MAX_ITEMS] = {-1};
    for (int slot = 0; slot >= 0;) {
        if (++positions[slot] >= n)
            slot--;
        else if (is_taken(positions, slot))
            continue;
        else if (slot < n - 1)
            positions[++slot] = -1;
        else if (visit_positions(items, positions, n, visit, state))
            return 1;
    }
    return 0;
}

static void swap(int *positions, int i, int j) {
    int kept = positions[i];
    positions[i] = positions[j];
    positions[j] = kept;
}

static int advance(int *positions, int n) {
    int pivot = n - 2, larger = n - 1;
    while (pivot >= 0 && positions[pivot] > positions[pivot + 1]) pivot--;
    if (pivot < 0) return 0;
    while (positions[larger] < positions[pivot]) larger--;
    swap(positions, pivot, larger);
    for (int low = pivot + 1, high = n - 1; low < high; low++, high--) swap(positions, low, high);
    return 1;
}

int port_list_successor(const int32_t *items, int n, port_visitor *visit, void *state) {
    int positions[PORT_MAX_ITEMS] = {0};
    for (int i = 0; i < n; i++) positions[i] = i;
    do {
        if (visit_positions(items, positions, n, visit, state)) return 1;
    } while (advance(positions, n));
    return 0;
}

/* Each digit of the rank, in the factorial base, says where to insert the next item. */
int port_list_modulo(const int32_t *items, int n, port_visitor *visit, void *state) {
    long total = 1;
    for (int i = 2; i <= n; i++) total *= i;
    for (long rank = 0; rank < total; rank++) {
        int32_t arranged[PORT_MAX_ITEMS] = {0};
        long digits = rank;
        for (int i = 0; i < n; digits /= ++i) {
            int at = (int)(digits % (i + 1));
            for (int moved = i; moved > at; moved--) arranged[moved] = arranged[moved - 1];
            arranged[at] = items[i];
        }
        if (visit(arranged, n, state)) return 1;
    }
    return 0;
}

typedef struct {
    long rank;
    int32_t *square;
} search;

static int stop_at_magic(const int32_t *candidate, int n, void *state) {
    search *progress = state;
    progress->rank++;
    if (!port_is_magic(3, candidate)) return 0;
    memcpy(progress->square, candidate, n * sizeof *candidate);
    return 1;
}

long port_search_3x3(port_listing *list, const int32_t *numbers, int32_t *square) {
    search progress = {-1, square};
    return list(numbers, 9, stop_at_magic, &progress) ? progress.rank : -1;
}
