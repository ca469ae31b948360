#include "app/ui/objects/prefab_actions.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/state/stored_values.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"
#include "core/project/placed.h"
#include "core/project/prefab_edits.h"

#include <glib/gi18n.h>

enum { ALL = -1 };                /* In place of one difference. */
enum { REVERT = -1, GRAPH = -2 }; /* In place of a source. */

/* What an open list is about. Its entries' values are "SOURCE DIFFERENCE", by their places. */
typedef struct {
    SwEditor *editor;
    char *reference;
    SwDifference *differences;
} Offer;

static void offer_free(gpointer data)
{
    Offer *offer = data;
    sw_differences_free(offer->differences);
    g_free(offer->reference);
    g_free(offer);
}

static void say_losses(SwEditor *editor, SwFaults *losses)
{
    if (losses->count) sw_editor_report(editor, &losses->entries[0]);
    if (losses->count > 1) sw_editor_toast(editor, _("And %d more like it"), losses->count - 1);
    sw_faults_free(losses);
}

static void carry_out(const Offer *offer, int source, int index)
{
    SwProject *project = sw_editor_project(offer->editor);
    SwDocument *scene = sw_editor_scene(offer->editor);
    const SwDifference *first = offer->differences + MAX(index, 0);
    int count = index == ALL ? arrcount(offer->differences) : 1;
    if (!scene) return;
    SwSource *sources = sw_sources_find(project, scene, offer->reference);
    SwFaults losses = {0};
    SwError err;
    bool is_done = true;
    sw_editor_cancel_drag(offer->editor);
    if (source == REVERT)
        sw_edit_revert(project, scene, first, count);
    else if (source == GRAPH)
        is_done = sw_edit_apply_to_graph(project, scene, first, &err);
    else if (source < arrcount(sources))
        is_done = sw_edit_apply(project, scene, first, count, &sources[source], &losses, &err);
    sw_sources_free(sources);
    if (is_done)
        say_losses(offer->editor, &losses);
    else
        sw_editor_report(offer->editor, &err);
    sw_faults_free(&losses);
}

static void on_picked(GtkWidget *anchor, const char *value)
{
    Offer *offer = g_object_steal_data(G_OBJECT(anchor), "prefab-offer");
    char *rest = NULL;
    int source = (int)g_ascii_strtoll(value, &rest, 10);
    carry_out(offer, source, (int)g_ascii_strtoll(rest, NULL, 10));
    offer_free(offer);
}

static void add_entry(SwPicker *picker, int source, int index, const char *label)
{
    g_autofree char *value = g_strdup_printf("%d %d", source, index);
    sw_picker_add(picker, &(SwPickerEntry){value, label});
}

static void add_file(SwPicker *picker, int source, const char *verb, const SwDocument *file)
{
    g_autofree char *title = sw_asset_title(file->path);
    g_autofree char *label = g_strdup_printf("%s %s", verb, title);
    add_entry(picker, source, ALL, label);
}

static char *describe(SwProject *project, SwDocument *scene, const SwDifference *difference)
{
    SwPlaced placed;
    sw_placed_find(project, scene, difference->reference->chars, &placed);
    const char *object = sw_chain_name(&placed.layers), *name = difference->name->chars;
    SwObjectKind kind = sw_chain_kind(&placed.layers);
    const SwProp *prop = sw_props_find(kind, name);
    bool is_removed = sw_placed_is_removed(&placed);
    sw_placed_clear(&placed);
    if (difference->kind == SW_DIFFERENCE_CHILD)
        return g_strdup_printf(_("%s: added %s"), object,
                               sw_item_name(project, sw_document_find(scene, name)));
    if (difference->kind == SW_DIFFERENCE_VARIABLE) return g_strdup_printf("%s: %s", object, name);
    if (!prop) return g_strdup_printf(is_removed ? _("%s: removed") : _("%s: put back"), object);
    g_autofree char *label = sw_prop_full_label(kind, prop);
    return g_strdup_printf("%s: %s", object, label);
}

static void add_each(SwPicker *picker, const Offer *offer, int source)
{
    for (int i = 0; i < arrcount(offer->differences); i++) {
        g_autofree char *label = describe(sw_editor_project(offer->editor),
                                          sw_editor_scene(offer->editor), &offer->differences[i]);
        add_entry(picker, source, i, label);
    }
}

static Offer *offer_new(SwEditor *editor, const char *reference, SwDifference *differences)
{
    Offer *offer = g_new(Offer, 1);
    *offer = (Offer){editor, g_strdup(reference), differences};
    return offer;
}

static void show_offer(SwPicker *picker, Offer *offer, GtkWidget *anchor, const GdkRectangle *at)
{
    g_object_set_data_full(G_OBJECT(anchor), "prefab-offer", offer, offer_free);
    sw_picker_fit_labels(picker);
    sw_picker_show(picker, anchor, at, NULL);
}

void sw_prefab_offer_row(SwEditor *editor, SwDifference *differences, GtkWidget *anchor,
                         const GdkRectangle *at)
{
    SwProject *project = sw_editor_project(editor);
    const SwDifference *first = &differences[0];
    SwSource *sources = sw_sources_find(project, sw_editor_scene(editor), first->reference->chars);
    const SwDocument *graph = sw_difference_graph(project, sw_editor_scene(editor), first);
    SwPicker *picker = sw_picker_new(editor, NULL, on_picked);
    for (int i = 0; i < arrcount(sources); i++)
        if (first->kind != SW_DIFFERENCE_KEY ||
            sw_source_takes_key(&sources[i], first->name->chars))
            add_file(picker, i, _("Apply to"), sources[i].file);
    if (graph) add_file(picker, GRAPH, _("Apply to"), graph);
    add_entry(picker, REVERT, ALL, _("Revert"));
    sw_sources_free(sources);
    show_offer(picker, offer_new(editor, first->reference->chars, differences), anchor, at);
}

static SwEditor *editor_of(GtkWidget *panel)
{
    return g_object_get_data(G_OBJECT(panel), "prefab-editor");
}

static SwProject *project_of(GtkWidget *panel) { return sw_editor_project(editor_of(panel)); }

/* In Play the scene is left alone. */
static int editable_count(GtkWidget *panel)
{
    SwEditor *editor = editor_of(panel);
    bool may_edit = sw_editor_scene(editor) && sw_editor_mode(editor) != SW_MODE_PLAY;
    return may_edit ? sw_editor_selection_count(editor) : 0;
}

static SwSource *sources_of_selection(GtkWidget *panel)
{
    SwEditor *editor = editor_of(panel);
    if (editable_count(panel) != 1) return NULL;
    return sw_sources_find(project_of(panel), sw_editor_scene(editor),
                           sw_editor_selected(editor, 0));
}

static SwDifference *differences_of(GtkWidget *panel, int index)
{
    SwEditor *editor = editor_of(panel);
    return sw_differences_find(project_of(panel), sw_editor_scene(editor),
                               sw_editor_selected(editor, index));
}

static bool can_make(GtkWidget *panel)
{
    for (int i = 0; i < editable_count(panel); i++) {
        const SwItem *item = sw_editor_selected_item(editor_of(panel), i);
        if (!item || item == sw_document_asset(item->document)) return false;
    }
    return editable_count(panel) > 0;
}

static bool can_open(GtkWidget *panel)
{
    SwSource *sources = sources_of_selection(panel);
    bool has_any = sources != NULL;
    sw_sources_free(sources);
    return has_any;
}

static bool can_apply(GtkWidget *panel)
{
    SwDifference *differences = editable_count(panel) == 1 ? differences_of(panel, 0) : NULL;
    bool has_any = differences != NULL;
    sw_differences_free(differences);
    return has_any;
}

/* Several may be thousands, too many to compare with their assets after every edit. */
static bool can_revert(GtkWidget *panel)
{
    if (editable_count(panel) == 1) return can_apply(panel);
    for (int i = 0; i < editable_count(panel); i++) {
        const SwItem *item = sw_editor_selected_item(editor_of(panel), i);
        if (!item || sw_data_get(item->keys, "asset")) return true;
    }
    return false;
}

/* NULL unless it places an asset. */
static SwItem *selected_placement(GtkWidget *panel, int index)
{
    SwItem *item = sw_editor_selected_item(editor_of(panel), index);
    return item && sw_item_asset(project_of(panel), item) ? item : NULL;
}

static bool can_unpack(GtkWidget *panel)
{
    for (int i = 0; i < editable_count(panel); i++)
        if (selected_placement(panel, i)) return true;
    return false;
}

static void run_make(GtkWidget *panel)
{
    SwEditor *editor = editor_of(panel);
    SwItem **items = NULL;
    SwFaults losses = {0};
    SwError err;
    sw_end_typing(panel);
    sw_editor_cancel_drag(editor);
    if (!can_make(panel)) return;
    for (int i = 0; i < editable_count(panel); i++)
        arrput(items, sw_editor_selected_item(editor, i));
    const SwItem *made =
        sw_edit_make_prefab(project_of(panel), items, arrcount(items), &losses, &err);
    arrfree(items);
    if (made) {
        sw_editor_toast(editor, _("Made %s"),
                        sw_item_asset(project_of(panel), made)->document->path);
        sw_editor_select(editor, sw_item_id(made));
    } else {
        sw_editor_report(editor, &err);
    }
    say_losses(editor, &losses);
}

static void run_open(GtkWidget *panel)
{
    SwSource *sources = sources_of_selection(panel);
    if (sources) sw_editor_show(editor_of(panel), sources->file->path, sources->reference->chars);
    sw_sources_free(sources);
}

/* Below the button that asked, or else at the top of the panel. */
static GdkRectangle place_in(GtkWidget *panel)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(panel));
    if (GTK_IS_BUTTON(focus) && gtk_widget_is_ancestor(focus, panel) &&
        gtk_widget_get_native(focus) == gtk_widget_get_native(panel))
        return sw_widget_area_in(focus, panel);
    return (GdkRectangle){gtk_widget_get_width(panel) / 2, 36, 0, 0};
}

/* Lists what differs, for all of it or one. */
static void offer_all(GtkWidget *panel, bool applies)
{
    SwEditor *editor = editor_of(panel);
    Offer *offer = offer_new(editor, sw_editor_selected(editor, 0), differences_of(panel, 0));
    SwSource *sources = applies ? sources_of_selection(panel) : NULL;
    SwPicker *picker = sw_picker_new(editor, NULL, on_picked);
    for (int i = 0; i < arrcount(sources); i++)
        add_file(picker, i, _("Apply all to"), sources[i].file);
    sw_sources_free(sources);
    if (!applies) add_entry(picker, REVERT, ALL, _("Revert all"));
    add_each(picker, offer, applies ? 0 : REVERT);
    GdkRectangle at = place_in(panel);
    show_offer(picker, offer, panel, &at);
}

static void run_apply(GtkWidget *panel) { offer_all(panel, true); }

static void run_revert(GtkWidget *panel)
{
    if (editable_count(panel) == 1) {
        offer_all(panel, false);
        return;
    }
    sw_editor_cancel_drag(editor_of(panel));
    sw_edit_begin(project_of(panel), "%s", _("Revert"));
    for (int i = 0; i < editable_count(panel); i++) {
        SwDifference *differences = differences_of(panel, i);
        sw_edit_revert(project_of(panel), sw_editor_scene(editor_of(panel)), differences,
                       arrcount(differences));
        sw_differences_free(differences);
    }
    sw_edit_end(project_of(panel));
}

static void run_unpack(GtkWidget *panel)
{
    SwFaults losses = {0};
    SwError err;
    sw_editor_cancel_drag(editor_of(panel));
    sw_edit_begin(project_of(panel), "%s", _("Unpack"));
    for (int i = 0; i < editable_count(panel); i++) {
        SwItem *placement = selected_placement(panel, i);
        if (placement && !sw_edit_unpack(project_of(panel), placement, &losses, &err))
            sw_editor_report(editor_of(panel), &err);
    }
    sw_edit_end(project_of(panel));
    say_losses(editor_of(panel), &losses);
}

static const SwCommand COMMANDS[] = {
    {"prefab.make", N_("Make prefab"), NULL, run_make, can_make},
    {"prefab.open", N_("Open prefab or asset"), NULL, run_open, can_open},
    {"prefab.apply", N_("Apply overrides…"), NULL, run_apply, can_apply},
    {"prefab.revert", N_("Revert overrides…"), NULL, run_revert, can_revert},
    {"prefab.unpack", N_("Unpack"), NULL, run_unpack, can_unpack},
};

void sw_prefab_commands_install(GtkWidget *panel, SwEditor *editor)
{
    g_object_set_data_full(G_OBJECT(panel), "prefab-editor", g_object_ref(editor), g_object_unref);
    sw_commands_install(panel, N_("Prefabs"), COMMANDS, SW_COUNT(COMMANDS));
}

void sw_prefab_commands_add(GtkWidget *panel, GMenu *menu)
{
    if (!can_open(panel) && !can_unpack(panel)) {
        if (can_make(panel)) sw_commands_add_item(panel, "prefab.make", menu);
        return;
    }
    g_autoptr(GMenu) all = g_menu_new();
    for (int i = 0; i < SW_COUNT(COMMANDS); i++)
        sw_commands_add_item(panel, COMMANDS[i].action, all);
    g_menu_append_submenu(menu, _("Prefab"), G_MENU_MODEL(all));
}
