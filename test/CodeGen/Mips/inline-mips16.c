// MIPS16 code leaves the look-up to the runtime. Reading the thread pointer would
// crash the back end.

// RUN: mcount-cc --target=mipsel-linux-gnu -mips16 -pg -O2 -S -o - %s | FileCheck %s

// CHECK-LABEL: leaf:
// CHECK-NOT:     __mcount_slot_offset
// CHECK:         __mcount_count_call
void leaf(void) {}
