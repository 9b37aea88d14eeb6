// Without -pg the series changes no byte of an object file. The code has what
// the patches look at: FP arguments, local names with '$' and '.', a COMDAT, an
// ifunc resolver and a final call.

// TARGETS: glibc
// DEFINE: %{options} =
// DEFINE: %{compare} = \
// DEFINE:   %{stock}/clang %{flags} %{options} -c %s -o %t.stock.o && \
// DEFINE:   clang %{flags} %{options} -c %s -o %t.patched.o && \
// DEFINE:   cmp %t.stock.o %t.patched.o

// REDEFINE: %{options} = -O0 -g -fPIC
// RUN: %{compare}
// REDEFINE: %{options} = -Os -fno-pic -funique-internal-linkage-names
// RUN: %{compare}
// REDEFINE: %{options} = -O2 -finstrument-function-entry-bare
// RUN: %{compare}

[[noreturn]] void leave(double);
void apply(double (*)(double));

[[gnu::noinline]] inline double shared(double X) { return X * X; }
[[gnu::noinline]] static double local(double X) { return shared(X) + 1; }

extern "C" void *resolve() { return reinterpret_cast<void *>(local); }
[[gnu::ifunc("resolve")]] double chosen(double);

void last(double X) {
  apply([](double Y) { return local(Y); });
  leave(chosen(X));
}
