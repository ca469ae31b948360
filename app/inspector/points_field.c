/* A row that names points of a soft body: how many there are, and a switch to the scene view's tool
 * for them. */
#include "app/inspector/field_kinds.h"

#include "app/ui/objects/soft_lists.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwPointsField, sw_points_field, SW, POINTS_FIELD, SwField)

struct _SwPointsField {
    SwField parent_instance;
    GtkWidget *label, *edit, *clear;
};

G_DEFINE_FINAL_TYPE(SwPointsField, sw_points_field, SW_TYPE_FIELD)

static char *summary(SwField *field)
{
    const SwProp *row = sw_field_prop(field);
    const SwData *list = sw_field_value(field);
    int count = sw_data_count(list);
    if (sw_field_is_mixed(field)) return g_strdup(_("Mixed"));
    if (!count && sw_str_equal(row->key, "matched_points")) return g_strdup(_("All"));
    if (!count) return g_strdup(g_str_has_prefix(row->key, "points_") ? _("Nearest") : _("None"));
    if (row->type == SW_TYPE_POINTS)
        return g_strdup_printf(ngettext("%d spring", "%d springs", (gulong)count), count);
    if (count > 1) return g_strdup_printf(ngettext("%d point", "%d points", count), count);
    return g_strdup_printf(_("Point %.0f"), sw_data_as_number(sw_data_at(list, 0), 0));
}

static void show(SwField *field)
{
    SwPointsField *self = SW_POINTS_FIELD(field);
    g_autofree char *text = summary(field);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(self->edit),
        sw_editor_edits_point_row(sw_field_editor(field), sw_field_prop(field)->key));
    gtk_widget_set_sensitive(self->clear,
                             sw_data_count(sw_field_value(field)) || sw_field_is_mixed(field));
}

static void on_edit(SwField *field)
{
    sw_editor_toggle_point_row(sw_field_editor(field), sw_field_prop(field)->key);
    show(field);
}

static void on_clear(SwField *field)
{
    gtk_widget_grab_focus(SW_POINTS_FIELD(field)->edit); /* This one is about to be greyed out. */
    sw_field_edit(field, sw_data_list(), SW_FIELD_OWN_STEP);
}

static void build(SwField *field)
{
    SwPointsField *self = SW_POINTS_FIELD(field);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    self->label = sw_short_label_new("", NULL);
    g_object_set(self->label, "hexpand", true, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(box), self->label);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name("sw-edit-symbolic"));
    self->edit = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "hexpand", true, NULL);
    gtk_widget_add_css_class(self->edit, "well");
    g_autofree char *edit = g_strdup_printf(_("Edit %s"), sw_field_name(field));
    g_autofree char *clear = g_strdup_printf(_("Clear %s"), sw_field_name(field));
    sw_set_accessible_name(self->edit, edit);
    self->clear = sw_icon_button_new("sw-close-symbolic", clear);
    gtk_widget_add_css_class(self->clear, "pick");
    g_signal_connect_swapped(self->edit, "clicked", G_CALLBACK(on_edit), self);
    g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_clear), self);
    gtk_box_append(GTK_BOX(self), self->edit);
    gtk_box_append(GTK_BOX(self), self->clear);
    sw_follow(sw_field_editor(field), "point-row-changed", show, self);
}

static void sw_points_field_class_init(SwPointsFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_points_field_init(SwPointsField *self) {}
