/* Delivers messages, and keeps what they and changes of state set off within bounds. */
#include "runtime/world/behaviors_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/nodes/nodes.h"

/* Toward the sender's runaway limit, so that an endless loop of broadcasts ends soon. */
enum { DELIVERY_COST = 20 };

bool sw_cascade_enter(SwCascade *cascade, bool *is_cause)
{
    if (!cascade->depth) *cascade = (SwCascade){0};
    *is_cause = !cascade->is_broken &&
                (cascade->depth >= SW_MAX_CASCADE_DEPTH || cascade->size >= SW_MAX_CASCADE_SIZE);
    cascade->is_broken |= *is_cause;
    if (cascade->is_broken) return false;
    cascade->size += cascade->depth > 0;
    cascade->depth++;
    return true;
}

SwFlow sw_cascade_fault(SwCall *call, const char *what, const char *name)
{
    bool is_deep = call->world->behaviors->cascade.depth >= SW_MAX_CASCADE_DEPTH;
    sw_error_set(call->fault, SW_ERROR_LIMIT, "", 0,
                 "%s \"%s\" does not come to an end: messages and changes of state set one another "
                 "off, past the limit of %d %s",
                 what, name, is_deep ? SW_MAX_CASCADE_DEPTH : SW_MAX_CASCADE_SIZE,
                 is_deep ? "within one another" : "at once");
    return SW_FLOW_FAULT;
}

static uint64_t add_field(uint64_t signature, const SwProp *field)
{
    signature = sw_hash_text(signature, field->key);
    return sw_hash_byte(sw_hash_byte(signature, (uint8_t)field->type), (uint8_t)field->of);
}

static const char *message_of(const SwGraphNode *node)
{
    return sw_text_chars(node->inputs[SW_MESSAGE_NAME].value.text);
}

uint64_t sw_entry_signature(const SwProgram *program, const SwEntry *entry)
{
    if (entry->def != &sw_node_on_message) return 0;
    const SwGraphNode *node = program->sites[entry->node].node;
    uint64_t signature = sw_hash_text(SW_HASH_START, message_of(node));
    for (int i = 0; i < node->output_count - 1; i++)
        signature = add_field(signature, &node->outputs[i]);
    return signature | 1;
}

typedef struct {
    const char *name;
    uint64_t signature;
    SwValue outputs[SW_MAX_MESSAGE_FIELDS + 1]; /* The fields, then the sender. Borrowed. */
} Letter;

static void write_letter(Letter *letter, const SwCall *call, int first_field)
{
    int count = call->node->input_count - first_field;
    letter->name = message_of(call->node);
    letter->signature = sw_hash_text(SW_HASH_START, letter->name);
    for (int i = 0; i < count; i++) {
        letter->signature = add_field(letter->signature, &call->node->inputs[first_field + i].port);
        letter->outputs[i] = call->in[first_field + i];
    }
    letter->signature |= 1;
    letter->outputs[count].object = call->owner;
}

/* A program that is known to listen has that message in one form only, so its name will do. */
static void hand_over(SwWorld *world, SwInstance *instance, const Letter *letter, bool is_listener)
{
    const SwProgram *program = instance->program;
    sw_instance_start(world, instance);
    for (int i = 0; i < arrcount(program->entries); i++) {
        const SwEntry *entry = &program->entries[i];
        if (entry->def != &sw_node_on_message || !sw_instance_is_awake(instance)) continue;
        if (!sw_str_equal(message_of(program->sites[entry->node].node), letter->name)) continue;
        if (is_listener || sw_entry_signature(program, entry) == letter->signature)
            sw_vm_fire(&world->behaviors->vm, instance, entry, letter->outputs, 0);
    }
}

/* `target` is NULL for a broadcast. */
static SwFlow deliver(SwCall *call, const SwObjectId *target, int first_field)
{
    SwWorld *world = call->world;
    SwCascade *cascade = &world->behaviors->cascade;
    Letter letter;
    write_letter(&letter, call, first_field);
    bool is_cause;
    if (!sw_cascade_enter(cascade, &is_cause))
        return is_cause ? sw_cascade_fault(call, "the message", letter.name) : SW_FLOW_NEXT;
    if (world->listener.message)
        world->listener.message(world->listener.user, call->owner, target ? *target : SW_NO_OBJECT,
                                letter.name);
    SwAudience audience = target ? sw_gather_behaviors_of(world, *target)
                                 : sw_gather_listeners(world, letter.signature);
    int count = audience.end - audience.first;
    if (cascade->depth > 1) cascade->size += count;
    for (SwInstance *instance; (instance = sw_audience_next(&audience));)
        if (!cascade->is_broken) hand_over(world, instance, &letter, !target);
    cascade->depth--;
    sw_vm_charge(&world->behaviors->vm, count * DELIVERY_COST);
    return SW_FLOW_NEXT;
}

SwFlow sw_behaviors_send(SwCall *call, SwObjectId target, int first_field)
{
    return deliver(call, &target, first_field);
}

SwFlow sw_behaviors_broadcast(SwCall *call, int first_field)
{
    return deliver(call, NULL, first_field);
}
