#include "app/graphview/finders.h"

#include "app/graphview/graph_colors.h"
#include "app/graphview/graph_tabs.h"
#include "app/graphview/node_words.h"
#include "app/ui/widgets/picker.h"
#include "core/base/containers.h"
#include "core/project/graph_set.h"

#include <glib/gi18n.h>

#define FINDER "sw-finder"
enum { WIDTH = 460 };

/* What the anchor's open list is about. A row's value is its place in `things`. */
typedef struct {
    SwEditor *editor;
    GdkRectangle at;
    SwUsed *things; /* An stb_ds array, with interned texts. A node is its id and its file. */
} Finder;

static void free_finder(gpointer data)
{
    arrfree(((Finder *)data)->things);
    g_free(data);
}

static Finder *new_finder(SwEditor *editor, GtkWidget *anchor, const GdkRectangle *at)
{
    Finder *finder = g_new(Finder, 1);
    *finder = (Finder){editor, *at};
    g_object_set_data_full(G_OBJECT(anchor), FINDER, finder, free_finder);
    return finder;
}

static SwUsed interned(SwUsed used)
{
    return (SwUsed){used.kind, g_intern_string(used.name), g_intern_string(used.file)};
}

static void add_row(Finder *finder, SwPicker *picker, SwUsed thing, SwPickerEntry entry)
{
    g_autofree char *place = g_strdup_printf("%d", arrcount(finder->things));
    entry.value = place;
    sw_picker_add(picker, &entry);
    arrput(finder->things, interned(thing));
}

static SwUsed thing_at(const Finder *finder, const char *place)
{
    return finder->things[g_ascii_strtoll(place, NULL, 10)];
}

static void on_node_picked(GtkWidget *anchor, const char *place)
{
    const Finder *finder = g_object_get_data(G_OBJECT(anchor), FINDER);
    SwUsed node = thing_at(finder, place);
    sw_editor_show(finder->editor, node.file, node.name);
}

static void add_node(Finder *finder, SwPicker *picker, const SwGraphNode *node, const char *where)
{
    g_autofree char *summary = sw_node_summary(node);
    add_row(finder, picker, (SwUsed){.name = node->id, .file = node->graph->file},
            (SwPickerEntry){NULL, summary, where, sw_header_icon(node->def)});
}

static void show_wide(SwPicker *picker, GtkWidget *anchor, const GdkRectangle *at)
{
    gtk_widget_set_size_request(gtk_popover_get_child(GTK_POPOVER(picker)), WIDTH, -1);
    sw_picker_show(picker, anchor, at, NULL);
}

void sw_find_node(SwEditor *editor, const SwGraph *graph, GtkWidget *anchor, const GdkRectangle *at)
{
    Finder *finder = new_finder(editor, anchor, at);
    SwPicker *picker = sw_picker_new(editor, _("Find a node"), on_node_picked);
    for (int i = 0; i < graph->node_count; i++)
        add_node(finder, picker, &graph->nodes[i], graph->nodes[i].id);
    show_wide(picker, anchor, at);
}

static const char *const nouns[] = {
    [SW_USED_NODE_TYPE] = N_("node type"),
    [SW_USED_VARIABLE] = N_("variable"),
    [SW_USED_REMOTE_VARIABLE] = N_("variable"),
    [SW_USED_FUNCTION] = N_("function"),
    [SW_USED_MESSAGE] = N_("message"),
    [SW_USED_STATE] = N_("state"),
    [SW_USED_ACTION] = N_("action"),
};

static void add_usages(Finder *finder, SwPicker *picker, const SwGraph *graph, SwUsed used)
{
    g_autofree char *title = sw_graph_title(graph->file);
    for (int i = 0; i < graph->node_count; i++) {
        const SwGraphNode *node = &graph->nodes[i];
        if (!sw_node_uses(node, used)) continue;
        g_autofree char *where = g_strjoin(" › ", title, *node->sheet ? node->sheet : NULL, NULL);
        add_node(finder, picker, node, where);
    }
}

void sw_find_usages(SwEditor *editor, SwUsed used, GtkWidget *anchor, const GdkRectangle *at)
{
    Finder *finder = new_finder(editor, anchor, at);
    SwPicker *picker = sw_picker_new(editor, _("Search usages"), on_node_picked);
    SwGraphDraft *drafts = sw_graph_set_new(sw_editor_project(editor));
    for (int i = 0; i < arrcount(drafts); i++) add_usages(finder, picker, drafts[i].graph, used);
    sw_graph_set_free(drafts);
    int count = arrcount(finder->things);
    g_autofree char *heading = g_strdup_printf(
        ngettext("%d node uses the %s “%s”", "%d nodes use the %s “%s”", (unsigned)count), count,
        _(nouns[used.kind]), used.name);
    sw_picker_add_question(picker, heading);
    show_wide(picker, anchor, &finder->at);
}

static void on_thing_picked(GtkWidget *anchor, const char *place)
{
    Finder finder = *(Finder *)g_object_get_data(G_OBJECT(anchor), FINDER);
    sw_find_usages(finder.editor, thing_at(&finder, place), anchor, &finder.at);
}

static void add_thing(Finder *finder, SwPicker *picker, SwUsed used)
{
    add_row(finder, picker, used, (SwPickerEntry){NULL, used.name, _(nouns[used.kind])});
}

static void add_things(Finder *finder, SwPicker *picker, const char *const *names, SwUsed like)
{
    for (; names && (like.name = *names); names++) add_thing(finder, picker, like);
}

static void add_variables(Finder *finder, SwPicker *picker, const SwVariables *variables,
                          const char *file)
{
    for (int i = 0; i < variables->count; i++) {
        const SwVariable *variable = &variables->items[i];
        add_thing(finder, picker, (SwUsed){SW_USED_VARIABLE, variable->prop.key, file});
        if (variable->is_state)
            add_things(finder, picker, variable->prop.choices,
                       (SwUsed){SW_USED_STATE, .file = file});
    }
}

void sw_ask_for_usages(SwEditor *editor, const SwGraph *graph, GtkWidget *anchor,
                       const GdkRectangle *at)
{
    Finder *finder = new_finder(editor, anchor, at);
    SwPicker *picker = sw_picker_new(editor, _("Find usages of"), on_thing_picked);
    add_variables(finder, picker, &graph->variables, graph->file);
    add_variables(finder, picker, &graph->project_variables, NULL);
    for (int i = 0; i < graph->function_count; i++)
        add_thing(finder, picker,
                  (SwUsed){SW_USED_FUNCTION, graph->functions[i].name, graph->file});
    add_things(finder, picker, graph->messages.names, (SwUsed){SW_USED_MESSAGE});
    add_things(finder, picker, graph->actions, (SwUsed){SW_USED_ACTION});
    for (int i = 0; i < graph->catalog->count; i++) {
        const SwNodeDef *def = graph->catalog->nodes[i];
        add_row(finder, picker, (SwUsed){SW_USED_NODE_TYPE, def->key},
                (SwPickerEntry){NULL, _(def->label), _(nouns[SW_USED_NODE_TYPE])});
    }
    sw_picker_show(picker, anchor, at, NULL);
}
