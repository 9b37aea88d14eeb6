// manyArcs() makes one call from each of 100 call sites to each of 100 functions,
// or with TEN_MILLION, 3200 of each.
#pragma once

// clang-format off
#define TEN(M, P) M(P##0) M(P##1) M(P##2) M(P##3) M(P##4) \
                  M(P##5) M(P##6) M(P##7) M(P##8) M(P##9)
#define TENS(M, P) TEN(M, P##0) TEN(M, P##1) TEN(M, P##2) TEN(M, P##3) TEN(M, P##4) \
                   TEN(M, P##5) TEN(M, P##6) TEN(M, P##7) TEN(M, P##8) TEN(M, P##9)
#define FOUR(M, P) TENS(M, P##0) TENS(M, P##1) TENS(M, P##2) TENS(M, P##3)
#ifdef TEN_MILLION
#define EACH(M) FOUR(M, f0) FOUR(M, f1) FOUR(M, f2) FOUR(M, f3) \
                FOUR(M, f4) FOUR(M, f5) FOUR(M, f6) FOUR(M, f7)
#else
#define EACH(M) TENS(M, f00)
#endif
// clang-format on

#define ADDRESS(Name) Name,
#define CALL(Name) Callee();

EACH(LEAF)
KEEP void callFromEachSite(void (*Callee)(void)){EACH(CALL)}

KEEP void manyArcs(void) {
  static void (*const Callees[])(void) = {EACH(ADDRESS)};
  REPEAT(sizeof(Callees) / sizeof(*Callees)) callFromEachSite(Callees[Round]);
}
