/* A merge sort in place: long runs are cut and rotated until one side fits a small buffer. */
#include "core/base/sort.h"

#include <assert.h>
#include <string.h>

/* A count and not a size, so that 32-bit and 64-bit programs make the same comparisons. */
enum { SPARE_ITEMS = 64 };

typedef struct {
    size_t size;
    int (*compare)(const void *, const void *);
    _Alignas(max_align_t) char spare[SPARE_ITEMS * SW_SORT_MAX_ITEM_SIZE];
} Sorter;

static void swap_bytes(Sorter *sorter, char *a, char *b, size_t size)
{
    for (size_t done = 0; done < size; done += sizeof sorter->spare) {
        size_t piece = size - done < sizeof sorter->spare ? size - done : sizeof sorter->spare;
        memcpy(sorter->spare, a + done, piece);
        memcpy(a + done, b + done, piece);
        memcpy(b + done, sorter->spare, piece);
    }
}

/* The `left` bytes at `start` change places with the `right` bytes after them. */
static void rotate(Sorter *sorter, char *start, size_t left, size_t right)
{
    while (left > sizeof sorter->spare && right > sizeof sorter->spare) {
        size_t shorter = left < right ? left : right;
        swap_bytes(sorter, start, start + left, shorter);
        start += shorter;
        if (left > shorter)
            left -= shorter;
        else
            right -= shorter;
    }
    if (left <= right) {
        memcpy(sorter->spare, start, left);
        memmove(start, start + left, right);
        memcpy(start + right, sorter->spare, left);
    } else {
        memcpy(sorter->spare, start + left, right);
        memmove(start + right, start, left);
        memcpy(start, sorter->spare, right);
    }
}

static void merge_through_spare(Sorter *sorter, char *items, size_t left, size_t right)
{
    size_t size = sorter->size;
    const char *first = memcpy(sorter->spare, items, left * size), *second = items + left * size;
    for (; left && right; items += size) {
        if (sorter->compare(first, second) <= 0) {
            memcpy(items, first, size);
            first += size;
            left--;
        } else {
            memcpy(items, second, size);
            second += size;
            right--;
        }
    }
    memcpy(items, first, left * size);
}

/* How many of the sorted `items` come before `pivot`. */
static size_t count_before(const Sorter *sorter, const char *items, size_t count, const char *pivot)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (sorter->compare(pivot, items + middle * sorter->size) > 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* Makes one sorted run of `left` sorted items and the `right` sorted items after them. */
static void merge(Sorter *sorter, char *items, size_t left, size_t right)
{
    size_t size = sorter->size;
    char *second = items + left * size;
    if (!right || sorter->compare(second - size, second) <= 0) return;
    if (left <= SPARE_ITEMS) {
        merge_through_spare(sorter, items, left, right);
        return;
    }
    size_t staying = left / 2;
    size_t passing = count_before(sorter, second, right, items + staying * size);
    rotate(sorter, items + staying * size, (left - staying) * size, passing * size);
    merge(sorter, items, staying, passing);
    merge(sorter, items + (staying + passing) * size, left - staying, right - passing);
}

static void sort(Sorter *sorter, char *items, size_t count)
{
    if (count < 2) return;
    size_t half = count / 2;
    sort(sorter, items, half);
    sort(sorter, items + half * sorter->size, count - half);
    merge(sorter, items, half, count - half);
}

void sw_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    assert(size <= SW_SORT_MAX_ITEM_SIZE);
    Sorter sorter; /* Not initialized as a whole: clearing the buffer outlasts most sorts. */
    sorter.size = size;
    sorter.compare = compare;
    sort(&sorter, items, count);
}
