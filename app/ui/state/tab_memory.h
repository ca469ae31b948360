/* Which tabs a project had open, kept with the editor's preferences. */
#pragma once

#include "app/ui/state/editor.h"

/* Opens them again, and from then on remembers each change. */
void sw_tab_memory_attach(SwEditor *editor);
