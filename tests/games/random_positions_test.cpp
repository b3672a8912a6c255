// Random positions of every game in the catalogue, alone and in mixed sums, against plain search.
// GRUNDY_POSITIONS and GRUNDY_SEED in the environment make the run longer, or another.
#include <cstdlib>
#include <functional>
#include <map>

#include <gtest/gtest.h>

#include "support/conformance.hpp"
#include "support/plain_retrograde.hpp"

namespace grundy::testing {
namespace {

// Writes random expressions. The greater `size` is, from 1 to 4, the more positions play reaches.
class PositionMaker {
 public:
  using Makers = std::map<std::string_view, std::function<std::string()>>;

  explicit PositionMaker(Random& random) : random_(random) {}

  // The arguments of each game that can be part of a sum.
  const Makers summable = {
      {"nim", [this] { return numbers(up_to(3), 0, 1 + 2 * size_); }},
      {"staircase", [this] { return list(up_to(4), 0, size_); }},
      {"moore", [this] { return format("{}, {}", 1 + up_to(2), list(up_to(4), 0, 1 + size_)); }},
      {"wythoff", [this] { return numbers(2, 0, 3 * size_); }},
      {"euclid", [this] { return numbers(2, 1, 12 * size_); }},
      {"redistribute", [this] { return list(up_to(4), 1, 1 + size_); }},
      {"dynamic_subtraction",
       [this] { return format("{}, {}", 1 + up_to(3), numbers(1 + up_to(1), 1, 7 * size_)); }},
      {"subtraction",
       [this] { return format("{}, {}", list(1 + up_to(3), 1, 9), up_to(15 * size_)); }},
      {"octal",
       [this] {
         return format(R"("{}.{}", {})", random_.one_in(5) ? 4 : 0,
                       letters(1 + up_to(2), "01234567012345679cef"), up_to(4 * size_));
       }},
      {"kayles", [this] { return numbers(1, 0, 4 * size_); }},
      {"dawsons_kayles", [this] { return numbers(1, 0, 6 * size_); }},
      {"grundys_game", [this] { return numbers(1, 0, 5 * size_); }},
      {"lasker", [this] { return numbers(1, 0, 3 * size_); }},
      {"coins", [this] { return format(R"({}, "{}")", rule(), letters(2 * size_, "ht")); }},
      {"turning_corners", [this] { return cells(1 + up_to(2)); }},
      {"tartan", [this] { return format("[{}, {}], {}", rule(), rule(), cells(2)); }},
      {"hackenbush",
       [this] { return edges(random_.one_in(2)) + (random_.one_in(4) ? ", [1, 2]" : ""); }},
      {"geography", [this] { return edges() + ", " + numbers(1, 1, 1 + size_); }},
      {"digraph", [this] { return edges() + ", " + numbers(1 + up_to(2), 1, 1 + size_); }},
      {"domineering", [this] { return board(4, ".....#"); }},
      {"cram", [this] { return board(4, ".....#"); }},
      {"clobber", [this] { return board(3, "xxxooo."); }},
      {"nogo", [this] { return board(2, "........xo#"); }},
      {"amazons", [this] { return board(2, "....xo#"); }},
      {"konane", [this] { return board(5, "...xxoo"); }},
      {"col", [this] { return colouring(); }},
      {"snort", [this] { return colouring(); }},
      {"toads_and_frogs", [this] { return quote(letters(2 + 3 * size_, "tttfff....#")); }},
      {"cutcake", [this] { return numbers(2, 1, 1 + size_); }},
      {"impartial", [this] { return part(); }},
  };

  const Makers scoring = {
      {"climb",
       [this] { return format("{}, {}, {}", 1 + up_to(1), 2 + up_to(4), list(up_to(9), -2, 14)); }},
      {"take_ends", [this] { return list(up_to(9), -9, 9); }},
      {"connect4", [this] { return format("{}, 4, 3", list(5 + up_to(3), 1, 4)); }},
      {"mnk", [this] { return format("{}, 3, {}", 1 + up_to(1), 2 + up_to(1)); }},
  };

  std::string call(const Makers& games) {
    const auto& [game, arguments] = *std::next(games.begin(), random_.word() % games.size());
    return format("{}({})", game, arguments());
  }

  std::string sum() {
    const int count = random_.between(1, 4);
    std::string text;
    for (int i = 0; i < count; ++i) {
      size_ = count == 1 ? random_.between(2, 4) : random_.between(1, 5 - count);
      text += random_.one_in(6) ? " - " : i > 0 ? " + " : "";
      text += part();
    }
    return text;
  }

 private:
  int up_to(int most) { return random_.between(0, most); }

  std::string part() { return random_.one_in(8) ? "(" + value(2) + ")" : call(summable); }

  std::string value(int depth) {
    constexpr std::array atoms = {"0", "1", "-1", "1/2", "-3/4", "*", "*2", "^", "v*", "2", "1*"};
    if (depth == 0 || random_.one_in(3)) return atoms[random_.word() % atoms.size()];
    const auto side = [&] {
      return join(random_.list(up_to(2), 0, 0), ",", [&](int) { return value(depth - 1); });
    };
    return format("{{{}|{}}}", side(), side());
  }

  std::string numbers(int count, int low, int high) {
    return join(random_.list(count, low, high), ", ", [](int n) { return std::to_string(n); });
  }

  std::string list(int count, int low, int high) { return "[" + numbers(count, low, high) + "]"; }

  std::string letters(int count, std::string_view alphabet) {
    std::string text(count, ' ');
    for (char& letter : text) letter = alphabet[random_.word() % alphabet.size()];
    return text;
  }

  std::string rule() {
    constexpr std::array rules = {"turtles", "mock_turtles", "ruler", "twins", "grunt", "motley"};
    return quote(rules[random_.word() % rules.size()]);
  }

  std::string repeated(int count, FunctionRef<std::string()> item) {
    return "[" + join(std::vector<int>(count), ", ", [&](int) { return item(); }) + "]";
  }

  std::string cells(int dimensions) {
    const int side = std::max(2, 2 * size_ / dimensions);
    return repeated(up_to(3), [&] { return list(dimensions, 1, side); });
  }

  std::string edges(bool coloured = false) {
    constexpr std::array colours = {"red", "blue", "green"};
    return repeated(1 + up_to(1 + 2 * size_), [&] {
      const std::string ends = numbers(2, 1, 2 + size_);
      return coloured ? format(R"([{}, "{}"])", ends, colours[up_to(2)]) : "[" + ends + "]";
    });
  }

  std::string board(int cells_for_each_size, std::string_view alphabet) {
    const int rows = random_.between(1, std::min(size_ + 1, 4));
    const int columns = std::max(1, (1 + cells_for_each_size * size_) / rows);
    return quote(
        join(std::vector<int>(rows), "|", [&](int) { return letters(columns, alphabet); }));
  }

  std::string colouring() { return random_.one_in(3) ? edges() : board(2, "..........xolr#"); }

  Random& random_;
  int size_ = 1;
};

int from_environment(const char* variable, int otherwise) {
  const char* const text = std::getenv(variable);
  return text ? std::stoi(text) : otherwise;
}

// The makers know no rules, so some of their boards cannot arise in play.
bool is_legal(Interpreter& interpreter, const std::string& expression) {
  try {
    interpreter.position(expression);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

TEST(RandomPositions, CoverTheCatalogue) {
  Random random(1);
  const PositionMaker maker(random);
  const Catalogue catalogue;
  for (const Section& section : catalogue.sections()) {
    if (section.holds != Section::Holds::games) continue;
    for (const Entry& entry : section.entries) {
      EXPECT_TRUE(maker.summable.contains(entry.name) || maker.scoring.contains(entry.name))
          << entry.name;
    }
  }
}

TEST(RandomPositions, AgreeWithPlainSearch) {
  constexpr std::size_t most_sums = 3000;
  const int wanted = from_environment("GRUNDY_POSITIONS", 400);
  Random random(from_environment("GRUNDY_SEED", 1));
  PositionMaker maker(random);
  for (int checked = 0; checked < wanted && !HasFailure();) {
    // Some questions meet empty tables, and others what earlier ones left.
    Conformance conformance;
    Interpreter& interpreter = conformance.interpreter();
    for (int round = 0; round < 10; ++round) {
      const bool is_scoring = random.one_in(40);
      const std::string expression = is_scoring ? maker.call(maker.scoring) : maker.sum();
      if (!is_legal(interpreter, expression)) continue;
      try {
        if (is_scoring) conformance.check(expression);
        checked += is_scoring || check_by_retrograde(interpreter, expression, random, most_sums);
      } catch (const Error& error) {
        ADD_FAILURE() << expression << ": " << error.what();
      }
    }
  }
}

}  // namespace
}  // namespace grundy::testing
