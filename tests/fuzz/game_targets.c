/* What an exported game reads: formulas, its pack and its save. */
#include "core/base/json.h"
#include "core/graph/formula_text.h"
#include "runtime/nodes/catalog.h"
#include "runtime/world/save_store.h"
#include "runtime/world/saves.h"
#include "tests/fuzz/bundle.h"
#include "tests/fuzz/targets.h"

/* One of each type. The seeds of formulas and saves use these names. */
static const char SETTINGS[] =
    "{\"start_scene\": \"main.scene.json\", \"layers\": [\"Default\", \"Foes\"], \"variables\": {"
    "\"score\": {\"type\": \"number\", \"value\": 3, \"saved\": true},"
    "\"won\": {\"type\": \"bool\", \"saved\": true},"
    "\"title\": {\"type\": \"text\", \"value\": \"Caf\\u00e9 12\", \"saved\": true},"
    "\"mode\": {\"type\": \"text\", \"value\": \"easy\", \"choices\": [\"easy\", \"hard\"], "
    "\"saved\": true},"
    "\"tint\": {\"type\": \"color\", \"saved\": true},"
    "\"skin\": {\"type\": \"asset\", \"saved\": true},"
    "\"side\": {\"type\": \"layer\", \"saved\": true},"
    "\"target\": {\"type\": \"object\"},"
    "\"foes\": {\"type\": \"list\", \"of\": \"object\"},"
    "\"names\": {\"type\": \"list\", \"of\": \"text\", \"value\": [\"b\", \"\"], \"saved\": true},"
    "\"times\": {\"type\": \"list\", \"of\": \"number\", \"value\": [2, -1], \"saved\": true}}}";

static const char SCENE[] =
    "{\"objects\": [{\"type\": \"sprite\", \"name\": \"Hero\", \"children\": ["
    "{\"type\": \"collider\"},"
    "{\"type\": \"behavior\", \"graph\": \"try.graph.json\"}]}]}";

static void ignore_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value) {}

/* One step of a game that logs `formula` and adds to the score. Returns whether it could start. */
static bool play(const char *formula, SwSaveStore *store)
{
    SwBuffer graph = {0};
    sw_buffer_add_text(
        &graph, "{\"nodes\": {\"start\": {\"type\": \"on_start\", \"next\": {\"then\": \"add\"}},"
                "\"add\": {\"type\": \"set_variable\", \"next\": {\"then\": \"log\"},"
                "\"in\": {\"name\": \"score\", \"value\": {\"expr\": \"score + 1\"}}},"
                "\"log\": {\"type\": \"log\", \"in\": {\"value\": {\"expr\": ");
    sw_json_write_text(&graph, formula);
    sw_buffer_add_text(&graph, "}}}}}");
    SwFiles *files = sw_pack_new();
    fuzz_write_text(files, SW_SETTINGS_PATH, SETTINGS);
    fuzz_write_text(files, "main.scene.json", SCENE);
    fuzz_write_text(files, "try.graph.json", graph.bytes);
    sw_buffer_free(&graph);

    SwProject *project = fuzz_open(files);
    SwWorldDef def = sw_world_def_default();
    def.listener.log = ignore_log;
    def.store = store;
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, project, &faults);
    bool has_started = world;
    fuzz_expect(world || sw_str_equal(faults.entries[0].file, "try.graph.json"),
                "only the formula can be at fault", faults.entries);
    if (world) {
        sw_world_step(world);
        sw_data_unref(sw_world_describe_variables(world, (SwObjectId){0}));
        sw_world_free(world);
    }
    sw_faults_free(&faults);
    sw_project_free(project);
    return has_started;
}

void fuzz_formula(const SwBuffer *input)
{
    const char *formula = sw_buffer_text(input);
    char *renamed = sw_formula_rename(formula, "score", "score");
    fuzz_expect(sw_str_equal(renamed, formula), "renaming keeps all else", NULL);
    free(renamed);
    play(formula, NULL);
}

static SwBuffer repacked(const SwBuffer *bytes)
{
    SwBuffer out = {0};
    SwError err = {0};
    SwFiles *files = sw_pack_parse("game", sw_buffer_text(bytes), bytes->size, &err);
    fuzz_expect(files || err.cause[0], "a refusal has a cause", NULL);
    if (!files) return out;
    fuzz_expect(sw_pack_write(files, &out, &err), "all that a pack lists can be read", &err);
    SwProject *project = sw_project_open(files, sw_catalog(), NULL);
    if (project) sw_project_free(project);
    return out;
}

void fuzz_pack(const SwBuffer *input)
{
    SwBuffer once = repacked(input), twice = repacked(&once);
    fuzz_expect(once.size == twice.size &&
                    memcmp(sw_buffer_text(&once), sw_buffer_text(&twice), once.size) == 0,
                "a pack that was written reads back the same", NULL);
    sw_buffer_free(&once);
    sw_buffer_free(&twice);
}

typedef struct {
    SwSaveStore store;
    SwBuffer content;
    bool was_written, was_set_aside;
} MemoryStore;

static bool store_read(SwSaveStore *store, SwBuffer *content, SwError *err)
{
    const MemoryStore *memory = (MemoryStore *)store;
    sw_buffer_add(content, sw_buffer_text(&memory->content), memory->content.size);
    return true;
}

static void store_write(SwSaveStore *store, SwBuffer *content)
{
    MemoryStore *memory = (MemoryStore *)store;
    sw_buffer_free(&memory->content);
    memory->content = *content;
    memory->was_written = true;
}

static SwStoreState store_poll(SwSaveStore *store, bool waits, SwError *err)
{
    return SW_STORE_IDLE;
}

static bool store_set_aside(SwSaveStore *store, SwBuffer *name, SwError *err)
{
    ((MemoryStore *)store)->was_set_aside = true;
    return true;
}

void fuzz_save(const SwBuffer *input)
{
    static const char USES_ALL[] = "title + mode + won + count(names) + times[0]";
    MemoryStore memory = {{"save.json", store_read, store_write, store_poll, store_set_aside}};
    sw_buffer_add(&memory.content, sw_buffer_text(input), input->size);
    fuzz_expect(play(USES_ALL, &memory.store), "a game starts whatever its save holds", NULL);
    if (memory.was_written) {
        memory.was_set_aside = false;
        play(USES_ALL, &memory.store);
        fuzz_expect(!memory.was_set_aside, "a game can read what it saved", NULL);
    }
    sw_buffer_free(&memory.content);
}
