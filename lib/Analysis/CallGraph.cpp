//===- CallGraph.cpp - Functions, arcs and inclusive costs ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/CallGraph.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
#include <numeric>

using namespace llvm;
using namespace mcount;

static void add(uint64_t &Sum, uint64_t Count) {
  Sum = SaturatingAdd(Sum, Count);
}

uint64_t Node::allCalls() const { return SaturatingAdd(Calls, SelfCalls); }

/// Sorts \p Items by the function \p Key, in linear time and keeping the order
/// of equals. Returns where each function's items start.
template <typename T>
static std::vector<size_t> groupBy(std::vector<T> &Items, FunctionId T::*Key,
                                   size_t NumFunctions) {
  std::vector<size_t> Starts(NumFunctions + 1);
  for (const T &Item : Items)
    ++Starts[Item.*Key];
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  std::vector<T> Sorted(Items.size());
  for (const T &Item : reverse(Items))
    Sorted[--Starts[Item.*Key]] = Item;
  Items = std::move(Sorted);
  return Starts;
}

template <typename T>
static ArrayRef<T> groupOf(ArrayRef<T> Items, FunctionId T::*Key,
                           FunctionId F) {
  return {partition_point(Items, [&](const T &I) { return I.*Key < F; }),
          partition_point(Items, [&](const T &I) { return I.*Key <= F; })};
}

CallGraph::CallGraph(const Program &P, std::vector<CallSite> AllSites,
                     std::vector<Hit> AllHits)
    : P(P), Sites(std::move(AllSites)), Hits(std::move(AllHits)),
      Nodes(P.numFunctions()) {
  groupBy(Hits, &Hit::Function, Nodes.size());
  for (const Hit &H : Hits) {
    for (Node *N : {&Nodes[H.Function], &Total}) {
      N->Samples += H.Count;
      N->Self += H.Value;
    }
  }
  addArcs();
  propagate();
}

ArrayRef<CallSite> CallGraph::sitesOf(FunctionId Caller) const {
  return groupOf<CallSite>(Sites, &CallSite::Caller, Caller);
}

ArrayRef<Hit> CallGraph::hitsOf(FunctionId F) const {
  return groupOf<Hit>(Hits, &Hit::Function, F);
}

void CallGraph::addArcs() {
  std::vector<size_t> Starts = groupBy(Sites, &CallSite::Caller, Nodes.size());
  for (FunctionId F : seq<FunctionId>(Nodes.size()))
    std::sort(Sites.data() + Starts[F], Sites.data() + Starts[F + 1],
              [](const CallSite &A, const CallSite &B) {
                return std::tie(A.Callee, A.From, A.Kind, A.Count) <
                       std::tie(B.Callee, B.From, B.Kind, B.Count);
              });

  std::vector<Arc> &Arcs = Out.Arcs;
  for (const CallSite &S : Sites) {
    if (Arcs.empty() || Arcs.back().Caller != S.Caller ||
        Arcs.back().Callee != S.Callee)
      Arcs.push_back({S.Caller, S.Callee, 0});
    add(Arcs.back().Count, S.Count);
    Node &Callee = Nodes[S.Callee];
    add(S.Caller == S.Callee ? Callee.SelfCalls : Callee.Calls, S.Count);
    add(Total.Calls, S.Count);
  }
  Out.Starts = groupBy(Out.Arcs, &Arc::Caller, Nodes.size());
  In.Arcs = Out.Arcs;
  In.Starts = groupBy(In.Arcs, &Arc::Callee, Nodes.size());
}

Cost CallGraph::share(const Arc &A) const {
  if (!A.Count || isRecursive(A))
    return {};
  const Node &Callee = Nodes[A.Callee];
  const Cost &Whole = Callee.Cycle
                          ? static_cast<const Cost &>(Cycles[Callee.Cycle - 1])
                          : Callee;
  double Part = static_cast<double>(A.Count) /
                static_cast<double>(outsideCalls(A.Callee));
  return {Whole.Self * Part, Whole.Children * Part};
}

/// Finds the costs of a strongly connected component, given its callees'.
void CallGraph::settle(ArrayRef<FunctionId> Component) {
  if (Component.size() > 1) {
    Cycles.emplace_back().Members = Component;
    for (FunctionId F : Component)
      Nodes[F].Cycle = Cycles.size();
  }
  for (FunctionId F : Component) {
    Node &N = Nodes[F];
    for (const Arc &A : callees(F))
      N.Children += share(A).total();
    if (!N.Cycle)
      continue;
    Cycle &C = Cycles.back();
    C.Self += N.Self;
    C.Children += N.Children;
    for (const Arc &A : callers(F))
      if (A.Caller != F)
        add(isRecursive(A) ? C.InnerCalls : C.Calls, A.Count);
  }
}

void CallGraph::propagate() {
  // Tarjan's algorithm, which yields callees first. It keeps its own stack,
  // since a call chain can be as long as the program.
  constexpr uint32_t Unseen = 0, Settled = UINT32_MAX;
  struct Visit {
    FunctionId F;
    ArrayRef<Arc> Rest;
    /// The earliest position in Open that F is known to reach.
    uint32_t Reach;
  };
  std::vector<Visit> Path;
  std::vector<FunctionId> Open;
  // Each function's position in Open, counted from 1.
  std::vector<uint32_t> Position(Nodes.size(), Unseen);
  auto Enter = [&](FunctionId F) {
    Open.push_back(F);
    Position[F] = Open.size();
    Path.push_back({F, callees(F), Position[F]});
  };

  for (FunctionId Root : seq<FunctionId>(Nodes.size())) {
    if (Position[Root] == Unseen)
      Enter(Root);
    while (!Path.empty()) {
      Visit &Top = Path.back();
      if (!Top.Rest.empty()) {
        FunctionId Callee = Top.Rest.front().Callee;
        Top.Rest = Top.Rest.drop_front();
        if (Position[Callee] == Unseen)
          Enter(Callee);
        else
          Top.Reach = std::min(Top.Reach, Position[Callee]);
        continue;
      }
      Visit Done = Top;
      Path.pop_back();
      if (Done.Reach != Position[Done.F]) {
        Path.back().Reach = std::min(Path.back().Reach, Done.Reach);
        continue;
      }
      ArrayRef<FunctionId> Component =
          ArrayRef(Open).drop_front(Done.Reach - 1);
      settle(Component);
      for (FunctionId F : Component)
        Position[F] = Settled;
      Open.resize(Done.Reach - 1);
    }
  }
}

std::vector<FunctionId> CallGraph::hottest() const {
  std::vector<FunctionId> Order;
  for (FunctionId F : seq<FunctionId>(Nodes.size()))
    if (isActive(F))
      Order.push_back(F);
  stable_sort(Order, [&](FunctionId A, FunctionId B) {
    return std::pair(Nodes[A].Self, Nodes[A].allCalls()) >
           std::pair(Nodes[B].Self, Nodes[B].allCalls());
  });
  return Order;
}
