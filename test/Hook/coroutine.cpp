// Each resumption of a coroutine is a call of its resume function, also where
// LTO splits the coroutine. Without the plugin gprof drops "task.resume" and
// charges the function before.

// The other back ends lack the tail calls that coroutines need.
// TARGETS: glibc && (x86_64 || aarch64 || s390x || armhf || riscv64)
// RUN: %{scratch}
// RUN: %{cc} -std=c++20 -fno-exceptions -O2 %s -lstdc++ && %{profile}
// RUN: %{cc} -std=c++20 -fno-exceptions -O2 -flto=thin %{lto-linker} %s -lstdc++
// RUN: %{profile}

// CHECK: _ZZ4taskvE6resume tick 3
// CHECK: main _ZZ4taskvE6resume 3

#include "opaque.h"
#include <coroutine>

struct Task {
  struct promise_type {
    Task get_return_object() { return {Handle.from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
    std::coroutine_handle<promise_type> Handle;
  };
  std::coroutine_handle<> Handle;
};

volatile int Sink;

extern "C" KEEP void tick() { Sink = 1; }

KEEP Task task() {
  for (;;) {
    tick();
    co_await std::suspend_always();
  }
}

int main() {
  Task T = task();
  for (int I = 0; I < OPAQUE(3); ++I)
    T.Handle.resume();
  T.Handle.destroy();
}
