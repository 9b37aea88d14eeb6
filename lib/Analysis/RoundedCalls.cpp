//===- RoundedCalls.cpp - The callers in glibc's gmon.out -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// glibc rounds each return address down to a multiple of two pointer sizes,
/// which can put it in the function before the caller; a call that ends its
/// function returns into the one after. Where more than one function could be
/// meant, the machine code decides.
///
//===----------------------------------------------------------------------===//

#include "Analysis/Attribution.h"
#include "Support/Progress.h"

using namespace llvm;
using namespace mcount;

namespace {

/// How well an instruction explains an arc.
enum Fit { NoCall, CallsAnother, CallsIndirectly, CallsCallee };

class CallerFinder {
public:
  CallerFinder(const Program &P, const Disassembler *Code)
      : P(P), M(P.main()), Table(M.File->symbols()), Code(Code),
        Granule(2UL * M.File->layout().PointerSize) {}

  Error checkBuild() const;
  CallSite attribute(const Call &C);

private:
  /// The call in \p S that returns to [Low, Low + Granule) and best fits.
  std::pair<Fit, uint64_t> bestCall(const Symbol &S, uint64_t Low,
                                    const Symbol *Callee);

  const Program &P;
  const Module &M;
  const SymbolTable &Table;
  /// Null if LLVM does not know the machine.
  const Disassembler *Code;
  uint64_t Granule;
  /// Arcs come sorted, and one indirect call can have many.
  uint64_t CachedLow = 0;
  std::map<const Symbol *, std::vector<Insn>> CachedCalls;
};

} // namespace

/// glibc records a callee by the return address of its call to the hook. A few
/// arcs are enough to tell whether the code has calls there.
Error CallerFinder::checkBuild() const {
  constexpr size_t MaxProbes = 64;
  ArrayRef<Call> Calls = P.profile().RoundedCalls;
  size_t Probes = 0, Misses = 0;
  for (size_t I = 0; Code && I < Calls.size();
       I += Calls.size() / MaxProbes + 1) {
    uint64_t To = P.addressOf(Calls[I].To);
    const Symbol *S = Table.find(To);
    // gprof -s moves each address to the start of its function.
    if (!S || S->Address == To || M.File->bytesAt(To).empty())
      continue;
    ++Probes;
    Misses += none_of(Code->decode(*S, To + 1), [&](const Insn &Inst) {
      return Inst.Kind == Insn::Call && Inst.returnAddress() == To;
    });
  }
  if (Misses * 4 <= Probes)
    return Error::success();
  return createFileError(
      P.profileFiles().front(),
      anotherBuild(M.Id, "its functions lie at other addresses"));
}

std::pair<Fit, uint64_t> CallerFinder::bestCall(const Symbol &S, uint64_t Low,
                                                const Symbol *Callee) {
  if (std::exchange(CachedLow, Low) != Low)
    CachedCalls.clear();
  auto [Entry, IsNew] = CachedCalls.try_emplace(&S);
  if (IsNew)
    for (const Insn &I : Code->decode(S, Low + Granule))
      if (I.Kind == Insn::Call && I.returnAddress() - Low < Granule)
        Entry->second.push_back(I);

  std::pair<Fit, uint64_t> Best = {NoCall, 0};
  for (const Insn &I : Entry->second) {
    const Symbol *To = I.Target ? Table.find(I.Target) : nullptr;
    Fit F = !I.Target ? CallsIndirectly : CallsAnother;
    if (To && To == Callee)
      F = CallsCallee;
    else if (To && (To == &S || isProfilingHook(To->Name)))
      F = NoCall;
    if (F > Best.first)
      Best = {F, I.Address};
  }
  return Best;
}

CallSite CallerFinder::attribute(const Call &C) {
  FunctionId Callee = P.functionAt(C.To);
  auto SiteAt = [&](Place From) {
    return CallSite{From, P.functionAt(From), Callee, C.Count, CallSite::Near};
  };
  if (!C.From)
    return SiteAt(0);
  uint64_t Low = P.addressOf(C.From);
  ArrayRef<Symbol> Near = M.symbols()
                              .drop_front(Table.firstAfter(Low - 1))
                              .take_while([&](const Symbol &S) {
                                return S.Address < Low + Granule;
                              });
  if (Near.empty())
    return SiteAt(C.From);

  // Unless the code says otherwise, believe the address or, if it lies in
  // padding, take the next function.
  const Symbol *Usual = &Near[Near.size() > 1 && Near.front().End <= Low];
  uint64_t From = std::clamp(Low, Usual->Address, Usual->End - 1);
  if (Near.size() == 1 || !Code)
    return SiteAt(P.placeOf(M, From));

  // The rivals mostly start in the range, so they are quick to decode.
  const Symbol *CalleeSymbol = P.symbolOf(Callee);
  std::pair<Fit, uint64_t> Rival = {NoCall, 0};
  for (const Symbol &S : Near)
    if (&S != Usual)
      Rival = std::max(Rival, bestCall(S, Low, CalleeSymbol));
  if (Rival.first != NoCall) {
    // The first call of a function is to the hook, perhaps through the PLT or
    // the GOT, so a rival needs more than a slightly better fit.
    Fit Own = bestCall(*Usual, Low, CalleeSymbol).first;
    bool Before = Rival.second < Usual->Address;
    if (Rival.first == CallsCallee ? Own != CallsCallee
                                   : Own == NoCall && !Before)
      From = Rival.second;
  }
  return SiteAt(P.placeOf(M, From));
}

Error mcount::attributeRoundedCalls(const Program &P,
                                    std::vector<CallSite> &Sites) {
  ArrayRef<Call> Calls = P.profile().RoundedCalls;
  if (Calls.empty())
    return Error::success();
  Expected<const Disassembler &> Code = P.disassembler(P.main());
  CallerFinder Finder(P, Code ? &*Code : nullptr);
  consumeError(Code.takeError());
  if (Error E = Finder.checkBuild())
    return E;
  Progress Bar("finding callers", Calls.size());
  for (const Call &C : Calls) {
    Sites.push_back(Finder.attribute(C));
    Bar.step();
  }
  return Error::success();
}
