#include <span>
#include <utility>

#include <grundy/games/list_text.hpp>
#include <grundy/games/strip/take_ends.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

enum class End : std::uint8_t { left, right };

// An odd number of neighbours that best play takes one after another.
struct Block {
  Score worth;  // to the player who starts on it
  std::size_t length;
};

// Where a number is no less than its neighbours, whoever takes one neighbour sees the opponent take
// the peak and then takes the other, so the three act as one (Idziaszek's fusion principle).
std::vector<Block> fused(std::span<const std::int64_t> row) {
  std::vector<Block> blocks;
  for (const std::int64_t number : row) {
    Block next{number, 1};
    while (blocks.size() >= 2) {
      const Block peak = blocks.back();
      const Block before = blocks[blocks.size() - 2];
      if (peak.worth < before.worth || peak.worth < next.worth) break;
      next = {before.worth - peak.worth + next.worth, before.length + peak.length + next.length};
      blocks.resize(blocks.size() - 2);
    }
    blocks.push_back(next);
  }
  return blocks;
}

struct TakeEnds {
  using State = std::pair<std::size_t, std::size_t>;  // the part of the row that is left
  using Move = End;

  static constexpr std::string_view method = "fusion of peaks, then greedy play";

  std::vector<std::int64_t> row;

  std::span<const std::int64_t> remaining(State state) const {
    return std::span(row).subspan(state.first, state.second - state.first);
  }

  void moves(State state, auto&& visit) const {
    if (!remaining(state).empty()) visit(End::left);
    if (remaining(state).size() > 1) visit(End::right);
  }

  static State play(State state, End end) {
    if (end == End::left) return {state.first + 1, state.second};
    return {state.first, state.second - 1};
  }

  std::int64_t points(State state, End end) const {
    return end == End::left ? remaining(state).front() : remaining(state).back();
  }

  // With no peak left the greatest block is always at an end, and taking it is best.
  Line<End> best_line(Context& /*context*/, State state) const {
    const std::vector<Block> blocks = fused(remaining(state));
    Line<End> line;
    for (std::span rest(blocks); !rest.empty();) {
      const End end = rest.front().worth >= rest.back().worth ? End::left : End::right;
      const Block& block = end == End::left ? rest.front() : rest.back();
      line.score += line.moves.size() % 2 == 0 ? block.worth : -block.worth;
      line.moves.insert(line.moves.end(), block.length, end);
      rest = rest.subspan(end == End::left ? 1 : 0, rest.size() - 1);
    }
    return line;
  }

  std::string expression(State state) const {
    return "take_ends([" + list_text(remaining(state)) + "])";
  }

  std::string describe(State state, End end) const {
    return format("take {} from the {} end", points(state, end),
                  end == End::left ? "left" : "right");
  }
};

}  // namespace

Position take_ends(std::vector<std::int64_t> row) {
  const std::size_t size = row.size();
  return make_position(TakeEnds{std::move(row)}, {0, size});
}

}  // namespace grundy
