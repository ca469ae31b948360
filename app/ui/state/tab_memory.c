#include "app/ui/state/tab_memory.h"

#include "app/ui/state/preferences.h"

static char *key_of(SwEditor *editor)
{
    return sw_preference_project_key(sw_project_folder(sw_editor_project(editor)));
}

/* The one in view, and then all of them in their order. */
static void remember(SwEditor *editor)
{
    const SwDocument *current = sw_editor_current_tab(editor);
    if (!current) return;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, current->path);
    for (int i = 0; i < sw_editor_tab_count(editor); i++)
        g_strv_builder_add(builder, sw_editor_tab(editor, i)->path);
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    g_autofree char *key = key_of(editor);
    sw_preference_set_paths("tabs", key, (const char *const *)paths);
}

static void on_changed(SwEditor *editor, const SwChange *change)
{
    if (change->old_path && sw_editor_tab_index(editor, change->document) >= 0) remember(editor);
}

static void restore(SwEditor *editor, const char *const *paths)
{
    SwProject *project = sw_editor_project(editor);
    if (!paths[0] || !sw_project_has_file(project, paths[0])) return;
    if (!sw_file_opens_in_tab(sw_file_kind(paths[0]))) return;
    int place = 0;
    for (int i = 1; paths[i]; i++) {
        sw_editor_add_tab(editor, paths[i]);
        int index = sw_editor_tab_index(editor, sw_project_document(project, paths[i]));
        if (index >= place) sw_editor_move_tab(editor, index, place++);
    }
    sw_editor_show(editor, paths[0], NULL);
    /* The start scene, if it had been closed. */
    if (place && place < sw_editor_tab_count(editor)) sw_editor_close_tab(editor, place);
}

void sw_tab_memory_attach(SwEditor *editor)
{
    g_autofree char *key = key_of(editor);
    g_auto(GStrv) paths = sw_preference_paths("tabs", key);
    restore(editor, (const char *const *)paths);
    g_signal_connect(editor, "tabs-changed", G_CALLBACK(remember), NULL);
    g_signal_connect(editor, "changed", G_CALLBACK(on_changed), NULL);
}
