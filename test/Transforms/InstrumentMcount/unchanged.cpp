// Without -pg, and on a target with no known convention, the plugin changes
// nothing, not even what it would rename or realign.

// DEFINE: %{options} =
// DEFINE: %{same} = clang %{options} -c %s -o %t.stock &&                      \
// DEFINE:   clang %{options} -fpass-plugin=%plugin -c %s -o %t.plugin &&       \
// DEFINE:   cmp %t.stock %t.plugin

// REDEFINE: %{options} = --target=s390x-linux-gnu -O0
// RUN: %{same}
// REDEFINE: %{options} = --target=powerpc64-linux-gnu -Os
// RUN: %{same}
// REDEFINE: %{options} = --target=s390x-linux-gnu -O2 -flto=thin
// RUN: %{same}
// REDEFINE: %{options} = --target=riscv32-linux-gnu -pg
// RUN: %{same}
// REDEFINE: %{options} = --target=armv7-unknown-freebsd -pg
// RUN: %{same}

[[noreturn]] void fail();

void (*lambda())() {
  return [] { fail(); };
}
