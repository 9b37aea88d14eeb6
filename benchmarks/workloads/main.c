// Starts a workload that may be in the program or in a shared library.
int run(void);

int main(void) { return run(); }
