/* Takes 48 MB in each of three processes, and then waits. */
#include <unistd.h>

static volatile char hoard[48 << 20];

int main(void) {
    if (fork() > 0) fork();
    for (unsigned long at = 0; at < sizeof hoard; at += 1024) hoard[at] = 1;
    sleep(30);
    return 0;
}
