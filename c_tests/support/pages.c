#define _DEFAULT_SOURCE /* MAP_ANONYMOUS */
#include "pages.h"

#undef NDEBUG
#include <assert.h>

#ifdef _WIN32

#include <windows.h>

size_t page_size(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwPageSize;
}

void *reserve_pages(size_t bytes) {
    void *start = VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_NOACCESS);
    assert(start);
    return start;
}

void allow_pages(void *start, size_t bytes, int may_write) {
    DWORD before;
    assert(VirtualProtect(start, bytes, may_write ? PAGE_READWRITE : PAGE_READONLY, &before));
}

void release_pages(void *start, size_t bytes) {
    (void)bytes;
    assert(VirtualFree(start, 0, MEM_RELEASE));
}

#else

#include <sys/mman.h>
#include <unistd.h>

size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

void *reserve_pages(size_t bytes) {
    void *start = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert(start != MAP_FAILED);
    return start;
}

void allow_pages(void *start, size_t bytes, int may_write) {
    assert(mprotect(start, bytes, PROT_READ | (may_write ? PROT_WRITE : 0)) == 0);
}

void release_pages(void *start, size_t bytes) { assert(munmap(start, bytes) == 0); }

#endif
