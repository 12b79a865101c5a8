/* Files that cmake/embed.cmake compiles in. A table of them ends in a NULL name. */
#ifndef LANGUAGE_EMBEDDED_H
#define LANGUAGE_EMBEDDED_H

#include <string.h>

typedef struct embedded_file {
    const char *name;
    const char *bytes; /* followed by a NUL */
    size_t length;
} embedded_file;

/* Gives the table's empty last row if there is no such file. */
static inline const embedded_file *embedded_find(const embedded_file *files, const char *name) {
    while (files->name && strcmp(files->name, name) != 0) files++;
    return files;
}

#endif
