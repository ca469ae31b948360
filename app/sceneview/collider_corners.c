#include "app/sceneview/collider_corners.h"

#include "app/ui/objects/soft_numbers.h"
#include "core/base/containers.h"
#include "core/project/placed_edits.h"
#include "runtime/motion/followers.h"

SwObject *sw_collider_with_corners(SwStage *stage)
{
    SwObject *object = sw_stage_handled(stage);
    if (object && object->props.kind == SW_PATH) return object;
    if (!object || !sw_kind_collides(object->props.kind)) return NULL;
    SwShapeKind shape = sw_props_shape(&object->props);
    return shape == SW_SHAPE_POLYGON || shape == SW_SHAPE_LINE ? object : NULL;
}

static const SwList *read_path(SwStage *stage, SwObject *path, SwCorners *corners)
{
    corners->is_closed = path->props.path.closed;
    corners->is_curved = path->props.path.curved;
    corners->to_world =
        sw_stage_layered(stage, path, sw_path_transform(sw_editor_world(stage->editor), path));
    return path->props.path.points;
}

static bool read_corners(void *user, SwCorners *corners)
{
    SwStage *stage = user;
    SwObject *object = sw_collider_with_corners(stage);
    if (!object) return false;
    *corners = (SwCorners){
        .identity = object->item,
        .name = sw_props_name(&object->props),
        .is_closed = sw_props_shape(&object->props) == SW_SHAPE_POLYGON,
        .to_world = sw_stage_transform(stage, object),
        .view = stage->view,
        .grid_size = stage->grid_size,
        .snaps_to_grid = stage->snaps_to_grid,
    };
    const SwList *list = object->props.collider.points;
    if (object->props.kind == SW_PATH) list = read_path(stage, object, corners);
    for (int i = 0; i + 1 < sw_list_count(list); i += 2)
        arrput(corners->points, ((SwVec2){list->items[i].number, list->items[i + 1].number}));
    return true;
}

static void write_corners(void *user, const SwVec2 *points, int count)
{
    SwStage *stage = user;
    SwData *pairs = sw_data_list();
    for (int i = 0; i < count; i++) sw_data_append(&pairs, sw_data_pair(points[i].x, points[i].y));
    SwError err = {0};
    const SwSoftNumbers *numbers = sw_soft_numbers_note(
        stage->editor, sw_editor_scene(stage->editor), sw_editor_selected(stage->editor, 0));
    if (!sw_edit_set_placed(sw_editor_project(stage->editor), sw_editor_scene(stage->editor),
                            sw_editor_selected(stage->editor, 0), "points", pairs, &err))
        sw_editor_report(stage->editor, &err);
    sw_soft_numbers_follow(numbers);
}

SwCornerStore sw_collider_corners(SwStage *stage)
{
    return (SwCornerStore){read_corners, write_corners, stage};
}
