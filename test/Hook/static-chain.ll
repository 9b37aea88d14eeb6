; The static chain survives the hook, though it comes in a register that the
; hook may destroy (r10 on x86-64, ip on ARM, r11 on PowerPC).

; The other back ends have no static chain, or pass it as an argument.
; TARGETS: glibc && (x86_64 || i386 || aarch64 || armhf || thumb || ppc || ppc64le || riscv64)
; RUN: %{scratch}
; RUN: %{cc} -O1 -Wno-override-module %s && %{profile}

; CHECK: main nested 1

@frame = global i32 42

define i32 @nested(ptr nest %chain) #0 {
  %value = load volatile i32, ptr %chain
  ret i32 %value
}

define i32 @main() #0 {
  %value = call i32 @nested(ptr nest @frame)
  %status = sub i32 %value, 42
  ret i32 %status
}

attributes #0 = { noinline optnone "instrument-function-entry-inlined"="_mcount" }
