/* What gnulib's argp expects of its configure script, and of glibc, as it stands under Emscripten's musl. */
#ifndef MENTAT_WEB_MODULE_CONFIG_H
#define MENTAT_WEB_MODULE_CONFIG_H

#include <getopt.h>
#include <stdalign.h>
#include <stdbool.h>

#define _GL_INLINE_HEADER_BEGIN
#define _GL_INLINE_HEADER_END
#define _GL_INLINE inline
#define _GL_EXTERN_INLINE extern inline
#define _GL_UNUSED __attribute__((unused))
#define _GL_ATTRIBUTE_PURE
#define _GL_ATTRIBUTE_FORMAT(kind)
#define _GL_ATTRIBUTE_DEALLOC(function, index)
#define __getopt_argv_const const
#define _GL_CMP(a, b) (((a) > (b)) - ((a) < (b)))

#define HAVE_DECL_PROGRAM_INVOCATION_NAME 1
#define HAVE_DECL_PROGRAM_INVOCATION_SHORT_NAME 1

#endif
