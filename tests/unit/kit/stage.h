/* A scene whose objects get ready-made behaviors as in the editor, and a run of it. */
#pragma once

#include "app/kit/ready_edits.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/fixture.h"

/* An object's id is its name. A figure gets its collider, of 32 by 32, with its behavior. */
#define FIGURE(name, x, y, more)                                                                   \
    "{'id': '" name "', 'name': '" name "', 'type': 'sprite', 'x': " #x ", 'y': " #y ", " more "}" \
    ","
#define BOX(width, height, more)                                                                   \
    "'children': [{'type': 'collider', 'width': " #width ", 'height': " #height ", " more "}],"
#define BLOCK(name, x, y, width, height) FIGURE(name, x, y, BOX(width, height, ""))

typedef struct {
    SwFiles *files;
    SwProject *project;
    SwWorld *world;
    SwBuffer news; /* What the ear has logged: STEP:MESSAGE and a space for each. */
} Stage;

static inline int stage_set_up(void **state)
{
    *state = sw_alloc(sizeof(Stage));
    return 0;
}

static inline void stage_clear(Stage *stage)
{
    if (stage->world) sw_world_free(stage->world);
    if (stage->project) sw_project_free(stage->project);
    sw_buffer_free(&stage->news);
    *stage = (Stage){0};
}

static inline int stage_tear_down(void **state)
{
    stage_clear(*state);
    free(*state);
    return 0;
}

#define STAGE_TEST(name) cmocka_unit_test_setup_teardown(name, stage_set_up, stage_tear_down)

/* `files` are paths and their texts, until NULL. It may be NULL. */
static inline Stage *stage_open(void **state, const char *settings, const char *objects,
                                const char *const *files)
{
    Stage *stage = *state;
    stage_clear(stage);
    stage->files = fixture_files(settings, objects);
    for (; files && *files; files += 2) fixture_write(stage->files, files[0], files[1]);
    stage->project = fixture_open(stage->files);
    return stage;
}

static inline SwItem *stage_try(Stage *stage, const char *owner, const char *behavior, SwError *err)
{
    return sw_edit_add_ready_behavior(stage->project,
                                      sw_project_document(stage->project, FIXTURE_SCENE), owner,
                                      sw_ready_behavior_find(behavior), (SwVec2){50, 60}, err);
}

/* `variables` are without brackets. */
static inline SwItem *stage_give(Stage *stage, const char *owner, const char *behavior,
                                 const char *variables)
{
    SwError err;
    SwItem *item = stage_try(stage, owner, behavior, &err);
    if (!item) fail_msg("%s", err.cause);
    if (!*variables) return item;
    char *map = sw_format("{%s}", variables);
    sw_edit_begin(stage->project, "Set");
    assert_true(sw_edit_set(stage->project, item, "variables", fixture_data(map), NULL));
    sw_edit_end(stage->project);
    free(map);
    return item;
}

static inline void stage_assert_is_sound(SwProject *project)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    sw_faults_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
    sw_faults_free(&faults);
}
