/* What the painter does with whole maps and with the selected cells. */
#include "app/tileview/painter.h"

#include "core/base/containers.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

SwObject **sw_tile_painter_maps(SwTilePainter *self)
{
    SwWorld *world = sw_editor_world(self->editor);
    SwObject **maps = NULL;
    for (SwObject *object = NULL; world && (object = sw_object_next(world, object, NULL));)
        if (object->props.kind == SW_TILEMAP && object->reference) arrput(maps, object);
    return maps;
}

bool sw_tile_painter_switch_map(SwTilePainter *self, int by)
{
    SwObject **maps = sw_tile_painter_maps(self);
    int count = arrcount(maps), next = 0;
    for (int i = 0; i < count; i++)
        if (sw_str_equal(maps[i]->reference->chars, self->last_map))
            next = (i + by + count) % count;
    if (count) sw_editor_select(self->editor, maps[next]->reference->chars);
    arrfree(maps);
    return count > 0;
}

static bool copy_grid(SwProject *project, const SwItem *model, SwItem *item, SwError *err)
{
    const char *const *key =
        SW_KEYS("x", "y", "rotation", "scale_x", "scale_y", "z", "cell_width", "cell_height");
    for (; *key; key++)
        if (!sw_edit_set(project, item, *key, sw_data_ref(sw_data_get(model->keys, *key)), err))
            return false;
    return sw_edit_move(project, item, model->parent, sw_item_index(model) + 1, err);
}

void sw_tile_painter_add_map(SwTilePainter *self)
{
    SwProject *project = sw_editor_project(self->editor);
    SwDocument *scene = sw_editor_scene(self->editor);
    const SwItem *model = self->map ? sw_editor_selected_item(self->editor, 0) : NULL;
    if (model == sw_document_holder(scene)) model = NULL;
    SwError err;
    sw_editor_cancel_drag(self->editor);
    sw_edit_begin(project, "%s", _("Add tilemap"));
    SwItem *item = sw_edit_add_object(project, model ? model->parent : sw_document_holder(scene),
                                      SW_TILEMAP, (SwVec2){0}, &err);
    if (!item || (model && !copy_grid(project, model, item, &err))) {
        sw_edit_cancel(project);
        sw_editor_report(self->editor, &err);
        return;
    }
    sw_edit_end(project);
    sw_editor_select(self->editor, sw_item_id(item));
}

static bool open_selection(SwTilePainter *self, SwSketch *sketch)
{
    sw_editor_cancel_drag(self->editor);
    SwObject *map = sw_tile_painter_map(self);
    if (!map || !sw_tile_painter_has_selection(self)) return false;
    sw_sketch_init(sketch, self->editor, map);
    return true;
}

/* Clears the sketch too. */
static bool commit_as_step(SwSketch *sketch, const char *name)
{
    SwProject *project = sw_editor_project(sketch->editor);
    sw_edit_begin(project, "%s", name);
    bool is_done = sw_sketch_commit(sketch);
    sw_edit_end(project);
    sw_sketch_clear(sketch);
    return is_done;
}

void sw_tile_painter_flip(SwTilePainter *self, unsigned flips)
{
    SwSketch sketch;
    if (!open_selection(self, &sketch)) {
        sw_stamp_flip(&self->stamp, flips);
        g_signal_emit_by_name(self, "changed");
        return;
    }
    SwCellRange box = self->selection;
    SwStamp tiles = sw_sketch_copy(&sketch, box);
    sw_stamp_flip(&tiles, flips);
    /* Rounding toward zero brings it back to its place after two turns. */
    SwGridPoint start = {box.x + (sw_grid_box_width(box) - tiles.width) / 2,
                         box.y + (sw_grid_box_height(box) - tiles.height) / 2};
    sw_sketch_erase(&sketch, box);
    sw_sketch_stamp(&sketch, &tiles, start);
    if (commit_as_step(&sketch, flips & SW_FLIP_DIAGONAL ? _("Turn tiles") : _("Flip tiles")))
        sw_tile_painter_select(self, sw_grid_box_at(start, tiles.width, tiles.height));
    sw_stamp_clear(&tiles);
}

void sw_tile_painter_copy(SwTilePainter *self)
{
    SwSketch sketch;
    if (!open_selection(self, &sketch)) return;
    sw_stamp_clear(&self->copied);
    self->copied = sw_sketch_copy(&sketch, self->selection);
    sw_sketch_clear(&sketch);
}

void sw_tile_painter_paste(SwTilePainter *self)
{
    if (!sw_stamp_first_asset(&self->copied)) return;
    self->is_random = false;
    self->drawing_tool = SW_PAINT_BRUSH;
    sw_tile_painter_pick_stamp(self, sw_stamp_copy(&self->copied));
}

void sw_tile_painter_delete(SwTilePainter *self)
{
    SwSketch sketch;
    if (!open_selection(self, &sketch)) return;
    sw_sketch_erase(&sketch, self->selection);
    commit_as_step(&sketch, _("Delete tiles"));
}
