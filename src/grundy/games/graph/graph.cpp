#include <grundy/base/integer.hpp>
#include <grundy/games/graph/graph.hpp>

namespace grundy {

std::string_view name(Colour colour) {
  return colour == Colour::green ? "green" : colour == Colour::blue ? "blue" : "red";
}

Vertex VertexLabels::intern(const Label& label) {
  const auto [entry, is_new] = vertices_.try_emplace(label, static_cast<Vertex>(size()));
  if (is_new) others_.push_back(label);
  has_names_ = has_names_ || std::holds_alternative<std::string>(label);
  return entry->second;
}

VertexLabels::Label VertexLabels::label(Vertex vertex) const {
  return vertex < plain_ ? Label(std::int64_t{vertex}) : others_[vertex - plain_];
}

std::string VertexLabels::text(Vertex vertex) const {
  if (vertex < plain_) return to_string(vertex);
  const Label& other = others_[vertex - plain_];
  const auto* name = std::get_if<std::string>(&other);
  return name ? quote(*name) : to_string(std::get<std::int64_t>(other));
}

std::string Graph::edges_text(FunctionRef<bool(std::size_t)> keep) const {
  std::string text = "[";
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (!keep(i)) continue;
    text += text.size() == 1 ? "[" : ", [";
    text.append(labels.text(edges[i].a)).append(", ").append(labels.text(edges[i].b));
    if (colour(i) != Colour::green) text.append(", ").append(quote(name(colour(i))));
    text += ']';
  }
  text += ']';
  return text;
}

}  // namespace grundy
