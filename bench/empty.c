/* The cost of starting any C program. */
int main(void) {
    return 0;
}
