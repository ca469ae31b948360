#include "app/ui/objects/object_clipboard.h"

#include "app/sceneview/arrange.h"
#include "core/project/object_clip.h"

#include <glib/gi18n.h>

typedef struct {
    GWeakRef panel;
    SwEditor *editor; /* The panel keeps it. */
    const SwDocument *scene;
    SwPasteOffset *offset;
} PendingPaste;

void sw_object_clipboard_copy(GtkWidget *panel, SwEditor *editor, bool is_cut)
{
    char *text = sw_arrange_copy(editor, is_cut);
    if (text) gdk_clipboard_set_text(gtk_widget_get_clipboard(panel), text);
    free(text);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer user)
{
    g_autofree PendingPaste *pending = user;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GtkWidget) panel = g_weak_ref_get(&pending->panel);
    g_weak_ref_clear(&pending->panel);
    if (!panel || !gtk_widget_get_root(panel) || sw_editor_scene(pending->editor) != pending->scene)
        return;
    SwError err;
    SwData *clip = sw_object_clip_parse(text, &err);
    if (!clip) {
        sw_editor_toast(pending->editor, _("Not pasted: %s"), err.cause);
        return;
    }
    sw_arrange_paste(pending->editor, clip,
                     pending->offset ? pending->offset(panel, sw_object_clip_centre(clip))
                                     : (SwVec2){0, 0});
    sw_data_unref(clip);
}

void sw_object_clipboard_paste(GtkWidget *panel, SwEditor *editor, SwPasteOffset *offset)
{
    PendingPaste *pending = g_new(PendingPaste, 1);
    *pending = (PendingPaste){.editor = editor, .scene = sw_editor_scene(editor), .offset = offset};
    g_weak_ref_init(&pending->panel, panel);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(panel), NULL, on_text, pending);
}
