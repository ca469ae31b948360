#include "app/textureview/texture_commands.h"

#include "app/textureview/easel_actions.h"
#include "app/ui/assets/uses_dialog.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/project/animation_edits.h"

#include <glib/gi18n.h>

#define CANVAS_KEY "sw-texture-canvas"

static SwTextureCanvas *canvas_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), CANVAS_KEY);
}
static SwTextureTool *tool_of(GtkWidget *owner) { return sw_texture_canvas_tool(canvas_of(owner)); }
static SwEasel *easel_of(GtkWidget *owner) { return tool_of(owner)->easel; }
static SwEaselState *state_of(GtkWidget *owner) { return easel_of(owner)->state; }
static SwCornerTool *corners_of(GtkWidget *owner) { return tool_of(owner)->corners; }

/* Shows what a command did, and gives the keys to the canvas, where the work goes on. */
static void go_to_canvas(GtkWidget *owner)
{
    gtk_widget_grab_focus(GTK_WIDGET(canvas_of(owner)));
    sw_easel_changed(easel_of(owner));
}

static bool is_open(GtkWidget *owner) { return sw_easel_texture(easel_of(owner)) != NULL; }
static bool has_frames(GtkWidget *owner)
{
    return is_open(owner) && sw_easel_texture(easel_of(owner))->frame_count;
}
static bool has_selection(GtkWidget *owner)
{
    return sw_easel_selection_count(easel_of(owner)) > 0;
}
static bool has_one(GtkWidget *owner) { return sw_easel_only_selected(easel_of(owner)) != NULL; }

static void use_mode(GtkWidget *owner, SwEaselMode mode)
{
    gtk_widget_grab_focus(GTK_WIDGET(canvas_of(owner)));
    sw_easel_set_mode(easel_of(owner), mode);
}

static void use_select(GtkWidget *owner) { use_mode(owner, SW_EASEL_SELECT); }
static void use_cut(GtkWidget *owner) { use_mode(owner, SW_EASEL_CUT); }
static void use_outline(GtkWidget *owner) { use_mode(owner, SW_EASEL_OUTLINE); }
static void use_terrain(GtkWidget *owner) { use_mode(owner, SW_EASEL_TERRAIN); }
static void use_animate(GtkWidget *owner) { use_mode(owner, SW_EASEL_ANIMATE); }
static bool selects(GtkWidget *owner) { return state_of(owner)->mode == SW_EASEL_SELECT; }
static bool cuts(GtkWidget *owner) { return state_of(owner)->mode == SW_EASEL_CUT; }
static bool outlines(GtkWidget *owner) { return state_of(owner)->mode == SW_EASEL_OUTLINE; }
static bool marks(GtkWidget *owner) { return state_of(owner)->mode == SW_EASEL_TERRAIN; }
static bool animates(GtkWidget *owner) { return state_of(owner)->mode == SW_EASEL_ANIMATE; }

static SwVec2 middle_of(GtkWidget *owner)
{
    return (SwVec2){state_of(owner)->view.width / 2, state_of(owner)->view.height / 2};
}

static void zoom_step(GtkWidget *owner, bool is_inward)
{
    sw_easel_zoom_step(easel_of(owner), is_inward, middle_of(owner));
    sw_easel_moved(easel_of(owner));
}

static void zoom_in(GtkWidget *owner) { zoom_step(owner, true); }
static void zoom_out(GtkWidget *owner) { zoom_step(owner, false); }

static void zoom_actual(GtkWidget *owner)
{
    sw_easel_zoom_to(easel_of(owner), 1, middle_of(owner));
    sw_easel_moved(easel_of(owner));
}

static void fit_picture(GtkWidget *owner)
{
    sw_easel_fit_picture(easel_of(owner));
    sw_easel_moved(easel_of(owner));
}

static void fit_selection(GtkWidget *owner)
{
    sw_easel_fit_selection(easel_of(owner));
    sw_easel_moved(easel_of(owner));
}

static void select_all(GtkWidget *owner)
{
    const SwTexture *texture = sw_easel_texture(easel_of(owner));
    for (int i = 0; i < texture->frame_count; i++)
        sw_easel_set_selected(easel_of(owner), &texture->frames[i], true);
    go_to_canvas(owner);
}

static bool can_cut(GtkWidget *owner)
{
    const SwCutPreview *cut = sw_easel_cut_preview(easel_of(owner));
    return cut && arrcount(cut->pieces);
}

/* A reload may close the picture's tab while the user is being asked about it. */
static bool shows(GtkWidget *owner, const char *picture)
{
    return is_open(owner) && sw_str_equal(easel_of(owner)->picture->path, picture);
}

static void cut_anyway(GtkWidget *owner, const char *picture)
{
    if (shows(owner, picture) && can_cut(owner)) sw_easel_cut(easel_of(owner));
}

static void cut(GtkWidget *owner)
{
    gtk_widget_grab_focus(GTK_WIDGET(canvas_of(owner)));
    if (!can_cut(owner)) return;
    SwEasel *easel = easel_of(owner);
    const SwCutPreview *preview = sw_easel_cut_preview(easel);
    g_autoptr(GHashTable) lost = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < arrcount(preview->lost); i++)
        g_hash_table_add(lost, (gpointer)preview->lost[i]->name);
    sw_uses_confirm_frame_removal(owner, easel->editor, easel->picture->path, lost, cut_anyway);
}

static void frame_whole(GtkWidget *owner)
{
    sw_easel_add_frame(easel_of(owner), sw_frame_bounds(&sw_easel_texture(easel_of(owner))->whole));
    use_select(owner);
}

static bool can_place(GtkWidget *owner)
{
    const SwDocument *scene = sw_editor_scene(easel_of(owner)->editor);
    return is_open(owner) && scene && !scene->broken;
}

static void place(GtkWidget *owner) { sw_easel_place_frames(easel_of(owner)); }
static bool can_delete(GtkWidget *owner) { return sw_texture_tool_can_delete(tool_of(owner)); }

static void delete_anyway(GtkWidget *owner, const char *picture)
{
    if (shows(owner, picture) && can_delete(owner)) sw_texture_tool_delete(tool_of(owner));
}

static void delete_chosen(GtkWidget *owner)
{
    SwEasel *easel = easel_of(owner);
    if (sw_texture_tool_deletes_frames(tool_of(owner)))
        sw_uses_confirm_frame_removal(owner, easel->editor, easel->picture->path,
                                      easel->state->selected, delete_anyway);
    else
        sw_texture_tool_delete(tool_of(owner));
}

static bool is_drawing(GtkWidget *owner) { return tool_of(owner)->is_drawing; }
static bool is_tracing(GtkWidget *owner) { return state_of(owner)->previews_trace; }
static bool can_use_trace(GtkWidget *owner) { return is_tracing(owner) && has_selection(owner); }

static void draw_outline(GtkWidget *owner)
{
    (is_drawing(owner) ? sw_texture_tool_close_outline
                       : sw_texture_tool_begin_outline)(tool_of(owner));
    go_to_canvas(owner);
}

static void preview_trace(GtkWidget *owner)
{
    bool was_tracing = is_tracing(owner);
    if (is_drawing(owner)) sw_texture_tool_close_outline(tool_of(owner));
    sw_easel_set_mode(easel_of(owner), SW_EASEL_OUTLINE);
    state_of(owner)->previews_trace = !was_tracing;
    go_to_canvas(owner);
}

static void use_trace(GtkWidget *owner)
{
    gtk_widget_grab_focus(GTK_WIDGET(canvas_of(owner)));
    sw_easel_use_trace(easel_of(owner));
    sw_easel_changed(easel_of(owner));
}

static bool can_confirm(GtkWidget *owner)
{
    return is_drawing(owner) || can_use_trace(owner) || can_cut(owner);
}

static void confirm(GtkWidget *owner)
{
    (is_drawing(owner) ? draw_outline : is_tracing(owner) ? use_trace : cut)(owner);
}

static void clear_outlines(GtkWidget *owner)
{
    sw_easel_use_preset(easel_of(owner), &(SwOutlinePreset){0});
}
static bool has_corners(GtkWidget *owner) { return sw_corner_tool_has_corners(corners_of(owner)); }
static bool has_pick(GtkWidget *owner) { return sw_corner_tool_picked(corners_of(owner)) >= 0; }
static void add_point(GtkWidget *owner) { sw_corner_tool_add(corners_of(owner)); }

static void pick_point(GtkWidget *owner, bool is_forward)
{
    sw_corner_tool_pick_next(corners_of(owner), is_forward);
    SwVec2 point = sw_easel_point(easel_of(owner), sw_corner_tool_picked_place(corners_of(owner)));
    sw_easel_reveal(easel_of(owner), (SwBounds){point, point});
    go_to_canvas(owner);
}

static void pick_next(GtkWidget *owner) { pick_point(owner, true); }
static void pick_previous(GtkWidget *owner) { pick_point(owner, false); }

static void next_outline(GtkWidget *owner)
{
    int count = sw_easel_only_selected(easel_of(owner))->outlines->count;
    state_of(owner)->outline = (state_of(owner)->outline + 1) % count;
    go_to_canvas(owner);
}

static void add_terrain(GtkWidget *owner)
{
    sw_easel_add_terrain(easel_of(owner));
    use_terrain(owner);
}

static bool has_terrain(GtkWidget *owner)
{
    return marks(owner) && sw_easel_terrain(easel_of(owner));
}

static void remove_terrain(GtkWidget *owner)
{
    SwEasel *easel = easel_of(owner);
    SwError err;
    sw_easel_report(easel,
                    sw_terrain_remove(easel->project, easel->picture->path,
                                      sw_easel_terrain(easel)->name, &err),
                    &err);
}

static void lay_out(GtkWidget *owner, SwTerrainLayout layout)
{
    use_terrain(owner);
    sw_easel_lay_out_terrain(easel_of(owner), layout);
}

static void lay_out_box(GtkWidget *owner) { lay_out(owner, SW_LAYOUT_BOX); }
static void lay_out_sides(GtkWidget *owner) { lay_out(owner, SW_LAYOUT_SIDES); }
static void lay_out_corners(GtkWidget *owner) { lay_out(owner, SW_LAYOUT_CORNERS); }
static void lay_out_blob(GtkWidget *owner) { lay_out(owner, SW_LAYOUT_BLOB); }

static void guess_terrain(GtkWidget *owner)
{
    use_terrain(owner);
    sw_easel_guess_terrain(easel_of(owner));
}

static bool has_animation(GtkWidget *owner)
{
    return animates(owner) && sw_easel_animation(easel_of(owner));
}
static int step_of(GtkWidget *owner)
{
    return animates(owner) ? sw_easel_step(easel_of(owner)) : -1;
}
static bool has_step(GtkWidget *owner) { return step_of(owner) >= 0; }
static bool can_add_steps(GtkWidget *owner) { return has_animation(owner) && has_selection(owner); }
static bool can_go_earlier(GtkWidget *owner) { return step_of(owner) > 0; }

static bool can_go_later(GtkWidget *owner)
{
    return has_step(owner) && step_of(owner) + 1 < sw_easel_animation(easel_of(owner))->step_count;
}

static void add_animation(GtkWidget *owner) { sw_easel_add_animation(easel_of(owner)); }
static void add_steps(GtkWidget *owner) { sw_easel_add_steps(easel_of(owner)); }
static void remove_step(GtkWidget *owner) { sw_easel_remove_step(easel_of(owner)); }
static void go_earlier(GtkWidget *owner)
{
    sw_easel_move_step(easel_of(owner), step_of(owner) - 1);
}
static void go_later(GtkWidget *owner) { sw_easel_move_step(easel_of(owner), step_of(owner) + 1); }

static void remove_animation(GtkWidget *owner)
{
    SwEasel *easel = easel_of(owner);
    SwError err;
    sw_easel_report(easel,
                    sw_animation_remove(easel->project, easel->picture->path,
                                        sw_easel_animation(easel)->name, &err),
                    &err);
}

static const SwCommand COMMANDS[] = {
    {"texture.select", N_("Select frames"), "q", use_select, is_open, selects},
    {"texture.cut-tool", N_("Cut frames"), "w", use_cut, is_open, cuts},
    {"texture.outlines", N_("Edit outlines"), "e", use_outline, is_open, outlines},
    {"texture.terrains", N_("Edit terrains"), "r", use_terrain, is_open, marks},
    {"texture.animations", N_("Edit animations"), "t", use_animate, is_open, animates},
    {"texture.zoom-in", N_("Zoom in on the picture"), "<Control>plus|<Control>equal", zoom_in,
     is_open},
    {"texture.zoom-out", N_("Zoom out of the picture"), "<Control>minus", zoom_out, is_open},
    {"texture.zoom-actual", N_("Picture at its own size"), "<Control>0", zoom_actual, is_open},
    {"texture.fit", N_("Fit the picture"), "Home", fit_picture, is_open},
    {"texture.frame", N_("Fit the selected frames"), "f", fit_selection, is_open},
    {"texture.select-all", N_("Select all frames"), "<Control>a", select_all, has_frames},
    {"texture.cut", N_("Cut as previewed"), NULL, cut, can_cut},
    {"texture.whole", N_("Make the whole picture a frame"), NULL, frame_whole, is_open},
    {"texture.place", N_("Place in scene"), "p", place, can_place},
    {"texture.confirm", N_("Finish the cut, outline or trace"), "Return|KP_Enter", confirm,
     can_confirm},
    {"texture.delete", N_("Remove"), "Delete|KP_Delete|BackSpace", delete_chosen, can_delete},
    {"texture.draw", N_("Draw outline"), "d", draw_outline, has_one, is_drawing},
    {"texture.trace", N_("Trace from alpha"), "a", preview_trace, has_selection, is_tracing},
    {"texture.use-trace", N_("Use traced outlines"), NULL, use_trace, can_use_trace},
    {"texture.clear-outlines", N_("Remove all outlines"), NULL, clear_outlines, has_selection},
    {"texture.next-outline", N_("Pick next outline"), "o", next_outline, has_corners},
    {"texture.next-point", N_("Pick next outline point"), "n", pick_next, has_corners},
    {"texture.previous-point", N_("Pick previous outline point"), "<Shift>n", pick_previous,
     has_corners},
    {"texture.add-point", N_("Add outline point"), "i|Insert", add_point, has_pick},
    {"texture.add-terrain", N_("New terrain"), NULL, add_terrain, has_frames},
    {"texture.remove-terrain", N_("Remove terrain"), NULL, remove_terrain, has_terrain},
    {"texture.box", N_("Mark as a 3 × 3 box"), NULL, lay_out_box, has_selection},
    {"texture.sides", N_("Mark as 16 tiles by sides"), NULL, lay_out_sides, has_selection},
    {"texture.corners", N_("Mark as 16 tiles by corners"), NULL, lay_out_corners, has_selection},
    {"texture.blob", N_("Mark as 47 tiles"), NULL, lay_out_blob, has_selection},
    {"texture.guess", N_("Guess terrain from the pixels"), NULL, guess_terrain, has_selection},
    {"texture.add-animation", N_("New animation from frames"), "m", add_animation, has_selection},
    {"texture.remove-animation", N_("Remove animation"), NULL, remove_animation, has_animation},
    {"texture.add-steps", N_("Add selected frames to animation"), NULL, add_steps, can_add_steps},
    {"texture.remove-step", N_("Remove frame from animation"), NULL, remove_step, has_step},
    {"texture.earlier", N_("Show frame earlier"), "<Control>Left", go_earlier, can_go_earlier},
    {"texture.later", N_("Show frame later"), "<Control>Right", go_later, can_go_later},
};

void sw_texture_commands_install(GtkWidget *owner, SwTextureCanvas *canvas)
{
    g_object_set_data_full(G_OBJECT(owner), CANVAS_KEY, g_object_ref(canvas), g_object_unref);
    sw_commands_install(owner, N_("Textures"), COMMANDS, SW_COUNT(COMMANDS));
    sw_follow(easel_of(owner), "changed", sw_commands_refresh, owner);
}

void sw_texture_menu_show(GtkWidget *canvas, const GdkRectangle *at)
{
    GtkWidget *owner = canvas;
    while (!canvas_of(owner)) owner = gtk_widget_get_parent(owner);
    GMenu *menu = g_menu_new();
    if (has_pick(owner)) {
        sw_commands_add_section(owner, SW_KEYS("texture.add-point"), menu);
    } else if (marks(owner)) {
        sw_commands_add_section(owner,
                                SW_KEYS("texture.box", "texture.sides", "texture.corners",
                                        "texture.blob", "texture.guess"),
                                menu);
    } else {
        sw_commands_add_section(owner, SW_KEYS("texture.place", "texture.add-animation"), menu);
        sw_commands_add_section(owner, SW_KEYS("texture.draw", "texture.trace"), menu);
    }
    sw_commands_add_section(
        owner, SW_KEYS(animates(owner) ? "texture.add-steps" : "texture.delete"), menu);
    sw_menu_show_once(menu, owner, at);
}
