#include "runtime/world/tags.h"

#include "core/base/containers.h"
#include "runtime/world/world_private.h"

/* A game that makes up tags as it goes must not slow down every spawn for ever. */
enum { MAX_KEPT_TAGS = 256 };

typedef struct SwTagList {
    char *key;
    uint32_t *slots;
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

const uint32_t *sw_world_tagged(SwWorld *world, const char *tag)
{
    const TagList *known = shgetp_null(world->tag_lists, tag);
    if (known) return known->slots;
    if (shlen(world->tag_lists) == MAX_KEPT_TAGS) drop_lists(world);
    TagList list = {sw_strdup(tag)};
    for (const SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (sw_object_has_tag(each, tag)) arrput(list.slots, each->id.slot);
    shputs(world->tag_lists, list);
    return list.slots;
}

static void list_object(SwWorld *world, TagList *list, const SwObject *object, bool is_listed)
{
    int low = 0, high = arrcount(list->slots);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (sw_object_comes_before(world, &world->slots[list->slots[middle]], object))
            low = middle + 1;
        else
            high = middle;
    }
    bool was_listed = low < arrcount(list->slots) && list->slots[low] == object->id.slot;
    if (is_listed && !was_listed) arrinsert(list->slots, low, object->id.slot);
    if (!is_listed && was_listed) arrdel(list->slots, low);
}

void sw_tags_list(SwWorld *world, const SwObject *object, bool is_listed)
{
    const SwList *tags = object->props.tags;
    for (int i = 0; world->tag_lists && i < sw_list_count(tags); i++) {
        TagList *list = shgetp_null(world->tag_lists, sw_text_chars(tags->items[i].text));
        if (list) list_object(world, list, object, is_listed);
    }
}
