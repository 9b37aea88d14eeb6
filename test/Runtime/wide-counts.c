// A count carries past 32 bits, also on a 32-bit target, and gmon.out spreads it
// over several records. To get there quickly the program edits its own profile.

// TARGETS: x86_64-glibc || i386-glibc || armhf-glibc || ppc-glibc || mipsel-musl
// RUN: %{scratch}
// RUN: %{cc} %s && %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}

// CHECK: repeat leaf 4294967299

#define _FILE_OFFSET_BITS 64
#include "test.h"
#include <fcntl.h>
#include <glob.h>
#include <stdint.h>

LEAF(leaf)
KEEP void repeat(int Count) { REPEAT(Count) leaf(); }

int main(void) {
  repeat(OPAQUE(123457));
  glob_t Found;
  glob("mcount.*.prof", 0, NULL, &Found);
  int Fd = open(Found.gl_pathv[0], O_RDWR);
  uint64_t Word, Nearly = UINT32_MAX - 1;
  for (off_t At = 0; pread(Fd, &Word, 8, At) == 8; At += 8)
    if (Word == 123457)
      assert(pwrite(Fd, &Nearly, 8, At) == 8);
  repeat(OPAQUE(5));
}
