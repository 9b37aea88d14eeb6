// A thousand short threads and some forks, under a storm of signals whose handler
// makes the same calls as the code that it interrupts. Prints the right counts.
#include "test.h"

#include "many-arcs.h"
#include <errno.h>
#include <stdatomic.h>
#include <sys/time.h>

static atomic_long Handled;

LEAF(step)
KEEP void steps(int Count) { REPEAT(Count) step(); }

KEEP void handler(int Signal) {
  steps(1);
  ++Handled;
}

KEEP void *worker(void *Unused) { return steps(20000), NULL; }

static void storm(long Microseconds) {
  struct timeval Period = {0, Microseconds};
  setitimer(ITIMER_REAL, &(struct itimerval){Period, Period}, NULL);
}

int main(void) {
  sigaction(SIGALRM,
            &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
            NULL);
  storm(100);
  REPEAT(20) {
    pthread_t Threads[50];
    REPEAT(50) Threads[Round] = spawn(worker);
    if (!fork()) {
      steps(1000);
      _exit(0);
    }
    REPEAT(50) pthread_join(Threads[Round], NULL);
    awaitChild();
  }
  manyArcs();
  storm(0);
  signal(SIGALRM, SIG_IGN);
  printf("handler steps %ld\n", (long)Handled);
  printf("steps step %ld\n", 1000 * 20000L + 20 * 1000 + Handled);
}
