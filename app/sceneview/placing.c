#include "app/sceneview/placing.h"

#include "app/sceneview/picking.h"
#include "app/ui/assets/material_actions.h"
#include "app/ui/objects/hud_actions.h"
#include "app/ui/objects/object_actions.h"
#include "core/project/import_edits.h"
#include "core/project/object_edits.h"
#include "core/project/sheet_face.h"

#include <glib/gi18n.h>

/* The frontmost that takes one, also inside a placed prefab. */
static SwObject *material_target(SwStage *stage, SwVec2 place)
{
    int count = sw_pick_reaching(stage, place, SW_REACH_ALL);
    for (int i = 0; i < count; i++)
        if (sw_object_takes_material(stage->editor, sw_pick_hit(stage, i)))
            return sw_pick_hit(stage, i);
    return NULL;
}

static SwObject *font_target(SwStage *stage, SwVec2 place)
{
    int count = sw_pick_reaching(stage, place, SW_REACH_ALL);
    for (int i = 0; i < count; i++)
        if (sw_props_lettering(&sw_pick_hit(stage, i)->props)) return sw_pick_hit(stage, i);
    return NULL;
}

SwObject *sw_placing_target(SwStage *stage, const char *asset, SwVec2 place)
{
    SwFileKind kind = sw_file_kind(asset);
    if (kind == SW_FILE_MATERIAL) return material_target(stage, place);
    if (kind == SW_FILE_FONT) return font_target(stage, place);
    if ((kind != SW_FILE_COLLIDER && kind != SW_FILE_GRAPH) || !sw_pick(stage, place)) return NULL;
    SwObject *object = sw_pick_hit(stage, 0);
    if (sw_kind_holds_objects(object->props.kind)) return object;
    return sw_object_parent(sw_editor_world(stage->editor), object);
}

/* Where a prefab that has parallax must lie to show at `point`. */
static SwVec2 against_parallax(SwEditor *editor, const char *asset, SwVec2 point)
{
    SwProject *project = sw_editor_project(editor);
    SwWorld *world = sw_editor_world(editor);
    const SwDocument *document = sw_project_document(project, asset);
    if (!world || !document || !sw_document_asset(document)) return point;
    SwProps props;
    sw_item_resolve(project, sw_document_asset(document), &props);
    SwLayer layer = sw_parallax_layer(sw_world_home(world), sw_world_drawn_shot(world),
                                      (SwVec2){props.parallax_x, props.parallax_y});
    sw_props_clear(&props);
    return sw_vec2_scale(sw_vec2_sub(point, layer.shift), 1 / layer.scale);
}

static SwItem *place_at_top(SwStage *stage, const char *asset, SwVec2 point, SwError *err)
{
    SwEditor *editor = stage->editor;
    point = against_parallax(editor, asset, point);
    return sw_edit_place_asset(sw_editor_project(editor),
                               sw_document_holder(sw_editor_scene(editor)), asset,
                               sw_position_under(editor, sw_top_holder(editor), point), err);
}

bool sw_place_asset(SwStage *stage, const char *asset, SwVec2 place)
{
    SwObject *target = sw_placing_target(stage, asset, place);
    if (sw_file_kind(asset) == SW_FILE_MATERIAL)
        return target && sw_materials_give(stage->editor, target, asset);
    if (sw_file_kind(asset) == SW_FILE_FONT && target)
        return sw_hud_give_font(stage->editor, target, asset);
    g_autofree char *holder = target ? sw_editor_object_reference(target) : NULL;
    if (holder) return sw_objects_place(stage->editor, holder, NULL, asset, (SwVec2){0, 0});
    SwError err = {0};
    SwItem *item = place_at_top(stage, asset, sw_stage_landing_point(stage, place), &err);
    if (item)
        sw_editor_select(stage->editor, sw_item_id(item));
    else
        sw_editor_report(stage->editor, &err);
    return item != NULL;
}

/* `edge` is the right edge of the row so far, or NaN before the first picture. */
typedef SwItem *Placer(SwStage *stage, const char *path, SwVec2 point, double *edge, SwError *err);

static SwItem *place_picture(SwStage *stage, const char *path, SwVec2 point, double *edge,
                             SwError *err)
{
    SwProject *project = sw_editor_project(stage->editor);
    SwFrame frame;
    if (!sw_project_frame(project, path, &frame, err)) return NULL;
    const SwFrame *first = sw_sheet_face(project, path).frame;
    if (first) frame = *first;
    if (!isnan(*edge)) point.x = ceil(*edge + frame.width / 2);
    *edge = point.x + frame.width / 2;
    return place_at_top(stage, path, point, err);
}

static SwItem *place_file(SwStage *stage, const char *path, SwVec2 point, double *edge,
                          SwError *err)
{
    SwProject *project = sw_editor_project(stage->editor);
    if (sw_file_kind(path) == SW_FILE_SOUND) {
        const SwDocument *sound = sw_edit_import_file(project, path, "sounds", err);
        return sound ? place_at_top(stage, sound->path, point, err) : NULL;
    }
    SwDocument *picture = sw_edit_import_picture(project, path, err);
    return picture ? place_picture(stage, picture->path, point, edge, err) : NULL;
}

static bool place_row(SwStage *stage, Placer *placer, const char *const *paths, SwVec2 place)
{
    if (!paths[0]) return false;
    SwProject *project = sw_editor_project(stage->editor);
    g_autoptr(GPtrArray) made = g_ptr_array_new();
    g_autofree char *name = g_filename_display_basename(paths[0]);
    double edge = NAN;
    if (paths[1])
        sw_edit_begin(project, _("Place files"));
    else
        sw_edit_begin(project, _("Place %s"), name);
    for (; *paths; paths++) {
        SwError err = {0};
        SwItem *item = placer(stage, *paths, sw_stage_landing_point(stage, place), &edge, &err);
        if (item)
            g_ptr_array_add(made, (gpointer)sw_item_id(item));
        else
            sw_editor_report(stage->editor, &err);
    }
    sw_edit_end(project);
    if (made->len)
        sw_editor_select_all_of(stage->editor, (const char *const *)made->pdata, (int)made->len);
    return made->len > 0;
}

bool sw_place_files(SwStage *stage, const char *const *paths, SwVec2 place)
{
    return place_row(stage, place_file, paths, place);
}

bool sw_place_pictures(SwStage *stage, const char *const *pictures, SwVec2 place)
{
    return place_row(stage, place_picture, pictures, place);
}
