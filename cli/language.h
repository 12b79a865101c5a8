/* Every sentence that the command prints passes through here. */
#ifndef CLI_LANGUAGE_H
#define CLI_LANGUAGE_H

#include <fewest/base.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): as in gettext */
#define _(text) translate(text)
/* Marks text in a table, which is translated where it is used. */
#define N_(text) text

const char *translate(const char *text) __attribute__((format_arg(1)));

/* Translations run longer than the English, in bytes. */
typedef struct sentence {
    char text[1024];
} sentence;

/* A message in the user's language, without its place. */
sentence sentence_of(const fewest_message *message);

#endif
