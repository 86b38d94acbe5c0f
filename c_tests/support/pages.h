/* Memory by the page, on POSIX and on Windows. A failure aborts. */
#ifndef PAGES_H
#define PAGES_H

#include <stddef.h>

size_t page_size(void);

/* Pages that can't be touched until they are allowed. */
void *reserve_pages(size_t bytes);
void allow_pages(void *start, size_t bytes, int may_write);
void release_pages(void *start, size_t bytes);

#endif
