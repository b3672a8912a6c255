// grundy solve: who wins, the value, a winning move and the method.
#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/input.hpp>
#include <cli/terminal.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy::cli {
namespace {

std::string_view title(Player player) { return player == Player::left ? "Left" : "Right"; }

std::string start_in_words(const Start& start) {
  const std::string_view verb = start.result == Result::win    ? "wins"
                                : start.result == Result::loss ? "loses"
                                                               : "draws";
  if (!start.player) return format("the player to move {}", verb);
  return format("{} {} moving first", title(*start.player), verb);
}

std::string outcome_in_words(const Solution& solution) {
  if (solution.outcome == "L") return "Left wins whoever starts";
  if (solution.outcome == "R") return "Right wins whoever starts";
  if (solution.starts.size() == 2 && solution.outcome.size() == 1) {
    return start_in_words({std::nullopt, solution.starts[0].result, {}});
  }
  return join(solution.starts, "; ", start_in_words);
}

// Calls visit(move, mover) along the line of best play.
template <class Visit>
void follow(const BestPlay& best, Visit visit) {
  std::size_t turn = 0;
  best.replay([&](const MoveRef& move) { visit(move, turn++ % 2 == 0 ? "first" : "second"); });
}

void print_line(Output& out, const BestPlay& best) {
  const std::size_t most = out.is_terminal() ? 100 : all_moves;
  std::size_t count = 0;
  follow(best, [&](const MoveRef& move, std::string_view mover) {
    if (count == 0) out << "Best play:\n";
    if (++count <= most) out << "  " << mover << " player: " << move.text() << '\n';
  });
  if (count > most) {
    out << format("  ... ({} moves; send the output to a file or a pipe to get all)\n", count);
  }
}

void print_text(Session& session, const Solution& solution) {
  Output& out = session.out();
  out << "Outcome: " << solution.outcome << " (" << outcome_in_words(solution) << ")\n";
  if (solution.value) out << "Value: " << session.shown(*solution.value) << '\n';
  if (solution.best_play) out << "Score: " << to_string(solution.best_play->score) << '\n';
  for (const Start& start : solution.starts) {
    const std::string_view kind = start.result == Result::win ? "Winning" : "Drawing";
    const std::string whose = start.player ? format(" for {}", title(*start.player)) : "";
    if (start.distance) {
      out << "Moves to the end"
          << (start.player ? format(" if {} starts", title(*start.player)) : "") << ": "
          << *start.distance << '\n';
    }
    for (const Move& move : start.moves) {
      out << kind << " move" << whose << ": " << session.shown(move.text) << " -> "
          << session.shown(move.to.expression()) << '\n';
    }
  }
  if (solution.best_play) print_line(out, *solution.best_play);
  out << "Method: " << solution.method << '\n';
}

// A line can have millions of moves, so it is written a move at a time. The position after each
// move is left out where that would take quadratic space.
void print_json_line(Output& out, const Position& position, const BestPlay& best) {
  constexpr std::size_t longest_repeated = 20'000;
  const bool with_positions = position.expression().size() <= longest_repeated;
  std::string_view separator;
  out << R"(,"line":[)";
  follow(best, [&](const MoveRef& move, std::string_view mover) {
    out << std::exchange(separator, ",") << R"({"player":")" << mover << R"(","text":)"
        << json_text(move.text()) << R"(,"points":")" << move.points << '"';
    if (with_positions) out << R"(,"to":)" << json_text(move.to().expression());
    out << '}';
  });
  out << ']';
}

void print_json(Output& out, const Position& position, const Solution& solution) {
  Json json = {{"outcome", solution.outcome}};
  if (solution.value) json["value"] = *solution.value;
  if (solution.best_play) json["score"] = to_string(solution.best_play->score);
  if (solution.starts.size() == 1 && solution.starts[0].distance)
    json["distance"] = *solution.starts[0].distance;
  json["method"] = solution.method;
  json["moves"] = Json::array();
  for (const Start& start : solution.starts) {
    for (const Move& move : start.moves) {
      json["moves"].push_back({{"player", start.player ? name(*start.player) : "either"},
                               {"text", move.text},
                               {"to", move.to.expression()}});
    }
  }
  const std::string object = json_text(json);
  out << std::string_view(object).substr(0, object.size() - 1);
  if (solution.best_play) print_json_line(out, position, *solution.best_play);
  out << "}\n";
}

class Solve : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"EXPR", "A game or a sum of games, or - to read it from standard input", &expression_},
        {"--all", "List every winning move", &all_},
        {"--first", "Ask only about this player moving first", &first_, {}, {"left", "right"}},
        {"--misere", "Make the last mover lose", &misere_},
    };
  }

  Status run(Session& session) override {
    Request request{.play = misere_ ? Play::misere : Play::normal, .moves = all_ ? all_moves : 1};
    if (first_) request.first = first_ == "left" ? Player::left : Player::right;
    if (expression_ == "-") expression_ = read_all_lines(session.out());
    const Position position = session.interpreter().position(expression_);
    const Solution solution = solve(session.context(), position, request);
    clear_progress();
    if (session.json()) {
      print_json(session.out(), position, solution);
    } else {
      print_text(session, solution);
    }
    return Status::answered;
  }

 private:
  std::string expression_;
  std::optional<std::string> first_;
  bool all_ = false;
  bool misere_ = false;
};

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<Solve>(); }

}  // namespace grundy::cli
