/* Random edits, undos and reloads reach a still world and one in Play. */
#include "core/project/placed_edits.h"
#include "runtime/world/system.h"
#include "tests/unit/fixture.h"

#define BODY "{'type': 'rigidbody'}"
#define BOX "{'asset': 'box.collider.json'}"

static const struct {
    const char *path, *text;
} FILES[] = {
    {FIXTURE_SCENE, "{'objects': [{'asset': 'cart.prefab.json', 'children': [" BOX "]}, "
                    "{'asset': 'box.collider.json', 'y': 40}, {'asset': 'crate.prefab.json'}]}"},
    {"cart.prefab.json",
     "{'children': [" BODY ", {'asset': 'crate.prefab.json', 'x': 9, 'overrides': {'box': {'x': 3, "
     "'children': [{}]}, 'body': {'removed': true}}}]}"},
    {"crate.prefab.json", "{'name': 'Crate', 'children': [{'id': 'box', 'asset': "
                          "'box.collider.json'}, {'id': 'body', 'type': 'rigidbody'}]}"},
    {"box.collider.json", "{'type': 'collider', 'width': 50}"},
};
static const char *const OBJECTS[] = {BODY, BOX, "{}", "{'asset': 'crate.prefab.json'}"};
static const char *const KEYS[] = {
    "{'x': 20}",
    "{'x': 0}",
    "{'enabled': false}",
    "{'enabled': true}",
    "{'scale_x': -2}",
    "{'name': 'Other'}",
    "{'removed': false}",
    "{'asset': 'box.collider.json'}",
    "{'asset': 'crate.prefab.json'}",
    "{'type': 'collider'}",
    "{'type': 'rigidbody'}",
};

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static SwItem *any_item(const SwDocument *document, SwRng *rng)
{
    SwItem *root = document->root, *item = sw_item_next(root, root);
    for (int skip = sw_rng_below(rng, 9); item && skip && sw_item_next(item, root); skip--)
        item = sw_item_next(item, root);
    return item;
}

static void edit_an_item(SwProject *project, SwDocument *document, SwRng *rng)
{
    SwItem *item = any_item(document, rng);
    if (!item) return;
    bool is_loose = item != sw_document_asset(document);
    SwData *key = fixture_data(KEYS[sw_rng_below(rng, SW_COUNT(KEYS))]);
    const char *object = OBJECTS[sw_rng_below(rng, SW_COUNT(OBJECTS))];
    int choice = sw_rng_below(rng, 5);
    if (choice == 0)
        sw_edit_insert(project, item, 0, fixture_data(object), NULL);
    else if (choice == 1 && is_loose)
        sw_edit_remove(project, item);
    else if (choice == 2 && is_loose && !item->target)
        sw_edit_move(project, item, any_item(document, rng), 0, NULL);
    else
        sw_edit_set(project, item, sw_data_key_at(key, 0), sw_data_ref(sw_data_at(key, 0)), NULL);
    sw_data_unref(key);
}

/* Reaches inside prefabs, by the reference of something that the scene has or had. */
static void override_an_object(SwWorld *world, SwRng *rng)
{
    const SwObject *object = NULL;
    for (int skip = sw_rng_below(rng, sw_world_object_count(world) + 1); skip; skip--)
        object = sw_object_next(world, object, NULL);
    if (!object) return;
    SwProject *project = world->project;
    char *reference = sw_strdup(object->reference->chars);
    SwData *key = fixture_data(KEYS[sw_rng_below(rng, SW_COUNT(KEYS))]);
    int choice = sw_rng_below(rng, 4);
    sw_edit_begin(project, "Override");
    if (choice == 0)
        sw_edit_remove_placed(project, world->scene, reference);
    else if (choice == 1)
        sw_edit_insert(project, sw_edit_placed_item(project, world->scene, reference), 0,
                       fixture_data(OBJECTS[sw_rng_below(rng, SW_COUNT(OBJECTS))]), NULL);
    else
        sw_edit_set_placed(project, world->scene, reference, sw_data_key_at(key, 0),
                           sw_data_ref(sw_data_at(key, 0)), NULL);
    sw_edit_end(project);
    sw_data_unref(key);
    free(reference);
}

static void change_something(SwProject *project, SwFiles *files, SwRng *rng)
{
    int file = sw_rng_below(rng, SW_COUNT(FILES)), choice = sw_rng_below(rng, 16);
    SwDocument *document = sw_project_document(project, FILES[file].path);
    if (choice < 3) {
        sw_project_undo(project);
    } else if (choice < 5) {
        sw_project_redo(project);
    } else if (choice == 5) {
        sw_project_save(project, NULL);
    } else if (choice == 6 || !document) {
        fixture_write(files, FILES[file].path, FILES[file].text);
        sw_project_reload(project);
    } else {
        sw_edit_begin(project, "Edit");
        if (choice == 7)
            sw_edit_delete(project, document);
        else
            edit_an_item(project, document, rng);
        (sw_rng_below(rng, 5) ? sw_edit_end : sw_edit_cancel)(project);
    }
}

static char *outline_of(SwWorld *world)
{
    SwBuffer text = {0};
    sw_buffer_add_text(&text, "\n");
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        sw_object_path(world, object, &text);
        sw_buffer_printf(&text, " %s kind %d active %d at %g\n", sw_item_id(object->item),
                         object->props.kind, object->is_active,
                         sw_object_transform(world, object)->origin.x);
    }
    return sw_buffer_take(&text);
}

static void assert_as_if_new(SwWorld *world)
{
    SwWorld *fresh = fixture_world(sw_world_project(world), SW_MODE_STILL);
    char *got = outline_of(world), *want = outline_of(fresh);
    assert_string_equal(got, want);
    free(got);
    free(want);
    sw_world_free(fresh);
}

static void a_world_that_follows_is_like_a_new_one_and_play_goes_on(void **state)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwFiles *files = fixture_files("", "");
        for (int i = 0; i < SW_COUNT(FILES); i++)
            fixture_write(files, FILES[i].path, FILES[i].text);
        SwProject *project = fixture_open(files);
        SwWorld *still = fixture_world(project, SW_MODE_STILL);
        SwWorld *played = fixture_world(project, SW_MODE_PLAY);
        sw_project_observe(project, follow, still);
        sw_project_observe(project, follow, played);
        for (int i = 0; i < 60; i++) {
            if (!sw_rng_below(&rng, 3)) override_an_object(still, &rng);
            change_something(project, files, &rng);
            if (sw_rng_below(&rng, 2)) sw_world_step(played);
            /* What shows of an asset inside itself depends on the way there. */
            const SwDocument *scene = sw_project_document(project, FIXTURE_SCENE);
            if (scene && !sw_document_check_extent(project, scene, NULL)) continue;
            assert_as_if_new(still);
            assert_int_equal(sw_world_object_count(played), sw_world_object_count(still));
        }
        sw_world_free(played);
        fixture_free(still);
    }
}

static void a_collider_inside_itself_hides_prefabs_until_it_is_mended(void **state)
{
    SwFiles *files = fixture_files("", BOX ", {'asset': 'crate.prefab.json'}");
    fixture_write(files, "box.collider.json", "{'type': 'collider', 'children': [" BOX "]}");
    fixture_write(files, "crate.prefab.json", "{'children': [{}]}");
    SwProject *project = fixture_open(files);
    SwWorld *world = fixture_world(project, SW_MODE_STILL);
    sw_project_observe(project, follow, world);
    assert_int_equal(sw_world_object_count(world), 2);
    fixture_write(files, "box.collider.json", "{'type': 'collider'}");
    sw_project_reload(project);
    assert_int_equal(sw_world_object_count(world), 3);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_that_follows_is_like_a_new_one_and_play_goes_on),
        cmocka_unit_test(a_collider_inside_itself_hides_prefabs_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
