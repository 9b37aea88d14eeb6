// A first call and a sample both fit on a signal stack of the traditional 8 KiB,
// which is fenced here. Buffers on the stack, or lazy binding, would overflow it.

// TARGETS: x86_64-glibc || x86_64-musl
// RUN: %{scratch}
// RUN: %{cc} %s && %{run} ./a.out && %{calls} a.out | %{match}

// CHECK: handler leaf 1

#include "test.h"
#include <sys/mman.h>

LEAF(leaf)
KEEP void handler(int Signal) { leaf(); }

int main(void) {
  enum { Size = 8192 };
  char *Fence =
      mmap(NULL, 2 * Size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(Fence + Size, Size, PROT_READ | PROT_WRITE);
  sigaltstack(&(stack_t){.ss_sp = Fence + Size, .ss_size = Size}, NULL);
  sigaction(SIGUSR1,
            &(struct sigaction){.sa_handler = handler, .sa_flags = SA_ONSTACK},
            NULL);
  // The child's handler has to open a profile, too.
  if (!fork()) {
    raise(SIGUSR1);
    burn(50000);
    _exit(0);
  }
  awaitChild();
}
