#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "runtime/world/debugger.h"
#include "runtime/world/snapshot.h"
#include "tests/unit/media.h"

static long allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
void *__real_sw_alloc(size_t size);
void *__real_sw_realloc(void *block, size_t size);
void *__wrap_sw_alloc(size_t size);
void *__wrap_sw_realloc(void *block, size_t size);

void *__wrap_sw_alloc(size_t size)
{
    allocations++;
    return __real_sw_alloc(size);
}

void *__wrap_sw_realloc(void *block, size_t size)
{
    allocations++;
    return __real_sw_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

long game_allocations(void) { return allocations; }

static const SwProp CHANNEL[] = {{"channel", SW_TYPE_NUMBER}};
static const SwProp PAYLOAD[] = {{"word", SW_TYPE_TEXT}, {"number", SW_TYPE_NUMBER}};
static const SwProp OBJECT[] = {{"object", SW_TYPE_OBJECT}};
static const SwProp POKE[] = {
    {"word", SW_TYPE_TEXT}, {"number", SW_TYPE_NUMBER}, {"object", SW_TYPE_OBJECT}};
static const char *const PARITY[] = {"even", "odd", NULL};
static const SwProp PAINT[] = {
    {"picture", SW_TYPE_ASSET, .file_kind = SW_FILE_PICTURE},
    {"color", SW_TYPE_COLOR},
    {"side", SW_TYPE_CHOICE, .choices = PARITY},
    {"parent", SW_TYPE_OBJECT, .flags = SW_PROP_NO_OWNER},
};

const SwNodeDef game_on_poke = {"on_poke", .kind = SW_NODE_EVENT, .inputs = SW_TABLE(CHANNEL),
                                .outputs = SW_TABLE(PAYLOAD)};

static SwFlow poke_run(SwCall *call)
{
    sw_behaviors_fire(call->world, call->in[2].object, &(SwEvent){&game_on_poke, call->in});
    return SW_FLOW_NEXT;
}

static SwFlow echo_run(SwCall *call)
{
    call->out[0].text = sw_text_ref(call->in[0].text);
    call->out[1] = call->in[1];
    return (int)call->in[1].number % 2;
}

static SwFlow vanish_run(SwCall *call)
{
    SwObject *object = sw_world_object(call->world, call->in[0].object);
    if (object) sw_object_destroy(call->world, object);
    return SW_FLOW_NEXT;
}

static SwFlow paint_run(SwCall *call)
{
    for (int i = 0; i < SW_COUNT(PAINT); i++)
        call->out[i] = sw_value_ref(PAINT[i].type, call->in[i]);
    return SW_FLOW_NEXT;
}

static const SwCatalog *catalog(void)
{
    static const SwNodeDef extra[] = {
        {"poke", .inputs = SW_TABLE(POKE), .run = poke_run},
        {"echo", .inputs = SW_TABLE(PAYLOAD), SW_TABLE(PAYLOAD), PARITY, echo_run},
        {"vanish", .inputs = SW_TABLE(OBJECT), .run = vanish_run},
        {"paint", .inputs = SW_TABLE(PAINT), SW_TABLE(PAINT), .run = paint_run},
    };
    static const SwNodeDef **nodes;
    static SwCatalog all;
    if (nodes) return &all;
    for (int i = 0; i < sw_catalog()->count; i++) arrput(nodes, sw_catalog()->nodes[i]);
    for (int i = 0; i < SW_COUNT(extra); i++) arrput(nodes, &extra[i]);
    arrput(nodes, &game_on_poke);
    all = (SwCatalog){nodes, arrcount(nodes)};
    return &all;
}

static const char *or_empty(const char *text) { return text ? text : ""; }

SwProject *game_project(GameDef def)
{
    const char *hero = "{'id': 'hero', 'name': 'Hero', 'x': 7, 'children': [{'id': 'brain', "
                       "'type': 'behavior', 'name': 'Brain', 'graph': '" GAME_GRAPH "'}]}";
    char *settings = sw_format("'steps_per_second': 10, %s", or_empty(def.settings));
    char *graph = sw_format("{'variables': {%s},\n'nodes': {%s}, 'functions': {%s}}",
                            or_empty(def.variables), or_empty(def.nodes), or_empty(def.functions));
    SwFiles *files = fixture_files(settings, def.objects ? def.objects : hero);
    fixture_write(files, GAME_GRAPH, graph);
    if (def.library) fixture_write(files, GAME_LIBRARY, def.library);
    for (const char *const *file = def.files; file && *file; file += 2)
        fixture_write(files, file[0], file[1]);
    fixture_write_picture(files, "dot.png", 6, 4, (SwColor){0});
    if (def.has_media) media_write(files);
    free(graph);
    free(settings);
    return sw_project_open(files, catalog(), NULL);
}

SwGraph *game_graph(GameDef def)
{
    SwProject *project = game_project(def);
    const SwDocument *document = sw_project_document(project, GAME_GRAPH);
    if (document->broken) fail_msg("%s", document->broken->cause);
    SwGraph *graph = sw_project_graph(project, document);
    sw_project_free(project);
    return graph;
}

static void say(Game *game, const char *label, const SwData *data)
{
    sw_buffer_printf(&game->said, "%s%s", game->said.size ? " " : "", label);
    size_t start = game->said.size;
    sw_json_write_line(&game->said, data);
    for (char *at = game->said.bytes + start; (at = strchr(at, '"'));) *at = '\'';
}

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    char step[16];
    snprintf(step, sizeof step, "%d:", world->step);
    say(user, step, value);
}

static void on_trace(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                     const SwData *outputs)
{
    say(user, node, outputs);
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    ((Game *)user)->fault = *fault;
}

static void on_change(const SwChange *change, void *user)
{
    if (((Game *)user)->world) sw_world_follow(((Game *)user)->world, change);
}

Game *game_new(GameDef def)
{
    Game *game = sw_alloc(sizeof *game);
    game->project = game_project(def);
    SwWorldDef world = sw_world_def_default();
    world.mode = def.in_play ? SW_MODE_PLAY : SW_MODE_EDITOR;
    world.listener = (SwListener){on_log, def.traced ? on_trace : NULL, on_fault, game};
    SwFaults faults = {0};
    game->world = sw_world_new(&world, game->project, &faults);
    if (faults.count) fail_msg("%s", faults.entries[0].cause);
    sw_project_observe(game->project, on_change, game);
    return game;
}

void game_free(Game *game)
{
    sw_world_free(game->world);
    sw_project_free(game->project);
    sw_buffer_free(&game->said);
    sw_buffer_free(&game->taken);
    free(game);
}

const char *game_run(Game *game, int steps)
{
    for (int i = 0; i < steps; i++) sw_world_step(game->world);
    SwBuffer said = game->said;
    game->said = game->taken;
    game->taken = said;
    sw_buffer_clear(&game->said);
    return sw_buffer_text(&said);
}

/* Each step is taken, taken back and taken again, and only the second time is heard. Where
 * that would make the run drift, the snapshot is only taken. */
static const char *run_with_restores(Game *game, int steps)
{
    SwWorld *world = game->world;
    for (int i = 0; i < steps; i++) {
        SwSnapshot *before = sw_snapshot_take(world);
        size_t heard = game->said.size;
        if (sw_snapshot_is_exact(before)) {
            sw_world_step(world);
            if (game->said.bytes) game->said.bytes[game->said.size = heard] = '\0';
            sw_snapshot_restore(world, before);
        }
        sw_snapshot_unref(before);
        sw_world_step(world);
    }
    return game_run(game, 0);
}

static uint64_t hash_after_saying(int steps, const char *wanted, GameDef def, bool is_probed)
{
    Game *game = game_new(def);
    SwDebugger *debugger = sw_debugger_new(game->world, NULL, NULL);
    SwData *breakpoints = is_probed ? fixture_data("{'" GAME_GRAPH "': {'no node': true}}") : NULL;
    sw_debugger_set_breakpoints(debugger, breakpoints, false);
    assert_string_equal((is_probed ? run_with_restores : game_run)(game, steps), wanted);
    assert_string_equal(game->fault.cause, "");
    uint64_t hash = sw_world_hash(game->world);
    sw_data_unref(breakpoints);
    sw_debugger_free(debugger);
    game_free(game);
    return hash;
}

void game_assert_says(int steps, const char *wanted, GameDef def)
{
    uint64_t plain = hash_after_saying(steps, wanted, def, false);
    assert_int_equal(hash_after_saying(steps, wanted, def, true), plain);
}

void game_keep_changes(Game *game)
{
    SwWorld *world = game->world;
    game->world = NULL;
    sw_edit_begin(game->project, "Run");
    sw_world_keep_changes(world);
    sw_edit_end(game->project);
    sw_world_free(world);
}

void game_poke(Game *game, const char *word)
{
    const SwValue outputs[] = {{.text = sw_text_new(word)}, {0}};
    sw_behaviors_fire(game->world, fixture_object(game->world, "Hero")->id,
                      &(SwEvent){&game_on_poke, outputs});
    sw_text_unref(outputs[0].text);
}

void game_put(Game *game, const char *file, const char *const *keys, const char *json)
{
    sw_edit_begin(game->project, "Put");
    sw_edit_put(game->project, sw_project_document(game->project, file), keys,
                json ? fixture_data(json) : NULL);
    sw_edit_end(game->project);
}

void game_set(Game *game, const char *id, const char *key, const char *json)
{
    sw_edit_begin(game->project, "Set");
    assert_true(
        sw_edit_set(game->project, fixture_item(game->project, id), key, fixture_data(json), NULL));
    sw_edit_end(game->project);
}
