/* Telling other behaviors. A message's fields are ports, after those that are listed here. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/graph/graph.h"
#include "runtime/world/behaviors.h"

#define MESSAGE_INPUT                                                                              \
    [SW_MESSAGE_NAME] = {"message",                                                                \
                         SW_TYPE_TEXT,                                                             \
                         "Message",                                                                \
                         "One of the project's messages.",                                         \
                         .names = SW_NAMES_MESSAGE,                                                \
                         .flags = SW_PROP_CONSTANT}

enum { SEND_OBJECT = SW_MESSAGE_NAME + 1 };

static const SwProp MESSAGE_INPUTS[] = {MESSAGE_INPUT};

static const SwProp SEND_INPUTS[] = {
    MESSAGE_INPUT,
    [SEND_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "Whose behaviors hear it."},
};

static const SwProp ON_MESSAGE_OUTPUTS[] = {
    {"sender", SW_TYPE_OBJECT, "Sender", "The owner of the behavior that sent it."},
};

static void shape_ports(SwPorts *ports)
{
    const SwMessages *messages = &ports->graph->messages;
    const SwData *name = sw_data_get_in(ports->node, SW_KEYS("in", "message"));
    const SwMessageDef *message = sw_messages_find(messages, sw_data_as_text(name, ""));
    ports->inputs[SW_MESSAGE_NAME].choices = messages->names;
    for (int i = 0; message && i < message->fields.count; i++) {
        SwProp field = message->fields.items[i].prop;
        field.help = "A field of the message.";
        if (ports->kind == SW_NODE_EVENT)
            arrinsert(ports->outputs, i, field);
        else
            arrput(ports->inputs, field);
    }
}

static SwFlow send_run(SwCall *call)
{
    return sw_behaviors_send(call, call->in[SEND_OBJECT].object, SW_COUNT(SEND_INPUTS));
}

const SwNodeDef sw_node_send = {
    .key = "send",
    .label = "Send",
    .help = "Gives a message to an object's behaviors, which handle it before this flow goes on.",
    .synonyms = "message signal emit tell notify event trigger",
    .icon = "sw-event-symbolic",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SEND_INPUTS),
    .run = send_run,
    .shape_ports = shape_ports,
};

static SwFlow broadcast_run(SwCall *call)
{
    return sw_behaviors_broadcast(call, SW_COUNT(MESSAGE_INPUTS));
}

const SwNodeDef sw_node_broadcast = {
    .key = "broadcast",
    .label = "Broadcast",
    .help = "Gives a message to every behavior that listens for it, this one too. They handle it "
            "in tree order before this flow goes on.",
    .synonyms = "message signal emit everyone all global announce",
    .icon = "sw-event-symbolic",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(MESSAGE_INPUTS),
    .run = broadcast_run,
    .shape_ports = shape_ports,
};

const SwNodeDef sw_node_on_message = {
    .key = "on_message",
    .label = "On message",
    .help = "Fires when a message is sent to the owner, or is broadcast.",
    .synonyms = "receive signal listen hear custom event",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(MESSAGE_INPUTS),
    .outputs = SW_TABLE(ON_MESSAGE_OUTPUTS),
    .shape_ports = shape_ports,
};
