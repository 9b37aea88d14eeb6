// -mfentry is honoured, after CET's landing pad. In position-independent i386
// code the compiler's direct call to __fentry__ would need a text relocation,
// so the plugin calls the ordinary hook.

// RUN: %{with-plugin} --target=x86_64-linux-gnu -mfentry -fcf-protection %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@
// RUN: %{with-plugin} --target=i686-linux-gnu -mfentry -fcf-protection \
// RUN:   -fno-pic %s | FileCheck %s --implicit-check-not=mcount@
// RUN: %{with-plugin} --target=i686-linux-gnu -mfentry -fPIC %s \
// RUN:   | FileCheck %s --check-prefix=PLUGIN --implicit-check-not=__fentry__
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=x86_64-linux-gnu -mfentry -fcf-protection %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@ %}

// CHECK-LABEL: integer:
// CHECK:         endbr
// CHECK-NOT:     push
// CHECK:         call{{[lq]}} __fentry__

// PLUGIN-LABEL: integer:
// PLUGIN:         movl %esp, %ebp
// PLUGIN:         calll mcount@PLT
int integer(int A) { return A + 1; }
