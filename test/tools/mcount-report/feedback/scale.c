// Samples measure time, but the profile must hold executions. The made-up run
// below calls work() 1,000 times; a quarter of the calls take the slow arm,
// which is nine times as long and so has three quarters of the arms' samples.
// Raw samples would make the slow arm the likelier.

// RUN: %{scratch}
// RUN: %{link} --target=x86_64-linux-gnu -O1 -g %s -o program
// RUN: (seq -f 'sample always+%%g 40' 0 2 198; seq -f 'sample fast+%%g 30' 0 2 198; \
// RUN:   seq -f 'sample slow+%%g 10' 0 2 1798) > samples
// RUN: %{profile} live run program -- 'call main+4 work 1000' 'include samples'
// RUN: mcount-report --format=llvm-sample program run | llvm-profdata merge --sample --text - \
// RUN:   | FileCheck %s

// CHECK:      work:{{[0-9]+}}:1000
// CHECK:      {{^}} 3: {{[23][0-9][0-9]$}}
// CHECK-NEXT: {{^}} 5: {{[67][0-9][0-9]$}}

// RUN: %{link} -O1 %s -o bare && %{profile} live run bare -- 'call main work 1'
// RUN: not mcount-report --format=llvm-sample bare run 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: 'bare': no function that ran has debug information; build with -g

__attribute__((noinline)) void work(int rare) {
  __asm__ volatile("always: .rept 100; incl %eax; .endr");
  if (rare)
    __asm__ volatile("slow: .rept 900; incl %eax; .endr");
  else
    __asm__ volatile("fast: .rept 100; incl %eax; .endr");
}

int main(int argc, char **argv) { work(argc); }
