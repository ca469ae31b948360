#include "app/graphview/graph_menu.h"

#include "app/ui/commands.h"

typedef enum { ON_NODES = 1 << 0, ON_WIRE = 1 << 1 } Subject;

typedef struct {
    const char *action; /* NULL parts two sections. */
    unsigned subjects;
} Row;

static const Row rows[] = {
    {"graph.duplicate", ON_NODES},        {NULL}, {"debug.breakpoint", ON_NODES}, {NULL},
    {"graph.delete", ON_NODES | ON_WIRE},
};

static unsigned subjects_of(const SwBoard *board)
{
    return board->selected_wire.kind ? ON_WIRE : ON_NODES;
}

GMenu *sw_graph_menu_new(GtkWidget *owner, const SwBoard *board)
{
    GMenu *menu = g_menu_new();
    unsigned subjects = subjects_of(board);
    for (int i = 0; i < SW_COUNT(rows); i++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (; i < SW_COUNT(rows) && rows[i].action; i++)
            if (rows[i].subjects & subjects) sw_commands_add_item(owner, rows[i].action, section);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return menu;
}
