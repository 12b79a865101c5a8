/* A row of whole numbers of any size. Paths are counted from the win backwards, each layer's row
 * from the one before, so only two rows are ever held. */
#ifndef ANALYZE_TALLY_H
#define ANALYZE_TALLY_H

#include "analyze/analysis.h"

/* Each number is `width` limbs of 18 decimal digits, lowest first. */
typedef struct tally {
    uint64_t *limbs;
    size_t count, width, capacity;
} tally;

/* Makes a zeroed tally the row for the win: the number 1 alone. */
bool tally_start(tally *row, fewest_analysis *analysis);

/* Makes it `count` zeros, with room for sums of up to 10^18 numbers from `source`. */
bool tally_clear(tally *row, size_t count, const tally *source, fewest_analysis *analysis);

/* These change number `to` by number `from` of the source, which may be the same row. */
void tally_add(tally *row, size_t to, const tally *source, size_t from);
void tally_subtract(tally *row, size_t to, const tally *source, size_t from);

/* Makes the row's first number the analysis's count of shortest paths. */
bool tally_publish(const tally *row, fewest_analysis *analysis);

#endif
