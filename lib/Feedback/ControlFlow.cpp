//===- ControlFlow.cpp - The basic blocks of machine code -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/ControlFlow.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace mcount;

std::optional<size_t> mcount::findInsn(ArrayRef<Insn> Code, uint64_t Address) {
  const Insn *I = partition_point(
      Code, [&](const Insn &I) { return I.Address + I.Size <= Address; });
  if (I == Code.end() || I->Address > Address)
    return std::nullopt;
  return I - Code.begin();
}

static bool isJump(const Insn &I) {
  return I.Kind == Insn::Jump || I.Kind == Insn::Branch;
}

/// Where in \p Code the jump \p I goes. To go to the start is a tail call.
static std::optional<size_t> localTarget(const Insn &I, ArrayRef<Insn> Code) {
  if (!isJump(I) || I.Target == Code.front().Address)
    return std::nullopt;
  return findInsn(Code, I.Target);
}

static bool mayLeave(const Insn &I, ArrayRef<Insn> Code) {
  return I.Kind == Insn::Return || I.Kind == Insn::ConditionalReturn ||
         (isJump(I) && !localTarget(I, Code));
}

bool BlockFinder::neverReturns(const Module &M, const Insn &Call) {
  if (Call.Kind != Insn::Call || Call.MayBeSkipped || !Call.Target ||
      Call.Target == Call.returnAddress())
    return false;
  FunctionId Callee = P.functionAt(P.placeOf(M, Call.Target));
  auto [Entry, IsNew] = NeverReturns.try_emplace(Callee);
  if (IsNew) {
    std::vector<Insn> Code = P.code(Callee);
    Entry->second = !Code.empty() && none_of(Code, [&](const Insn &I) {
      return mayLeave(I, Code);
    });
  }
  return Entry->second;
}

/// Jump tables are not read. A computed jump is taken to reach each block that
/// nothing else does, and to be a tail call if there are none.
static void addComputedJumps(std::vector<Block> &Blocks,
                             ArrayRef<uint32_t> Sources) {
  std::vector<bool> Reached(Blocks.size());
  auto IsPadding = [](const Block &B) {
    return all_of(B.Code, [](const Insn &I) { return I.IsPadding; });
  };
  Block Hub;
  Reached[0] = true;
  for (auto [I, B] : enumerate(Blocks))
    if (Reached[I] || !IsPadding(B))
      for (uint32_t Next : B.Successors)
        Reached[Next] = true;
  for (auto [I, B] : enumerate(Blocks))
    if (!Reached[I] && !IsPadding(B))
      Hub.Successors.push_back(I);
  if (Sources.empty() || Hub.Successors.empty())
    return;
  Hub.Exits = true;
  for (uint32_t I : Sources) {
    Blocks[I].Exits = false;
    Blocks[I].Successors.push_back(Blocks.size());
  }
  Blocks.push_back(Hub);
}

std::vector<Block> BlockFinder::find(const Module &M, ArrayRef<Insn> Code) {
  // For each instruction that is the last of its block, the one that decides
  // where control goes next. They differ by a delay slot.
  std::vector<const Insn *> Decider(Code.size());
  std::vector<bool> Starts(Code.size() + 1);
  Starts.front() = Starts.back() = true;
  for (auto [N, I] : enumerate(Code)) {
    if (std::optional<size_t> Target = localTarget(I, Code))
      Starts[*Target] = true;
    if (I.Kind == Insn::Plain || (I.Kind == Insn::Call && !neverReturns(M, I)))
      continue;
    size_t Last = std::min(N + I.HasDelaySlot, Code.size() - 1);
    Decider[Last] = &I;
    // Padding forms a block of its own.
    do
      Starts[++Last] = true;
    while (Last != Code.size() && Code[Last].IsPadding);
  }

  std::vector<Block> Blocks;
  std::vector<uint32_t> BlockOf(Code.size());
  for (size_t N = 0, First = 0; N != Code.size(); ++N) {
    BlockOf[N] = Blocks.size();
    if (Starts[N + 1]) {
      Blocks.emplace_back().Code = Code.slice(First, N + 1 - First);
      First = N + 1;
    }
  }

  std::vector<uint32_t> Computed;
  for (auto [N, B] : enumerate(Blocks)) {
    const Insn *I = Decider[&B.Code.back() - Code.data()];
    bool GoesOn =
        !I || I->Kind == Insn::Branch || I->Kind == Insn::ConditionalReturn;
    if (GoesOn && N + 1 != Blocks.size())
      B.Successors.push_back(N + 1);
    if (!I)
      continue;
    std::optional<size_t> Target = localTarget(*I, Code);
    if (Target && !is_contained(B.Successors, BlockOf[*Target]))
      B.Successors.push_back(BlockOf[*Target]);
    B.Exits = !Target;
    if (isJump(*I) && !I->Target)
      Computed.push_back(N);
  }
  addComputedJumps(Blocks, Computed);
  return Blocks;
}
