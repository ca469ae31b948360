/* Loaded into the editor, it answers that no button is down whenever GTK asks. So a mouse does
 * whose release is still on its way, which by itself is a rare race. */
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <string.h>

__attribute__((visibility("default"))) Bool
XIQueryPointer(Display *display, int device, Window window, Window *root, Window *child,
               double *root_x, double *root_y, double *x, double *y, XIButtonState *buttons,
               XIModifierState *mods, XIGroupState *group)
{
    __typeof__(XIQueryPointer) *ask;
    *(void **)&ask = dlsym(RTLD_NEXT, "XIQueryPointer");
    Bool found =
        ask(display, device, window, root, child, root_x, root_y, x, y, buttons, mods, group);
    if (found) memset(buttons->mask, 0, (size_t)buttons->mask_len);
    return found;
}
