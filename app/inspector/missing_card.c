#include "app/inspector/missing_card.h"

#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/missing_assets.h"
#include "core/project/texture.h"

#include <glib/gi18n.h>

struct _SwMissingCard {
    GtkBox parent_instance;
    SwEditor *editor;
    char *missing;
    GtkWidget *title, *path, *button;
};

G_DEFINE_FINAL_TYPE(SwMissingCard, sw_missing_card, GTK_TYPE_BOX)

void sw_missing_card_show(SwMissingCard *self, const char *asset)
{
    gtk_widget_set_visible(GTK_WIDGET(self), asset != NULL);
    g_clear_pointer(&self->missing, free);
    if (asset) self->missing = sw_asset_missing_part(sw_editor_project(self->editor), asset);
    sw_commands_refresh(GTK_WIDGET(self));
    if (!asset) return;
    const char *frame;
    g_autofree char *file = sw_asset_split(self->missing, &frame);
    g_autofree char *title = g_strdup_printf(
        _("Missing %s"), frame ? _("frame") : _(sw_file_kind_label(sw_file_kind(file))));
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->path), self->missing);
}

static void on_picked(GtkWidget *button, const char *picked)
{
    SwMissingCard *self = SW_MISSING_CARD(gtk_widget_get_parent(button));
    if (!picked || !self->missing) return;
    /* The edit may take this card away. */
    g_autoptr(SwEditor) editor = g_object_ref(self->editor);
    g_autofree char *missing = g_strdup(self->missing);
    SwError err;
    sw_editor_cancel_drag(editor);
    if (!sw_edit_replace_missing(sw_editor_project(editor), missing, picked, &err))
        sw_editor_report(editor, &err);
}

static void add_frames(SwPicker *picker, const char *picture, const SwTexture *texture)
{
    for (int i = 0; texture && i < texture->frame_count; i++) {
        g_autofree char *asset = g_strconcat(picture, "#", texture->frames[i].name, NULL);
        sw_picker_add_asset(picker, asset, NULL);
    }
}

/* The card of a page that is put aside still names its last object's asset. */
static bool can_replace(GtkWidget *card)
{
    return SW_MISSING_CARD(card)->missing && gtk_widget_get_mapped(card);
}

static void offer_replacements(GtkWidget *card)
{
    SwMissingCard *self = SW_MISSING_CARD(card);
    SwProject *project = sw_editor_project(self->editor);
    const char *frame;
    g_autofree char *file = sw_asset_split(self->missing, &frame);
    SwPicker *picker = sw_picker_new(self->editor, _("Search"), on_picked);
    sw_picker_add_question(picker, _("Replace it everywhere with:"));
    if (frame) add_frames(picker, file, sw_project_texture(project, file));
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != sw_file_kind(file)) continue;
        bool is_broken = sw_project_document(project, path)->broken;
        sw_picker_add_asset(picker, path, is_broken ? _("cannot be read") : NULL);
    }
    sw_picker_show(picker, self->button, NULL, NULL);
}

static const SwCommand commands[] = {
    {"missing.replace", N_("Replace missing asset…"), NULL, offer_replacements, can_replace},
};

static void finalize(GObject *object)
{
    free(SW_MISSING_CARD(object)->missing);
    g_object_unref(SW_MISSING_CARD(object)->editor);
    G_OBJECT_CLASS(sw_missing_card_parent_class)->finalize(object);
}

static void sw_missing_card_class_init(SwMissingCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_missing_card_init(SwMissingCard *self)
{
    self->title = sw_short_label_new("", "heading");
    self->path = sw_paragraph_new("", "path");
    gtk_label_set_width_chars(GTK_LABEL(self->path), -1);
    self->button = gtk_button_new_with_label(_("Replace…"));
    sw_commands_install(GTK_WIDGET(self), N_("Inspector"), commands, SW_COUNT(commands));
    sw_commands_bind(GTK_WIDGET(self), commands[0].action, self->button);
    g_signal_connect_after(self, "map", G_CALLBACK(sw_commands_refresh), NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "missing-card");
    gtk_box_append(GTK_BOX(self), self->title);
    gtk_box_append(GTK_BOX(self), self->path);
    gtk_box_append(GTK_BOX(self), self->button);
}

GtkWidget *sw_missing_card_new(SwEditor *editor)
{
    SwMissingCard *self = g_object_new(SW_TYPE_MISSING_CARD, NULL);
    self->editor = g_object_ref(editor);
    return GTK_WIDGET(self);
}
