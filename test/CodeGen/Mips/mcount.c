// The hook takes the return address in $1, and on o32 it pops two words. The
// compiler sees to both in the usual code models.

// RUN: %{with-plugin} --target=mipsel-linux-gnu %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,O32
// RUN: %{with-plugin} --target=mips64el-linux-gnuabi64 %s \
// RUN:   | FileCheck %s --implicit-check-not='$sp, -8'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=mipsel-linux-gnu -mno-relax-pic-calls %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,O32 %}
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=mips64el-linux-gnuabi64 %s \
// RUN:   | FileCheck %s --implicit-check-not='$sp, -8' %}

// CHECK-LABEL: integer:
// CHECK:         $25, %call16(_mcount)
// CHECK:         move $1, $ra
// CHECK:         jalr $25
// O32-NEXT:      addiu $sp, $sp, -8
int integer(int A) { return A + 1; }
