#include "app/ui/objects/soft_commands.h"

#include "app/ui/objects/relax_dialog.h"
#include "app/ui/objects/soft_actions.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static SwEditor *editor_of(GtkWidget *panel)
{
    return g_object_get_data(G_OBJECT(panel), "soft-editor");
}

static bool can_make(GtkWidget *panel) { return sw_soft_can_make(editor_of(panel)); }
static void make(GtkWidget *panel) { sw_soft_make(editor_of(panel)); }
static bool can_trace(GtkWidget *panel) { return sw_soft_can_trace(editor_of(panel)); }
static void trace(GtkWidget *panel) { sw_soft_trace(editor_of(panel)); }
static bool can_relax(GtkWidget *panel) { return sw_soft_can_relax(editor_of(panel)); }
static void relax(GtkWidget *panel) { sw_relax_selection(panel, editor_of(panel)); }
static bool can_unrelax(GtkWidget *panel) { return sw_soft_can_unrelax(editor_of(panel)); }
static void unrelax(GtkWidget *panel) { sw_soft_unrelax_selection(editor_of(panel)); }
static bool has_body(GtkWidget *panel) { return sw_editor_soft_body(editor_of(panel)); }

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer user)
{
    g_autoptr(GtkWidget) panel = user;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (gtk_widget_get_root(panel)) sw_soft_paste_svg(editor_of(panel), text);
}

static void paste_svg(GtkWidget *panel)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(panel), NULL, on_text,
                                  g_object_ref(panel));
}

static void toggle(GtkWidget *panel, const char *key)
{
    sw_editor_toggle_point_row(editor_of(panel), key);
}

static bool can_edit(GtkWidget *panel, const char *key)
{
    return !sw_editor_point_row_refusal(editor_of(panel), key);
}

static bool edits(GtkWidget *panel, const char *key)
{
    return sw_editor_edits_point_row(editor_of(panel), key);
}

static void springs(GtkWidget *panel) { toggle(panel, "springs"); }
static bool can_spring(GtkWidget *panel) { return can_edit(panel, "springs"); }
static bool edits_springs(GtkWidget *panel) { return edits(panel, "springs"); }
static void pins(GtkWidget *panel) { toggle(panel, "pinned_points"); }
static bool can_pin(GtkWidget *panel) { return can_edit(panel, "pinned_points"); }
static bool edits_pins(GtkWidget *panel) { return edits(panel, "pinned_points"); }
static void matched(GtkWidget *panel) { toggle(panel, "matched_points"); }
static bool can_match(GtkWidget *panel) { return can_edit(panel, "matched_points"); }
static bool edits_matched(GtkWidget *panel) { return edits(panel, "matched_points"); }

static const SwCommand COMMANDS[] = {
    {"soft.make", N_("Make soft"), NULL, make, can_make},
    {"soft.springs", N_("Draw springs"), "<Shift>s", springs, can_spring, edits_springs},
    {"soft.pins", N_("Pin points"), "<Shift>p", pins, can_pin, edits_pins},
    {"soft.matched", N_("Choose matched points"), "<Shift>m", matched, can_match, edits_matched},
    {"soft.trace", N_("Trace from sprite"), NULL, trace, can_trace},
    {"soft.paste-svg", N_("Paste SVG outline"), NULL, paste_svg, has_body},
    {"soft.relax", N_("Relax"), "<Shift>l", relax, can_relax},
    {"soft.unrelax", N_("Unrelax"), NULL, unrelax, can_unrelax},
};

void sw_soft_commands_install(GtkWidget *panel, SwEditor *editor)
{
    g_object_set_data_full(G_OBJECT(panel), "soft-editor", g_object_ref(editor), g_object_unref);
    sw_commands_install(panel, N_("Soft bodies"), COMMANDS, SW_COUNT(COMMANDS));
    sw_follow(editor, "point-row-changed", sw_commands_refresh, panel);
}

void sw_soft_commands_add(GtkWidget *panel, GMenu *menu)
{
    if (can_make(panel)) {
        sw_commands_add_item(panel, "soft.make", menu);
    } else if (can_relax(panel)) {
        g_autoptr(GMenu) all = g_menu_new();
        sw_commands_add_section(panel, SW_KEYS("soft.springs", "soft.pins", "soft.matched"), all);
        sw_commands_add_section(panel, SW_KEYS("soft.trace", "soft.paste-svg"), all);
        sw_commands_add_section(panel, SW_KEYS("soft.relax", "soft.unrelax"), all);
        g_menu_append_submenu(menu, _("Soft body"), G_MENU_MODEL(all));
    }
}
