/* What the nodes that take a file share. */
#include "runtime/nodes/nodes.h"

void sw_warn_of_no_file(SwPorts *ports)
{
    const char *key = ports->inputs[0].key;
    const SwData *file = sw_data_get_in(ports->node, SW_KEYS("in", key));
    if (!file || file->kind == SW_DATA_NULL || !*sw_data_as_text(file, "a wire or formula"))
        sw_ports_warn(ports, SW_ERROR_MISSING, "\"%s\": no file is chosen", key);
}
