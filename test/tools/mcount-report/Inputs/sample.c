// Code for made-up profiles to refer to. Tests depend on its line numbers.
volatile int sink;

void leaf(void) {
  sink = 1;
  sink = 2;
}

void odd(void);

void even(void) {
  odd();
  leaf();
}

void odd(void) { even(); }

static void walk(void) { walk(); }

void unused(void) { leaf(); }

int main(void) {
  even();
  leaf();
  walk();
}
