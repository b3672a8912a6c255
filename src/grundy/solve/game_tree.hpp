// A scoring game as minimax sees it: compact nodes, with whatever is known without search.
#pragma once

#include <concepts>
#include <cstddef>

namespace grundy {

template <class Points>
struct Bounds {
  Points lower;
  Points upper;
};

// A move worth searching.
template <class Node, class Points>
struct Candidate {
  Node node;
  Points gain;            // for the mover
  Bounds<Points> bounds;  // on the score of `node`; equal if play is over there
  int priority;           // the highest is tried first
};

// A tree has:
//   Node
//   Points                    a signed integer type for scores
//   Stored                    a type that holds any score, as small as can be
//   key(node)                 a key for TranspositionTable; nodes that share one have one score
//   bounds(node)              on the score of a root; equal if play is over
//   candidates(node, visit)   visits a Candidate for some moves, a best one among them
//   is_single_threaded        present if only one thread may use the tree
template <class T>
concept GameTree = requires(const T tree, const typename T::Node node) {
  typename T::Stored;
  tree.key(node);
  { tree.bounds(node) } -> std::same_as<Bounds<typename T::Points>>;
  tree.candidates(node, [](const Candidate<typename T::Node, typename T::Points>& /*move*/) {});
};

}  // namespace grundy
