#include "app/sceneview/draw_order.h"

#include "app/sceneview/stage.h"
#include "app/ui/objects/object_actions.h"
#include "core/base/containers.h"
#include "core/project/object_edits.h"
#include "core/project/placed_edits.h"

#include <glib/gi18n.h>

/* px; far past any level, and still safe to count cells in. */
static const SwBounds EVERYWHERE = {{-1e9, -1e9}, {1e9, 1e9}};

typedef struct {
    SwStage stage;
    SwWorld *world;
    int way; /* 1 toward the front, -1 toward the back. */
    bool goes_all_the_way;
} Order;

static int item_count(const Order *order) { return arrcount(order->stage.sprites.items); }

/* Counts in the direction of travel. */
static const SwDrawItem *item_at(const Order *order, int index)
{
    return &order->stage.sprites.items[order->way > 0 ? index : item_count(order) - 1 - index];
}

static void list_items(Order *order)
{
    sw_draw_list_build(&order->stage.sprites, order->world, EVERYWHERE);
}

/* The hindmost of what `top` draws, or item_count() if it draws nothing. */
static int first_item_of(const Order *order, const SwObject *top)
{
    int index = 0;
    while (index < item_count(order) &&
           !sw_object_is_within(order->world, item_at(order, index)->object, top))
        index++;
    return index;
}

static const SwObject *outermost_selected(Order *order, const SwObject *object)
{
    const SwObject *found = NULL;
    for (; object; object = sw_object_parent(order->world, object))
        if (sw_stage_is_selected(&order->stage, object)) found = object;
    return found;
}

static bool overlap(SwBounds a, SwBounds b)
{
    SwBounds common = sw_bounds_common(a, b);
    return common.min.x < common.max.x && common.min.y < common.max.y;
}

/* What `top` has to get past. */
static const SwDrawItem *find_rival(Order *order, SwObject *top, int first)
{
    SwBounds extent = SW_BOUNDS_EMPTY;
    for (int i = first; i < item_count(order); i++)
        if (sw_object_is_within(order->world, item_at(order, i)->object, top))
            extent =
                sw_bounds_union(extent, sw_stage_extent(&order->stage, item_at(order, i)->object));
    const SwDrawItem *rival = NULL;
    for (int i = first; i < item_count(order) && (order->goes_all_the_way || !rival); i++) {
        const SwDrawItem *item = item_at(order, i);
        if (!outermost_selected(order, item->object) &&
            (order->goes_all_the_way ||
             overlap(extent, sw_stage_extent(&order->stage, item->object))))
            rival = item;
    }
    return rival;
}

/* The sibling of `top` that holds the rival, if standing beside it decides which is drawn first. */
static const SwItem *sibling_to_pass(Order *order, const SwObject *top, const SwObject *rival)
{
    const SwObject *parent = sw_object_parent(order->world, top);
    while (rival && rival->parent != top->parent) rival = sw_object_parent(order->world, rival);
    if (!rival || (parent && parent->props.y_sort)) return NULL;
    bool can_move = top->item->document == sw_editor_scene(order->stage.editor) &&
                    rival->item->parent == top->item->parent;
    return can_move ? rival->item : NULL;
}

static bool pass_rival(Order *order, const char *reference)
{
    SwEditor *editor = order->stage.editor;
    SwProject *project = sw_editor_project(editor);
    SwObject *top = sw_editor_find_object(editor, reference);
    list_items(order);
    int first = top ? first_item_of(order, top) : item_count(order);
    const SwDrawItem *rival = first < item_count(order) ? find_rival(order, top, first) : NULL;
    if (!rival) return false;
    const SwDrawItem *own = item_at(order, first);
    const SwItem *sibling = sibling_to_pass(order, top, rival->object);
    bool wins_a_tie = sibling || order->way * (own->sequence - rival->sequence) > 0;
    double z = top->props.z + (rival->z - own->z);
    /* Sums of fractions are too rough to count on a tie. */
    if (!wins_a_tie || (rival->z != own->z && (z != round(z) || rival->z != round(rival->z))))
        z = round(z * 1e6) / 1e6 + order->way;
    SwItem *item = top->item;
    sw_edit_set_placed(project, sw_editor_scene(editor), reference, "z", sw_data_number(z), NULL);
    if (sibling)
        sw_edit_move(project, item, item->parent,
                     sibling->index + (order->way > 0) - (item->index < sibling->index), NULL);
    return true;
}

/* The one that leads goes first, and each lands right past the rival: so they keep their order. */
static GPtrArray *leaders_first(Order *order)
{
    GPtrArray *references = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    list_items(order);
    for (int i = item_count(order) - 1; i >= 0; i--) {
        const SwObject *top = outermost_selected(order, item_at(order, i)->object);
        if (top && g_hash_table_add(seen, (gpointer)top))
            g_ptr_array_add(references, sw_editor_object_reference(top));
    }
    return references;
}

void sw_draw_order_change(SwEditor *editor, SwOrderChange change)
{
    static const char *const STEPS[] = {N_("Bring %s forward"), N_("Send %s backward"),
                                        N_("Bring %s to front"), N_("Send %s to back")};
    SwReferences tops = sw_selection_to_edit(editor);
    if (!tops) return;
    bool is_frontward = change == SW_ORDER_FORWARD || change == SW_ORDER_TO_FRONT;
    Order order = {{editor},
                   sw_editor_world(editor),
                   is_frontward ? 1 : -1,
                   change == SW_ORDER_TO_FRONT || change == SW_ORDER_TO_BACK};
    g_autoptr(GPtrArray) references = leaders_first(&order);
    sw_edit_begin_for(sw_editor_project(editor), sw_editor_scene(editor), _(STEPS[change]), tops);
    bool has_changed = false;
    for (guint i = 0; i < references->len; i++)
        has_changed |= pass_rival(&order, references->pdata[i]);
    sw_edit_end(sw_editor_project(editor));
    if (!references->len)
        sw_editor_toast(editor, _("Nothing that is selected is drawn"));
    else if (!has_changed)
        sw_editor_toast(editor, is_frontward ? _("Nothing is drawn over the selection")
                                             : _("Nothing is drawn under the selection"));
    sw_stage_clear(&order.stage);
    sw_references_free(tops);
}
