#include "runtime/physics/box2d/arena.h"

#include "core/base/containers.h"
#include "core/base/ledger.h"

#include <stdbool.h>
#include <stdint.h>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
#endif

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_DEFINED(memory, size) 0
#endif

enum {
    LEAST_BITS = 4,
    MOST_BITS = 31, /* Box2D counts bytes in 32 bits. */
    PAGE = 1024,    /* Bytes that images share or copy as one: a few bodies or contacts. */
};

typedef struct {
    int references;
    size_t size;
    char bytes[];
} Page;

typedef struct Block {
    SwArena *arena;
    struct Block *next_free;
    Page **pages; /* An stb_ds array: each as it was last copied, or NULL. */
    size_t size;  /* 0 while it is free. */
    int bits;     /* It has room for 1 << bits bytes. */
    _Alignas(max_align_t) char bytes[];
} Block;

struct SwArena {
    int references;
    Block **blocks; /* An stb_ds array. */
    Block *first_free[MOST_BITS + 1];
    uintptr_t left_out, left_out_end;
};

/* A block's pages come in order, and the last one ends where the block does. */
typedef struct {
    Block *block;
    size_t offset;
    Page *page;
} Part;

struct SwArenaImage {
    SwArena *arena;
    Part *parts; /* An stb_ds array. */
};

SwArena *sw_arena_new(void) { return sw_arena_ref(sw_alloc(sizeof(SwArena))); }

SwArena *sw_arena_ref(SwArena *arena)
{
    arena->references++;
    return arena;
}

static void unref_page(Page *page)
{
    if (page && --page->references == 0) free(page);
}

void sw_arena_unref(SwArena *arena)
{
    if (--arena->references > 0) return;
    for (int i = 0; i < arrcount(arena->blocks); i++) {
        Block *block = arena->blocks[i];
        for (int j = 0; j < arrcount(block->pages); j++) unref_page(block->pages[j]);
        arrfree(block->pages);
        free(block);
    }
    arrfree(arena->blocks);
    free(arena);
}

/* ASan goes on to catch what lies past the end, or in a block that is free. */
static void set_size(Block *block, size_t size)
{
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, (size_t)1 << block->bits);
    ASAN_UNPOISON_MEMORY_REGION(block->bytes, size);
}

static void list_as_free(Block *block)
{
    Block **first = &block->arena->first_free[block->bits];
    block->next_free = *first;
    *first = block;
}

void *sw_arena_alloc(SwArena *arena, size_t size)
{
    int bits = LEAST_BITS;
    while (bits < MOST_BITS && (size_t)1 << bits < size) bits++;
    if ((size_t)1 << bits < size) abort();
    Block *block = arena->first_free[bits];
    if (block) {
        arena->first_free[bits] = block->next_free;
    } else {
        block = sw_alloc(sizeof *block + ((size_t)1 << bits));
        block->arena = arena;
        block->bits = bits;
        arrput(arena->blocks, block);
    }
    set_size(block, size ? size : 1);
    return block->bytes;
}

void sw_arena_release(void *memory)
{
    if (!memory) return;
    Block *block = (Block *)((char *)memory - offsetof(Block, bytes));
    set_size(block, 0);
    list_as_free(block);
}

void sw_arena_leave_out(SwArena *arena, const void *memory, size_t size)
{
    arena->left_out = (uintptr_t)memory;
    arena->left_out_end = arena->left_out + size;
}

static Page *take_page(Block *block, size_t offset, size_t size)
{
    while (arrlenu(block->pages) <= offset / PAGE) arrput(block->pages, NULL);
    Page **page = &block->pages[offset / PAGE];
    /* Box2D copies in structs with padding and unused points that it never set. Whatever those
     * bytes hold decides only whether a page is shared. */
    (void)VALGRIND_MAKE_MEM_DEFINED(block->bytes + offset, size);
    if (!*page || (*page)->size != size ||
        memcmp((*page)->bytes, block->bytes + offset, size) != 0) {
        unref_page(*page);
        *page = sw_realloc(NULL, sizeof **page + size);
        (*page)->references = 1;
        (*page)->size = size;
        memcpy((*page)->bytes, block->bytes + offset, size);
    }
    (*page)->references++;
    return *page;
}

static void take_block(SwArenaImage *image, Block *block)
{
    for (size_t offset = 0; offset < block->size; offset += PAGE) {
        bool is_last = block->size - offset <= PAGE;
        uintptr_t start = (uintptr_t)block->bytes + offset;
        if (!is_last && start >= image->arena->left_out &&
            start + PAGE <= image->arena->left_out_end)
            continue;
        Part part = {block, offset,
                     take_page(block, offset, is_last ? block->size - offset : PAGE)};
        arrput(image->parts, part);
    }
}

SwArenaImage *sw_arena_take_image(SwArena *arena)
{
    SwArenaImage *image = sw_alloc(sizeof *image);
    *image = (SwArenaImage){sw_arena_ref(arena)};
    for (int i = 0; i < arrcount(arena->blocks); i++) take_block(image, arena->blocks[i]);
    return image;
}

void sw_arena_image_free(SwArenaImage *image)
{
    for (int i = 0; i < arrcount(image->parts); i++) unref_page(image->parts[i].page);
    arrfree(image->parts);
    sw_arena_unref(image->arena);
    free(image);
}

void sw_arena_image_reckon(SwLedger *ledger, const void *image)
{
    const Part *parts = ((const SwArenaImage *)image)->parts;
    if (!sw_ledger_enter(ledger, image, sizeof(SwArenaImage) + arrcap(parts) * sizeof *parts))
        return;
    for (int i = 0; i < arrcount(parts); i++)
        sw_ledger_enter(ledger, parts[i].page, sizeof(Page) + parts[i].page->size);
}

void sw_arena_put_back(const SwArenaImage *image)
{
    SwArena *arena = image->arena;
    for (int i = 0; i < arrcount(arena->blocks); i++) set_size(arena->blocks[i], 0);
    for (int i = arrcount(image->parts) - 1; i >= 0; i--) {
        const Part *part = &image->parts[i];
        if (!part->block->size) set_size(part->block, part->offset + part->page->size);
        memcpy(part->block->bytes + part->offset, part->page->bytes, part->page->size);
    }
    memset(arena->first_free, 0, sizeof arena->first_free);
    for (int i = 0; i < arrcount(arena->blocks); i++)
        if (!arena->blocks[i]->size) list_as_free(arena->blocks[i]);
}
