#include "tools/reference/pages.h"

#include "core/base/json.h"
#include "core/base/number.h"
#include "core/graph/functions.h"
#include "core/graph/node_def.h"
#include "core/project/material.h"
#include "core/project/settings.h"
#include "core/properties/object_types.h"
#include "runtime/nodes/catalog.h"

#include <ctype.h>

static const char NOTICE[] = "<!-- Made from the definitions by ./dev docs. Do not edit. -->\n\n";

/* Prose from a definition, which is never Markdown. */
static void add_plain(SwBuffer *out, const char *text)
{
    for (; text && *text; text++) {
        if (strchr("\\|*<[`", *text)) sw_buffer_add_char(out, '\\');
        sw_buffer_add_char(out, *text);
    }
}

static void add_link(SwBuffer *out, const char *before, const char *heading)
{
    sw_buffer_printf(out, "%s[%s](#", before, heading);
    for (const char *at = heading; *at; at++)
        sw_buffer_add_char(out, *at == ' ' ? '-' : (char)tolower((unsigned char)*at));
    sw_buffer_add_char(out, ')');
}

static void add_words(SwBuffer *out, const char *const *words)
{
    for (int i = 0; words[i]; i++) sw_buffer_printf(out, "%s`%s`", i ? ", " : "", words[i]);
}

static void add_type_key(SwBuffer *out, SwType type, SwType of)
{
    sw_buffer_add_text(out, sw_type_key(type));
    if (type == SW_TYPE_LIST && of != SW_TYPE_ANY) sw_buffer_printf(out, " of %s", sw_type_key(of));
}

static void add_range(SwBuffer *out, const SwProp *row)
{
    if (row->min == 0 && row->max == 0) return;
    sw_buffer_printf(out, ", from %s", sw_number_print(row->min).text);
    if (isfinite(row->max)) sw_buffer_printf(out, " to %s", sw_number_print(row->max).text);
}

static void add_type(SwBuffer *out, const SwProp *row)
{
    if (row->choices) {
        add_words(out, row->choices);
    } else if (row->type == SW_TYPE_ASSET && row->file_kind) {
        sw_buffer_printf(out, "%s file", sw_file_kind_label(row->file_kind));
    } else {
        if (row->flags & SW_PROP_WHOLE && row->type == SW_TYPE_NUMBER)
            sw_buffer_add_text(out, "whole ");
        add_type_key(out, row->type, row->of);
    }
    if (row->unit) sw_buffer_printf(out, " (%s)", row->unit);
    add_range(out, row);
    if (row->flags & SW_PROP_CONSTANT) sw_buffer_add_text(out, ", fixed");
    if (row->flags & SW_PROP_NO_SET) sw_buffer_add_text(out, ", read-only in a run");
}

/* NULL where the value says it better. */
static const char *default_in_words(const SwProp *row)
{
    if (row->flags & SW_PROP_AUTOMATIC) return "automatic";
    switch (row->type) {
    case SW_TYPE_OBJECT: return row->flags & SW_PROP_NO_OWNER ? "none" : "the owner";
    case SW_TYPE_LAYER: return "the first";
    case SW_TYPE_LAYERS: return "all";
    case SW_TYPE_NUMBER:
    case SW_TYPE_BOOL:
    case SW_TYPE_COLOR:
    case SW_TYPE_CHOICE: return NULL;
    default: return row->initial.text ? NULL : "";
    }
}

static void add_default(SwBuffer *out, const SwProp *row)
{
    const char *words = default_in_words(row);
    if (words) {
        sw_buffer_add_text(out, words);
        return;
    }
    SwValue value = sw_prop_initial(row);
    SwData *data = sw_prop_write(row, value, NULL);
    sw_buffer_add_char(out, '`');
    sw_json_write_line(out, data);
    sw_buffer_add_char(out, '`');
    sw_data_unref(data);
    sw_value_unref(row->type, value);
}

static void add_row(SwBuffer *out, const char *first_cell, const SwProp *row, bool has_default)
{
    sw_buffer_printf(out, "| %s | `%s` | ", first_cell, row->key);
    add_type(out, row);
    sw_buffer_add_text(out, " | ");
    if (has_default) add_default(out, row);
    sw_buffer_add_text(out, " | ");
    add_plain(out, row->help);
    sw_buffer_add_text(out, " |\n");
}

static void begin_table(SwBuffer *out, const char *first_heading)
{
    sw_buffer_printf(out,
                     "\n| %s | Key | Type | Default | Meaning |\n| --- | --- | --- | --- | --- |\n",
                     first_heading);
}

static void add_node(SwBuffer *out, const SwNodeDef *def)
{
    static const char *const kinds[] = {
        [SW_NODE_FLOW] = "Flow node", [SW_NODE_EVENT] = "Event", [SW_NODE_DATA] = "Data node"};
    sw_buffer_printf(out, "\n### %s\n\n", def->label);
    add_plain(out, def->help);
    sw_buffer_printf(out, "\n\n%s `%s`.", kinds[def->kind], def->key);
    const char *const *exits = sw_node_def_exits(def);
    if (*exits) {
        sw_buffer_add_text(out, " Exits: ");
        add_words(out, exits);
        sw_buffer_add_char(out, '.');
    }
    sw_buffer_add_text(out, " Also found by: ");
    add_plain(out, def->synonyms);
    sw_buffer_add_char(out, '\n');
    if (def->inputs.count + def->outputs.count) begin_table(out, "Port");
    for (int i = 0; i < def->inputs.count; i++) add_row(out, "in", &def->inputs.rows[i], true);
    for (int i = 0; i < def->outputs.count; i++) add_row(out, "out", &def->outputs.rows[i], false);
}

static void add_functions(SwBuffer *out)
{
    sw_buffer_add_text(out,
                       "\n## Formula functions\n\nAngles are in degrees. A function that gives a "
                       "list leaves the one that it was given as it is.\n\n"
                       "| Function | Gives | Meaning |\n| --- | --- | --- |\n");
    for (int i = 0; i < sw_function_count(); i++) {
        const SwFunction *function = sw_function_at(i);
        sw_buffer_printf(out, "| `%s` | ", function->signature);
        add_type_key(out, function->result.type, function->result.of);
        sw_buffer_add_text(out, " | ");
        add_plain(out, function->help);
        sw_buffer_add_text(out, " |\n");
    }
}

static void write_nodes(SwBuffer *out)
{
    sw_buffer_add_text(out, NOTICE);
    sw_buffer_add_text(
        out,
        "# Nodes\n\n[Behavior graphs](graphs.md) explains runs, wires and formulas. Keys are the "
        "names in a graph's file.\nAn input that is *fixed* takes no wire or formula, and one of "
        "type *any* takes the type of what it is\ngiven. Some nodes get further ports and exits "
        "from what they name, such as a message's fields.\n\n");
    for (SwCategory category = 0; category < SW_CATEGORY_COUNT; category++)
        add_link(out, category ? " · " : "", sw_category_label(category));
    add_link(out, " · ", "Formula functions");
    sw_buffer_add_char(out, '\n');
    const SwCatalog *catalog = sw_catalog();
    for (SwCategory category = 0; category < SW_CATEGORY_COUNT; category++) {
        sw_buffer_printf(out, "\n## %s\n", sw_category_label(category));
        for (int i = 0; i < catalog->count; i++)
            if (catalog->nodes[i]->category == category) add_node(out, catalog->nodes[i]);
    }
    add_functions(out);
}

/* Two that share a row of the inspector are told apart by that row's label: "Scale X". */
static void add_property(SwBuffer *out, const SwProp *row, const SwProp *previous)
{
    const char *pair = previous && previous->pair ? previous->pair : row->pair;
    char *label = sw_format("%s%s%s", pair ? pair : "", pair ? " " : "", row->label);
    SwProp shown = *row;
    shown.flags |= SW_PROP_NO_OWNER; /* Only a port stands for the owner when it is left out. */
    add_row(out, label, &shown, true);
    free(label);
}

static void add_properties(SwBuffer *out, SwPropTable table)
{
    if (table.count) begin_table(out, "Property");
    for (int i = 0; i < table.count; i++)
        add_property(out, &table.rows[i], i ? &table.rows[i - 1] : NULL);
}

static void write_properties(SwBuffer *out)
{
    sw_buffer_add_text(out, NOTICE);
    sw_buffer_add_text(out,
                       "# Properties\n\nKeys are the names in [files](files.md), in the Properties "
                       "node and after the dot in a formula.\n\n## Every object\n");
    begin_table(out, "Property");
    for (int i = 0; i < sw_props_count(SW_GROUP) - sw_object_type(SW_GROUP)->own.count; i++)
        add_property(out, sw_props_row(SW_GROUP, i), i ? sw_props_row(SW_GROUP, i - 1) : NULL);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwObjectType *type = sw_object_type(kind);
        sw_buffer_printf(out, "\n## %s\n\nType `%s`. ", type->label, type->key);
        add_plain(out, type->help);
        sw_buffer_add_char(out, '\n');
        add_properties(out, type->own);
    }
    sw_buffer_add_text(out, "\n## Material\n\nThese are keys of `NAME.material.json`.\n");
    add_properties(out, sw_material_table());
    sw_buffer_add_text(out, "\n## Project settings\n\nThese are keys of `project.json`.\n");
    add_properties(out, sw_settings_table());
}

const SwReferencePage sw_reference_pages[2] = {
    {"docs/nodes.md", write_nodes},
    {"docs/properties.md", write_properties},
};
