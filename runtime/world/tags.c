#include "runtime/world/tags.h"

#include "core/base/containers.h"
#include "runtime/world/world_private.h"

/* A game that makes up tags as it goes must not slow down every spawn for ever. */
enum { MAX_KEPT_TAGS = 256 };

typedef struct SwTagList {
    char *key;
    uint32_t *slots;
    /* Places in `slots` that hold nothing, until the list is next read. Neighbours mostly go
     * together, and then need not each move all the rest. */
    int gap, gap_size;
} TagList;

bool sw_object_has_tag(const SwObject *object, const char *tag)
{
    const SwList *tags = object->props.tags;
    for (int i = 0; i < sw_list_count(tags); i++)
        if (sw_str_equal(sw_text_chars(tags->items[i].text), tag)) return true;
    return false;
}

void sw_tags_walk(SwWalk *walk, SwWorld *world)
{
    sw_walk_map(walk, world->tag_lists);
    for (int i = 0; i < shlen(world->tag_lists); i++) {
        sw_walk_string(walk, world->tag_lists[i].key);
        sw_walk_array(walk, world->tag_lists[i].slots);
    }
}

static void drop_lists(SwWorld *world)
{
    SwWalk walk = {.mode = SW_WALK_FREE};
    sw_tags_walk(&walk, world);
    sw_walk_end(&walk);
    world->tag_lists = NULL;
}

static void close_gap(TagList *list)
{
    if (list->gap_size) arrdeln(list->slots, (size_t)list->gap, (size_t)list->gap_size);
    list->gap = list->gap_size = 0;
}

const uint32_t *sw_world_tagged(SwWorld *world, const char *tag)
{
    TagList *known = shgetp_null(world->tag_lists, tag);
    if (known) {
        close_gap(known);
        return known->slots;
    }
    if (shlen(world->tag_lists) == MAX_KEPT_TAGS) drop_lists(world);
    TagList list = {sw_strdup(tag)};
    for (const SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (sw_object_has_tag(each, tag)) arrput(list.slots, each->id.slot);
    shputs(world->tag_lists, list);
    return list.slots;
}

/* An index counts the objects, and a place the gap too. */
static int place_of(const TagList *list, int index)
{
    return index < list->gap ? index : index + list->gap_size;
}

static void add_at(TagList *list, int index, uint32_t slot)
{
    arrinsert(list->slots, place_of(list, index), slot);
    if (index < list->gap) list->gap++;
}

static void remove_at(TagList *list, int index)
{
    int first = index < list->gap ? index : list->gap;
    size_t passed = list->gap_size ? (size_t)abs(index - list->gap) * sizeof *list->slots : 0;
    uint32_t *before = list->slots + first, *after = before + list->gap_size;
    if (index < list->gap)
        memmove(after, before, passed);
    else
        memmove(before, after, passed);
    list->gap = index;
    list->gap_size++;
    /* A list that is never read again must not grow for ever. */
    if (list->gap_size > arrcount(list->slots) / 2) close_gap(list);
}

static void list_object(SwWorld *world, TagList *list, const SwObject *object, bool is_listed)
{
    int count = arrcount(list->slots) - list->gap_size, low = 0, high = count;
    /* The last is asked first, since that is where most spawns belong. */
    for (int middle = high - 1; low < high; middle = low + (high - low) / 2) {
        const SwObject *other = &world->slots[list->slots[place_of(list, middle)]];
        if (sw_object_comes_before(world, other, object))
            low = middle + 1;
        else
            high = middle;
    }
    bool was_listed = low < count && list->slots[place_of(list, low)] == object->id.slot;
    if (is_listed && !was_listed) add_at(list, low, object->id.slot);
    if (!is_listed && was_listed) remove_at(list, low);
}

void sw_tags_list(SwWorld *world, const SwObject *object, bool is_listed)
{
    const SwList *tags = object->props.tags;
    for (int i = 0; world->tag_lists && i < sw_list_count(tags); i++) {
        TagList *list = shgetp_null(world->tag_lists, sw_text_chars(tags->items[i].text));
        if (list) list_object(world, list, object, is_listed);
    }
}
