// The hook is __gnu_mcount_nc, called right after a push of lr. Stock clang
// calls mcount, which armhf does not have and which armel misreads.

// RUN: %{with-plugin} --target=armv5te-linux-gnueabi %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}'
// RUN: %{with-plugin} --target=armv7-linux-gnueabihf -marm %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}'
// RUN: %{with-plugin} --target=armv7-linux-gnueabihf -mthumb %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}'
// RUN: %{with-plugin} --target=armv7a-linux-androideabi21 %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=armv5te-linux-gnueabi %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}' %}
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=armv7-linux-gnueabihf -mthumb %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}' %}
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=armv7a-linux-androideabi21 %s \
// RUN:   | FileCheck %s --implicit-check-not='{{bl.*mcount}}' %}

// CHECK-LABEL: integer:
// CHECK:         {{stmdb sp!,|push}} {lr}
// CHECK-NEXT:    bl __gnu_mcount_nc
int integer(int A) { return A + 1; }
