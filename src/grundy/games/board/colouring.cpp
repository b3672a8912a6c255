#include <grundy/games/board/board_position.hpp>
#include <grundy/games/board/colouring.hpp>

namespace grundy {

std::string CellGraph::expression(std::string_view game, FunctionRef<char(int)> letter_at) const {
  std::vector<std::vector<std::string>> lists(1);
  for (const auto& [a, b] : edges)
    lists[0].push_back(grundy::format("[{}, {}]", names[a], names[b]));
  for (int cell = 0; cell < std::ssize(names); ++cell) {
    const std::size_t letter = vertex_list_letters.find(letter_at(cell));
    if (letter == std::string_view::npos) continue;
    lists.resize(std::max({lists.size(), letter + 2, std::size_t{3}}));
    lists[letter + 1].push_back(names[cell]);
  }
  const auto text = [](const auto& list) { return '[' + join(list, ", ", std::identity()) + ']'; };
  return grundy::format("{}({})", game, join(lists, ", ", text));
}

Position colouring(ColouringGame game, const Diagram& diagram,
                   const std::shared_ptr<const CellGraph>& graph) {
  return board_position<Colouring>(diagram, game, graph);
}

}  // namespace grundy
