// main calls apply() 100,000 times, which calls often() 99,000 times and
// seldom() 1,000 times through a pointer. Tests insert lines at the markers.
#define KEEP __attribute__((noinline))
volatile int sink;

KEEP void often(void) { sink += 1; }
KEEP void seldom(void) { sink += 2; }
KEEP void check(void) { sink += 3; }
KEEP void finish(void) { sink += 4; }
KEEP void never(void) { sink += 5; }

static inline void inlined(int i) {
  if (i % 10 == 0)
    check();
}

KEEP void apply(void (*f)(void), int i) {
  // EDIT
  inlined(i);
  f();
  if (i % 4 == 0)
    finish();
  if (i < 0)
    never();
  sink = i;
}

void (*volatile table[2])(void) = {often, seldom};

int main(void) {
  for (int i = 0; i < 100000; ++i)
    apply(table[i % 100 == 0], i);
}
