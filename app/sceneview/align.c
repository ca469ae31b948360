#include "app/sceneview/align.h"

#include "app/sceneview/transform_drag.h"

#include <glib/gi18n.h>

typedef struct {
    SwAlong along;
    int side;
    SwBounds frame;
} Wish;

static double coordinate(SwVec2 point, SwAlong along)
{
    return along == SW_ALONG_X ? point.x : point.y;
}

static double side_of(SwBounds box, SwAlong along, int side)
{
    return coordinate(sw_box_point(box, (SwVec2){side, side}), along);
}

static SwVec2 shift_along(SwAlong along, double distance)
{
    return along == SW_ALONG_X ? (SwVec2){distance, 0} : (SwVec2){0, distance};
}

static void plan_alignment(SwShifted *objects, int count, void *user)
{
    const Wish *wish = user;
    SwBounds all = count == 1 ? wish->frame : SW_BOUNDS_EMPTY;
    for (int i = 0; count > 1 && i < count; i++) all = sw_bounds_union(all, objects[i].extent);
    double line = side_of(all, wish->along, wish->side);
    for (int i = 0; i < count; i++)
        objects[i].by =
            shift_along(wish->along, line - side_of(objects[i].extent, wish->along, wish->side));
}

void sw_align_selection(SwStage *stage, SwAlong along, int side)
{
    Wish wish = {along, side, sw_stage_game_frame(stage)};
    sw_shift_selection(stage, _("Align %s"), plan_alignment, &wish);
}

static int compare_middles(gconstpointer first, gconstpointer second, gpointer user)
{
    const Wish *wish = user;
    double a = side_of((*(SwShifted *const *)first)->extent, wish->along, 0);
    double b = side_of((*(SwShifted *const *)second)->extent, wish->along, 0);
    return (a > b) - (a < b);
}

static double length_of(const SwShifted *object, SwAlong along)
{
    return coordinate(sw_vec2_sub(object->extent.max, object->extent.min), along);
}

static void plan_gaps(SwShifted *objects, int count, void *user)
{
    SwAlong along = ((const Wish *)user)->along;
    g_autoptr(GPtrArray) row = g_ptr_array_new();
    for (int i = 0; i < count; i++) g_ptr_array_add(row, &objects[i]);
    g_ptr_array_sort_with_data(row, compare_middles, user);
    const SwShifted *first = row->pdata[0], *last = row->pdata[count - 1];
    double edge = side_of(first->extent, along, -1), room = side_of(last->extent, along, 1) - edge;
    for (int i = 0; i < count; i++) room -= length_of(&objects[i], along);
    for (int i = 0; i < count - 1; i++) {
        SwShifted *object = row->pdata[i];
        object->by = shift_along(along, edge - side_of(object->extent, along, -1));
        edge += length_of(object, along) + room / (count - 1);
    }
}

void sw_distribute_selection(SwStage *stage, SwAlong along)
{
    sw_shift_selection(stage, _("Distribute %s"), plan_gaps, &(Wish){along});
}
