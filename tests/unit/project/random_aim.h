/* Aims the edits of random_edits.h, and makes the project that they suit best. */
#pragma once

#include "core/base/hash.h"
#include "tests/unit/project/random_edits.h"

static SwFiles *one_of_everything(void)
{
    SwFiles *files = fixture_files(
        "'layers': ['Default', 'Hero'], 'actions': {'jump': ['key:space']}, 'messages': {'hit': "
        "{}}",
        "{'id': 'a', 'asset': 'car.prefab.json', 'z': 2, 'overrides': {'wheel/rim': {'width': 5}, "
        "'brain': {'variables': {'speed': 3}}}, 'children': [{'id': 'hat', 'type': 'sprite', "
        "'picture': 'tiles.png#a'}]}, {'id': 'box', 'children': [{'asset': 'c.collider.json'}]}, "
        "{'type': 'joint', 'body_a': 'box', 'body_b': 'a/wheel'}, "
        "{'id': 'map', 'type': 'tilemap', 'tiles': ['tiles.png#a'], 'rows': ['1 . 1']}");
    fixture_write(files, "car.prefab.json",
                  "{'children': [{'id': 'wheel', 'asset': 'wheel.prefab.json', 'z': 1}, "
                  "{'type': 'joint', 'body_b': 'wheel/rim'}, "
                  "{'id': 'brain', 'type': 'behavior', 'graph': 'drive.graph.json'}]}");
    fixture_write(files, "wheel.prefab.json",
                  "{'children': [{'id': 'rim', 'asset': 'c.collider.json', 'layer': 'Hero'}]}");
    fixture_write(files, "c.collider.json", "{'width': 2}");
    fixture_write(
        files, "drive.graph.json",
        "{'variables': {'speed': {'type': 'number'}}, 'nodes': {"
        "'key': {'type': 'on_action', 'in': {'action': 'jump'}}, "
        "'hear': {'type': 'on_message', 'in': {'message': 'hit'}, 'next': {'then': 'say'}}, "
        "'say': {'type': 'log', 'in': {'value': {'expr': 'speed * 2'}}}}}");
    fixture_write_picture(files, "tiles.png", 8, 8, (SwColor){255, 0, 0, 255});
    fixture_write(files, "tiles.png.json", "{'frames': {'a': {'rect': [0, 0, 4, 4]}}}");
    return files;
}

/* SW_FILE_OTHER stands for any kind. */
static SwDocument *random_file(SwProject *project, SwRng *rng, SwFileKind kind)
{
    SwDocument *chosen = NULL;
    for (int i = 0, seen = 0; i < sw_project_file_count(project); i++) {
        SwDocument *file = sw_project_document(project, sw_project_file_path(project, i));
        if ((kind == SW_FILE_OTHER || file->kind == kind) && sw_rng_below(rng, ++seen) == 0)
            chosen = file;
    }
    return chosen;
}

static SwText *random_object(SwWorld *world, SwRng *rng)
{
    const SwObject *object = sw_object_next(world, NULL, NULL);
    for (int i = sw_rng_below(rng, sw_world_object_count(world)); i > 0; i--)
        object = sw_object_next(world, object, NULL);
    return sw_text_ref(object->reference);
}

/* False when the file that it chose has no objects left. */
static bool take_aim(Aim *aim)
{
    static const char *const names[] = {"red", "green", "blue", "gold", "pink"};
    SwProject *project = aim->project;
    aim->file = below(aim, 3) ? NULL : random_file(project, aim->rng, SW_FILE_PREFAB);
    if (!aim->file) aim->file = random_file(project, aim->rng, SW_FILE_SCENE);
    if (!sw_item_child_count(aim->file->root)) return false;
    SwWorld *world = sw_world_new(&(SwWorldDef){SW_MODE_STILL, aim->file->path}, project, NULL);
    aim->object = random_object(world, aim->rng);
    aim->other = random_object(world, aim->rng);
    sw_world_free(world);
    aim->item = sw_document_find(aim->file, aim->object->chars);
    aim->graph = random_file(project, aim->rng, SW_FILE_GRAPH);
    aim->settings = sw_project_document(project, SW_SETTINGS_PATH);
    aim->any_file = random_file(project, aim->rng, SW_FILE_OTHER);
    aim->name = names[below(aim, SW_COUNT(names))];
    sw_str_copy(aim->picture, sizeof aim->picture,
                random_file(project, aim->rng, SW_FILE_PICTURE)->path);
    declared(aim, texture_of(aim), "frames", aim->frame);
    declared(aim, aim->graph, "nodes", aim->node);
    declared(aim, aim->graph, "nodes", aim->other_node);
    declared(aim, aim->graph, "variables", aim->variable);
    declared(aim, aim->graph, "functions", aim->function);
    return true;
}

static uint64_t sum_of_versions(SwProject *project)
{
    uint64_t sum = 0;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        sum += sw_hash_text(sw_project_document(project, path)->version, path);
    }
    return sum;
}

/* Counts it in `done` if it changed anything. */
static void edit_at_random(SwProject *project, SwRng *rng, int *done)
{
    Aim aim = {project, rng};
    if (!take_aim(&aim)) return;
    int kind = sw_rng_below(rng, SW_COUNT(RANDOM_EDITS));
    uint64_t before = sum_of_versions(project);
    RANDOM_EDITS[kind].run(&aim);
    done[kind] += sum_of_versions(project) != before;
    sw_text_unref(aim.object);
    sw_text_unref(aim.other);
}
