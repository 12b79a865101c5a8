/* Each mistake with the ways in which it is written. */
#ifndef JUDGE_MISTAKES_CATALOGUE_H
#define JUDGE_MISTAKES_CATALOGUE_H

#include "judge/mistakes/drafts.h"
#include "judge/mistakes/mistakes.h"
#include "judge/mistakes/model.h"

/* Reads a variant's number as a row of choices, each in its own base. */
typedef struct choices {
    int rest, combinations;
} choices;

typedef struct mistake_model {
    mistake about; /* first, so that a mistake leads back to its model */
    enum { IN_MARBLES, IN_CAPPED_MARBLES, IN_SNAKES, IN_UNCAPPED } scope;
    habits shared;
    void (*vary)(habits *program, choices *variant); /* may be NULL */
    draft_fn *draft;                                 /* NULL for plain random boards */
} mistake_model;

static inline const mistake_model *model_of(const mistake *kind) {
    return (const mistake_model *)kind;
}

int variant_count(const mistake *kind);
habits variant_habits(const mistake *kind, int variant);

#endif
