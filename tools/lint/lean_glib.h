/* Read by clang-tidy ahead of each file. GLib defines five cleanup functions for every type, and
 * walking their bodies is a good part of checking a file of the editor. g_autoptr() needs only
 * a declaration. */
#pragma once

#if __has_include(<glib/gmacros.h>)
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                                                    \
    void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type * *pointer);
#endif
