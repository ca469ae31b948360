#include "core/project/check_stamps.h"

#include "core/project/project_private.h"

/* Never 0, which is no stamp. */
static uint64_t present_stamp(const SwProject *project) { return project->stamps_outdated + 1; }

bool sw_item_is_stamped(const SwProject *project, const SwItem *item)
{
    return item->stamp == present_stamp(project);
}

void sw_item_stamp(const SwProject *project, const SwItem *item, bool is_body)
{
    if (item->document->kind != SW_FILE_SCENE) return;
    for (const SwItem *above = item; above; above = above->parent)
        if (above->target) return;
    SwItem *own = (SwItem *)item; /* A stamp is no part of its content. */
    own->stamp = present_stamp(project);
    own->is_stamped_body = is_body;
}

void sw_item_unstamp_bodies(const SwItem *owner)
{
    for (int i = 0; i < sw_item_child_count(owner); i++)
        if (owner->children[i]->is_stamped_body) owner->children[i]->stamp = 0;
}

static void unstamp_upward(SwItem *item)
{
    for (; item && !sw_item_is_root(item); item = item->parent) item->stamp = 0;
}

static void follow_scene(const SwChange *change)
{
    SwItem *top = change->item;
    bool sets_key = change->kind == SW_CHANGE_KEY;
    unstamp_upward(top);
    unstamp_upward(change->old_parent);
    for (SwItem *item = top; item; item = sw_item_next(item, top))
        if (item->is_stamped_body || !sets_key) item->stamp = 0;
    if (!sets_key || sw_str_index(SW_KEYS("asset", "type", "removed"), change->key) >= 0)
        change->document->root->stamp = 0;
}

void sw_stamps_follow(SwProject *project, const SwChange *change)
{
    SwFileKind kind = change->document->kind;
    /* A behavior with variables of its own, which alone reads its graph, never has a stamp. */
    bool is_unread =
        change->kind == SW_CHANGE_DATA && (kind == SW_FILE_GRAPH || kind == SW_FILE_REPLAY);
    if (kind == SW_FILE_SCENE && change->item)
        follow_scene(change);
    else if (!is_unread)
        project->stamps_outdated++;
}
