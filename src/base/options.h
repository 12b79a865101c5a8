/* Options structs carry their size, so a program built against an older header passes a shorter
 * one. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/message.h"

/* Copies the caller's struct, which may be NULL, into `copy` and zeroes the fields it lacks. */
fewest_code options_copy(void *copy, size_t size, const void *given, fewest_message *error);

#endif
