__attribute__((noinline)) void leaf(void) { __asm__ volatile(""); }

int main(void) {
  for (int I = 0; I < 7; ++I)
    leaf();
  return 0;
}
