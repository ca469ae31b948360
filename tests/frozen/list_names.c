/* Prints each name that the definitions give to users' files, with its type and default, one to a
 * line. tests/ui/frozen_test.py holds the lines against the frozen ones. */
#include "core/base/json.h"
#include "core/base/number.h"
#include "core/graph/functions.h"
#include "core/graph/node_def.h"
#include "core/project/animation.h"
#include "core/project/keys.h"
#include "core/project/material.h"
#include "core/project/replay.h"
#include "core/project/settings.h"
#include "core/properties/tile_settings.h"
#include "runtime/nodes/catalog.h"

#include <stdio.h>

static void print_type(SwType type, SwType of)
{
    printf(" %s", sw_type_key(type));
    if (type == SW_TYPE_LIST) printf(":%s", sw_type_key(of));
}

static void print_default(const SwProp *row, bool is_input)
{
    if (row->type == SW_TYPE_OBJECT && is_input) {
        printf(" = %s", row->flags & SW_PROP_NO_OWNER ? "none" : "owner");
    } else if (row->type == SW_TYPE_NUMBER || row->type == SW_TYPE_BOOL || row->choices ||
               row->initial.text) {
        SwValue value = sw_prop_initial(row);
        SwData *data = sw_prop_write(row, value, NULL);
        SwBuffer text = {0};
        sw_json_write_line(&text, data);
        printf(" = %s", text.bytes);
        sw_buffer_free(&text);
        sw_data_unref(data);
        sw_value_unref(row->type, value);
    }
}

static void print_row(const char *place, const char *holder, const SwProp *row)
{
    printf("%s %s.%s", place, holder, row->key);
    print_type(row->type, row->of);
    if (!sw_str_equal(place, "out")) print_default(row, sw_str_equal(place, "in"));
    if (row->min != 0 || row->max != 0) printf(" from %s", sw_number_print(row->min).text);
    if (row->min < row->max && isfinite(row->max)) printf(" to %s", sw_number_print(row->max).text);
    putchar('\n');
    for (int i = 0; row->choices && row->choices[i]; i++)
        printf("choice %s.%s %s\n", holder, row->key, row->choices[i]);
}

static void print_table(const char *place, const char *holder, SwPropTable table)
{
    for (int i = 0; i < table.count; i++) print_row(place, holder, &table.rows[i]);
}

static void print_node(const SwNodeDef *def)
{
    static const char *const kinds[] = {
        [SW_NODE_FLOW] = "flow", [SW_NODE_EVENT] = "event", [SW_NODE_DATA] = "data"};
    printf("node %s %s\n", def->key, kinds[def->kind]);
    print_table("in", def->key, def->inputs);
    print_table("out", def->key, def->outputs);
    for (const char *const *exit = sw_node_def_exits(def); *exit; exit++)
        printf("exit %s.%s\n", def->key, *exit);
}

static void print_function(const SwFunction *function)
{
    printf("function %s/%d", function->name, sw_function_argument_count(function));
    for (int i = 0; i < sw_function_argument_count(function); i++)
        print_type(function->takes[i].type, function->takes[i].of);
    printf(" gives");
    print_type(function->result.type, function->result.of);
    putchar('\n');
}

static void print_objects(void)
{
    for (int i = 0; i < sw_props_count(SW_GROUP); i++)
        print_row("property", "object", sw_props_row(SW_GROUP, i));
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        printf("type %s\n", sw_object_type(kind)->key);
        print_table("property", sw_object_type(kind)->key, sw_object_type(kind)->own);
    }
}

int main(void)
{
    print_objects();
    print_table("key", "project", sw_settings_table());
    print_table("key", "material", sw_material_table());
    print_table("key", "frame", sw_tile_table());
    print_row("key", "animation", sw_animation_loop_row());
    print_row("key", "animation_frame", sw_step_seconds_row());
    print_table("key", "replay", sw_replay_table());
    print_table("key", "replay_input", sw_replay_input_table());
    for (SwFileKind kind = SW_FILE_SETTINGS; kind <= SW_FILE_IMPORT; kind++)
        printf("file %s\n", sw_file_kind_suffix(kind));
    for (int i = 0; sw_control_name(i); i++) printf("control %s\n", sw_control_name(i));
    for (int i = 0; i < sw_catalog()->count; i++) print_node(sw_catalog()->nodes[i]);
    for (int i = 0; i < sw_function_count(); i++) print_function(sw_function_at(i));
    return 0;
}
