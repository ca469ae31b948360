#include "app/ui/drawer/replay_open.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/state/editor_rewind.h"
#include "app/ui/widgets/folder_row.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const SwError *first_of(const SwFaults *faults, bool is_warning)
{
    for (int i = 0; i < faults->count; i++)
        if (faults->entries[i].is_warning == is_warning) return &faults->entries[i];
    return NULL;
}

/* NULL when there is none. The caller's. */
static char *obstacle_to(SwProject *project, const SwReplay *replay, const SwFaults *faults)
{
    const SwError *fault = first_of(faults, false);
    if (fault && fault->code == SW_ERROR_UNKNOWN)
        return g_strdup_printf(_("%s. Is it from another game or version?"), fault->cause);
    if (fault && fault->line) return g_strdup_printf(_("line %d: %s"), fault->line, fault->cause);
    if (fault) return g_strdup(fault->cause);
    if (!sw_replay_length(replay)) return g_strdup(_("it is no replay, or one without steps"));
    if (replay->scene && !sw_project_has_file(project, replay->scene->chars))
        return g_strdup_printf(_("the project has no %s. Is it from another game or version?"),
                               replay->scene->chars);
    return NULL;
}

/* Frees `replay` and `faults`. */
static bool open_read(SwEditor *editor, const char *path, SwReplay *replay, SwFaults *faults,
                      int step)
{
    g_autofree char *name = g_filename_display_basename(path), *title = sw_asset_title(name);
    g_autofree char *obstacle = obstacle_to(sw_editor_project(editor), replay, faults);
    const SwError *warning = first_of(faults, true);
    if (obstacle) sw_editor_toast(editor, _("Cannot open %s: %s"), name, obstacle);
    bool is_open = !obstacle && sw_editor_open_recording(editor, replay, title, step);
    if (is_open && warning) sw_editor_toast(editor, "%s: %s", name, warning->cause);
    sw_replay_free(replay);
    sw_faults_free(faults);
    return is_open;
}

bool sw_replay_open(SwEditor *editor, const char *path, int step)
{
    SwProject *project = sw_editor_project(editor);
    const SwDocument *document = sw_project_document(project, path);
    if (!document) return false;
    SwReplay replay = {0};
    SwFaults faults = {0};
    if (document->broken)
        sw_faults_add(&faults, document->broken);
    else
        sw_replay_read(path, document->data, sw_project_settings(project), &replay, &faults);
    return open_read(editor, path, &replay, &faults, step);
}

bool sw_replay_open_file(SwEditor *editor, const char *path)
{
    SwReplay replay;
    SwFaults faults = {0};
    sw_replay_load(path, sw_project_settings(sw_editor_project(editor)), &replay, &faults);
    return open_read(editor, path, &replay, &faults, 0);
}

static const char EDITOR_KEY[] = "sw-replay-editor";

static void on_chosen(GtkWidget *parent, const char *path)
{
    sw_replay_open_file(g_object_get_data(G_OBJECT(parent), EDITOR_KEY), path);
}

/* Browsers number a second download before its last dot: "game.replay (1).json". */
static const char PATTERN[] = "*.replay*.json";

void sw_replay_choose(GtkWidget *parent, SwEditor *editor)
{
    g_object_set_data(G_OBJECT(parent), EDITOR_KEY, editor);
    sw_choose_file(parent, _("Open replay"), _("Replays"), PATTERN, on_chosen);
}

bool sw_replay_take_drop(SwEditor *editor, const GValue *dropped)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(dropped));
    g_autofree char *path = files && !files->next ? g_file_get_path(files->data) : NULL;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    if (!name || !g_pattern_match_simple(PATTERN, name)) return false;
    sw_replay_open_file(editor, path);
    return true;
}
