/* The objects of a scene or an asset, each by what its type needs. */
#include "core/project/check_private.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/project/check_joint.h"
#include "core/project/check_softbody.h"
#include "core/project/check_stamps.h"
#include "core/project/collider_frame.h"
#include "core/project/sprite_animation.h"

void sw_check_report(SwProjectCheck *checker, const SwItem *item, SwError *err)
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

static void check_own_variables(SwProjectCheck *checker, const SwItem *item)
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
    const SwGraph *graph = sw_check_graph_of(checker, document);
    sw_graph_check_placement(graph, variables, &found);
    for (int i = 0; i < graph->variables.count; i++) {
        const SwProp *prop = &graph->variables.items[i].prop;
        sw_check_variable_files(checker->project, "", prop, sw_data_get(variables, prop->key),
                                &found);
    }
    for (int i = 0; i < found.count; i++) sw_check_report(checker, item, &found.entries[i]);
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
static bool check_target(SwProjectCheck *checker, const SwItem *override)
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
    sw_check_report(checker, override->parent, &err);
    return false;
}

static void check_item(SwProjectCheck *checker, const SwItem *item, SwObjectKind kind,
                       SwCheckMemo *memo)
{
    if (item->target && !check_target(checker, item)) return;
    SwError err;
    bool is_sound = sw_check_keys(checker, item, kind);
    if (is_sound && kind == SW_COLLIDER && !check_outline(checker->project, item, &err))
        sw_check_report(checker, item, &err);
    if (kind == SW_ZONE && !check_zone(checker->project, item, memo, &err))
        sw_check_report(checker, item, &err);
    if (is_sound && kind == SW_JOINT && !sw_item_check_joint(checker->project, item, memo, &err))
        sw_check_report(checker, item, &err);
    if (is_sound && kind == SW_SPRITE && !sw_item_check_animation(checker->project, item, &err))
        sw_check_report(checker, item, &err);
    if (is_sound && kind == SW_TILEMAP) sw_check_tilemap(checker, item);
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

static bool check_extent(SwProjectCheck *checker, const SwDocument *document)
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

static void check_body(SwProjectCheck *checker, const Body *body, SwCheckMemo *memo)
{
    SwError err;
    if (!(body->is_soft ? sw_item_check_softbody : sw_item_check_rigidbody)(checker->project,
                                                                            body->item, memo, &err))
        sw_check_report(checker, body->item, &err);
    else if (body->deserves_stamp)
        sw_item_stamp(checker->project, body->item, true);
}

/* Bodies come last, since their checks place prefabs. */
static void check_items(SwProjectCheck *checker, const SwDocument *document, SwCheckMemo *memo)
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

void sw_check_objects(SwProjectCheck *checker, const SwDocument *document)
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
