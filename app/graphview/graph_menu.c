#include "app/graphview/graph_menu.h"

#include "app/ui/widgets/commands.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

typedef enum {
    ON_NODES = 1 << 0,
    ON_WIRE = 1 << 1,
    ON_FRAMES = 1 << 2,
    ON_POINTS = 1 << 3,
    ON_SEVERAL = 1 << 4,
    ON_ONE_NODE = 1 << 5,
    ON_CALL = 1 << 6,
} Subject;

typedef struct {
    const char *action; /* NULL parts two sections. */
    unsigned subjects;
    const char *submenu; /* Its title, which the rows that follow may share; or NULL. */
} Row;

static const Row rows[] = {
    {"graph.open-function", ON_CALL},
    {"graph.find-usages", ON_ONE_NODE},
    {"graph.help", ON_ONE_NODE},
    {NULL},
    {"graph.cut", ON_NODES | ON_FRAMES},
    {"graph.copy", ON_NODES | ON_FRAMES},
    {"graph.paste", ON_NODES | ON_FRAMES},
    {"graph.duplicate", ON_NODES | ON_FRAMES},
    {NULL},
    {"graph.collapse", ON_NODES | ON_FRAMES},
    {"graph.comment", ON_NODES},
    {"graph.rename-comment", ON_FRAMES},
    {"graph.comment-green", ON_FRAMES, N_("Color")},
    {"graph.comment-blue", ON_FRAMES, N_("Color")},
    {"graph.comment-purple", ON_FRAMES, N_("Color")},
    {"graph.comment-red", ON_FRAMES, N_("Color")},
    {"graph.comment-amber", ON_FRAMES, N_("Color")},
    {"graph.comment-gray", ON_FRAMES, N_("Color")},
    {"graph.align-left", ON_SEVERAL, N_("Align")},
    {"graph.align-centers", ON_SEVERAL, N_("Align")},
    {"graph.align-right", ON_SEVERAL, N_("Align")},
    {"graph.align-top", ON_SEVERAL, N_("Align")},
    {"graph.align-middles", ON_SEVERAL, N_("Align")},
    {"graph.align-bottom", ON_SEVERAL, N_("Align")},
    {"graph.distribute-across", ON_SEVERAL, N_("Align")},
    {"graph.distribute-down", ON_SEVERAL, N_("Align")},
    {"graph.arrange", ON_SEVERAL | ON_FRAMES},
    {"graph.add-point", ON_WIRE | ON_POINTS},
    {"graph.straighten", ON_WIRE | ON_POINTS},
    {NULL},
    {"debug.breakpoint", ON_NODES},
    {NULL},
    {"graph.detach", ON_NODES},
    {"graph.delete-and-heal", ON_NODES},
    {"graph.delete", ON_NODES | ON_FRAMES | ON_WIRE | ON_POINTS},
};

static unsigned subjects_of(const SwBoard *board)
{
    unsigned subjects = g_hash_table_size(board->selected) ? ON_NODES : 0;
    for (guint i = 0; i < board->marks->len; i++)
        if (g_array_index(board->marks, SwSpot, i).kind == SW_SPOT_FRAME) subjects |= ON_FRAMES;
    if (g_hash_table_size(board->selected) == 1) subjects |= ON_ONE_NODE;
    for (int i = 0; subjects & ON_ONE_NODE && i < arrcount(board->cards); i++)
        if (board->cards[i].node->callee && sw_board_is_selected(board, board->cards[i].id))
            subjects |= ON_CALL;
    if (!subjects) subjects = board->selected_wire.kind ? ON_WIRE : ON_POINTS;
    return sw_board_picked_count(board) > 1 ? subjects | ON_SEVERAL : subjects;
}

/* Returns how many rows it took. */
static int add_rows(GtkWidget *owner, const Row *first, GMenu *section)
{
    if (!first->submenu) {
        sw_commands_add_item(owner, first->action, section);
        return 1;
    }
    g_autoptr(GMenu) submenu = g_menu_new();
    const Row *row = first;
    for (; row < rows + SW_COUNT(rows) && sw_str_equal(row->submenu, first->submenu); row++)
        sw_commands_add_item(owner, row->action, submenu);
    g_menu_append_submenu(section, _(first->submenu), G_MENU_MODEL(submenu));
    return (int)(row - first);
}

GMenu *sw_graph_menu_new(GtkWidget *owner, const SwBoard *board)
{
    GMenu *menu = g_menu_new();
    unsigned subjects = subjects_of(board);
    for (int i = 0; i < SW_COUNT(rows); i++) {
        g_autoptr(GMenu) section = g_menu_new();
        while (i < SW_COUNT(rows) && rows[i].action)
            i += rows[i].subjects & subjects ? add_rows(owner, &rows[i], section) : 1;
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return menu;
}
