#include "core/project/check.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/base/path.h"
#include "core/project/check_joint.h"
#include "core/project/check_softbody.h"
#include "core/project/check_stamps.h"
#include "core/project/collider_frame.h"
#include "core/project/graphs.h"
#include "core/project/import_record.h"
#include "core/project/keep.h"
#include "core/project/material.h"
#include "core/project/object_links.h"
#include "core/project/project_private.h"
#include "core/project/replay.h"
#include "core/project/shown_variables.h"
#include "core/project/sprite_animation.h"
#include "core/project/texture.h"
#include "core/properties/cell_rows.h"
#include "core/properties/tilemap.h"

typedef struct {
    const char *key;
    SwGraph *value;
} GraphIndex;

typedef struct {
    SwProject *project;
    SwFaults *faults;
    SwDocumentIndex *used; /* The files that the checked ones name, in the order found. */
    GraphIndex *graphs;    /* Each is read once, however many behaviors use it. */
    bool heeds_stamps;     /* Then `used` is not complete. */
    int report_count;
} Checker;

static void free_checker(Checker *checker)
{
    for (int i = 0; i < shlen(checker->graphs); i++) sw_graph_free(checker->graphs[i].value);
    shfree(checker->graphs);
    shfree(checker->used);
}

static const SwGraph *graph_of(Checker *checker, const SwDocument *document)
{
    SwGraph *graph = shget(checker->graphs, document->path);
    if (graph) return graph;
    graph = sw_project_graph(checker->project, document);
    shput(checker->graphs, document->path, graph);
    return graph;
}

static void note_use(Checker *checker, const char *path)
{
    SwDocument *document = sw_project_document(checker->project, path);
    if (document) shput(checker->used, document->path, document);
}

/* A file that is there but broken reports itself, once, instead of at every use. */
static bool check_asset(Checker *checker, const char *asset, SwError *err)
{
    const char *frame_name;
    char *path = sw_asset_split(asset, &frame_name);
    char *texture = sw_format("%s%s", path, sw_file_kind_suffix(SW_FILE_TEXTURE));
    const SwDocument *document = sw_project_document(checker->project, path);
    note_use(checker, path);
    if (frame_name) note_use(checker, texture);
    SwFrame frame;
    bool found = document || sw_project_require(checker->project, path, err);
    if (found && frame_name && !sw_project_frame(checker->project, asset, &frame, err))
        found = err->code != SW_ERROR_MISSING;
    free(texture);
    free(path);
    return found;
}

static void check_named_file(Checker *checker, const char *file, const char *key,
                             const SwData *data, const SwText *asset)
{
    SwError err;
    if (!asset || check_asset(checker, asset->chars, &err)) return;
    sw_str_copy(err.file, sizeof err.file, file);
    err.line = sw_data_line(sw_data_get(data, key));
    sw_error_prefix(&err, "\"%s\": ", key);
    sw_faults_add(checker->faults, &err);
}

static bool allows_type(SwProject *project, const SwItem *item, const SwData *value, SwError *err)
{
    SwObjectKind kind;
    if (!sw_object_kind_find(sw_data_as_text(value, NULL), &kind)) {
        SwBuffer types = {0};
        for (kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
            sw_buffer_printf(&types, "%s%s", kind ? ", " : "", sw_object_type(kind)->key);
        sw_error_set(err, SW_ERROR_UNKNOWN, "", value->line, "\"type\": %s is not one of %s",
                     sw_data_summary(value).text, types.bytes);
        sw_buffer_free(&types);
        return false;
    }
    bool is_fixed =
        item->target || sw_item_asset(project, item) ||
        (item->document->kind == SW_FILE_COLLIDER && item == sw_document_asset(item->document));
    SwObjectKind actual = sw_item_kind(project, item);
    return !is_fixed || kind == actual ||
           sw_error_set(err, SW_ERROR_TYPE, "", value->line, "\"type\": the %s is a %s, not a %s",
                        item->target ? "object" : "asset", sw_object_type(actual)->key,
                        sw_object_type(kind)->key);
}

static bool allows_asset(const SwData *value, SwError *err)
{
    static const SwProp row = {.key = "asset", .type = SW_TYPE_ASSET};
    SwValue path;
    if (!sw_prop_read(&row, value, &(SwScope){0}, &path, err)) return false;
    SwFileKind kind = sw_file_kind(sw_text_chars(path.text));
    sw_text_unref(path.text);
    return kind == SW_FILE_COLLIDER || kind == SW_FILE_PREFAB ||
           sw_error_set(err, SW_ERROR_TYPE, "", value->line,
                        "\"asset\": expected NAME.collider.json or NAME.prefab.json, found %s",
                        sw_data_summary(value).text);
}

static bool allows_value(SwProject *project, const SwProp *prop, const SwData *data, SwError *err)
{
    SwValue value;
    if (!sw_prop_read(prop, data, &(SwScope){&project->settings.layers}, &value, err)) return false;
    sw_value_unref(prop->type, value);
    if (!sw_str_equal(prop->key, "name") || !strpbrk(sw_data_as_text(data, ""), "/#")) return true;
    return sw_error_set(err, SW_ERROR_RANGE, "", data->line,
                        "\"name\": %s holds / or #, which paths use", sw_data_summary(data).text);
}

/* The keys that mean something else in an override than in an object. */
static bool is_special_in_override(const SwItem *item, const char *key)
{
    return item->target && sw_str_index(SW_KEYS("removed", "asset", "id", "overrides"), key) >= 0;
}

static bool allows_in_override(const char *key, const SwData *value, SwError *err)
{
    static const SwProp removed = {.key = "removed", .type = SW_TYPE_BOOL};
    if (sw_str_equal(key, removed.key))
        return sw_prop_read(&removed, value, &(SwScope){0}, &(SwValue){0}, err);
    if (sw_str_equal(key, "overrides"))
        return sw_error_set(err, SW_ERROR_TYPE, "", value->line,
                            "\"overrides\" do not nest: join the ids with /, as in \"car/wheel\"");
    return sw_error_set(err, SW_ERROR_TYPE, "", value->line, "an override cannot change \"%s\"",
                        key);
}

bool sw_item_allows(SwProject *project, const SwItem *item, const char *key, const SwData *value,
                    SwError *err)
{
    static const SwProp locked = {.key = "locked", .type = SW_TYPE_BOOL};
    if (is_special_in_override(item, key)) return allows_in_override(key, value, err);
    if (sw_str_equal(key, "type")) return allows_type(project, item, value, err);
    if (sw_str_equal(key, "asset")) return allows_asset(value, err);
    if (sw_str_equal(key, locked.key))
        return sw_prop_read(&locked, value, &(SwScope){0}, &(SwValue){0}, err);
    const SwProp *prop = sw_props_find(sw_item_kind(project, item), key);
    return !prop || allows_value(project, prop, value, err);
}

static void report_on_item(Checker *checker, const SwItem *item, SwError *err)
{
    checker->report_count++;
    if (!checker->faults) return;
    sw_str_copy(err->file, sizeof err->file, item->document->path);
    sw_str_copy(err->subject, sizeof err->subject, sw_item_id(item->target ? item->parent : item));
    /* A path takes a look at every earlier sibling: too slow for what will only be counted. */
    if (sw_faults_has_room(checker->faults, err)) {
        char *path = sw_item_path(checker->project, item);
        sw_error_prefix(err, "%s: ", path);
        free(path);
    }
    sw_faults_add(checker->faults, err);
}

static const char *key_resembling(SwObjectKind kind, const char *key)
{
    static const char *const structural[] = {"type", "asset", "children", "overrides", "locked"};
    for (int i = 0; i < sw_props_count(kind); i++)
        if (sw_str_resembles(key, sw_props_row(kind, i)->key)) return sw_props_row(kind, i)->key;
    for (int i = 0; i < SW_COUNT(structural); i++)
        if (sw_str_resembles(key, structural[i])) return structural[i];
    return NULL;
}

/* Whether it is known which keys the item has. If not, its type or asset is the one fault. */
static bool has_a_known_type(SwProject *project, const SwItem *item)
{
    const SwData *type = sw_data_get(item->keys, "type");
    SwItemChain chain = sw_item_chain(project, item);
    if (item->target) return sw_chain_is_whole(&chain);
    if (sw_data_get(item->keys, "asset")) return sw_item_asset(project, item) != NULL;
    return !type || allows_type(project, item, type, NULL);
}

/* Whether an item has a known type, which is found out once and only when asked. */
typedef enum { TYPE_NOT_ASKED, TYPE_KNOWN, TYPE_UNKNOWN } Typing;

static bool check_key(Checker *checker, const SwItem *item, SwObjectKind kind, int index,
                      Typing *typing, SwError *err)
{
    const char *key = sw_data_key_at(item->keys, index);
    const SwData *value = sw_data_at(item->keys, index);
    if (is_special_in_override(item, key)) return allows_in_override(key, value, err);
    const SwProp *prop = sw_props_find(kind, key);
    bool is_asset = sw_str_equal(key, "asset");
    if (!prop && !is_asset && !sw_str_equal(key, "type") && !sw_str_equal(key, "locked")) {
        bool means_removed = item->target && sw_str_resembles(key, "removed");
        *err = sw_unknown_key_warning("", value->line, key,
                                      means_removed ? "removed" : key_resembling(kind, key));
        if (*typing == TYPE_NOT_ASKED)
            *typing = has_a_known_type(checker->project, item) ? TYPE_KNOWN : TYPE_UNKNOWN;
        return *typing == TYPE_UNKNOWN;
    }
    if (!(prop ? allows_value(checker->project, prop, value, err)
               : sw_item_allows(checker->project, item, key, value, err)))
        return false;
    if (prop && !sw_check_shown_variables(checker->project, prop, value, err)) return false;
    if (prop && prop->type == SW_TYPE_OBJECT)
        return sw_item_check_link(checker->project, item, prop, err);
    const char *asset = sw_data_as_text(value, "");
    bool names_a_file = asset[0] && (is_asset || (prop && prop->type == SW_TYPE_ASSET));
    if (!names_a_file || check_asset(checker, asset, err)) return true;
    err->line = value->line;
    sw_error_prefix(err, "\"%s\": ", key);
    return false;
}

/* Not followed as a use: a file that is there speaks for itself when the run reaches it. */
static void check_variable_files(SwProject *project, const char *file, const SwProp *prop,
                                 const SwData *value, SwFaults *faults)
{
    bool is_list = prop->type == SW_TYPE_LIST;
    if ((is_list ? prop->of : prop->type) != SW_TYPE_ASSET) return;
    Checker aside = {project};
    for (int i = 0; i < (is_list ? sw_data_count(value) : 1); i++) {
        const SwData *entry = is_list ? sw_data_at(value, i) : value;
        const char *asset = sw_data_as_text(entry, "");
        SwError err;
        if (!*asset || sw_path_fault(asset) || check_asset(&aside, asset, &err)) continue;
        sw_str_copy(err.file, sizeof err.file, file);
        err.line = entry->line;
        sw_error_prefix(&err, "variable \"%s\": ", prop->key);
        sw_faults_add(faults, &err);
    }
    shfree(aside.used);
}

static void check_own_variables(Checker *checker, const SwItem *item)
{
    const SwData *variables = sw_data_get(item->keys, "variables");
    if (!sw_data_count(variables)) return;
    SwProps props;
    sw_item_resolve(checker->project, item, &props);
    const SwDocument *document =
        sw_project_document(checker->project, sw_text_chars(props.behavior.graph));
    sw_props_clear(&props);
    if (!document || document->broken) return;
    SwFaults found = {0};
    const SwGraph *graph = graph_of(checker, document);
    sw_graph_check_placement(graph, variables, &found);
    for (int i = 0; i < graph->variables.count; i++) {
        const SwProp *prop = &graph->variables.items[i].prop;
        check_variable_files(checker->project, "", prop, sw_data_get(variables, prop->key), &found);
    }
    for (int i = 0; i < found.count; i++) report_on_item(checker, item, &found.entries[i]);
    sw_faults_free(&found);
}

/* A placement that leaves the shape to its asset leaves the warning to it too. */
static bool check_outline(SwProject *project, const SwItem *item, SwError *err)
{
    const SwData *cause = sw_data_get(item->keys, "points");
    if (!cause) cause = sw_data_get(item->keys, "frame");
    if (!cause) cause = sw_data_get(item->keys, "shape");
    if (!cause) return true;
    SwProps props;
    sw_item_resolve(project, item, &props);
    SwFlaw flaw = sw_collider_outline_flaw(project, &props.collider);
    sw_props_clear(&props);
    if (!flaw) return true;
    sw_error_set(err, SW_ERROR_SHAPE, "", cause->line, "%s, so it collides with nothing",
                 sw_flaw_text(flaw));
    err->is_warning = true;
    return false;
}

static bool is_or_has_collider(SwProject *project, const SwPlaced *body, SwCheckMemo *memo)
{
    ptrdiff_t known = shgeti(memo->areas, body->reference->chars);
    if (known >= 0) return memo->areas[known].value;
    bool is_found = sw_chain_kind(&body->layers) == SW_COLLIDER;
    SwPlacedChildren each = {body};
    while (!is_found && sw_placed_next_child(project, &each))
        is_found = sw_chain_kind(&each.child.layers) == SW_COLLIDER;
    sw_placed_clear(&each.child);
    shput(memo->areas, body->reference->chars, is_found);
    return is_found;
}

/* The top of a prefab gets its parent where it is placed. */
static bool check_zone(SwProject *project, const SwItem *item, SwCheckMemo *memo, SwError *err)
{
    SwPlaced zone, body;
    if (item->target || item == sw_document_asset(item->document) ||
        !sw_item_placed(project, item, &zone))
        return true;
    bool has_area = false;
    if (sw_placed_parent(project, &zone, &body)) {
        has_area = body.reference && is_or_has_collider(project, &body, memo);
        sw_placed_clear(&body);
    }
    sw_placed_clear(&zone);
    if (has_area) return true;
    sw_error_set(err, SW_ERROR_MISSING, "", item->keys->line,
                 "the zone does nothing: its parent needs a collider to give it an area");
    err->is_warning = true;
    return false;
}

/* Unlike a frame collider, a tile needs no outlines. */
static bool check_tile_outlines(SwProject *project, SwText *tile, SwError *err)
{
    SwFlaw flaw =
        sw_collider_outline_flaw(project, &(SwCollider){.shape = SW_SHAPE_FRAME, .frame = tile});
    if (!flaw || flaw == SW_FLAW_NO_FRAME || flaw == SW_FLAW_NO_OUTLINES) return true;
    sw_error_set(err, SW_ERROR_SHAPE, "", 0, "\"%s\": %s, so it collides with nothing", tile->chars,
                 sw_flaw_text(flaw));
    err->is_warning = true;
    return false;
}

static void check_tiles(Checker *checker, const SwItem *item)
{
    const SwData *tiles = sw_data_get(item->keys, "tiles");
    for (int i = 0; i < sw_data_count(tiles); i++) {
        const SwData *tile = sw_data_at(tiles, i);
        SwError err;
        if (!*sw_data_as_text(tile, "")) continue;
        if (check_asset(checker, tile->text->chars, &err) &&
            check_tile_outlines(checker->project, tile->text, &err))
            continue;
        err.line = tile->line;
        sw_error_prefix(&err, "\"tiles\": tile %d: ", i + 1);
        report_on_item(checker, item, &err);
    }
}

static bool check_rows(SwProject *project, const SwData *rows, int tile_count, SwError *err)
{
    SwSoundRows *sound = &project->sound_rows;
    if (!sw_rows_check_changed(rows, sound->tile_count <= tile_count ? sound->rows : NULL,
                               tile_count, err))
        return false;
    SwData *outgoing = sound->rows;
    *sound = (SwSoundRows){sw_data_ref(rows), tile_count};
    sw_data_unref(outgoing);
    return true;
}

/* A placement that leaves its cells to its asset leaves their faults to it too. */
static bool check_cells(SwProject *project, const SwItem *item, SwError *err)
{
    const SwData *own = sw_data_get(item->keys, "rows"), *rows = NULL;
    const SwData *cause = own ? own : sw_data_get(item->keys, "tiles");
    if (!cause) cause = sw_data_get(item->keys, "first_column");
    if (!cause) cause = sw_data_get(item->keys, "first_row");
    if (!cause) return true;
    SwItemChain chain = sw_item_chain(project, item);
    for (int i = 0; !rows && i < chain.count; i++) rows = sw_data_get(chain.items[i]->keys, "rows");
    SwProps props;
    sw_chain_resolve(project, &chain, &props);
    bool is_sound = check_rows(project, rows, sw_list_count(props.tilemap.tiles), err) &&
                    sw_tilemap_is_within_reach(&props.tilemap, err);
    sw_props_clear(&props);
    if (is_sound) return true;
    if (!own || !err->line) err->line = cause->line;
    sw_error_prefix(err, "\"rows\": ");
    return false;
}

/* What to try instead of an override's target. The caller frees it. */
static char *advice_for_stray(SwProject *project, const SwItem *override, const SwItem *asset)
{
    const char *target = override->target->chars;
    if (sw_str_equal(target, sw_item_id(asset)))
        return sw_strdup("; that is its top, whose keys go on the placement itself");
    char *through_top = sw_format("%s/%s", sw_item_id(asset), target);
    SwPlaced placed;
    bool is_found = sw_placed_find(project, asset->document, through_top, &placed);
    char *advice = is_found ? sw_format("; did you mean \"%s\"?", through_top) : sw_strdup("");
    sw_placed_clear(&placed);
    free(through_top);
    return advice;
}

/* Returns whether an override has an object to be checked against. */
static bool check_target(Checker *checker, const SwItem *override)
{
    if (sw_override_has_object(checker->project, override)) return true;
    const SwItem *asset = sw_item_asset(checker->project, override->parent);
    if (!asset && sw_data_get(override->parent->keys, "asset")) return false; /* The one fault. */
    char *advice = asset ? advice_for_stray(checker->project, override, asset) : NULL;
    SwError err;
    sw_error_set(&err, SW_ERROR_MISSING, "", override->keys->line,
                 "the override \"%s\" does nothing: %s%s%s", override->target->chars,
                 asset ? "there is no such object inside " : "this object places no prefab",
                 asset ? asset->document->path : "", asset ? advice : "");
    err.is_warning = true;
    free(advice);
    report_on_item(checker, override->parent, &err);
    return false;
}

static void check_item(Checker *checker, const SwItem *item, SwObjectKind kind, SwCheckMemo *memo)
{
    if (item->target && !check_target(checker, item)) return;
    SwError err;
    bool is_sound = true;
    Typing typing = TYPE_NOT_ASKED;
    for (int i = 0; i < item->keys->count; i++) {
        if (check_key(checker, item, kind, i, &typing, &err)) continue;
        is_sound &= err.is_warning;
        report_on_item(checker, item, &err);
    }
    if (is_sound && kind == SW_COLLIDER && !check_outline(checker->project, item, &err))
        report_on_item(checker, item, &err);
    if (kind == SW_ZONE && !check_zone(checker->project, item, memo, &err))
        report_on_item(checker, item, &err);
    if (is_sound && kind == SW_JOINT && !sw_item_check_joint(checker->project, item, memo, &err))
        report_on_item(checker, item, &err);
    if (is_sound && kind == SW_SPRITE && !sw_item_check_animation(checker->project, item, &err))
        report_on_item(checker, item, &err);
    if (is_sound && kind == SW_TILEMAP) {
        check_tiles(checker, item);
        if (!check_cells(checker->project, item, &err)) report_on_item(checker, item, &err);
    }
    if (kind == SW_BEHAVIOR) check_own_variables(checker, item);
}

/* Whether its check reads other objects of its file, or a graph. */
static bool looks_afar(const SwItem *item, SwObjectKind kind)
{
    if (kind == SW_ZONE || kind == SW_JOINT || kind == SW_SOFTBODY) return true;
    if (kind == SW_BEHAVIOR) return sw_data_get(item->keys, "variables") != NULL;
    SwPropTable table = sw_object_type(kind)->own;
    for (int i = 0; i < table.count; i++)
        if (table.rows[i].type == SW_TYPE_OBJECT) return true;
    return false;
}

static bool check_extent(Checker *checker, const SwDocument *document)
{
    SwError err;
    if (checker->heeds_stamps && sw_item_is_stamped(checker->project, document->root)) return true;
    if (!sw_document_check_extent(checker->project, document, &err)) {
        sw_faults_add(checker->faults, &err);
        return false;
    }
    sw_item_stamp(checker->project, document->root, false);
    return true;
}

typedef struct {
    const SwItem *item;
    bool is_soft, deserves_stamp;
} Body;

static void check_body(Checker *checker, const Body *body, SwCheckMemo *memo)
{
    SwError err;
    if (!(body->is_soft ? sw_item_check_softbody : sw_item_check_rigidbody)(checker->project,
                                                                            body->item, memo, &err))
        report_on_item(checker, body->item, &err);
    else if (body->deserves_stamp)
        sw_item_stamp(checker->project, body->item, true);
}

/* Bodies come last, since their checks place prefabs. */
static void check_items(Checker *checker, const SwDocument *document, SwCheckMemo *memo)
{
    SwProject *project = checker->project;
    Body *bodies = NULL;
    for (const SwItem *item = document->root; (item = sw_item_next(item, document->root));) {
        bool is_stamped = sw_item_is_stamped(project, item);
        if (is_stamped && checker->heeds_stamps) continue;
        if (!is_stamped) sw_item_unstamp_bodies(item);
        SwObjectKind kind = sw_item_kind(project, item);
        int reports_before = checker->report_count;
        check_item(checker, item, kind, memo);
        bool deserves_stamp = checker->report_count == reports_before && !looks_afar(item, kind);
        if (kind == SW_RIGIDBODY || kind == SW_SOFTBODY)
            arrput(bodies, ((Body){item, kind == SW_SOFTBODY, deserves_stamp}));
        else if (deserves_stamp)
            sw_item_stamp(project, item, false);
    }
    if (check_extent(checker, document))
        for (int i = 0; i < arrcount(bodies); i++) check_body(checker, &bodies[i], memo);
    arrfree(bodies);
}

static void check_objects(Checker *checker, const SwDocument *document)
{
    sw_data_warn_unknown(document->data, SW_KEYS("format", "objects"), document->path,
                         checker->faults);
    SwCheckMemo memo = {0};
    sh_new_arena(memo.surveys);
    sh_new_arena(memo.point_counts);
    sh_new_arena(memo.areas);
    sh_new_arena(memo.first_bodies);
    check_items(checker, document, &memo);
    shfree(memo.surveys);
    shfree(memo.point_counts);
    shfree(memo.areas);
    shfree(memo.first_bodies);
}

/* Only a warning, since the game plays without it. */
static void check_icon(Checker *checker, const SwDocument *document, const SwText *icon)
{
    SwError err;
    if (!icon || check_asset(checker, icon->chars, &err)) return;
    sw_str_copy(err.file, sizeof err.file, document->path);
    err.line = sw_data_line(sw_data_get(document->data, "icon"));
    err.is_warning = true;
    sw_error_prefix(&err, "\"icon\": ");
    sw_faults_add(checker->faults, &err);
}

static void check_settings(Checker *checker, const SwDocument *document)
{
    SwSettings settings;
    sw_settings_read(&settings, document->data, checker->faults);
    /* Not followed as a use: a run of another scene does not need this one. */
    Checker aside = {checker->project, checker->faults};
    check_named_file(&aside, document->path, "start_scene", document->data, settings.start_scene);
    check_icon(&aside, document, settings.icon);
    shfree(aside.used);
    for (int i = 0; i < settings.variables.count; i++) {
        const SwVariable *variable = &settings.variables.items[i];
        check_variable_files(checker->project, document->path, &variable->prop, variable->value,
                             checker->faults);
    }
    sw_keep_check(checker->project, settings.keep, checker->faults);
    const SwData *start = sw_data_get(document->data, "start_scene");
    if (!start || sw_data_is(start, SW_DATA_NULL) ||
        sw_str_equal(sw_data_as_text(start, NULL), "")) {
        SwError err;
        sw_error_set(&err, SW_ERROR_MISSING, document->path, document->data->line,
                     "\"start_scene\" is missing: it names the scene that the game begins with");
        sw_faults_add(checker->faults, &err);
    }
    sw_settings_clear(&settings);
}

static void check_replay(Checker *checker, const SwDocument *document)
{
    SwReplay replay;
    sw_replay_read(document->path, document->data, &checker->project->settings, &replay,
                   checker->faults);
    check_named_file(checker, document->path, "scene", document->data, replay.scene);
    sw_replay_check_expectations(checker->project, document->path, &replay, checker->faults);
    sw_replay_free(&replay);
}

static void check_graph(Checker *checker, const SwDocument *document)
{
    const SwGraph *graph = graph_of(checker, document);
    sw_faults_add_all(checker->faults, &graph->faults);
    SwGraphFile *files = sw_graph_files(graph);
    for (int i = 0; i < arrcount(files); i++) {
        SwError err;
        if (check_asset(checker, files[i].asset, &err)) continue;
        sw_str_copy(err.file, sizeof err.file, document->path);
        err.line = files[i].line;
        sw_error_prefix(&err, "%s\"%s\": ", files[i].node ? "" : "variable ", files[i].key);
        if (files[i].node) {
            sw_str_copy(err.subject, sizeof err.subject, files[i].node);
            sw_error_prefix(&err, "node \"%s\": ", err.subject);
        }
        sw_faults_add(checker->faults, &err);
    }
    arrfree(files);
}

static void check_picture(Checker *checker, const SwDocument *document)
{
    if (hmgeti(checker->project->sound_pictures, document->version) >= 0) return;
    SwPixels pixels;
    SwError err;
    if (sw_picture_decode(document->path, &document->bytes, &pixels, &err))
        hmputs(checker->project->sound_pictures, (SwVersionSet){document->version});
    else
        sw_faults_add(checker->faults, &err);
    free(pixels.rgba);
}

static void check_document(Checker *checker, const SwDocument *document)
{
    if (document->broken) {
        sw_faults_add(checker->faults, document->broken);
        return;
    }
    switch (document->kind) {
    case SW_FILE_SETTINGS: check_settings(checker, document); break;
    case SW_FILE_SCENE:
    case SW_FILE_COLLIDER:
    case SW_FILE_PREFAB: check_objects(checker, document); break;
    case SW_FILE_GRAPH: check_graph(checker, document); break;
    case SW_FILE_MATERIAL: sw_material_read(document, checker->faults); break;
    case SW_FILE_REPLAY: check_replay(checker, document); break;
    case SW_FILE_IMPORT: sw_import_record_check(document, checker->faults); break;
    case SW_FILE_PICTURE: check_picture(checker, document); break;
    case SW_FILE_TEXTURE: sw_texture_check(checker->project, document, checker->faults); break;
    default: break;
    }
}

void sw_document_check(SwProject *project, const SwDocument *document, SwFaults *faults)
{
    Checker checker = {project, faults, .heeds_stamps = true};
    check_document(&checker, document);
    free_checker(&checker);
}

void sw_project_check(SwProject *project, SwFaults *faults)
{
    const SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    sw_document_check(project, settings, faults);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *document = sw_project_document(project, sw_project_file_path(project, i));
        /* Without the settings every layer, action and variable would seem unknown. */
        if (document != settings && (!settings->broken || document->broken))
            sw_document_check(project, document, faults);
    }
}

/* A scene that a graph may change to is checked when it does, and stops only that graph. */
static void check_used(Checker *checker, const char *path)
{
    for (int i = 0; i < shlen(checker->used); i++) {
        const SwDocument *document = checker->used[i].value;
        if (document->kind != SW_FILE_SCENE || sw_str_equal(document->path, path))
            check_document(checker, document);
    }
}

void sw_project_check_with_uses(SwProject *project, const SwDocument *document, SwFaults *faults)
{
    Checker checker = {project, faults};
    note_use(&checker, document->path);
    check_used(&checker, document->path);
    free_checker(&checker);
}

void sw_project_check_scene(SwProject *project, const char *scene, SwFaults *faults)
{
    Checker checker = {project, faults};
    const SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    check_document(&checker, settings);
    if (settings->broken) return;
    SwError err;
    if (scene && sw_file_kind(scene) != SW_FILE_SCENE) {
        sw_error_set(&err, SW_ERROR_TYPE, scene, 0, "this is not a scene (NAME.scene.json)");
        sw_faults_add(faults, &err);
    } else if (scene && sw_path_fault(scene)) {
        sw_error_set(&err, SW_ERROR_PATH, "", 0, "the scene \"%s\" %s", scene,
                     sw_path_fault(scene));
        sw_faults_add(faults, &err);
    } else if (scene && !check_asset(&checker, scene, &err)) {
        sw_faults_add(faults, &err);
    } else if (!scene) {
        note_use(&checker, sw_text_chars(project->settings.start_scene));
    }
    check_used(&checker, scene ? scene : sw_text_chars(project->settings.start_scene));
    free_checker(&checker);
}
