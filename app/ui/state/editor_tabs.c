/* The files that are open in tabs, each with the selection that it was left with. */
#include "app/ui/state/editor_private.h"

#include "core/base/containers.h"

int sw_editor_tab_count(SwEditor *self) { return arrcount(self->tabs); }

SwDocument *sw_editor_tab(SwEditor *self, int index) { return self->tabs[index].document; }

int sw_editor_tab_index(SwEditor *self, const SwDocument *document)
{
    for (int i = 0; i < arrcount(self->tabs); i++)
        if (self->tabs[i].document == document) return i;
    return -1;
}

SwDocument *sw_editor_picture(SwEditor *self)
{
    return self->picture && self->picture->exists ? self->picture : NULL;
}

SwDocument *sw_editor_current_tab(SwEditor *self)
{
    return sw_editor_picture(self) ? self->picture : sw_editor_scene(self);
}

bool sw_file_opens_in_tab(SwFileKind kind)
{
    return kind == SW_FILE_SCENE || kind == SW_FILE_PREFAB || kind == SW_FILE_PICTURE;
}

static void add_tab(SwEditor *self, SwDocument *document)
{
    if (document && sw_editor_tab_index(self, document) < 0)
        arrput(self->tabs, ((SwTab){document}));
}

void sw_editor_add_tab(SwEditor *self, const char *path)
{
    if (!sw_file_opens_in_tab(sw_file_kind(path))) return;
    add_tab(self, sw_project_document(self->project, path));
    g_signal_emit_by_name(self, "tabs-changed");
}

static void remove_tab(SwEditor *self, int index)
{
    g_strfreev(self->tabs[index].selection);
    arrdel(self->tabs, index);
}

static void put_selection_aside(SwEditor *self)
{
    int index = sw_editor_tab_index(self, self->scene);
    if (index < 0 || (self->picture && !self->selection->len)) return;
    SwTab *tab = &self->tabs[index];
    g_strfreev(tab->selection);
    tab->selection = g_new0(char *, self->selection->len + 1);
    for (guint i = 0; i < self->selection->len; i++)
        tab->selection[i] = g_strdup(self->selection->pdata[i]);
}

static void take_selection_up(SwEditor *self)
{
    int index = sw_editor_tab_index(self, self->scene);
    char **kept = index >= 0 ? self->tabs[index].selection : NULL;
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    for (; kept && *kept; kept++)
        if (sw_editor_find_object(self, *kept)) g_ptr_array_add(left, *kept);
    if (self->picture)
        sw_editor_select_file(self, self->picture->path);
    else if (left->len || self->selected_file)
        sw_editor_select_all_of(self, (const char *const *)left->pdata, (int)left->len);
}

static void show_scene(SwEditor *self, SwDocument *scene)
{
    if (sw_editor_selection_count(self)) sw_editor_select(self, NULL);
    sw_world_free(self->still);
    self->scene = scene;
    if (scene && scene->kind == SW_FILE_SCENE) self->last_scene = scene;
    self->still =
        scene ? sw_world_new(&(SwWorldDef){SW_MODE_STILL, scene->path}, self->project, NULL) : NULL;
    g_signal_emit_by_name(self, "scene-changed");
}

static void set_scene(SwEditor *self, SwDocument *scene)
{
    if (scene == self->scene) return;
    sw_editor_end_run(self);
    show_scene(self, scene);
}

void sw_editor_show_played_scene(SwEditor *self, SwDocument *scene)
{
    if (scene == self->scene) return;
    sw_editor_cancel_drag(self);
    put_selection_aside(self);
    int passed = self->visited ? sw_editor_tab_index(self, self->visited) : -1;
    self->visited = self->run && sw_editor_tab_index(self, scene) < 0 ? scene : NULL;
    add_tab(self, scene);
    show_scene(self, scene);
    if (passed >= 0) remove_tab(self, passed);
    if (!self->selected_file) take_selection_up(self);
    g_signal_emit_by_name(self, "tabs-changed");
}

void sw_editor_go_to_tab(SwEditor *self, SwDocument *document)
{
    if (document == (self->picture ? self->picture : self->scene)) return;
    sw_editor_cancel_drag(self);
    put_selection_aside(self);
    add_tab(self, document);
    self->picture = document && document->kind == SW_FILE_PICTURE ? document : NULL;
    if (!self->picture) set_scene(self, document);
    take_selection_up(self);
    g_signal_emit_by_name(self, "tabs-changed");
}

void sw_editor_close_tab(SwEditor *self, int index)
{
    if (arrcount(self->tabs) < 2) return;
    if (sw_editor_tab(self, index) == sw_editor_current_tab(self))
        sw_editor_go_to_tab(self, sw_editor_tab(self, index ? index - 1 : 1));
    remove_tab(self, index);
    g_signal_emit_by_name(self, "tabs-changed");
}

void sw_editor_move_tab(SwEditor *self, int from, int to)
{
    int step = to > from ? 1 : -1;
    SwTab moved = self->tabs[from];
    for (int i = from; i != to; i += step) self->tabs[i] = self->tabs[i + step];
    self->tabs[to] = moved;
    g_signal_emit_by_name(self, "tabs-changed");
}

SwDocument *sw_editor_scene_to_run(SwEditor *self)
{
    if (self->last_scene && self->last_scene->exists) return self->last_scene;
    SwProject *project = self->project;
    SwDocument *start =
        sw_project_document(project, sw_text_chars(sw_project_settings(project)->start_scene));
    for (int i = 0; !start && i < sw_project_file_count(project); i++)
        if (sw_file_kind(sw_project_file_path(project, i)) == SW_FILE_SCENE)
            start = sw_project_document(project, sw_project_file_path(project, i));
    return start;
}

void sw_editor_prune_tabs(SwEditor *self)
{
    int count = arrcount(self->tabs);
    if (!sw_editor_scene(self) && sw_editor_picture(self))
        set_scene(self, sw_editor_scene_to_run(self));
    else if (!sw_editor_scene(self))
        sw_editor_go_to_tab(self, sw_editor_scene_to_run(self));
    else if (!sw_editor_picture(self))
        sw_editor_go_to_tab(self, self->scene);
    for (int i = arrcount(self->tabs) - 1; i >= 0; i--)
        if (!self->tabs[i].document->exists) remove_tab(self, i);
    if (count != arrcount(self->tabs)) g_signal_emit_by_name(self, "tabs-changed");
}

void sw_editor_free_tabs(SwEditor *self)
{
    while (arrcount(self->tabs)) remove_tab(self, 0);
    arrfree(self->tabs);
}
