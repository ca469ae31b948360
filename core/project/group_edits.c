#include "core/project/group_edits.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/base/rounding.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

/* Above the rounding of stored numbers, and far below what can be seen. */
static const double SAME_AXIS = 1e-4;

/* What an object hands down to all under it, besides its axes. */
typedef struct {
    double z, opacity;
    bool visible, enabled;
} Look;

static Look look_under(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!*reference || !sw_placed_find(project, document, reference, &placed))
        return (Look){0, 1, true, true};
    SwProps own;
    sw_chain_resolve(project, &placed.layers, &own);
    sw_placed_clear(&placed);
    SwText *parent = sw_reference_parent(project, document, reference);
    Look above = look_under(project, document, sw_text_chars(parent));
    sw_text_unref(parent);
    Look look = {above.z + own.z, above.opacity * own.opacity, above.visible && own.visible,
                 above.enabled && own.enabled};
    sw_props_clear(&own);
    return look;
}

static Look look_under_item(SwProject *project, const SwItem *item)
{
    SwText *reference = sw_item_reference(item);
    Look look = look_under(project, item->document, sw_text_chars(reference));
    sw_text_unref(reference);
    return look;
}

static void keep_look(SwProject *project, SwItem *item, Look from, Look to)
{
    SwProps own;
    sw_item_resolve(project, item, &own);
    if (to.enabled && !from.enabled)
        sw_edit_set(project, item, "enabled", sw_data_bool(false), NULL);
    if (sw_kind_holds_objects(own.kind)) {
        double fading = to.opacity > 0 ? from.opacity / to.opacity : 1;
        sw_edit_set(project, item, "z", sw_data_number(own.z + (from.z - to.z)), NULL);
        sw_edit_set(project, item, "opacity", sw_data_number(own.opacity * fading), NULL);
        if (to.visible && !from.visible)
            sw_edit_set(project, item, "visible", sw_data_bool(false), NULL);
    }
    sw_props_clear(&own);
}

static bool is_same_axis(SwVec2 a, SwVec2 b)
{
    return sw_vec2_length(sw_vec2_sub(a, b)) <= SAME_AXIS * sw_fmax(sw_vec2_length(a), 1);
}

static bool rehouse(SwProject *project, SwItem *item, SwItem *parent, int index, SwError *err)
{
    SwTransform was = sw_reference_transform(project, item->document, sw_item_id(item));
    Look from = look_under_item(project, item->parent);
    if (!sw_edit_reparent(project, item, parent, index, err)) return false;
    keep_look(project, item, from, look_under_item(project, parent));
    SwTransform is = sw_reference_transform(project, item->document, sw_item_id(item));
    return (is_same_axis(was.x_axis, is.x_axis) && is_same_axis(was.y_axis, is.y_axis)) ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0,
                        "%s is slanted by its parent's uneven scale, and would change its shape",
                        sw_item_name(project, item));
}

/* A collider, joint or ray in a plain group is as good in another one. */
static bool is_free_to_leave(SwProject *project, const SwItem *item, SwError *err)
{
    SwObjectKind kind = sw_item_kind(project, item);
    bool has_a_place = sw_props_find(kind, "x")->applies(&(SwProps){.kind = kind});
    return sw_kind_holds_objects(kind) ||
           (has_a_place && sw_item_kind(project, item->parent) == SW_GROUP) ||
           sw_error_set(err, SW_ERROR_RANGE, "", 0, "%s has to stay with the object that it is for",
                        sw_item_name(project, item));
}

static bool holds_all(SwDocument *document, const SwItem *holder, SwReferences tops)
{
    for (int i = 0; i < arrcount(tops); i++)
        if (!sw_item_is_within(sw_document_find(document, tops[i]->chars), holder)) return false;
    return true;
}

static SwItem *add_group_for(SwProject *project, SwDocument *document, SwReferences tops,
                             SwVec2 centre, SwError *err)
{
    SwItem *last = sw_document_find(document, arrlast(tops)->chars);
    while (!holds_all(document, last->parent, tops)) last = last->parent;
    SwItem *parent = last->parent;
    SwText *reference = sw_item_reference(parent);
    SwTransform axes = sw_reference_transform(project, document, sw_text_chars(reference)), inverse;
    sw_text_unref(reference);
    SwVec2 at = sw_transform_invert(&axes, &inverse) ? sw_transform_point(&inverse, centre)
                                                     : (SwVec2){0, 0};
    SwItem *group = sw_edit_add_object(project, parent, SW_GROUP,
                                       (SwVec2){sw_round(at.x), sw_round(at.y)}, err);
    if (!group) return NULL;
    /* So that its members go on being sorted among themselves. */
    SwProps above;
    sw_item_resolve(project, parent, &above);
    sw_edit_set(project, group, "y_sort", sw_data_bool(above.y_sort), NULL);
    sw_props_clear(&above);
    return sw_edit_move(project, group, parent, last->target ? -1 : last->index + 1, err) ? group
                                                                                          : NULL;
}

SwItem *sw_edit_group(SwProject *project, SwDocument *document, SwReferences tops, SwVec2 centre,
                      SwError *err)
{
    for (int i = 0; i < arrcount(tops); i++) {
        const SwItem *item = sw_reference_movable(project, document, tops[i]->chars, err);
        if (!item || !is_free_to_leave(project, item, err)) return NULL;
    }
    sw_edit_begin_for(project, document, "Group %s", tops);
    SwItem *group = add_group_for(project, document, tops, centre, err);
    for (int i = 0; group && i < arrcount(tops); i++)
        if (!rehouse(project, sw_document_find(document, tops[i]->chars), group, -1, err))
            group = NULL;
    if (group)
        sw_edit_end(project);
    else
        sw_edit_cancel(project);
    return group;
}

static bool ungroup(SwProject *project, SwItem *group, SwReferences *freed, SwError *err)
{
    const char *name = sw_item_name(project, group);
    if (sw_item_kind(project, group) != SW_GROUP)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "%s is not a group", name);
    if (sw_data_get(group->keys, "asset"))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "%s places a prefab: unpack it first", name);
    if (!sw_item_child_count(group))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "%s is empty", name);
    while (sw_item_child_count(group)) {
        SwItem *child = group->children[0];
        if (!is_free_to_leave(project, child, err) ||
            !rehouse(project, child, group->parent, group->index, err))
            return false;
        arrput(*freed, sw_text_ref(child->id));
    }
    sw_edit_remove(project, group);
    return true;
}

SwReferences sw_edit_ungroup(SwProject *project, SwDocument *document, SwReferences groups,
                             SwError *err)
{
    SwReferences freed = NULL;
    sw_edit_begin_for(project, document, "Ungroup %s", groups);
    for (int i = 0; i < arrcount(groups); i++) {
        SwItem *group = sw_reference_movable(project, document, groups[i]->chars, err);
        if (group && ungroup(project, group, &freed, err)) continue;
        sw_edit_cancel(project);
        sw_references_free(freed);
        return NULL;
    }
    sw_edit_end(project);
    return freed;
}
