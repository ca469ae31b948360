/* Which of GTK's renderers draws the editor's windows. The scene view uses OpenGL under either. */
#pragma once

/* Before the first window. Where OpenGL runs on the processor, GTK's own software renderer starts
 * sooner, takes less memory and redraws only what changed. GSK_RENDERER overrules this. */
void sw_toolkit_renderer_choose(void);
