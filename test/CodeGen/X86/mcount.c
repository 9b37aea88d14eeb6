// The hook reads the frame record, so the function needs a frame pointer even
// if the driver, which did not see -pg here, lets the compiler omit it.

// RUN: %{with-plugin} --target=x86_64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@
// RUN: %{with-plugin} --target=i686-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@
// RUN: clang -fpass-plugin=%plugin --target=x86_64-linux-gnu -O2 -Xclang -pg \
// RUN:   -S -o - %s | FileCheck %s --implicit-check-not=mcount@
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=x86_64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@ %}
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=i686-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@ %}

// CHECK-LABEL: integer:
// CHECK:         mov{{[lq]}} %{{[er]}}sp, %{{[er]}}bp
// CHECK:         call{{[lq]}} mcount@PLT
int integer(int A) { return A + 1; }
