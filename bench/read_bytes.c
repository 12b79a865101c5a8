/* The cost of reading standard input and doing nothing with it. */
#include <unistd.h>

int main(void) {
    static char block[256 * 1024];
    ssize_t length = 0;
    do length = read(STDIN_FILENO, block, sizeof block);
    while (length > 0);
    return length < 0;
}
