// A program may replace malloc, leave its folder, close every descriptor and reuse
// the numbers. The profile still grows where it began, the program's files get none
// of it, and errno and the exit status are the program's own.

// TARGETS: native && dynamic
// RUN: %{scratch}
// RUN: %{cc} -fno-builtin %s && mkdir elsewhere
// RUN: (%{run} ./a.out && echo 0 || echo $?) | grep -x 42
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}
// RUN: test ! -s elsewhere/own && ls elsewhere | count 1

// CHECK: callFromEachSite f0000 100
// CHECK: callFromEachSite f0099 100
// CHECK: main malloc 3

#include "test.h"

#include "many-arcs.h"
#include <errno.h>
#include <fcntl.h>

KEEP void *malloc(size_t Size) {
  static _Alignas(16) char Heap[1 << 20];
  static size_t Used;
  Used += (Size + 15) & -16;
  return Heap + Used - ((Size + 15) & -16);
}
void *calloc(size_t Count, size_t Size) { return malloc(Count * Size); }
void free(void *Memory) {}

int main(void) {
  REPEAT(3) assert(OPAQUE(malloc(1)));
  assert(chdir("elsewhere") == 0);
  REPEAT(200) close(Round);
  REPEAT(200) assert(open("own", O_RDWR | O_CREAT, 0666) == Round);
  errno = EDOM;
  manyArcs();
  return errno == EDOM ? 42 : 1;
}
