//===- Attribution.cpp - Charges records to functions ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Attribution.h"
#include "Support/Progress.h"

using namespace llvm;
using namespace mcount;

Expected<std::vector<CallSite>> mcount::attributeCalls(const Program &P) {
  const Profile &Records = P.profile();
  std::vector<CallSite> Sites;
  Sites.reserve(Records.Calls.size() + Records.RoundedCalls.size());
  for (const Call &C : Records.Calls)
    Sites.push_back({C.From, P.functionAt(C.From), P.functionAt(C.To), C.Count,
                     CallSite::Exact});
  moveTailCalls(P, Sites);
  if (Error E = attributeRoundedCalls(P, Sites))
    return E;
  return Sites;
}

std::vector<Hit> mcount::attributeSamples(const Program &P) {
  std::vector<Hit> Hits;
  for (const Sample &S : P.profile().Samples) {
    const Module &M = P.moduleAt(S.At);
    uint64_t Start = P.addressOf(S.At), End = Start + S.Width;
    ArrayRef<Symbol> Within;
    if (M.File)
      Within =
          M.symbols()
              .drop_front(M.File->symbols().firstAfter(Start))
              .take_while([&](const Symbol &F) { return F.Address < End; });
    auto Count = static_cast<double>(S.Count);
    if (Within.empty())
      Hits.push_back({S.At, M.unnamedCode(), Count, S.Value});

    // The padding between functions never runs, and gets no share.
    auto Overlap = [&](const Symbol &F) {
      return static_cast<double>(std::min(End, F.End) -
                                 std::max(Start, F.Address));
    };
    double Covered = 0;
    for (const Symbol &F : Within)
      Covered += Overlap(F);
    for (const Symbol &F : Within) {
      double Share = Overlap(F) / Covered;
      Hits.push_back({P.placeOf(M, std::max(Start, F.Address)),
                      M.FirstFunction + F.Owner, Count * Share,
                      S.Value * Share});
    }
  }
  stable_sort(Hits, [](const Hit &A, const Hit &B) { return A.At < B.At; });
  return Hits;
}

static void findStaticCallsIn(const Program &P, const Module &M,
                              const Disassembler &Code,
                              std::vector<CallSite> &Sites) {
  // PowerPC's local entry point lies a little way into the function.
  constexpr uint64_t MaxEntryOffset = 16;
  Progress Bar("finding static calls", M.symbols().size());
  for (const Symbol &S : M.symbols()) {
    Bar.step();
    for (const Insn &I : Code.decode(S)) {
      const Symbol *To = I.Target ? M.File->symbols().find(I.Target) : nullptr;
      if (!To || I.Target - To->Address > MaxEntryOffset ||
          isProfilingHook(To->Name) || To->Name.starts_with("__mcount_"))
        continue;
      // Position-independent code may call the next instruction to learn its
      // own address.
      bool IsCall = I.Kind == Insn::Call;
      if (To->Owner == S.Owner && (!IsCall || I.Target == I.returnAddress()))
        continue;
      Sites.push_back({P.placeOf(M, I.Address), M.FirstFunction + S.Owner,
                       M.FirstFunction + To->Owner, 0, CallSite::Exact});
    }
  }
}

Expected<std::vector<CallSite>> mcount::findStaticCalls(const Program &P) {
  std::vector<CallSite> Sites;
  for (const Module &M : P.modules()) {
    if (!P.isProfiled(M))
      continue;
    Expected<const Disassembler &> Code = P.disassembler(M);
    if (!Code)
      return Code.takeError();
    findStaticCallsIn(P, M, *Code, Sites);
  }
  return Sites;
}

/// The instruction of \p Code that made the calls of \p S, if that is clear.
static const Insn *findCall(const Program &P, const CallSite &S,
                            ArrayRef<Insn> Code) {
  const Module &M = P.moduleAt(S.From);
  bool IsTail = S.Kind == CallSite::Tail;
  if (!IsTail) {
    uint64_t From = P.addressOf(S.From),
             Reach = 2UL * M.File->layout().PointerSize;
    Code = ArrayRef(partition_point(Code,
                                    [&](const Insn &I) {
                                      return I.Address + Reach < From;
                                    }),
                    Code.end())
               .take_while(
                   [&](const Insn &I) { return I.Address < From + Reach; });
  }
  SmallVector<const Insn *> Direct, Other;
  for (const Insn &I : Code) {
    if (IsTail ? I.Kind != Insn::Jump && I.Kind != Insn::Branch
               : I.Kind != Insn::Call)
      continue;
    FunctionId To = P.functionAt(I.Target ? P.placeOf(M, I.Target) : 0);
    // Without a symbol, the target is computed or lies in the PLT.
    if (!P.symbolOf(To))
      Other.push_back(&I);
    else if (To == S.Callee &&
             (!IsTail || To != S.Caller || I.Target == P.symbolOf(To)->Address))
      Direct.push_back(&I);
  }
  ArrayRef<const Insn *> Found = Direct.empty() ? Other : Direct;
  return Found.size() == 1 ? Found.front() : nullptr;
}

std::vector<CallSite> mcount::pinpoint(const Program &P,
                                       ArrayRef<CallSite> Sites,
                                       ArrayRef<Insn> Code) {
  std::vector<CallSite> Result = Sites;
  for (CallSite &S : Result) {
    if (S.Kind == CallSite::Exact || Code.empty())
      continue;
    if (const Insn *I = findCall(P, S, Code)) {
      S.From = P.placeOf(P.moduleAt(S.From), I->Address);
      S.Kind = CallSite::Exact;
    }
  }
  return Result;
}
