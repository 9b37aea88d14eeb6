// Where the compiler cannot tell that a call goes to the hook, it leaves $1
// unset and the stack short. The plugin then calls through an adapter.

// RUN: %{with-plugin} --target=mipsel-linux-gnu -mlong-calls -mno-abicalls \
// RUN:   -fno-pic %s | FileCheck %s
// RUN: %{with-plugin} --target=mipsel-linux-gnu -mno-relax-pic-calls %s \
// RUN:   | FileCheck %s

// CHECK-LABEL: integer:
// CHECK-DAG:     move $5, $ra
// CHECK-DAG:     addiu $25, ${{[0-9]+}}, %lo(__mcount_adapter)

// CHECK-LABEL: __mcount_adapter:
// CHECK:         $25, {{.*}}(_mcount)
// CHECK:         move $1, $5
// CHECK-NEXT:    jr $25
// CHECK-NEXT:    addiu $sp, $sp, -8
int integer(int A) { return A + 1; }
