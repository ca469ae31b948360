#include "runtime/nodes/motion_nodes.h"

#include "core/graph/graph.h"
#include "core/graph/hint.h"

const char *const sw_then_and_done[] = {"then", "done", NULL};

SwObject *sw_call_part(const SwCall *call, int input, SwObjectKind kind)
{
    return sw_object_of_kind(call->world, sw_world_object(call->world, call->in[input].object),
                             1U << kind);
}

bool sw_call_needs_part(SwCall *call, int input, SwObjectKind kind, SwObject **part)
{
    const SwObject *given = sw_world_object(call->world, call->in[input].object);
    *part = sw_call_part(call, input, kind);
    if (*part || !given) return true;
    sw_call_fault(call, "\"%s\": %s is no %s object and has none among its children",
                  call->node->inputs[input].port.key, sw_props_name(&given->props),
                  sw_object_type(kind)->key);
    return false;
}

bool sw_call_allows(SwCall *call, int input)
{
    const SwGraphInput *given = &call->node->inputs[input];
    SwProp port = given->port;
    if (given->source <= SW_INPUT_LITERAL) return true;
    port.flags &= ~(unsigned)SW_PROP_AUTOMATIC;
    if (sw_prop_allows(&port, call->in[input], NULL, call->fault)) return true;
    sw_error_prefix(call->fault, "\"%s\": ", port.key);
    return false;
}

int sw_call_choice(SwCall *call, int input)
{
    const SwProp *port = &call->node->inputs[input].port;
    SwHint hint = {sw_text_chars(call->in[input].text)};
    int choice = sw_str_index(port->choices, hint.typed);
    if (choice >= 0) return choice;
    for (int i = 0; port->choices[i]; i++) sw_hint_offer(&hint, port->choices[i]);
    sw_call_fault(call, "\"%s\": there is no \"%s\"%s", port->key, hint.typed, hint.text);
    return -1;
}
