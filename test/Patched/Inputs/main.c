void work(void);

int main(void) {
  for (volatile int I = 0; I < 3; ++I)
    work();
  return 0;
}
