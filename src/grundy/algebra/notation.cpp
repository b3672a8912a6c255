#include <algorithm>
#include <array>
#include <optional>
#include <unordered_map>

#include <grundy/algebra/notation.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

// A game with this many bars goes in braces, rather than give its parent one more.
constexpr int max_bars = 4;

std::string nimber_text(const Integer& n) {
  return n == 0 ? "" : n == 1 ? "*" : '*' + to_string(n);
}

std::string up_star_text(const UpStar& value) {
  const char arrow = value.ups > 0 ? '^' : 'v';
  const Integer count = abs(value.ups);
  return (count <= 2 ? std::string(static_cast<std::size_t>(count), arrow)
                     : arrow + to_string(count)) +
         nimber_text(value.nimber);
}

class Writer {
 public:
  Writer(Algebra& algebra, std::size_t enough)
      : algebra_(algebra), ticker_(algebra.limits()), enough_(enough) {}

  std::string text(Game g) {
    whole_ = g;
    write(g, true);
    return std::move(text_);
  }

  void sort(Games& games) {
    std::sort(games.begin(), games.end(), [&](Game a, Game b) { return order(a, b) < 0; });
  }

 private:
  // How a node is written, whatever number is added to it.
  struct Layout {
    std::array<std::vector<Game>, 2> options;  // sorted, and relative to the node
    std::string uptimal;                       // if it is up-nth or the like
    std::optional<Player> tiny;                // if it is a tiny, for Left, or a miny
    Game subscript;
  };

  std::span<const Game> options(Game g, Player player) {
    if (!g.shape.is_node()) return {};
    return algebra_.store().node(g.shape).options(player);
  }

  bool options_are(Game g, Player player, std::initializer_list<Game> expected) {
    return g.offset == Number{} && std::ranges::equal(options(g, player), expected);
  }

  // The n with g = ^[n], or with g = ^[n]* if `starred`, as `player` sees it; -1 if there is none.
  // ^[n] is {^[n-1]|*} and ^[n]* is {0,^[n-1]*|0}.
  int power_sum_length(Game g, Player player, bool starred) {
    const Game first = {{}, Shape::small(player == Player::left ? 1 : -1, starred)};
    for (int n = 1;; ++n) {
      if (g == first) return n;
      const auto own = options(g, player);
      if (!options_are(g, opponent(player), {starred ? Game{} : star})) return -1;
      if (own.size() != (starred ? 2 : 1) || (starred && own[0] != Game{})) return -1;
      g = own.back();
    }
  }

  // ^<n> is {0|v[n-1]*} and ^<n>* is {0,*|v[n-1]}.
  std::string uptimal_text(Game g) {
    for (const Player player : both_players) {
      const char arrow = player == Player::left ? '^' : 'v';
      for (const bool starred : {false, true}) {
        const char* suffix = starred ? "*" : "";
        if (const int n = power_sum_length(g, player, starred); n > 0) {
          return grundy::format("{}[{}]{}", arrow, n, suffix);
        }
        const auto replies = options(g, opponent(player));
        const bool fits =
            starred ? options_are(g, player, {Game{}, star}) : options_are(g, player, {Game{}});
        if (!fits || replies.size() != 1) continue;
        if (const int n = power_sum_length(replies[0], opponent(player), !starred); n > 0) {
          return grundy::format("{}<{}>{}", arrow, n + 1, suffix);
        }
      }
    }
    return {};
  }

  // Tiny s is {0||0|-s}; the name is used where s exceeds some positive number.
  void find_tiny(Game g, Layout& layout) {
    for (const Player player : both_players) {
      const auto replies = options(g, opponent(player));
      if (!options_are(g, player, {Game{}}) || replies.size() != 1) continue;
      if (replies[0].is_number_up_star()) continue;
      const Games answers = algebra_.options(replies[0], player);
      const Games threats = algebra_.options(replies[0], opponent(player));
      if (answers != Games{Game{}} || threats.size() != 1) continue;
      const Game subscript = player == Player::left ? algebra_.negate(threats[0]) : threats[0];
      if (algebra_.stop(subscript, Player::right).sign() <= 0) continue;
      layout.tiny = player;
      layout.subscript = subscript;
    }
  }

  const Layout& layout(Shape shape) {
    if (const auto found = layouts_.find(shape.bits); found != layouts_.end()) return found->second;
    const Game g = {{}, shape};
    Layout result;
    result.uptimal = uptimal_text(g);
    find_tiny(g, result);
    for (const Player player : both_players) {
      Games sorted = algebra_.options(g, player);
      sort(sorted);
      result.options[static_cast<int>(player)].assign(sorted.begin(), sorted.end());
    }
    return layouts_[shape.bits] = std::move(result);
  }

  // Numbers, then numbers with ups and stars, then the rest by their options. Adding a number to
  // both games leaves their order as it is.
  int order(Game a, Game b) {
    if (a == b) return 0;
    const auto rank = [&](Game g) {
      if (g.is_number_up_star()) return g.is_number() ? 0 : 1;
      return layout(g.shape).uptimal.empty() ? 3 : 2;
    };
    if (rank(a) != rank(b)) return rank(a) - rank(b);
    if (a.is_number_up_star()) {
      if (a.offset != b.offset) return algebra_.gap(a.offset, b.offset) < 0 ? -1 : 1;
      const UpStar x = algebra_.store().up_star(a.shape);
      const UpStar y = algebra_.store().up_star(b.shape);
      if (abs(x.ups) != abs(y.ups)) return abs(x.ups).compare(abs(y.ups));
      return x.ups != y.ups ? x.ups.compare(y.ups) : x.nimber.compare(y.nimber);
    }
    for (int side = 0; side < 2; ++side) {
      const auto& xs = layout(a.shape).options[side];
      const auto& ys = layout(b.shape).options[side];
      for (std::size_t i = 0; i < std::min(xs.size(), ys.size()); ++i) {
        const int sign =
            order(algebra_.translate(xs[i], a.offset), algebra_.translate(ys[i], b.offset));
        if (sign != 0) return sign;
      }
      if (xs.size() != ys.size()) return xs.size() < ys.size() ? -1 : 1;
    }
    return 0;
  }

  bool is_literal(Game g) {
    return g.is_number_up_star() || !layout(g.shape).uptimal.empty() || layout(g.shape).tiny;
  }

  bool is_switch(Game g) {
    return algebra_.add(g.offset, algebra_.stops(g).right.value) == Number{} &&
           algebra_.negate(g) == g;
  }

  // The bars between the sides of a game that is written as {left|right}.
  int bars(Game g) {
    if (const auto found = bars_.find(g.bits()); found != bars_.end()) return found->second;
    int count = 1;
    for (const Player player : both_players) {
      if (options(g, player).size() != 1) continue;
      const Game option = algebra_.translate(options(g, player)[0], g.offset);
      if (is_literal(option) || is_switch(option)) continue;
      if (const int inner = bars(option); inner < max_bars) count = std::max(count, inner + 1);
    }
    return bars_[g.bits()] = count;
  }

  void write_literal(Game g) {
    if (g.offset != Number{} || g.is_number()) text_ += to_string(algebra_.dyadic(g.offset));
    if (g.is_number()) return;
    if (g.is_number_up_star()) {
      text_ += up_star_text(algebra_.store().up_star(g.shape));
    } else if (const Layout& parts = layout(g.shape); parts.tiny) {
      text_ += parts.tiny == Player::left ? "Tiny(" : "Miny(";
      write(parts.subscript, true);
      text_ += ')';
    } else {
      text_ += parts.uptimal;
    }
  }

  void write_switch(Game g) {
    const auto& own = layout(g.shape).options[0];
    const Game first = algebra_.translate(own[0], g.offset);
    const bool bare = own.size() == 1 && (first.is_number() || !is_literal(first));
    text_ += bare ? "+-" : own.size() == 1 ? "+-(" : "+-{";
    write_side(g, Player::left, true);
    text_ += bare ? "" : own.size() == 1 ? ")" : "}";
  }

  void write_side(Game g, Player player, bool braced) {
    const auto& side = layout(g.shape).options[static_cast<int>(player)];
    for (std::size_t i = 0; i < side.size(); ++i) {
      if (i > 0) text_ += ',';
      write(algebra_.translate(side[i], g.offset), braced || side.size() > 1);
    }
  }

  // A bound from below. Shared options are written in full each time, so it can be exponential.
  double least_length(Game g) {
    if (is_literal(g)) return 1;
    if (const auto found = lengths_.find(g.bits()); found != lengths_.end()) return found->second;
    ticker_.tick();
    double length = 0;
    for (const Player player : std::span(both_players).first(is_switch(g) ? 1 : 2)) {
      for (const Game option : options(g, player))
        length += 1 + least_length(algebra_.translate(option, g.offset));
    }
    return lengths_[g.bits()] = length;
  }

  void make_room() {
    Limits& limits = algebra_.limits();
    if (enough_ > limits.memory() && least_length(whole_) > static_cast<double>(limits.memory())) {
      throw LimitError(
          "the value takes over {:.0e} characters to write, which is past the memory limit; ask "
          "for its outcome, stops or temperature instead",
          least_length(whole_) / 2);
    }
    limits.reserve(reserved_ = 2 * text_.size());
  }

  void write(Game g, bool braced) {
    if (text_.size() > enough_) return;
    ticker_.tick();
    if (text_.size() > reserved_) make_room();
    if (is_literal(g)) return write_literal(g);
    if (is_switch(g)) return write_switch(g);
    const int count = bars(g);
    braced = braced || count == max_bars;
    if (braced) text_ += '{';
    write_side(g, Player::left, false);
    text_.append(count, '|');
    write_side(g, Player::right, false);
    if (braced) text_ += '}';
  }

  Algebra& algebra_;
  Ticker ticker_;
  std::size_t enough_;
  std::size_t reserved_ = 1 << 20;
  Game whole_;
  std::string text_;
  std::unordered_map<std::uint32_t, Layout> layouts_;
  std::unordered_map<std::uint64_t, int> bars_;
  std::unordered_map<std::uint64_t, double> lengths_;
};

}  // namespace

std::string to_string(Algebra& algebra, Game g, std::size_t enough) {
  return Writer(algebra, enough).text(g);
}

void sort_for_display(Algebra& algebra, Games& games) { Writer(algebra, 0).sort(games); }

}  // namespace grundy
