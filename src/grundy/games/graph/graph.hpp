// Graphs as users give them: a list of edges between numbered or named vertices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/base/adjacency.hpp>
#include <grundy/base/function_ref.hpp>

namespace grundy {

// Keeps counts of vertices, of edge ends and nim values within 32 bits.
inline constexpr std::size_t max_edges = 500'000'000;

struct Edge {
  Vertex a;
  Vertex b;

  bool operator==(const Edge&) const = default;
};

// Blue edges are Left's, red ones Right's, and green ones either's.
enum class Colour : std::uint8_t { green, blue, red };

std::string_view name(Colour colour);

// Gives each of the user's labels a Vertex. The numbers below `plain` are their own vertices, which
// costs no memory and keeps their order; other labels come after them as they turn up.
class VertexLabels {
 public:
  using Label = std::variant<std::int64_t, std::string>;

  explicit VertexLabels(Vertex plain = 0) : plain_(plain) {}

  // Each adds the label if it is new.
  Vertex vertex(std::int64_t number) {
    return number >= 0 && number < plain_ ? static_cast<Vertex>(number) : intern(number);
  }
  Vertex vertex(const std::string& name) { return intern(name); }

  std::size_t size() const { return plain_ + others_.size(); }
  bool has_names() const { return has_names_; }
  Label label(Vertex vertex) const;

  // The label as an expression: a number, or a name in quotes.
  std::string text(Vertex vertex) const;

 private:
  Vertex intern(const Label& label);

  Vertex plain_;
  bool has_names_ = false;
  std::vector<Label> others_;
  boost::unordered_flat_map<Label, Vertex, std::hash<Label>> vertices_;
};

struct Graph {
  VertexLabels labels;
  std::vector<Edge> edges = {};
  std::vector<Colour> colours = {};  // of each edge; empty if all are green

  Colour colour(std::size_t edge) const { return colours.empty() ? Colour::green : colours[edge]; }

  // "[[1, 2], [2, 3, "blue"]]", for the edges whose indices `keep` accepts.
  std::string edges_text(FunctionRef<bool(std::size_t)> keep) const;
};

}  // namespace grundy
