#include "app/ui/objects/behavior_picker.h"

#include "app/kit/ready_edits.h"
#include "app/ui/objects/object_actions.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

/* For each ready-made behavior, the project's unchanged copy of it or NULL. */
static GPtrArray *find_copies(SwProject *project)
{
    GPtrArray *copies = g_ptr_array_new();
    SwProject *library = sw_ready_library_open();
    const SwReadyBehavior *each;
    for (int i = 0; (each = sw_ready_behavior_at(i)); i++)
        g_ptr_array_add(copies,
                        sw_ready_behavior_copy_in(project, sw_ready_behavior_graph(library, each)));
    sw_project_free(library);
    return copies;
}

static const char *refusal(SwEditor *editor, const char *holder, const SwDocument *graph)
{
    return graph && sw_object_wears(editor, holder, graph->path) ? _("already added") : NULL;
}

/* An unchanged copy is left out: its ready-made entry places it, and equips the object too. */
static void offer_own(SwPicker *picker, SwEditor *editor, const char *holder, GPtrArray *copies)
{
    SwProject *project = sw_editor_project(editor);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_GRAPH) continue;
        const SwDocument *graph = sw_project_document(project, path);
        if (!g_ptr_array_find(copies, graph, NULL))
            sw_picker_add_asset(picker, path, refusal(editor, holder, graph));
    }
}

static void offer_ready(SwPicker *picker, SwEditor *editor, const char *holder, GPtrArray *copies)
{
    const SwReadyBehavior *each;
    for (int i = 0; (each = sw_ready_behavior_at(i)); i++) {
        const char *refused = refusal(editor, holder, copies->pdata[i]);
        g_autofree char *icon =
            g_strdelimit(g_strdup_printf("sw-ready-%s-symbolic", each->name), "_", '-');
        sw_picker_add(picker, &(SwPickerEntry){each->name, _(each->label), refused, icon,
                                               .is_disabled = refused != NULL,
                                               .words = _(each->synonyms), .help = _(each->help)});
    }
}

SwPicker *sw_behavior_picker_new(SwEditor *editor, const char *holder, SwPicked *picked)
{
    SwPicker *picker = sw_picker_new(editor, _("Search behaviors"), picked);
    sw_picker_add(
        picker,
        &(SwPickerEntry){.label = _("Create new"), .icon = "sw-add-symbolic", .is_pinned = true});
    g_autoptr(GPtrArray) copies = find_copies(sw_editor_project(editor));
    offer_own(picker, editor, holder, copies);
    offer_ready(picker, editor, holder, copies);
    sw_picker_add(picker, &(SwPickerEntry){.label = _("New behavior"),
                                           .icon = "sw-add-symbolic",
                                           .takes_search = true});
    return picker;
}

static void add_ready(SwEditor *editor, const char *holder, const SwReadyBehavior *behavior,
                      SwVec2 position)
{
    g_autofree char *owner = g_strdup(holder); /* The edits may change the selection. */
    SwError err;
    const SwItem *item = sw_edit_add_ready_behavior(
        sw_editor_project(editor), sw_editor_scene(editor), owner, behavior, position, &err);
    if (!item) {
        sw_editor_report(editor, &err);
        return;
    }
    sw_editor_select(editor, sw_item_id(item));
    sw_object_show_graph(editor, item);
}

static void add_named(SwEditor *editor, const char *holder, const char *name, SwVec2 position)
{
    SwProject *project = sw_editor_project(editor);
    g_autofree char *owner = g_strdup(holder), *file_name = sw_file_name_for(name);
    SwError err;
    sw_edit_begin(project, _("Add %s"), name);
    const SwDocument *graph = sw_edit_new_file(project, SW_FILE_GRAPH, file_name, &err);
    if (!graph) sw_editor_report(editor, &err);
    bool is_added = graph && sw_objects_place(editor, owner, NULL, graph->path, position);
    (is_added ? sw_edit_end : sw_edit_cancel)(project);
}

void sw_behavior_add(SwEditor *editor, const char *holder, const char *picked, SwVec2 position)
{
    const SwReadyBehavior *ready = sw_ready_behavior_find(picked);
    if (ready)
        add_ready(editor, holder, ready, position);
    else if (picked && sw_file_kind(picked) == SW_FILE_GRAPH &&
             sw_project_has_file(sw_editor_project(editor), picked))
        sw_objects_place(editor, holder, NULL, picked, position);
    else if (picked)
        add_named(editor, holder, picked, position);
    else
        sw_objects_add(editor, holder, SW_BEHAVIOR, position);
}
