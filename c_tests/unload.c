/* A thread counts with the library named on the command line, unloads it, and exits. */
#include <dlfcn.h>
#include <magicsq/magic.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t threads;

static void require(int holds, const char *step) {
    if (holds) return;
    fprintf(stderr, "failed: %s\n", step);
    exit(EXIT_FAILURE);
}

/* ISO C has no cast from dlsym's result to a function pointer. */
static void find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    require(address != NULL, name);
    memcpy(function, &address, sizeof address);
}

static void *count_and_unload(void *path) {
    magicsq_status (*new_search)(size_t, const int64_t *, const uint8_t *, size_t,
                                 magicsq_search **);
    magicsq_status (*set_threads)(magicsq_search *, size_t);
    magicsq_status (*count)(magicsq_search *, uint64_t *, int32_t *);
    void (*free_search)(magicsq_search *);
    void *library = dlopen(path, RTLD_NOW);
    require(library != NULL, "dlopen");
    find(library, "magicsq_search_new", &new_search);
    find(library, "magicsq_search_set_threads", &set_threads);
    find(library, "magicsq_search_count", &count);
    find(library, "magicsq_search_free", &free_search);

    magicsq_search *search;
    uint64_t so_far;
    int32_t done;
    require(new_search(5, NULL, NULL, 0, &search) == MAGICSQ_OK, "new");
    require(set_threads(search, threads) == MAGICSQ_OK, "set_threads");
    for (int call = 0; call < 3; call++)
        require(count(search, &so_far, &done) == MAGICSQ_OK, "count");
    free_search(search);
    require(dlclose(library) == 0, "dlclose");
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t thread;
    require(argc == 2, "usage: unload LIBRARY");
    /* One first: starting a second thread happens to make glibc keep the library. */
    for (threads = 1; threads <= 2; threads++) {
        require(pthread_create(&thread, NULL, count_and_unload, argv[1]) == 0, "pthread_create");
        require(pthread_join(thread, NULL) == 0, "pthread_join");
    }
    return puts("unloaded") < 0;
}
