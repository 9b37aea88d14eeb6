// Programs build with every supported clang. By itself, clang 19 rejects the usual
// triple of musl on MIPS n64, and cannot link an atomic for ARMv5.

// REQUIRES: target-armel-glibc, target-mips64el-musl
// RUN: %{scratch}
// RUN: mcount-cc %{flags:armel-glibc} -pg %s -o arm && %{run:armel-glibc} ./arm
// RUN: mcount-cc %{flags:mips64el-musl} --target=mips64el-linux-muslabi64 -pg \
// RUN:   -static %s -o mips && %{run:mips64el-musl} ./mips

static _Atomic int Flag;

int main(void) { return ++Flag != 1; }
