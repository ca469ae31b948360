#include "app/ui/shell/toolkit_renderer.h"

#include "core/base/memory.h"

#include <epoxy/gl.h>
#include <gtk/gtk.h>

static bool names_software(const char *driver)
{
    static const char *const NAMES[] = {"llvmpipe", "softpipe", "SwiftShader"};
    for (int i = 0; driver && i < SW_COUNT(NAMES); i++)
        if (strstr(driver, NAMES[i])) return true;
    return false;
}

static bool has_software_gl(GdkDisplay *display)
{
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, NULL);
    if (!context || !gdk_gl_context_realize(context, NULL)) return false;
    gdk_gl_context_make_current(context);
    if (gdk_gl_context_get_current() != context) return false;
    bool is_software = names_software((const char *)glGetString(GL_RENDERER));
    gdk_gl_context_clear_current();
    return is_software;
}

void sw_toolkit_renderer_choose(void)
{
    GdkDisplay *display = gdk_display_get_default();
    const char *wish = g_getenv("GSK_RENDERER");
    /* GTK asks the display first. Programs that the editor starts would inherit the variable. */
    if (!(wish && *wish) && has_software_gl(display))
        g_object_set_data(G_OBJECT(display), "gsk-renderer", "cairo");
}
