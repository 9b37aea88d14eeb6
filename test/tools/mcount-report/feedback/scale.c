// Samples measure time, but the profile must hold executions. The made-up run
// below calls work() 1,000 times; a quarter of the calls take the slow arm,
// which is nine times as long and so has three quarters of the arms' samples.
// Raw samples would make the slow arm the likelier.

// RUN: %{scratch}
// RUN: %{link} --target=x86_64-linux-gnu -O1 -g %s -o program
// RUN: %{profile} live run program -- 'event cpu-clock ns 10' 'call main+4 work 1000' \
// RUN:   'sample fast 750' 'sample slow 2250'
// RUN: mcount-report --format=llvm-sample program run | llvm-profdata merge --sample --text - \
// RUN:   | FileCheck %s

// CHECK:      work:{{[0-9]+}}:1000
// CHECK:      {{^}} 2: {{2[0-9][0-9]$}}
// CHECK-NEXT: {{^}} 4: {{7[0-9][0-9]$}}

// RUN: %{link} -O1 %s -o bare && %{profile} live run bare -- 'call main work 1'
// RUN: not mcount-report --format=llvm-sample bare run 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: error: 'bare': no function that ran has debug information; build with -g

__attribute__((noinline)) void work(int rare) {
  if (rare)
    __asm__ volatile("slow: .rept 900; incl %eax; .endr");
  else
    __asm__ volatile("fast: .rept 100; incl %eax; .endr");
}

int main(int argc, char **argv) { work(argc); }
