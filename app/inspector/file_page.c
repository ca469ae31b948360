#include "app/inspector/pages.h"

#include "app/ui/assets/asset_actions.h"
#include "app/ui/assets/thumbnail.h"
#include "app/ui/state/editor_sound.h"
#include "app/ui/widgets/pane.h"
#include "core/base/number.h"
#include "core/project/texture.h"

#include <glib/gi18n.h>

enum { PREVIEW_HEIGHT = 200 };

GtkWidget *sw_page_header_new(GtkWidget *icon, GtkWidget *title, GtkWidget *note)
{
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 11);
    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(header, "object-header");
    gtk_widget_add_css_class(title, "name");
    gtk_widget_set_valign(icon, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(texts), title);
    gtk_box_append(GTK_BOX(texts), note);
    gtk_box_append(GTK_BOX(header), icon);
    gtk_box_append(GTK_BOX(header), texts);
    return header;
}

static const char *icon_for(const SwDocument *file)
{
    switch (file->kind) {
    case SW_FILE_FONT: return "sw-text-symbolic";
    case SW_FILE_PICTURE: return "sw-picture-symbolic";
    case SW_FILE_SOUND: return "sw-sound-symbolic";
    case SW_FILE_SCENE: return "sw-scene-symbolic";
    case SW_FILE_GRAPH: return "sw-graph-symbolic";
    case SW_FILE_REPLAY: return "sw-test-symbolic";
    default: return "sw-file-symbolic";
    }
}

static char *describe_sound(SwSoundFormat format)
{
    double seconds = sw_sound_seconds(format);
    int whole = (int)round(seconds);
    g_autofree char *length =
        whole < 60 ? g_strdup_printf(_("%s s"), sw_number_print_rounded(seconds, 2).text)
                   : g_strdup_printf("%d:%02d", whole / 60, whole % 60);
    return g_strdup_printf(_("Sound · %s · %s · %s kHz"), length,
                           format.channels == 1 ? _("mono") : _("stereo"),
                           sw_number_print_rounded(format.rate / 1000.0, 1).text);
}

/* The caller frees it. NULL, with `err`, for a file that cannot be used. */
static char *describe(const SwDocument *file, SwError *err)
{
    if (file->broken) {
        *err = *file->broken;
        return NULL;
    }
    if (file->kind == SW_FILE_PICTURE) {
        SwPixels size;
        if (!sw_picture_measure(file->path, &file->bytes, &size, err)) return NULL;
        return g_strdup_printf(_("Picture · %d × %d px"), size.width, size.height);
    }
    if (file->kind == SW_FILE_SOUND) return describe_sound(file->sound);
    if (file->kind != SW_FILE_GRAPH) return g_strdup(file->path);
    int nodes = sw_data_count(sw_data_get(file->data, "nodes"));
    return g_strdup_printf(ngettext("Behavior graph · %d node", "Behavior graph · %d nodes", nodes),
                           nodes);
}

GtkWidget *sw_page_fault_new(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "selectable", true, NULL);
    gtk_widget_add_css_class(label, "fault");
    return label;
}

static void use_selected(SwEditor *editor)
{
    if (sw_editor_selected_file(editor)) sw_assets_use(editor, sw_editor_selected_file(editor));
}

static void listen_to_selected(SwEditor *editor)
{
    if (sw_editor_selected_file(editor)) sw_editor_listen(editor, sw_editor_selected_file(editor));
}

static GtkWidget *listen_button_new(SwEditor *editor)
{
    GtkWidget *button = gtk_button_new_with_label(_("Listen"));
    gtk_widget_set_tooltip_text(button, _("Plays the sound, or stops it"));
    g_signal_connect_object(button, "clicked", G_CALLBACK(listen_to_selected), editor,
                            G_CONNECT_SWAPPED);
    return button;
}

static void start_with_selected(SwEditor *editor)
{
    if (sw_editor_selected_file(editor))
        sw_assets_start_with(editor, sw_editor_selected_file(editor));
}

static void show_start(GtkWidget *button, SwEditor *editor)
{
    bool is_start = sw_asset_is_start_scene(editor, sw_editor_selected_file(editor));
    gtk_button_set_label(GTK_BUTTON(button),
                         is_start ? _("The game starts here") : _("Start the game here"));
    gtk_widget_set_sensitive(button, !is_start);
}

static GtkWidget *start_button_new(SwEditor *editor)
{
    GtkWidget *button = gtk_button_new();
    sw_follow(button, "clicked", start_with_selected, editor);
    sw_follow(editor, "settled", show_start, button);
    show_start(button, editor);
    return button;
}

GtkWidget *sw_file_page_new(SwEditor *editor, const SwDocument *file)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    SwError err;
    g_autofree char *title = sw_asset_title(file->path);
    g_autofree char *note = describe(file, &err);
    gtk_box_append(
        GTK_BOX(page),
        sw_page_header_new(gtk_image_new_from_icon_name(icon_for(file)),
                           sw_short_label_new(title, NULL),
                           sw_short_label_new(note ? note : _("Cannot be read"), "note")));
    if (!note) {
        g_autofree char *fault = sw_error_label(&err);
        gtk_box_append(GTK_BOX(page), sw_page_fault_new(fault));
        gtk_box_append(
            GTK_BOX(page),
            sw_pane_hint_new(_("The file is left as it is. Mend it in another program.")));
        return page;
    }
    GtkWidget *preview = sw_thumbnail_new(editor, -1, PREVIEW_HEIGHT);
    GtkWidget *button = gtk_button_new_with_label(
        sw_asset_can_be_opened(file->path) ? _("Open") : _("Place in scene"));
    sw_thumbnail_set_asset(SW_THUMBNAIL(preview), file->path);
    g_signal_connect_object(button, "clicked", G_CALLBACK(use_selected), editor, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(page), preview);
    if (file->kind == SW_FILE_SOUND) gtk_box_append(GTK_BOX(page), listen_button_new(editor));
    gtk_box_append(GTK_BOX(page), button);
    if (file->kind == SW_FILE_SCENE) gtk_box_append(GTK_BOX(page), start_button_new(editor));
    return page;
}
