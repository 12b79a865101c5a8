#include "cli/commands/analyze/analyze.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

number_text exact_text(double number) {
    number_text result;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, number);
        if (strtod(result.text, NULL) == number) break;
    }
    return result;
}

number_text percent_text(double chance) {
    /* Rounding in the sums can leave a certainty this far short of 1. */
    const double noise = 1e-14;
    if (chance > 0.9999 && chance < 1 - noise) return (number_text){">99.99%"};
    number_text result;
    snprintf(result.text, sizeof result.text, chance > 0 && chance < 0.001 ? "%.2g%%" : "%.2f%%",
             100 * chance);
    return result;
}
