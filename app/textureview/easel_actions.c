#include "app/textureview/easel_actions.h"

#include "core/base/containers.h"
#include "core/project/animation_edits.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

static const char *path_of(SwEasel *self) { return self->picture->path; }

/* Ends the open step, or takes it back and says why. */
static bool finish(SwEasel *self, bool is_done, const SwError *err)
{
    if (is_done)
        sw_edit_end(self->project);
    else
        sw_edit_cancel(self->project);
    return sw_easel_report(self, is_done, err);
}

/* Takes `name`. */
static bool choose(char **chosen, char *name)
{
    if (!name) return false;
    g_free(*chosen);
    *chosen = g_strdup(name);
    free(name);
    return true;
}

void sw_easel_cut(SwEasel *self)
{
    const SwCutPreview *cut = sw_easel_cut_preview(self);
    SwError err;
    if (sw_easel_report(
            self,
            sw_texture_cut(self->project, path_of(self), cut->pieces, arrcount(cut->pieces), &err),
            &err))
        sw_easel_set_mode(self, SW_EASEL_SELECT);
}

void sw_easel_add_frame(SwEasel *self, SwBounds rect)
{
    SwError err;
    char *name = sw_texture_add_frame(self->project, path_of(self), rect, &err);
    if (sw_easel_report(self, name != NULL, &err))
        sw_easel_select(self, sw_texture_frame(sw_easel_texture(self), name));
    free(name);
}

void sw_easel_remove_frames(SwEasel *self)
{
    SwError err;
    sw_easel_report(
        self,
        sw_texture_remove_frames(self->project, path_of(self), sw_easel_selection(self), &err),
        &err);
}

void sw_easel_nudge_frames(SwEasel *self, SwVec2 by)
{
    SwError err;
    sw_edit_begin(self->project, "%s", _("Nudge frames"));
    sw_easel_report(
        self,
        sw_texture_move_frames(self->project, path_of(self), sw_easel_selection(self), by, &err),
        &err);
    sw_edit_end_joined(self->project);
}

char *sw_easel_asset(SwEasel *self, const SwFrame *frame)
{
    return frame ? g_strconcat(path_of(self), "#", frame->name, NULL) : g_strdup(path_of(self));
}

void sw_easel_place_frames(SwEasel *self)
{
    SwDocument *scene = sw_editor_scene(self->editor);
    const SwSettings *settings = sw_project_settings(self->project);
    SwVec2 position = {0, 0};
    if (scene->kind == SW_FILE_SCENE)
        position = (SwVec2){floor(settings->width / 2), floor(settings->height / 2)};
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    SwError err;
    SwItem *item = NULL;
    sw_edit_begin(self->project, "%s", _("Place frames"));
    for (int i = 0; i == 0 || (item && i < sw_easel_selection_count(self)); i++) {
        const SwFrame *frame = sw_easel_selected(self, i);
        double width = frame ? frame->width : 0;
        g_autofree char *asset = sw_easel_asset(self, frame);
        item = sw_edit_place_asset(self->project, sw_document_holder(scene), asset, position, &err);
        if (item) g_ptr_array_add(placed, (gpointer)sw_item_id(item));
        position.x += width;
    }
    if (!finish(self, item != NULL, &err)) return;
    sw_editor_show(self->editor, scene->path, NULL);
    sw_editor_select_all_of(self->editor, (const char *const *)placed->pdata, (int)placed->len);
}

static SwData *outline_data(const SwVec2 *points, int count, SwVec2 scale)
{
    SwData *outline = NULL;
    for (int i = 0; i < count; i++)
        sw_data_append(&outline, sw_data_pair(points[i].x * scale.x, points[i].y * scale.y));
    return outline;
}

SwVec2 *sw_outline_points(const SwData *outline)
{
    SwVec2 *points = NULL;
    for (int i = 0; i < sw_data_count(outline); i++) {
        const SwData *point = sw_data_at(outline, i);
        arrput(points, ((SwVec2){sw_data_as_number(sw_data_at(point, 0), 0),
                                 sw_data_as_number(sw_data_at(point, 1), 0)}));
    }
    return points;
}

static void make_outlines(SwEasel *self, SwOutlineMaker *make, void *user)
{
    SwError err;
    self->state->outline = 0;
    self->state->previews_trace = false;
    sw_easel_report(self,
                    sw_texture_make_outlines(self->project, path_of(self), sw_easel_selection(self),
                                             make, user, &err),
                    &err);
}

static SwData *from_preset(const SwFrame *frame, void *user)
{
    const SwOutlinePreset *preset = user;
    SwData *outlines = NULL;
    if (preset->count)
        sw_data_append(&outlines, outline_data(preset->points, preset->count,
                                               (SwVec2){frame->width, frame->height}));
    return outlines;
}

static SwData *from_trace(const SwFrame *frame, void *easel)
{
    return sw_data_ref(sw_easel_trace(easel, frame));
}

void sw_easel_use_preset(SwEasel *self, const SwOutlinePreset *preset)
{
    make_outlines(self, from_preset, (void *)preset);
}

void sw_easel_use_trace(SwEasel *self) { make_outlines(self, from_trace, self); }

void sw_easel_put_outline(SwEasel *self, int index, const SwVec2 *points, int count)
{
    const SwData *old = sw_easel_only_selected(self)->outlines;
    SwData *outlines = NULL;
    for (int i = 0; i < MAX(sw_data_count(old), index + 1); i++) {
        SwData *outline = i == index ? outline_data(points, count, (SwVec2){1, 1})
                                     : sw_data_ref(sw_data_at(old, i));
        if (outline) sw_data_append(&outlines, outline);
    }
    SwError err;
    sw_easel_report(self,
                    sw_texture_set(self->project, path_of(self), sw_easel_selection(self),
                                   "outlines", outlines, &err),
                    &err);
}

void sw_easel_add_terrain(SwEasel *self)
{
    SwError err;
    sw_easel_report(
        self, choose(&self->state->terrain, sw_terrain_add(self->project, path_of(self), &err)),
        &err);
}

bool sw_mask_has(unsigned mask, unsigned part)
{
    return mask != SW_NO_TERRAIN && (mask & part) == part;
}

unsigned sw_mask_with(unsigned mask, unsigned part, bool is_set)
{
    if (is_set) return (mask & ~(unsigned)SW_NO_TERRAIN) | part;
    return part ? mask & ~part : SW_NO_TERRAIN;
}

unsigned sw_easel_mask(SwEasel *self, const SwFrame *frame)
{
    const SwTerrainTile *tile = frame ? sw_terrain_tile(sw_easel_terrain(self), frame->name) : NULL;
    return tile ? tile->mask : SW_NO_TERRAIN;
}

bool sw_easel_selection_has(SwEasel *self, unsigned part)
{
    for (int i = 0; i < sw_easel_selection_count(self); i++)
        if (!sw_mask_has(sw_easel_mask(self, sw_easel_selected(self, i)), part)) return false;
    return sw_easel_selection_count(self) > 0;
}

/* Opens a step, with a terrain to mark. Gives the selected frames with their masks, as an stb_ds
 * array for end_marking(). */
static SwTerrainTile *begin_marking(SwEasel *self)
{
    sw_edit_begin(self->project, "%s", _("Mark terrain"));
    if (!sw_easel_terrain(self)) sw_easel_add_terrain(self);
    SwTerrainTile *tiles = NULL;
    for (int i = 0; sw_easel_terrain(self) && i < sw_easel_selection_count(self); i++) {
        const SwFrame *frame = sw_easel_selected(self, i);
        if (frame) arrput(tiles, ((SwTerrainTile){frame, sw_easel_mask(self, frame)}));
    }
    return tiles;
}

/* `refusal` is NULL, or why there are no masks. */
static void end_marking(SwEasel *self, SwTerrainTile *tiles, const SwError *refusal)
{
    SwError err;
    if (!tiles)
        sw_edit_cancel(self->project);
    else if (refusal)
        finish(self, false, refusal);
    else
        finish(self,
               sw_terrain_mark(self->project, path_of(self), sw_easel_terrain(self)->name, tiles,
                               arrcount(tiles), &err),
               &err);
    arrfree(tiles);
}

void sw_easel_lay_out_terrain(SwEasel *self, SwTerrainLayout layout)
{
    SwTerrainTile *tiles = begin_marking(self);
    SwError err;
    end_marking(self, tiles,
                sw_terrain_lay_out(layout, tiles, arrcount(tiles), &err) ? NULL : &err);
}

void sw_easel_guess_terrain(SwEasel *self)
{
    if (!sw_easel_pixels(self)) return;
    SwTerrainTile *tiles = begin_marking(self);
    sw_terrain_guess(sw_easel_pixels(self), tiles, arrcount(tiles));
    end_marking(self, tiles, NULL);
}

void sw_easel_mark_selection(SwEasel *self, unsigned part, bool is_set)
{
    SwTerrainTile *tiles = begin_marking(self);
    for (int i = 0; i < arrcount(tiles); i++)
        tiles[i].mask = sw_mask_with(tiles[i].mask, part, is_set);
    end_marking(self, tiles, NULL);
}

void sw_easel_add_animation(SwEasel *self)
{
    SwError err;
    char *name = sw_animation_add(self->project, path_of(self), sw_easel_selection(self), &err);
    if (!sw_easel_report(self, choose(&self->state->animation, name), &err)) return;
    self->state->step = 0;
    sw_easel_set_mode(self, SW_EASEL_ANIMATE);
}

static SwAnimationStep *copy_steps(const SwAnimation *animation)
{
    SwAnimationStep *steps = NULL;
    for (int i = 0; i < animation->step_count; i++) arrput(steps, animation->steps[i]);
    return steps;
}

/* Takes `steps`. */
static void store_steps(SwEasel *self, SwAnimationStep *steps)
{
    SwError err;
    sw_easel_report(self,
                    sw_animation_set_steps(self->project, path_of(self),
                                           sw_easel_animation(self)->name, steps, arrcount(steps),
                                           &err),
                    &err);
    arrfree(steps);
}

void sw_easel_add_steps(SwEasel *self)
{
    SwAnimationStep *steps = copy_steps(sw_easel_animation(self));
    int at = sw_easel_step(self);
    SwAnimationStep step = {.seconds =
                                steps ? steps[at].seconds : sw_step_seconds_row()->initial.number};
    for (int i = 0; i < sw_easel_selection_count(self); i++) {
        step.frame = sw_easel_selected(self, i);
        if (step.frame) arrinsert(steps, ++at, step);
    }
    self->state->step = MAX(at, 0);
    store_steps(self, steps);
}

void sw_easel_remove_step(SwEasel *self)
{
    SwAnimationStep *steps = copy_steps(sw_easel_animation(self));
    if (steps) arrdel(steps, (size_t)sw_easel_step(self));
    store_steps(self, steps);
}

void sw_easel_move_step(SwEasel *self, int to)
{
    SwError err;
    if (sw_easel_report(self,
                        sw_animation_move_step(self->project, path_of(self),
                                               sw_easel_animation(self)->name, sw_easel_step(self),
                                               to, &err),
                        &err))
        self->state->step = to;
}

static GPtrArray *tiles_that_show(SwEasel *self)
{
    const SwTexture *texture = sw_easel_texture(self);
    const SwAnimation *animation = sw_easel_animation(self);
    GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (int i = 0; animation && i < texture->frame_count; i++)
        if (texture->frames[i].animation == animation)
            g_ptr_array_add(names, (gpointer)texture->frames[i].name);
    return names;
}

bool sw_easel_is_animated_tile(SwEasel *self)
{
    g_autoptr(GPtrArray) tiles = tiles_that_show(self);
    return tiles->len > 0;
}

bool sw_easel_set_animated_tile(SwEasel *self, bool is_tile, SwError *err)
{
    const SwAnimation *animation = sw_easel_animation(self);
    g_autoptr(GPtrArray) tiles = tiles_that_show(self);
    if (is_tile && !animation->step_count)
        return sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s", _("it has no frames"));
    if (is_tile) g_ptr_array_add(tiles, (gpointer)animation->steps[0].frame->name);
    return sw_texture_set(self->project, path_of(self), (const char *const *)tiles->pdata,
                          "animation", is_tile ? sw_data_text(animation->name) : NULL, err);
}
