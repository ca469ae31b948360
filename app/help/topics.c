#include "app/help/topics.h"

#include "core/project/material.h"
#include "core/project/settings.h"

#define NODES "docs/nodes.md"
#define PROPERTIES "docs/properties.md"

static const char *const addresses[SW_TOPIC_COUNT] = {
    [SW_TOPIC_EDITOR] = "docs/editor.md",
    [SW_TOPIC_FIRST_GAME] = "docs/first-game.md",
    [SW_TOPIC_OBJECTS] = "docs/editor.md#objects",
    [SW_TOPIC_ASSETS] = "docs/editor.md#assets",
    [SW_TOPIC_SCENE] = "docs/editor.md#scene-view",
    [SW_TOPIC_GRAPH] = "docs/graph-editing.md",
    [SW_TOPIC_INSPECTOR] = PROPERTIES,
    [SW_TOPIC_VARIABLES] = "docs/graphs.md#variables",
    [SW_TOPIC_TEXTURES] = "docs/textures.md",
    [SW_TOPIC_TILES] = "docs/tilemaps.md#painting",
    [SW_TOPIC_FAULTS] = "docs/debugging.md#console-and-problems",
    [SW_TOPIC_TIMELINE] = "docs/rewind.md#the-timeline",
    [SW_TOPIC_PROFILER] = "docs/debugging.md#profiler",
    [SW_TOPIC_TESTS] = "docs/replays.md",
    [SW_TOPIC_SETTINGS] = "docs/properties.md#project-settings",
    [SW_TOPIC_LAYERS] = "docs/colliders.md#layers",
    [SW_TOPIC_ACTIONS] = "docs/input.md",
    [SW_TOPIC_MESSAGES] = "docs/graphs.md#messages",
    [SW_TOPIC_IMPORT] = "docs/imports.md",
    [SW_TOPIC_EXPORT] = "docs/export.md",
};

SwManualPlace sw_topic_entry(SwTopic topic) { return sw_manual_find(addresses[topic]); }

/* An entry gives its key as the first code in a paragraph. Titles would not do: a node and a
 * category may share one. */
static SwManualPlace entry_with_key(const char *path, const char *key)
{
    const SwManualPage *page = sw_manual_page(path);
    for (int i = 0; i < sw_manual_page_length(page); i++) {
        const SwBlock *block = sw_manual_page_block(page, i);
        if (block->kind == SW_BLOCK_PARAGRAPH && sw_str_equal(block->key, key))
            return (SwManualPlace){page, sw_manual_page_heading_of(page, i)};
    }
    return (SwManualPlace){0};
}

static SwManualPlace row_with_key(SwManualPlace entry, const char *key)
{
    for (int i = entry.block + 1; entry.page && i < sw_manual_page_length(entry.page); i++) {
        const SwBlock *block = sw_manual_page_block(entry.page, i);
        if (block->kind == SW_BLOCK_HEADING) break;
        if (block->kind == SW_BLOCK_TABLE_ROW && sw_str_equal(block->key, key))
            return (SwManualPlace){entry.page, i};
    }
    return (SwManualPlace){0};
}

SwManualPlace sw_node_entry(const SwNodeDef *def, const char *port)
{
    SwManualPlace entry = entry_with_key(NODES, def->key);
    SwManualPlace row = port ? row_with_key(entry, port) : entry;
    return row.page ? row : entry;
}

SwManualPlace sw_object_type_entry(SwObjectKind kind)
{
    return entry_with_key(PROPERTIES, sw_object_type(kind)->key);
}

static bool is_row_of(SwPropTable table, const SwProp *prop)
{
    return sw_table_find(table, prop->key) == prop;
}

static SwManualPlace table_place(const SwProp *prop)
{
    if (is_row_of(sw_settings_table(), prop)) return sw_topic_entry(SW_TOPIC_SETTINGS);
    if (is_row_of(sw_material_table(), prop)) return sw_manual_find(PROPERTIES "#material");
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        if (is_row_of(sw_object_type(kind)->own, prop)) return sw_object_type_entry(kind);
    if (sw_props_find(SW_GROUP, prop->key) == prop)
        return sw_manual_find(PROPERTIES "#every-object");
    return (SwManualPlace){0};
}

SwManualPlace sw_property_entry(const SwProp *prop)
{
    return row_with_key(table_place(prop), prop->key);
}

SwManualPlace sw_port_entry(const SwNodeDef *def, int variant, const char *port)
{
    const SwProp *prop =
        port && def->form == SW_FORM_PROPERTIES ? sw_props_find(variant, port) : NULL;
    return prop ? sw_property_entry(prop) : sw_node_entry(def, port);
}
