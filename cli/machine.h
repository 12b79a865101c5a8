/* What this process may use of the machine. */
#ifndef CLI_MACHINE_H
#define CLI_MACHINE_H

#include <stdint.h>

int32_t machine_cpus(void);

/* The machine's memory, or its container's if that is less. */
uint64_t machine_bytes(void);

#endif
