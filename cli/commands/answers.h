/* Results as the lines that `solve` prints. */
#ifndef CLI_COMMANDS_ANSWERS_H
#define CLI_COMMANDS_ANSWERS_H

#include "judge/problems.h"

enum { SHORT_ANSWERS = 100 };

typedef struct short_answer {
    char text[3];
    unsigned char length;
} short_answer;

typedef struct answer_form {
    answer_style style;
    bool json, with_path;
    /* The lines for -1 to 98 moves, so that a batch is printed with no branch to mispredict. */
    short_answer lines[SHORT_ANSWERS];
} answer_form;

void answer_form_init(answer_form *form, answer_style style, bool json, bool path);

void answers_print(const answer_form *form, const fewest_result *results, size_t count);

/* As JSON output spells it. */
const char *puzzle_name(fewest_puzzle puzzle);

#endif
