/* A snapshot holds the objects in pages. Most of a level stands still, so most pages are those of
 * the snapshot before, and cost neither memory nor a visit to their objects. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"

enum { OBJECTS_IN_A_PAGE = 8 }; /* Some 5 kB, which one moving object makes new. */

/* Never changes. It holds all that its objects count by reference. */
typedef struct SwObjectPage {
    int references, count;
    SwShare *shares; /* An stb_ds array. */
    SwObject objects[];
} Page;

/* For each kind, the few rows that hold text or a list, as stb_ds arrays. */
typedef struct {
    const SwProp **of[SW_OBJECT_KIND_COUNT];
} CountedRows;

static const SwProp **rows_of(CountedRows *rows, SwObjectKind kind)
{
    if (rows->of[kind]) return rows->of[kind];
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *row = sw_props_row(kind, i);
        if (sw_type_is_text(row->type) || sw_type_is_list(row->type)) arrput(rows->of[kind], row);
    }
    return rows->of[kind];
}

static void free_rows(CountedRows *rows)
{
    for (int i = 0; i < SW_OBJECT_KIND_COUNT; i++) arrfree(rows->of[i]);
}

static void walk_objects(SwWalk *walk, CountedRows *counted, SwObject *objects, int count)
{
    for (SwObject *object = objects; object < objects + count; object++) {
        const SwProp **rows = rows_of(counted, object->props.kind);
        for (int i = 0; i < arrcount(rows); i++) {
            SwValue value = {0};
            memcpy(&value, (const char *)&object->props + rows[i]->offset, sizeof(void *));
            if (value.text) sw_walk_value(walk, rows[i]->type, value);
        }
        sw_walk_text(walk, object->origin.address);
        sw_walk_data(walk, object->variables);
        sw_walk_shared(walk, object->cells, sw_cells_ref, sw_cells_unref);
        if (object->cells) sw_walk_count(walk, sw_cells_reckon, object->cells);
    }
}

static void unref_page(CountedRows *counted, Page *page)
{
    if (!page || --page->references) return;
    SwWalk walk = {.mode = SW_WALK_FREE, .frees_snapshot = true};
    walk_objects(&walk, counted, page->objects, page->count);
    arrfree(page->shares);
    free(page);
}

static void reckon_page(SwLedger *ledger, const void *thing)
{
    const Page *page = thing;
    size_t size = sizeof *page + (size_t)page->count * sizeof(SwObject);
    if (!sw_ledger_enter(ledger, page, size + arrcap(page->shares) * sizeof(SwShare))) return;
    for (int i = 0; i < arrcount(page->shares); i++)
        page->shares[i].reckoner(ledger, page->shares[i].thing);
}

void sw_objects_update_pages(SwWorld *world)
{
    CountedRows counted = {0};
    for (int i = 0, first = 0; first < arrcount(world->slots); i++, first += OBJECTS_IN_A_PAGE) {
        if (i == arrcount(world->pages)) arrput(world->pages, NULL);
        int count = arrcount(world->slots) - first;
        if (count > OBJECTS_IN_A_PAGE) count = OBJECTS_IN_A_PAGE;
        size_t size = (size_t)count * sizeof(SwObject);
        Page *old = world->pages[i];
        if (old && old->count == count && !memcmp(old->objects, world->slots + first, size))
            continue;
        Page *page = world->pages[i] = sw_realloc(NULL, sizeof *page + size);
        page->references = 1;
        page->count = count;
        memcpy(page->objects, world->slots + first, size);
        SwWalk walk = {.mode = SW_WALK_TAKE};
        walk_objects(&walk, &counted, page->objects, count);
        page->shares = walk.shares;
        unref_page(&counted, old);
    }
    free_rows(&counted);
}

static void fill_from_pages(SwWorld *world)
{
    arrsetcap(world->slots, arrlenu(world->pages) * OBJECTS_IN_A_PAGE);
    for (int i = 0; i < arrcount(world->pages); i++) {
        const Page *page = world->pages[i];
        memcpy(arraddnptr(world->slots, page->count), page->objects,
               (size_t)page->count * sizeof(SwObject));
    }
}

void sw_objects_walk(SwWalk *walk, SwWorld *world)
{
    CountedRows counted = {0};
    sw_walk_array(walk, world->free_slots);
    sw_walk_map(walk, world->addresses);
    sw_walk_array(walk, world->pages);
    sw_walk_scratch(walk, world->slots);
    if (walk->mode == SW_WALK_RESTORE) fill_from_pages(world);
    if (world->slots) walk_objects(walk, &counted, world->slots, arrcount(world->slots));
    for (int i = 0; i < arrcount(world->pages); i++) {
        sw_walk_count(walk, reckon_page, world->pages[i]);
        if (sw_walk_frees(walk))
            unref_page(&counted, world->pages[i]);
        else
            world->pages[i]->references++;
    }
    free_rows(&counted);
}
