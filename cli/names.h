/* Finding what the user typed in a list of commands, flags or choices. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "cli/options.h"
#include "language/language.h"

/* The index of exactly this name, or -1. */
int names_find(name_list *names, const char *typed, size_t length);

/* The name that was most likely meant, or NULL if none is near. */
const char *names_suggest(name_list *names, const char *typed, size_t length);

/* All of them, with commas between. */
sentence names_joined(name_list *names);

/* What the user typed, safe to print. */
#define SHOWN(word) excerpt_of(word, strlen(word)).text

/* The same for the whole of a file's name. */
typedef struct path_text {
    char text[4096];
} path_text;

path_text shown_path(const char *path);

#endif
