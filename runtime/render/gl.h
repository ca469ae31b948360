/* OpenGL for the renderer: WebGL 2 in a browser, and elsewhere whatever libepoxy finds. */
#pragma once

#include <stdbool.h>

/* Both ask about the current context. A version of 3.3 is 33. */
#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

static inline bool sw_gl_is_desktop(void) { return false; }
static inline int sw_gl_version(void) { return 30; }

#else

#include <epoxy/gl.h>

static inline bool sw_gl_is_desktop(void) { return epoxy_is_desktop_gl(); }
static inline int sw_gl_version(void) { return epoxy_gl_version(); }

#endif
