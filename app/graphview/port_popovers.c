#include "app/graphview/port_popovers.h"

#include "app/graphview/function_popover.h"
#include "app/ui/widgets/picker.h"
#include "core/base/containers.h"
#include "core/project/port_edits.h"

#include <glib/gi18n.h>

#define TARGET "sw-port-target"

/* What the canvas's open picker edits. */
typedef struct {
    SwEditor *editor;
    SwGraphTool *tool;
    SwSpot spot;
} Target;

/* By their SwPortRole bits. */
static const char *const ROLES[] = {NC_("port", "Remove"), NC_("port", "Get"), NC_("port", "Set"),
                                    NC_("port", "Set, then get"), NULL};

static unsigned roles_offered(const SwGraphNode *node, const char *key)
{
    SwPortOffer *offers = node->def->port_menu->offers(node->variant);
    unsigned roles = 0;
    for (int i = 0; i < arrcount(offers); i++)
        if (sw_str_equal(offers[i].input.key, key)) roles = offers[i].roles;
    arrfree(offers);
    return roles;
}

static void set_port(const Target *target, const char *key, unsigned roles)
{
    SwError err;
    if (!sw_graph_tool_set_port(target->tool, target->spot.node, key, roles, &err))
        sw_editor_toast(target->editor, "%s", err.cause);
}

static void on_picked(GtkWidget *canvas, const char *value)
{
    const Target *target = g_object_get_data(G_OBJECT(canvas), TARGET);
    SwBoard *board = target->tool->board;
    const SwCard *card = sw_board_card(board, target->spot.node);
    const SwPortMenu *menu = card ? sw_card_port_menu(card) : NULL;
    if (!menu) return;
    if (target->spot.kind == SW_SPOT_ROLE) {
        set_port(target, target->spot.key, (unsigned)sw_str_index(ROLES, value));
    } else if (target->spot.kind == SW_SPOT_ADD) {
        /* A node that stands in a flow is there to set. */
        bool sets =
            card->node->kind == SW_NODE_FLOW && roles_offered(card->node, value) & SW_PORT_SET;
        set_port(target, value, sets ? SW_PORT_SET : SW_PORT_GET);
    } else {
        int variant = menu->variant_count - 1;
        while (variant && !sw_str_equal(menu->variant(variant).key, value)) variant--;
        sw_edit_set_variant(board->project, board->document, card->id, variant);
        sw_board_update(board);
    }
    gtk_widget_queue_draw(canvas);
}

/* These three return the entry to start on, or NULL. */
static const char *add_variants(SwPicker *picker, const SwGraphNode *node)
{
    const SwPortMenu *menu = node->def->port_menu;
    for (int i = 0; i < menu->variant_count; i++)
        sw_picker_add(picker, &(SwPickerEntry){menu->variant(i).key, _(menu->variant(i).label)});
    return menu->variant(node->variant).key;
}

static const char *add_offers(SwPicker *picker, const SwGraphNode *node)
{
    SwPortOffer *offers = node->def->port_menu->offers(node->variant);
    for (int i = 0; i < arrcount(offers); i++) {
        const SwPortOffer *offer = &offers[i];
        bool is_there = sw_node_port_roles(node, offer->input.key);
        sw_picker_add(picker,
                      &(SwPickerEntry){offer->input.key, _(offer->label),
                                       is_there ? _("added") : NULL, .is_disabled = is_there});
    }
    arrfree(offers);
    return NULL;
}

static const char *add_roles(SwPicker *picker, const SwGraphNode *node, const char *key)
{
    static const unsigned order[] = {SW_PORT_GET, SW_PORT_SET, SW_PORT_GET | SW_PORT_SET, 0};
    unsigned offered = roles_offered(node, key);
    for (int i = 0; i < SW_COUNT(order); i++)
        if (!(order[i] & ~offered))
            sw_picker_add(picker, &(SwPickerEntry){ROLES[order[i]],
                                                   g_dpgettext2(NULL, "port", ROLES[order[i]])});
    return ROLES[sw_node_port_roles(node, key)];
}

void sw_port_popover_show(SwEditor *editor, SwGraphTool *tool, SwSpot spot, GtkWidget *canvas,
                          const GdkRectangle *at)
{
    const SwGraphNode *node = sw_board_card(tool->board, spot.node)->node;
    SwPortSide side;
    if (sw_node_declares(node, &side)) {
        sw_function_popover_add(editor, tool->board->document, node->sheet, side, canvas, at);
        return;
    }
    g_object_set_data_full(G_OBJECT(canvas), TARGET,
                           g_memdup2(&(Target){editor, tool, spot}, sizeof(Target)), g_free);
    SwPicker *picker =
        sw_picker_new(editor, spot.kind == SW_SPOT_ADD ? _("Search") : NULL, on_picked);
    const char *current;
    if (spot.kind == SW_SPOT_ADD)
        current = add_offers(picker, node);
    else if (spot.kind == SW_SPOT_ROLE)
        current = add_roles(picker, node, spot.key);
    else
        current = add_variants(picker, node);
    sw_picker_show(picker, canvas, at, current);
}
