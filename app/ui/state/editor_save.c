/* Play keeps its saved variables apart from the game's, and from those of other projects. */
#include "app/ui/state/editor_private.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "runtime/player/save_file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* NULL for a project that is in no folder. The caller frees it. */
static char *save_path(SwEditor *self)
{
    const char *folder = sw_project_folder(self->project);
    if (!folder) return NULL;
    g_autofree char *file = g_strdup_printf("editor-%016" G_GINT64_MODIFIER "x.json",
                                            (guint64)sw_hash_text(SW_HASH_START, folder));
    return sw_save_path(sw_text_chars(sw_project_settings(self->project)->name), file);
}

SwSaveStore *sw_editor_open_save(SwEditor *self) { return sw_save_file_open(save_path(self)); }

void sw_editor_clear_save(SwEditor *self)
{
    if (sw_editor_mode(self) == SW_MODE_PLAY) sw_editor_stop(self);
    char *path = save_path(self);
    if (!path || !sw_file_exists(path))
        sw_editor_toast(self, _("Play has saved nothing yet"));
    else if (g_remove(path) == 0)
        sw_editor_toast(self, _("The next Play starts as a new game"));
    else
        sw_editor_toast(self, _("Cannot remove %s: %s"), path, g_strerror(errno));
    free(path);
}
