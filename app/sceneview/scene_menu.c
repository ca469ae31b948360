/* The scene view's share of the object commands: lining up, and where a paste lands. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/align.h"
#include "app/ui/objects/object_menu.h"
#include "app/ui/widgets/commands.h"

#include <glib/gi18n.h>

static SwStage *stage_of(GtkWidget *view) { return &SW_SCENE_VIEW(view)->stage; }

static int selected_count(GtkWidget *view)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    return sw_scene_view_is_editing(self) ? sw_editor_selection_count(self->editor) : 0;
}

static bool has_one(GtkWidget *view) { return selected_count(view) >= 1; }
static bool has_three(GtkWidget *view) { return selected_count(view) >= 3; }

static void left(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_X, -1); }
static void centres(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_X, 0); }
static void right(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_X, 1); }
static void top(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_Y, -1); }
static void middles(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_Y, 0); }
static void bottom(GtkWidget *view) { sw_align_selection(stage_of(view), SW_ALONG_Y, 1); }
static void across(GtkWidget *view) { sw_distribute_selection(stage_of(view), SW_ALONG_X); }
static void down(GtkWidget *view) { sw_distribute_selection(stage_of(view), SW_ALONG_Y); }

/* With the keys that do the same to nodes. */
static const SwCommand COMMANDS[] = {
    {"align.left", N_("Align left"), "<Alt>Left", left, has_one},
    {"align.centers", N_("Align centers"), "<Alt>c", centres, has_one},
    {"align.right", N_("Align right"), "<Alt>Right", right, has_one},
    {"align.top", N_("Align top"), "<Alt>Up", top, has_one},
    {"align.middles", N_("Align middles"), "<Alt>m", middles, has_one},
    {"align.bottom", N_("Align bottom"), "<Alt>Down", bottom, has_one},
    {"align.across", N_("Distribute across"), "<Alt>h", across, has_three},
    {"align.down", N_("Distribute down"), "<Alt>v", down, has_three},
};

/* Whole cells or pixels, so that what lay on the grid stays on it. */
static SwVec2 paste_offset(GtkWidget *view, SwVec2 centre)
{
    SwStage *stage = stage_of(view);
    SwVec2 place = SW_SCENE_VIEW(view)->pointer;
    SwBounds inside = {{1, 1}, {stage->view.width, stage->view.height}};
    if (!sw_bounds_contain(inside, (SwBounds){place, place})) place = sw_stage_middle(stage);
    return sw_stage_snap(stage, sw_vec2_sub(sw_view_to_world(&stage->view, place), centre),
                         stage->snaps_to_grid);
}

void sw_scene_view_install_object_commands(SwSceneView *self)
{
    sw_object_commands_install(GTK_WIDGET(self), self->editor);
    sw_object_commands_show_world(GTK_WIDGET(self), paste_offset);
    sw_commands_install(GTK_WIDGET(self), N_("Objects"), COMMANDS, SW_COUNT(COMMANDS));
}

void sw_scene_view_open_object_menu(SwSceneView *self, SwVec2 place)
{
    GtkWidget *view = GTK_WIDGET(self);
    GMenu *own = g_menu_new();
    g_autoptr(GMenu) align = g_menu_new();
    sw_commands_add_section(view, SW_KEYS("align.left", "align.centers", "align.right"), align);
    sw_commands_add_section(view, SW_KEYS("align.top", "align.middles", "align.bottom"), align);
    sw_commands_add_section(view, SW_KEYS("align.across", "align.down"), align);
    if (has_one(view)) g_menu_append_submenu(own, _("Align"), G_MENU_MODEL(align));
    sw_object_menu_popup(view, place.x, place.y, sw_stage_landing_point(&self->stage, place), own);
}
