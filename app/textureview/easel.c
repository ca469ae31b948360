#include "app/textureview/easel.h"

#include "core/base/containers.h"
#include "core/properties/trace.h"

G_DEFINE_FINAL_TYPE(SwEasel, sw_easel, G_TYPE_OBJECT)

void sw_easel_changed(SwEasel *self) { g_signal_emit_by_name(self, "changed"); }
void sw_easel_moved(SwEasel *self) { g_signal_emit_by_name(self, "moved"); }

bool sw_easel_report(SwEasel *self, bool is_done, const SwError *err)
{
    if (!is_done) sw_editor_report(self->editor, err);
    return is_done;
}

const SwTexture *sw_easel_texture(SwEasel *self)
{
    return self->picture ? sw_project_texture(self->project, self->picture->path) : NULL;
}

static void forget_pixels(SwEasel *self)
{
    g_clear_pointer(&self->pixels.rgba, free);
    self->pixels_version = 0;
}

const SwPixels *sw_easel_pixels(SwEasel *self)
{
    if (!sw_easel_texture(self)) return NULL;
    if (self->pixels_version != self->picture->version) {
        forget_pixels(self);
        self->pixels_version = self->picture->version;
        SwError err;
        sw_easel_report(
            self,
            sw_picture_decode(self->picture->path, &self->picture->bytes, &self->pixels, &err),
            &err);
    }
    return self->pixels.rgba ? &self->pixels : NULL;
}

const SwAnimation *sw_easel_animation(SwEasel *self)
{
    const SwTexture *texture = sw_easel_texture(self);
    const SwAnimation *chosen = sw_texture_animation(texture, self->state->animation);
    return chosen || !texture || !texture->animation_count ? chosen : texture->animations;
}

const SwTerrain *sw_easel_terrain(SwEasel *self)
{
    const SwTexture *texture = sw_easel_texture(self);
    const SwTerrain *chosen = sw_texture_terrain(texture, self->state->terrain);
    return chosen || !texture || !texture->terrain_count ? chosen : texture->terrains;
}

int sw_easel_step(SwEasel *self)
{
    const SwAnimation *animation = sw_easel_animation(self);
    return animation ? MIN(self->state->step, animation->step_count - 1) : -1;
}

void sw_easel_set_mode(SwEasel *self, SwEaselMode mode)
{
    sw_editor_cancel_drag(self->editor);
    self->state->mode = mode;
    self->state->previews_trace = false;
    sw_easel_changed(self);
}

int sw_easel_selection_count(SwEasel *self) { return (int)self->state->selection->len; }

const char *const *sw_easel_selection(SwEasel *self)
{
    return (const char *const *)self->state->selection->pdata;
}

const SwFrame *sw_easel_selected(SwEasel *self, int index)
{
    if (index < 0 || index >= sw_easel_selection_count(self)) return NULL;
    return sw_texture_frame(sw_easel_texture(self), sw_easel_selection(self)[index]);
}

const SwFrame *sw_easel_only_selected(SwEasel *self)
{
    return sw_easel_selection_count(self) == 1 ? sw_easel_selected(self, 0) : NULL;
}

bool sw_easel_is_selected(SwEasel *self, const SwFrame *frame)
{
    return frame && g_hash_table_contains(self->state->selected, frame->name);
}

void sw_easel_set_selected(SwEasel *self, const SwFrame *frame, bool is_selected)
{
    SwEaselState *state = self->state;
    if (!frame || sw_easel_is_selected(self, frame) == is_selected) return;
    if (is_selected) {
        char *name = g_strdup(frame->name);
        g_hash_table_add(state->selected, name);
        g_ptr_array_add(state->selection, name);
    } else {
        g_ptr_array_remove(state->selection, g_hash_table_lookup(state->selected, frame->name));
        g_hash_table_remove(state->selected, frame->name);
    }
}

void sw_easel_select(SwEasel *self, const SwFrame *frame)
{
    if (frame && frame == sw_easel_only_selected(self)) return;
    g_ptr_array_set_size(self->state->selection, 0);
    g_hash_table_remove_all(self->state->selected);
    self->state->outline = 0;
    sw_easel_set_selected(self, frame, true);
}

static SwVec2 middle_of(const SwFrame *frame)
{
    return (SwVec2){frame->x + frame->width / 2, frame->y + frame->height / 2};
}

void sw_easel_select_toward(SwEasel *self, SwVec2 way, bool adds)
{
    const SwTexture *texture = sw_easel_texture(self);
    if (!texture || !texture->frame_count) return;
    const SwFrame *from = sw_easel_selected(self, sw_easel_selection_count(self) - 1);
    const SwFrame *next = from ? from : texture->frames;
    double least = INFINITY;
    for (int i = 0; from && i < texture->frame_count; i++) {
        SwVec2 away = sw_vec2_sub(middle_of(&texture->frames[i]), middle_of(from));
        /* Keeping to the row or the column counts for more than being near. */
        double ahead = sw_vec2_dot(away, way), cost = ahead + 8 * fabs(sw_vec2_cross(away, way));
        if (ahead <= 0 || cost >= least) continue;
        least = cost;
        next = &texture->frames[i];
    }
    if (!adds) sw_easel_select(self, next);
    sw_easel_set_selected(self, next, false);
    sw_easel_set_selected(self, next, true);
    sw_easel_reveal(self, sw_frame_bounds(next));
}

void sw_easel_forget_previews(SwEasel *self)
{
    arrfree(self->cut.pieces);
    arrfree(self->cut.lost);
    self->cut.fault.code = SW_ERROR_NONE;
    self->has_cut = false;
    g_hash_table_remove_all(self->traces);
}

static void preview_cut(SwEasel *self, const SwPixels *pixels)
{
    const SwEaselOptions *given = &self->state->options;
    SwCutPreview *cut = &self->cut;
    SwGridCut grid = {(int)given->cell_width, (int)given->cell_height, (int)given->offset_x,
                      (int)given->offset_y,   (int)given->margin,      (int)given->spacing,
                      !given->skips_empty};
    SwIslandCut islands = {1, (int)given->gap, (int)given->least_side};
    if (given->method == SW_CUT_BY_GRID)
        sw_cut_grid(pixels, grid, &cut->pieces, &cut->fault);
    else
        sw_cut_islands(pixels, islands, &cut->pieces, &cut->fault);
    if (arrcount(cut->pieces))
        cut->lost =
            sw_texture_cut_losses(sw_easel_texture(self), cut->pieces, arrcount(cut->pieces));
}

const SwCutPreview *sw_easel_cut_preview(SwEasel *self)
{
    const SwEaselState *state = self->state;
    bool is_wanted = state->mode == SW_EASEL_CUT && state->options.method != SW_CUT_BY_HAND;
    if (!is_wanted || !sw_easel_pixels(self)) return NULL;
    if (!self->has_cut) preview_cut(self, sw_easel_pixels(self));
    self->has_cut = true;
    return &self->cut;
}

const SwData *sw_easel_trace(SwEasel *self, const SwFrame *frame)
{
    const SwPixels *pixels = sw_easel_pixels(self);
    SwData *traced = g_hash_table_lookup(self->traces, frame->name);
    if (traced || !pixels) return traced;
    const SwEaselOptions *options = &self->state->options;
    traced = sw_trace_outlines(&(SwTraceDef){
        pixels->rgba, pixels->width, pixels->height, (int)frame->x, (int)frame->y,
        (int)frame->width, (int)frame->height, (int)options->threshold, options->tolerance});
    g_hash_table_insert(self->traces, g_strdup(frame->name), traced);
    return traced;
}

static SwEaselState *state_new(const SwTexture *texture)
{
    SwGridCut grid = texture ? sw_texture_likely_grid(texture) : (SwGridCut){1, 1};
    SwTraceDef trace = sw_trace_def_default(NULL, 0, 0);
    SwEaselState *state = g_new(SwEaselState, 1);
    *state = (SwEaselState){
        .mode = texture && !texture->frame_count ? SW_EASEL_CUT : SW_EASEL_SELECT,
        .options = {SW_CUT_BY_GRID, grid.cell_width, grid.cell_height, grid.offset_x, grid.offset_y,
                    grid.margin, grid.spacing, .skips_empty = true, .least_side = 2,
                    .threshold = trace.threshold, .tolerance = trace.tolerance},
        .view.zoom = 1,
        .is_fitted = true,
        .selection = g_ptr_array_new_null_terminated(1, NULL, TRUE),
        .selected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return state;
}

static void state_free(gpointer data)
{
    SwEaselState *state = data;
    g_ptr_array_unref(state->selection);
    g_hash_table_unref(state->selected);
    g_free(state->animation);
    g_free(state->terrain);
    g_free(state);
}

static void drop_frames_that_are_gone(SwEasel *self)
{
    SwEaselState *state = self->state;
    for (int i = sw_easel_selection_count(self) - 1; i >= 0; i--)
        if (!sw_easel_selected(self, i))
            g_hash_table_remove(state->selected, g_ptr_array_remove_index(state->selection, i));
}

static void follow_tabs(SwEasel *self)
{
    SwDocument *picture = sw_editor_picture(self->editor);
    if (self->state && picture == self->picture) return;
    SwView before = self->state ? self->state->view : (SwView){0};
    self->picture = picture;
    forget_pixels(self);
    sw_easel_forget_previews(self);
    if (!g_hash_table_contains(self->states, picture))
        g_hash_table_insert(self->states, picture, state_new(sw_easel_texture(self)));
    self->state = g_hash_table_lookup(self->states, picture);
    drop_frames_that_are_gone(self);
    sw_easel_resize(self, before.width, before.height);
    sw_easel_changed(self);
}

static void on_project_changed(SwEasel *self, const SwChange *change)
{
    sw_easel_forget_previews(self);
    if (change->kind == SW_CHANGE_HISTORY) drop_frames_that_are_gone(self);
}

static void on_settled(SwEasel *self)
{
    if (!self->picture) return;
    drop_frames_that_are_gone(self);
    sw_easel_resize(self, self->state->view.width, self->state->view.height);
    sw_easel_changed(self);
}

static void finalize(GObject *object)
{
    SwEasel *self = SW_EASEL(object);
    sw_easel_forget_previews(self);
    forget_pixels(self);
    g_hash_table_unref(self->traces);
    g_hash_table_unref(self->states);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_easel_parent_class)->finalize(object);
}

static void sw_easel_class_init(SwEaselClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("moved", SW_TYPE_EASEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_easel_init(SwEasel *self)
{
    self->states = g_hash_table_new_full(NULL, NULL, NULL, state_free);
    self->traces =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)sw_data_unref);
}

SwEasel *sw_easel_new(SwEditor *editor)
{
    SwEasel *self = g_object_new(SW_TYPE_EASEL, NULL);
    self->editor = g_object_ref(editor);
    self->project = sw_editor_project(editor);
    follow_tabs(self);
    g_signal_connect_object(editor, "tabs-changed", G_CALLBACK(follow_tabs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_project_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "settled", G_CALLBACK(on_settled), self, G_CONNECT_SWAPPED);
    return self;
}
