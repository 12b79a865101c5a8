/* Prints the tables of commands and flags for the shells and the manual page. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include "cli/commands.h"

typedef enum offer_kind { OFFER_NOTHING, OFFER_WORDS, OFFER_FILES, OFFER_FOLDERS } offer_kind;

/* What a shell should suggest for a flag's value or an operand. */
typedef struct offer {
    offer_kind kind;
    char label[32];  /* as in the usage */
    char words[256]; /* parted by spaces */
    bool repeats;    /* the operand may be given many times */
} offer;

offer offer_for_value(const option_row *option);

/* Describes operand number `index`, from 0. Returns false past the last. */
bool offer_for_operand(const command_row *command, int index, offer *found);

/* Prints the text with a backslash before each of the special characters. */
void print_escaped(const char *text, const char *special);

void describe_bash(void);
void describe_zsh(void);
void describe_manual(void);

#endif
