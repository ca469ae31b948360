#include "app/ui/assets/uses_dialog.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/drawer/message_list.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/project/placed.h"

#include <glib/gi18n.h>

enum { DIALOG_WIDTH = 560, LIST_HEIGHT = 220 };

/* Copies, since a reload may change the project while the dialog is open. */
typedef struct {
    char *path, *subject;
} Place;

G_DECLARE_FINAL_TYPE(SwUsesDialog, sw_uses_dialog, SW, USES_DIALOG, AdwWindow)

struct _SwUsesDialog {
    AdwWindow parent_instance;
    SwEditor *editor;
    GtkWidget *asker; /* Its window outlives this one. */
    GStrv names;
    SwRemoval *remove; /* One of these at most. */
    SwAssetRemoval *remove_assets;
    Place *places; /* An stb_ds array, one for each row. */
    GtkWidget *list;
};

G_DEFINE_FINAL_TYPE(SwUsesDialog, sw_uses_dialog, ADW_TYPE_WINDOW)

static void add_row(SwUsesDialog *self, const char *path, const char *subject, SwMessage *row)
{
    arrput(self->places, ((Place){g_strdup(path), g_strdup(subject)}));
    g_list_store_append(sw_message_list_store(SW_MESSAGE_LIST(self->list)), row);
    g_object_unref(row);
}

static void add_use(SwUsesDialog *self, const SwUse *use)
{
    SwText *reference = use->item ? sw_item_reference(use->item) : NULL;
    g_autofree char *holder =
        use->item ? sw_item_path(sw_editor_project(self->editor), use->item) : g_strdup(use->node);
    g_autofree char *text =
        holder ? g_strdup_printf("%s · %s", holder, use->key) : g_strdup(use->key);
    add_row(self, use->document->path, reference ? reference->chars : use->node,
            sw_message_new(SW_MESSAGE_PLAIN, 0, use->document->path, text));
    sw_text_unref(reference);
}

static bool removes(const SwUsesDialog *self) { return self->remove || self->remove_assets; }

static void carry_out(SwUsesDialog *self)
{
    if (self->remove)
        self->remove(self->asker, self->names[0]);
    else
        self->remove_assets(self->asker, (const char *const *)self->names);
}

static bool goes_too(const SwUsesDialog *self, const SwUse *use)
{
    for (char **name = self->names; self->remove_assets && *name; name++)
        if (sw_asset_is_within(use->document->path, *name)) return true;
    return false;
}

/* Takes `uses`. */
static void add_uses(SwUsesDialog *self, SwUse *uses)
{
    for (int i = 0; i < arrcount(uses); i++)
        if (!goes_too(self, &uses[i])) add_use(self, &uses[i]);
    sw_uses_free(uses);
}

static void add_doubt(SwUsesDialog *self, SwUseKind kind)
{
    SwError err;
    for (char **name = self->names; *name; name++) {
        if (sw_project_knows_all_uses(sw_editor_project(self->editor), kind, *name, &err)) continue;
        add_row(
            self, err.file, NULL,
            sw_message_new(SW_MESSAGE_WARNING, 0, err.file, _("Cannot be read, and may use it")));
        return;
    }
}

/* Any dialog between this one and the editor's window would cover the place. */
static void on_row(SwUsesDialog *self, int index)
{
    g_autoptr(SwUsesDialog) kept = g_object_ref(self);
    GtkWindow *below = gtk_window_get_transient_for(GTK_WINDOW(self));
    gtk_window_close(GTK_WINDOW(self));
    if (gtk_window_get_modal(below)) gtk_window_close(below);
    sw_editor_show(kept->editor, kept->places[index].path, kept->places[index].subject);
}

static void on_remove(SwUsesDialog *self)
{
    g_autoptr(SwUsesDialog) kept = g_object_ref(self);
    gtk_window_close(GTK_WINDOW(self));
    carry_out(kept);
}

static GtkWidget *buttons_new(SwUsesDialog *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);
    GtkWidget *cancel = gtk_button_new_with_label(_("Cancel"));
    GtkWidget *remove = gtk_button_new_with_label(_("Delete anyway"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "window.close");
    gtk_widget_add_css_class(remove, "destructive-action");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(GTK_BOX(box), cancel);
    gtk_box_append(GTK_BOX(box), remove);
    return box;
}

static GtkWidget *content_new(SwUsesDialog *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *header = adw_header_bar_new(), *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_widget_add_css_class(header, "flat");
    gtk_widget_add_css_class(body, "uses");
    if (removes(self))
        gtk_box_append(
            GTK_BOX(body),
            sw_paragraph_new(_("These uses would break. Click one to go there."), "note"));
    gtk_box_append(GTK_BOX(body), self->list);
    if (removes(self)) gtk_box_append(GTK_BOX(body), buttons_new(self));
    gtk_box_append(GTK_BOX(column), header);
    gtk_box_append(GTK_BOX(column), body);
    return column;
}

static void finalize(GObject *object)
{
    SwUsesDialog *self = SW_USES_DIALOG(object);
    for (int i = 0; i < arrcount(self->places); i++) {
        g_free(self->places[i].path);
        g_free(self->places[i].subject);
    }
    arrfree(self->places);
    g_strfreev(self->names);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_uses_dialog_parent_class)->finalize(object);
}

static void sw_uses_dialog_class_init(SwUsesDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_uses_dialog_init(SwUsesDialog *self)
{
    self->list = sw_message_list_new(SW_MESSAGES_LEAD_SOMEWHERE, _("Nothing uses it."));
    g_object_set(self->list, "height-request", LIST_HEIGHT, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->list, "use-rows");
    sw_follow(self->list, "activated", on_row, self);
    gtk_window_set_default_size(GTK_WINDOW(self), DIALOG_WIDTH, -1);
}

static SwUsesDialog *dialog_new(GtkWidget *parent, SwEditor *editor, const char *const *names,
                                SwRemoval *remove)
{
    SwUsesDialog *self = g_object_new(sw_uses_dialog_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->asker = parent;
    self->names = g_strdupv((char **)names);
    self->remove = remove;
    return self;
}

static void ask_if_used(SwUsesDialog *self, SwUseKind kind, const char *shown)
{
    add_doubt(self, kind);
    g_autofree char *title =
        g_strdup_printf(removes(self) ? _("Delete %s?") : _("Uses of %s"), shown);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_set_content(ADW_WINDOW(self), content_new(self));
    if (self->places || !removes(self)) {
        sw_present_dialog(self, self->asker);
        return;
    }
    carry_out(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

void sw_uses_confirm_removal(GtkWidget *parent, SwEditor *editor, SwUseKind kind, const char *name,
                             SwRemoval *remove)
{
    SwUsesDialog *self = dialog_new(parent, editor, SW_KEYS(name), remove);
    add_uses(self, sw_project_uses(sw_editor_project(editor), kind, name));
    g_autofree char *shown = kind == SW_USE_OF_ASSET ? sw_asset_title(name) : g_strdup(name);
    ask_if_used(self, kind, shown);
}

void sw_uses_confirm_asset_removal(GtkWidget *parent, SwEditor *editor, const char *const *entries,
                                   SwAssetRemoval *remove)
{
    SwUsesDialog *self = dialog_new(parent, editor, entries, NULL);
    guint count = g_strv_length(self->names);
    self->remove_assets = remove;
    for (guint i = 0; i < count; i++)
        add_uses(self, sw_project_uses(sw_editor_project(editor), SW_USE_OF_ASSET, entries[i]));
    g_autofree char *shown = count == 1
                                 ? sw_asset_title(entries[0])
                                 : g_strdup_printf(ngettext("%u asset", "%u assets", count), count);
    ask_if_used(self, SW_USE_OF_ASSET, shown);
}

static bool is_among(const char *frame, void *frames)
{
    return g_hash_table_contains(frames, frame);
}

void sw_uses_confirm_frame_removal(GtkWidget *parent, SwEditor *editor, const char *picture,
                                   GHashTable *frames, SwRemoval *remove)
{
    guint count = g_hash_table_size(frames);
    if (!count) {
        remove(parent, picture);
        return;
    }
    SwUsesDialog *self = dialog_new(parent, editor, SW_KEYS(picture), remove);
    add_uses(self, sw_project_frame_uses(sw_editor_project(editor), picture, is_among, frames));
    g_autofree char *file = sw_asset_title(picture);
    g_autofree char *shown =
        g_strdup_printf(ngettext("%u frame of %s", "%u frames of %s", count), count, file);
    ask_if_used(self, SW_USE_OF_ASSET, shown);
}

void sw_uses_dialog_show(GtkWidget *parent, SwEditor *editor, SwUseKind kind, const char *name)
{
    sw_uses_confirm_removal(parent, editor, kind, name, NULL);
}
