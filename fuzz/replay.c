/* Stands in for libFuzzer in an ordinary build: runs a harness on each file that is named. */
#include "fuzz.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static uint8_t data[1 << 16];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        size_t size = file ? fread(data, 1, sizeof data, file) : 0;
        bool whole = file && feof(file);
        if (file) fclose(file);
        printf("%s%s\n", argv[i], whole ? "" : ": cannot be read whole");
        fflush(stdout);
        if (!whole) return 1;
        LLVMFuzzerTestOneInput(data, size);
    }
    return argc < 2;
}
