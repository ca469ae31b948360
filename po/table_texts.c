/* Prints the texts of the tables that carry no marks, as C for xgettext to read. */
#include "app/kit/ready_behaviors.h"
#include "app/kit/templates.h"
#include "core/base/containers.h"
#include "core/graph/functions.h"
#include "core/graph/node_def.h"
#include "core/graph/variables.h"
#include "core/project/hud_presets.h"
#include "core/project/material.h"
#include "core/project/particle_presets.h"
#include "core/project/physics_edits.h"
#include "core/project/settings.h"
#include "core/properties/tile_settings.h"
#include "runtime/nodes/catalog.h"

#define SEARCH_WORDS "Other words that find it in a search, with spaces between, for"

static void print_call(const char *start, const char *text, const char *role, const char *owner)
{
    if (!text || !*text) return;
    printf("/* Translators: %s %s. */\n/* xgettext:no-c-format */\n%s\"", role, owner, start);
    for (; *text; text++) printf("%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    puts("\");");
}

static void print(const char *text, const char *role, const char *owner)
{
    print_call("N_(", text, role, owner);
}

static void print_choices(const char *const *words, const char *owner)
{
    for (; words && *words; words++)
        print_call("NC_(\"choice\", ", *words, "Write it as a label. A choice for", owner);
}

static void print_row(const SwProp *row, const char *holder)
{
    char *name = sw_format("%s of %s", row->key, holder);
    print(row->label, "The label of", name);
    print(row->help, "Help on", name);
    print(row->pair, "The label of the row that begins with", name);
    print(row->section, "A heading in the inspector of", holder);
    print(row->zero, "Shown while there is no value for", name);
    if (row->type == SW_TYPE_CHOICE) print_choices(row->choices, name);
    free(name);
}

static void print_rows(SwPropTable table, const char *holder)
{
    for (int i = 0; i < table.count; i++) print_row(&table.rows[i], holder);
}

static void print_port_menu(const SwNodeDef *def)
{
    const SwPortMenu *menu = def->port_menu;
    print(menu->noun, "What can be added to the node", def->label);
    for (int variant = 0; variant < menu->variant_count; variant++) {
        print(menu->variant(variant).label, "A type for the node", def->label);
        SwPortOffer *offers = menu->offers(variant);
        for (int i = 0; i < arrcount(offers); i++)
            print(offers[i].label, "A port of the node", def->label);
        arrfree(offers);
    }
}

static void print_node(const SwNodeDef *def)
{
    char *name = sw_format("the node %s", def->label);
    print(def->label, "The name of a node in", sw_category_label(def->category));
    print(def->help, "Help on", name);
    print(def->synonyms, SEARCH_WORDS, name);
    print_rows(def->inputs, name);
    print_rows(def->outputs, name);
    for (const char *const *exit = sw_node_def_exits(def); *exit; exit++)
        print_call("NC_(\"exit\", ", *exit, "Write it as a label. Where the flow leaves", name);
    if (def->port_menu) print_port_menu(def);
    free(name);
}

static void print_graph_words(void)
{
    for (SwCategory category = 0; category < SW_CATEGORY_COUNT; category++)
        print(sw_category_label(category), "A category of", "nodes");
    for (int i = 0; i < sw_catalog()->count; i++) print_node(sw_catalog()->nodes[i]);
    for (int i = 0; i < sw_function_count(); i++)
        print(sw_function_at(i)->help, "Help on the function", sw_function_at(i)->signature);
    for (SwType type = SW_TYPE_NUMBER; type <= SW_TYPE_ANY; type++) {
        print(sw_type_name(type, SW_TYPE_ANY).text, "The type of", "a port or a variable");
        if (type < SW_TYPE_LIST)
            print(sw_type_name(SW_TYPE_LIST, type).text, "The type of", "a port or a variable");
    }
    print_choices(sw_variable_types, "a variable's type");
    print_choices(sw_item_types, "the type of a list's items");
}

static void print_properties(void)
{
    for (int i = 0; i < sw_props_count(SW_GROUP); i++)
        print_row(sw_props_row(SW_GROUP, i), "every object");
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwObjectType *type = sw_object_type(kind);
        print(type->label, "A type of", "object");
        print(type->key, "Within a sentence, a type of", "object");
        print_rows(type->own, type->label);
    }
    print_rows(sw_settings_table(), "the project");
    print_rows(sw_material_table(), "a material");
    print_rows(sw_tile_table(), "a tile");
    for (SwFileKind kind = 0; kind <= SW_FILE_IMPORT; kind++)
        print(sw_file_kind_label(kind), "Within a sentence, a kind of", "file");
}

static void print_presets(void)
{
    for (SwPreset preset = 0; preset < SW_PRESET_COUNT; preset++)
        print(sw_preset_name(preset), "Something to add for", "physics");
    for (SwHudPreset preset = 0; preset < SW_HUD_PRESET_COUNT; preset++)
        print(sw_hud_preset_name(preset), "Something to add to", "the HUD");
    for (int i = 0; i < SW_PARTICLE_PRESET_COUNT; i++) {
        print(sw_particle_presets[i].name, "A look of", "particles");
        print(sw_particle_presets[i].detail, "Describes the particles",
              sw_particle_presets[i].name);
    }
    for (int i = 0; i < SW_MATERIAL_PRESET_COUNT; i++) {
        print(sw_material_preset(i)->key, "Within a sentence, a kind of", "material");
        print_choices(SW_KEYS(sw_material_preset(i)->key), "a material");
    }
    const SwReadyBehavior *behavior;
    for (int i = 0; (behavior = sw_ready_behavior_at(i)); i++) {
        print(behavior->label, "The name of", "a ready-made behavior");
        print(behavior->help, "Help on the behavior", behavior->label);
        print(behavior->synonyms, SEARCH_WORDS, behavior->label);
    }
    const SwTemplate *template;
    for (int i = 0; (template = sw_template_at(i)); i++) {
        print(template->label, "The name of", "a template for projects");
        print(template->help, "Describes the template", template->label);
    }
}

int main(void)
{
    print_graph_words();
    print_properties();
    print_presets();
    return fflush(stdout) == 0 ? 0 : 1;
}
