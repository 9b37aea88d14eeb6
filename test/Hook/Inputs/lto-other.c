#include "opaque.h"

volatile int Sink;

KEEP static void local(void) { Sink = 2; }
void inlined(void) { local(); }
