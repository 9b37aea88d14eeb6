// glibc fills its histogram with a rounded scale, and gprof reads it with the
// exact one, so that near the end of the code it looks several bytes away. All
// the time here is in a function of eight bytes near the end, in programs of
// each size modulo 16.

// TARGETS: x86_64-glibc
// RUN: %{scratch}
// RUN: for pad in 0 4 8 12; do gcc -pg -DPAD='"'$pad'"' %s -o program && ./program && \
// RUN:   mcount-report -bp program | FileCheck %s --implicit-check-not=neighbour || exit; done

// CHECK: {{^ ?(100|9[0-9])\.[0-9]+ .*}} spin

#include <time.h>

#define FUNCTION(name, code)                                                   \
  ".type " name ", @function\n" name ":" code "\n.size " name ", .-" name "\n"

__asm__(".text; .skip 100000; .balign 16\n" //
        FUNCTION("neighbour_before", ".skip 16")
            FUNCTION("spin", "0: dec %edi; jnz 0b; nopl (%rax); ret")
                FUNCTION("neighbour_after", ".skip 16 + " PAD));
void spin(int);

int main(void) {
  while (clock() < CLOCKS_PER_SEC / 5)
    spin(10000000);
}
