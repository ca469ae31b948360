#include "app/inspector/pages.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

struct _SwAssetCard {
    GtkBox parent_instance;
    SwEditor *editor;
    char *asset;
    int placements; /* -1 until counted, which walks every scene. */
    GtkWidget *thumbnail, *name, *note, *open, *buttons;
};

G_DEFINE_FINAL_TYPE(SwAssetCard, sw_asset_card, GTK_TYPE_BOX)

static char *note_for(SwAssetCard *self, int overrides)
{
    GString *note = g_string_new(NULL);
    if (self->placements == 0)
        g_string_append(note, _("Not placed yet"));
    else if (self->placements == 1)
        g_string_append(note, _("Placed once"));
    else
        g_string_append_printf(note,
                               ngettext("Placed %d time", "Placed %d times", self->placements),
                               self->placements);
    if (overrides)
        g_string_append_printf(note, ngettext(" · %d override", " · %d overrides", overrides),
                               overrides);
    return g_string_free(note, false);
}

void sw_asset_card_show(SwAssetCard *self, const char *asset, int overrides)
{
    SwProject *project = sw_editor_project(self->editor);
    gtk_widget_set_visible(GTK_WIDGET(self), asset != NULL);
    if (!asset) return;
    if (self->placements < 0 || !sw_str_equal(asset, self->asset))
        self->placements = sw_project_count_placements(project, asset);
    g_free(self->asset);
    self->asset = g_strdup(asset);
    g_autofree char *title = sw_asset_title(asset);
    g_autofree char *note = note_for(self, overrides);
    sw_thumbnail_set_asset(SW_THUMBNAIL(self->thumbnail), asset);
    gtk_label_set_text(GTK_LABEL(self->name), title);
    gtk_label_set_text(GTK_LABEL(self->note), note);
    bool is_selected = sw_editor_selected_file(self->editor) != NULL;
    bool is_prefab = sw_file_kind(asset) == SW_FILE_PREFAB;
    gtk_widget_set_visible(self->open, is_prefab || !is_selected);
    gtk_widget_set_visible(self->buttons,
                           !is_selected && sw_editor_mode(self->editor) != SW_MODE_PLAY);
}

static void on_changed(SwAssetCard *self, const SwChange *change)
{
    if (change->kind == SW_CHANGE_INSERTED || change->kind == SW_CHANGE_REMOVED ||
        change->kind == SW_CHANGE_FILE || sw_str_equal(change->key, "asset"))
        self->placements = -1;
}

/* Its tab would end a run, while its top object can be edited with the game going on. */
static void open_asset(SwAssetCard *self)
{
    if (sw_editor_selected_file(self->editor))
        sw_editor_show(self->editor, self->asset, NULL);
    else if (sw_editor_mode(self->editor) != SW_MODE_STILL)
        sw_editor_select_file(self->editor, self->asset);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "prefab.open", NULL);
}

static void add_button(SwAssetCard *self, GtkWidget *panel, const char *action, const char *label)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    sw_commands_bind(panel, action, button);
    gtk_widget_set_has_tooltip(button, false); /* It would cover the list that opens. */
    gtk_box_append(GTK_BOX(self->buttons), button);
}

static void finalize(GObject *object)
{
    g_free(SW_ASSET_CARD(object)->asset);
    g_object_unref(SW_ASSET_CARD(object)->editor);
    G_OBJECT_CLASS(sw_asset_card_parent_class)->finalize(object);
}

static void sw_asset_card_class_init(SwAssetCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_asset_card_init(SwAssetCard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "asset-card");
}

GtkWidget *sw_asset_card_new(SwEditor *editor, GtkWidget *panel)
{
    SwAssetCard *self =
        g_object_new(SW_TYPE_ASSET_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->editor = g_object_ref(editor);
    self->thumbnail = sw_thumbnail_new(editor, 42, 32);
    self->name = sw_short_label_new("", "asset-name");
    self->note = sw_short_label_new("", "note");
    self->open = sw_pane_button_new("sw-external-symbolic", _("Edit the asset"));
    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(texts), self->name);
    gtk_box_append(GTK_BOX(texts), self->note);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_box_append(GTK_BOX(top), self->thumbnail);
    gtk_box_append(GTK_BOX(top), texts);
    gtk_box_append(GTK_BOX(top), self->open);
    self->buttons = g_object_new(GTK_TYPE_BOX, "homogeneous", true, NULL);
    gtk_widget_add_css_class(self->buttons, "asset-buttons");
    add_button(self, panel, "prefab.apply", _("Apply…"));
    add_button(self, panel, "prefab.revert", _("Revert…"));
    add_button(self, panel, "prefab.unpack", _("Unpack"));
    gtk_box_append(GTK_BOX(self), top);
    gtk_box_append(GTK_BOX(self), self->buttons);
    g_signal_connect_swapped(self->open, "clicked", G_CALLBACK(open_asset), self);
    sw_follow(editor, "changed", on_changed, self);
    return GTK_WIDGET(self);
}
