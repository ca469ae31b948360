#include "app/kit/ready_edits.h"

#include "core/base/json.h"
#include "core/base/wording.h"
#include "core/project/collider_edits.h"
#include "core/project/graphs.h"
#include "core/project/object_edits.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/usages.h"

/* The project's side of one adding. */
typedef struct {
    SwProject *project;
    SwDocument *settings;
    const SwReadyBehavior *behavior;
    SwError *err;
} Adding;

/* Called for each of the library's declarations that the graph names. */
typedef bool Declare(const Adding *adding, const char *name, const SwData *wanted);

static const char *type_of(const SwData *declaration)
{
    return sw_data_as_text(declaration,
                           sw_data_as_text(sw_data_get(declaration, "type"), "number"));
}

/* What the project has already stays as it is, so its type must be the same. */
static bool declare_typed(const Adding *adding, const char *const *keys, const SwData *wanted,
                          const char *what)
{
    const SwData *present = sw_data_get_in(adding->settings->data, keys);
    if (!present) sw_edit_put(adding->project, adding->settings, keys, sw_data_ref(wanted));
    return !present || sw_str_equal(type_of(present), type_of(wanted)) ||
           sw_error_set(adding->err, SW_ERROR_TYPE, "", 0,
                        "%s needs %s to be of type %s, and this project has it as %s",
                        adding->behavior->label, what, type_of(wanted), type_of(present));
}

static bool declare_variable(const Adding *adding, const char *name, const SwData *wanted)
{
    char *what = sw_format("the variable \"%s\"", name);
    bool fits = declare_typed(adding, SW_KEYS("variables", name), wanted, what);
    free(what);
    return fits;
}

static void put_if_absent(const Adding *adding, const char *const *keys, const SwData *value)
{
    if (!sw_data_get_in(adding->settings->data, keys))
        sw_edit_put(adding->project, adding->settings, keys, sw_data_ref(value));
}

static bool declare_action(const Adding *adding, const char *name, const SwData *wanted)
{
    put_if_absent(adding, SW_KEYS("actions", name), wanted);
    return true;
}

static bool declare_message(const Adding *adding, const char *name, const SwData *wanted)
{
    put_if_absent(adding, SW_KEYS("messages", name), wanted);
    bool fits = true;
    for (int i = 0; fits && i < sw_data_count(wanted); i++) {
        const char *field = sw_data_key_at(wanted, i);
        char *what = sw_format("the field \"%s\" of the message \"%s\"", field, name);
        fits = declare_typed(adding, SW_KEYS("messages", name, field), sw_data_at(wanted, i), what);
        free(what);
    }
    return fits;
}

static bool graph_uses(const SwGraph *graph, SwUsed used)
{
    for (int i = 0; i < graph->node_count; i++)
        if (sw_node_uses(&graph->nodes[i], used)) return true;
    return false;
}

static bool declare_all(const Adding *adding, SwProject *library, const SwDocument *source)
{
    static const struct {
        const char *key;
        SwUsedKind kind;
        Declare *declare;
    } SECTIONS[] = {
        {"actions", SW_USED_ACTION, declare_action},
        {"variables", SW_USED_VARIABLE, declare_variable},
        {"messages", SW_USED_MESSAGE, declare_message},
    };
    const SwData *offered = sw_project_document(library, SW_SETTINGS_PATH)->data;
    SwGraph *graph = sw_project_graph(library, source);
    bool fits = true;
    for (int section = 0; section < SW_COUNT(SECTIONS); section++) {
        const SwData *declarations = sw_data_get(offered, SECTIONS[section].key);
        for (int i = 0; fits && i < sw_data_count(declarations); i++) {
            const char *name = sw_data_key_at(declarations, i);
            if (graph_uses(graph, (SwUsed){SECTIONS[section].kind, name}))
                fits = SECTIONS[section].declare(adding, name, sw_data_at(declarations, i));
        }
    }
    sw_graph_free(graph);
    return fits;
}

static SwDocument *copy_graph(const Adding *adding, const SwDocument *source)
{
    SwDocument *copy = sw_ready_behavior_copy_in(adding->project, source);
    if (copy) return copy;
    char *path = sw_project_free_path(adding->project, "behaviors", adding->behavior->name,
                                      sw_file_kind_suffix(SW_FILE_GRAPH));
    copy = sw_edit_create(adding->project, path, sw_data_ref(source->data), adding->err);
    free(path);
    return copy;
}

/* The project's copy of the graph, with all that it names declared. */
static SwDocument *bring_graph(const Adding *adding)
{
    SwProject *library = sw_ready_library_open();
    const SwDocument *source = sw_ready_behavior_graph(library, adding->behavior);
    SwDocument *copy = declare_all(adding, library, source) ? copy_graph(adding, source) : NULL;
    sw_project_free(library);
    return copy;
}

/* As a set of bits: its own kind and those of its children, its prefab's too. */
static unsigned kinds_of(SwProject *project, const SwItem *owner)
{
    SwPlaced placed;
    if (!sw_item_placed(project, owner, &placed)) return 0;
    unsigned kinds = sw_chain_kind(&placed.layers) == SW_TILEMAP ? 1U << SW_COLLIDER : 0;
    for (SwPlacedChildren each = {&placed}; sw_placed_next_child(project, &each);)
        kinds |= 1U << sw_chain_kind(&each.child.layers);
    sw_placed_clear(&placed);
    return kinds;
}

static bool give_collider(const Adding *adding, SwItem *owner)
{
    SwProject *project = adding->project;
    const SwItem *collider = sw_edit_add_collider(project, owner, (SwVec2){0, 0}, adding->err);
    if (!collider) return false;
    SwItem *asset = sw_item_asset(project, collider);
    unsigned needs = adding->behavior->needs;
    sw_edit_set(project, asset, "trigger", sw_data_bool(needs & SW_NEEDS_TRIGGER), NULL);
    sw_edit_set(project, asset, "swept", sw_data_bool(needs & SW_NEEDS_SWEPT), NULL);
    return true;
}

static bool give_parts(const Adding *adding, SwItem *owner)
{
    unsigned kinds = kinds_of(adding->project, owner), needs = adding->behavior->needs;
    if (needs & SW_NEEDS_COLLIDER && !(kinds & SW_COLLIDING_KINDS) && !give_collider(adding, owner))
        return false;
    if (!(needs & SW_NEEDS_CHARACTER) || kinds & 1U << SW_CHARACTER) return true;
    return sw_edit_add_object(adding->project, owner, SW_CHARACTER, (SwVec2){0, 0}, adding->err);
}

static bool give_tag(const Adding *adding, SwItem *owner)
{
    SwPlaced placed;
    if (!adding->behavior->tag || !sw_item_placed(adding->project, owner, &placed)) return true;
    SwProps props;
    sw_chain_resolve(adding->project, &placed.layers, &props);
    sw_placed_clear(&placed);
    const SwProp *row = sw_props_find(props.kind, "tags");
    SwData *tags = sw_prop_write(row, sw_prop_get(row, &props), NULL);
    sw_props_clear(&props);
    sw_choices_add(&tags, adding->behavior->tag);
    return sw_edit_set(adding->project, owner, "tags", tags, adding->err);
}

static SwItem *named(const Adding *adding, SwItem *item)
{
    if (!item) return NULL;
    sw_edit_set(adding->project, item, "name", sw_data_text(adding->behavior->label), NULL);
    sw_edit_give_free_name(adding->project, item);
    return item;
}

static SwItem *make_owner(const Adding *adding, SwItem *root, SwVec2 position)
{
    const SwReadyBehavior *behavior = adding->behavior;
    if (!behavior->owner)
        return sw_edit_add_object(adding->project, root, behavior->needs ? SW_SPRITE : SW_GROUP,
                                  position, adding->err);
    SwData *object = sw_json_literal(behavior->owner);
    if (position.x != 0) sw_data_put(&object, "x", sw_data_number(position.x));
    if (position.y != 0) sw_data_put(&object, "y", sw_data_number(position.y));
    return sw_edit_insert(adding->project, root, -1, object, adding->err);
}

static SwItem *find_owner(const Adding *adding, SwDocument *document, const char *reference,
                          SwVec2 position)
{
    SwItem *owner = sw_edit_placed_item(adding->project, document, reference);
    if (!owner)
        sw_error_set(adding->err, SW_ERROR_MISSING, "", 0, "there is no object \"%s\"", reference);
    if (!owner || !sw_item_is_root(owner)) return owner;
    return named(adding, make_owner(adding, owner, position));
}

SwItem *sw_edit_add_ready_behavior(SwProject *project, SwDocument *document, const char *owner,
                                   const SwReadyBehavior *behavior, SwVec2 position, SwError *err)
{
    Adding adding = {project, sw_project_require(project, SW_SETTINGS_PATH, err), behavior, err};
    if (!adding.settings) return NULL;
    sw_edit_begin(project, "Add %s", sw_words(behavior->label));
    const SwDocument *graph = bring_graph(&adding);
    SwItem *holder = graph ? find_owner(&adding, document, owner, position) : NULL, *item = NULL;
    if (holder && give_parts(&adding, holder) && give_tag(&adding, holder))
        item = named(&adding, sw_edit_place_asset(project, holder, graph->path, (SwVec2){0}, err));
    if (item)
        sw_edit_end(project);
    else
        sw_edit_cancel(project);
    return item;
}
