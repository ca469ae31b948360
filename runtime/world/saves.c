#include "runtime/world/saves.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/save_store.h"

static const double SECONDS_BETWEEN_LOOKS = 1;

typedef struct {
    bool is_known;
    uint64_t hash;
} Seen;

typedef struct SwSaves {
    SwSaveStore *store; /* NULL when there is none, or it must not be written. */
    SwData *content;    /* What the store is to hold. */
    Seen *seen; /* An stb_ds array by shared slot: each variable as it was last looked at. */
    int next_look;
    bool is_unwritten, is_writing, is_failing;
} SwSaves;

typedef struct {
    const SwProp *prop; /* NULL for one that is not saved. */
    int slot;
    SwValue *value;
} Saved;

static Saved saved_at(SwWorld *world, int index)
{
    const SwVariable *variable = &sw_project_settings(world->project)->variables.items[index];
    const SwProp *prop = &variable->prop;
    if (!variable->saved || sw_variable_holds_objects(prop)) return (Saved){0};
    int slot = world->behaviors->shared_slots[index];
    return (Saved){prop, slot, &world->behaviors->vm.shared[slot]};
}

/* None while an edit of the variables waits for the next step. */
static int variable_count(const SwWorld *world)
{
    const SwSettings *settings = sw_project_settings(world->project);
    return world->behaviors->slotted_settings == settings->source ? settings->variables.count : 0;
}

static void warn(SwWorld *world, SwError *err, const char *outcome)
{
    size_t length = strlen(err->cause);
    snprintf(err->cause + length, sizeof err->cause - length, "; %s", outcome);
    err->is_warning = true;
    if (world->listener.fault) world->listener.fault(world->listener.user, world, err);
}

static void do_without_store(SwWorld *world, SwError *err)
{
    warn(world, err, "it is left as it is, and this game saves nothing");
    world->saves->store = NULL;
}

static void set_damaged_aside(SwWorld *world, SwError *damage)
{
    SwSaveStore *store = world->saves->store;
    SwBuffer outcome = {0};
    sw_buffer_add_text(&outcome, "the game starts afresh, and the old save is kept as ");
    sw_error_prefix(damage, "the save is damaged: ");
    if (store->set_aside(store, &outcome, NULL))
        warn(world, damage, outcome.bytes);
    else
        do_without_store(world, damage);
    sw_buffer_free(&outcome);
}

static SwData *parse(SwWorld *world, const SwBuffer *bytes)
{
    const char *name = world->saves->store->name;
    SwError err;
    SwData *data = sw_json_parse(name, sw_buffer_text(bytes), bytes->size, &err);
    if (sw_data_as_number(sw_data_get(data, "format"), SW_SAVE_FORMAT) > SW_SAVE_FORMAT) {
        sw_error_set(&err, SW_ERROR_TYPE, name, 0, "the save is in a format newer than %d",
                     SW_SAVE_FORMAT);
        do_without_store(world, &err);
    } else if (sw_data_is(sw_data_get(data, "variables"), SW_DATA_MAP)) {
        return data;
    } else {
        if (data) sw_error_set(&err, SW_ERROR_TYPE, name, 0, "it has no \"variables\"");
        set_damaged_aside(world, &err);
    }
    sw_data_unref(data);
    return NULL;
}

static void read_store(SwWorld *world)
{
    SwSaves *saves = world->saves;
    SwBuffer bytes = {0};
    SwError err;
    if (saves->store->read(saves->store, &bytes, &err))
        saves->content = parse(world, &bytes);
    else if (err.code != SW_ERROR_MISSING)
        do_without_store(world, &err);
    sw_buffer_free(&bytes);
    if (saves->content) return;
    sw_data_put(&saves->content, "format", sw_data_number(SW_SAVE_FORMAT));
    sw_data_put(&saves->content, "variables", sw_data_map());
}

static void load(SwWorld *world, const SwData *values)
{
    const SwScope scope = {&sw_project_settings(world->project)->layers};
    for (int i = 0; i < variable_count(world); i++) {
        Saved saved = saved_at(world, i);
        const SwData *data = saved.prop ? sw_data_get(values, saved.prop->key) : NULL;
        SwValue value;
        if (!data || !sw_prop_read(saved.prop, data, &scope, &value, NULL)) continue;
        if (sw_variable_allows(saved.prop, value))
            sw_value_assign(saved.prop->type, saved.value, value);
        sw_value_unref(saved.prop->type, value);
    }
}

/* Returns whether it has changed since the last look. */
static bool look_at(SwSaves *saves, Saved saved)
{
    while (arrcount(saves->seen) <= saved.slot) arrput(saves->seen, (Seen){0});
    Seen before = saves->seen[saved.slot];
    saves->seen[saved.slot] =
        (Seen){true, sw_value_hash(SW_HASH_START, saved.prop->type, *saved.value)};
    return before.is_known && before.hash != saves->seen[saved.slot].hash;
}

static void put(SwSaves *saves, const char *name, SwData *value)
{
    SwData *values = sw_data_ref(sw_data_get(saves->content, "variables"));
    sw_data_put(&values, name, value);
    sw_data_put(&saves->content, "variables", values ? values : sw_data_map());
    saves->is_unwritten = true;
}

/* JSON has no other numbers, and the last good value is worth more than none. */
static bool is_finite(const SwProp *prop, SwValue value)
{
    for (int i = 0; prop->of == SW_TYPE_NUMBER && i < sw_list_count(value.list); i++)
        if (!isfinite(value.list->items[i].number)) return false;
    return prop->type != SW_TYPE_NUMBER || isfinite(value.number);
}

static void gather_changes(SwWorld *world)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    for (int i = 0; i < variable_count(world); i++) {
        Saved saved = saved_at(world, i);
        if (saved.prop && look_at(world->saves, saved) && is_finite(saved.prop, *saved.value))
            put(world->saves, saved.prop->key, sw_prop_write(saved.prop, *saved.value, layers));
    }
}

void sw_saves_attach(SwWorld *world, const SwWorldDef *def)
{
    if (!def->store && !def->saved) return;
    SwSaves *saves = world->saves = sw_alloc(sizeof *saves);
    saves->store = def->store;
    if (saves->store) read_store(world);
    sw_behaviors_refresh(world);
    load(world, def->store ? sw_data_get(saves->content, "variables") : def->saved);
    gather_changes(world);
}

SwSaveStore *sw_saves_swap_store(SwWorld *world, SwSaveStore *store)
{
    if (!world->saves) return NULL;
    SwSaveStore *old = world->saves->store;
    world->saves->store = store;
    return old;
}

void sw_world_save_soon(SwWorld *world)
{
    if (world->saves) world->saves->next_look = 0;
}

void sw_world_reset_saved(SwWorld *world)
{
    SwSaves *saves = world->saves;
    for (int i = 0; i < variable_count(world); i++) {
        Saved saved = saved_at(world, i);
        if (!saved.prop) continue;
        sw_value_assign(saved.prop->type, saved.value, world->behaviors->shared[saved.slot].start);
        if (!saves || !saves->store) continue;
        look_at(saves, saved);
        if (sw_data_get_in(saves->content, SW_KEYS("variables", saved.prop->key)))
            put(saves, saved.prop->key, NULL);
    }
    sw_world_save_soon(world);
}

void sw_world_reset_unsaved(SwWorld *world)
{
    SwBehaviors *behaviors = world->behaviors;
    for (int i = 0; i < variable_count(world); i++) {
        if (saved_at(world, i).prop) continue;
        int slot = behaviors->shared_slots[i];
        sw_value_assign(sw_project_settings(world->project)->variables.items[i].prop.type,
                        &behaviors->vm.shared[slot], behaviors->shared[slot].start);
    }
}

/* A store that keeps failing is tried again at each look, and reported once. */
static void hear_store(SwWorld *world, bool waits)
{
    SwSaves *saves = world->saves;
    SwError err;
    if (!saves->is_writing) return;
    SwStoreState state = saves->store->poll(saves->store, waits, &err);
    if (state == SW_STORE_BUSY) return;
    saves->is_writing = false;
    if (state == SW_STORE_FAILED && !saves->is_failing)
        warn(world, &err, "the earlier save is kept");
    saves->is_failing = state == SW_STORE_FAILED;
    saves->is_unwritten |= saves->is_failing;
}

static void write_changes(SwWorld *world)
{
    SwSaves *saves = world->saves;
    gather_changes(world);
    if (!saves->is_unwritten) return;
    SwBuffer bytes = {0};
    sw_json_write(&bytes, saves->content);
    saves->store->write(saves->store, &bytes);
    saves->is_unwritten = false;
    saves->is_writing = true;
}

void sw_saves_step(SwWorld *world)
{
    SwSaves *saves = world->saves;
    if (!saves || !saves->store) return;
    hear_store(world, false);
    if (saves->is_writing || world->step < saves->next_look) return;
    saves->next_look = world->step + sw_world_steps_for(world, SECONDS_BETWEEN_LOOKS);
    write_changes(world);
}

void sw_world_save_now(SwWorld *world)
{
    if (!world->saves || !world->saves->store) return;
    sw_behaviors_refresh(world);
    hear_store(world, true);
    write_changes(world);
    hear_store(world, true);
}

void sw_saves_free(SwWorld *world)
{
    SwSaves *saves = world->saves;
    if (!saves) return;
    sw_world_save_now(world);
    sw_data_unref(saves->content);
    arrfree(saves->seen);
    free(saves);
    world->saves = NULL;
}
