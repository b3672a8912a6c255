// grundy play: perfect play against the user.
#include <cli/command.hpp>
#include <cli/input.hpp>
#include <cli/prompt.hpp>
#include <cli/terminal.hpp>
#include <grundy/language/figures.hpp>
#include <grundy/language/match.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/scanner.hpp>

namespace grundy::cli {
namespace {

constexpr std::string_view instructions =
    "Type a move in words or just its numbers, or: moves, hint, undo, swap, help, quit.\n";

class Conversation {
 public:
  Conversation(Session& session, Match match, Player user)
      : session_(session),
        out_(session.out()),
        lines_(out_),
        match_(std::move(match)),
        user_(user) {
    if (!at_terminal()) return;
    prompt_.emplace(
        [] { return std::vector<std::string>{"help", "hint", "moves", "quit", "swap", "undo"}; });
  }

  Status play() {
    out_ << instructions;
    announce_side();
    for (bool changed = true;;) {
      const Status status = session_.attempt({}, [&] {
        if (changed) advance();
        return Status::answered;
      });
      if (status != Status::answered || match_.ending()) return status;
      const std::optional<std::string> line = read();
      if (!line || is_word(*line, "quit") || is_word(*line, "exit")) return Status::answered;
      changed = false;
      session_.attempt({}, [&] {
        changed = obey(*line);
        return Status::answered;
      });
    }
  }

 private:
  static bool is_word(std::string_view line, std::string_view word) {
    Scanner words(line, 0);
    return same_name(words.name().value_or(""), word) && words.at_end();
  }

  std::optional<std::string> read() {
    out_.flush();
    if (prompt_) return prompt_->read("Your move: ");
    const auto line = lines_.next();
    return line ? std::optional<std::string>(*line) : std::nullopt;
  }

  void announce_side() {
    if (match_.now().position.kind() != Kind::partizan) return;
    out_ << "You are " << (user_ == Player::left ? "Left" : "Right") << ".\n";
  }

  // Makes Grundy's move if it is due, and shows where play stands.
  void advance() {
    if (match_.now().mover != user_ && !match_.ending()) {
      if (match_.moves_played() == 0) show_position();
      out_.flush();
      const std::string move = match_.play_best();
      clear_progress();
      out_ << "Grundy: " << session_.shown(move) << '\n';
    }
    show_position();
    if (const auto result = match_.ending()) {
      const Result yours = match_.now().mover == user_ ? *result : -*result;
      out_ << (yours == Result::win    ? "You win.\n"
               : yours == Result::loss ? "Grundy wins.\n"
                                       : "It is a draw.\n");
    } else if (match_.moves_played() < 2) {
      out_ << "For example: " << session_.shown(match_.legal_moves()[0]) << '\n';
    }
  }

  void show_position() {
    const Match::Turn& turn = match_.now();
    out_ << '\n' << session_.shown(turn.position.expression()) << '\n';
    const auto figures = figures_of(session_.interpreter(), turn.position);
    for (std::size_t i = 0; i < figures.size(); ++i) {
      const std::string text = to_text(figures[i]);
      if (!text.empty()) out_ << (figures.size() > 1 ? format("Part {}\n", i + 1) : "") << text;
    }
    if (turn.left_lead != 0) {
      const bool leads = (turn.left_lead > 0) == (user_ == Player::left);
      out_ << format("You {} by {}.\n", leads ? "lead" : "trail", Integer(abs(turn.left_lead)));
    }
  }

  // Returns whether the position or the sides changed.
  bool obey(std::string_view line) {
    if (Scanner(line, 0).at_end()) return false;
    if (is_word(line, "swap")) {
      user_ = opponent(user_);
      announce_side();
      return true;
    }
    if (is_word(line, "undo")) return undo();
    if (is_word(line, "help")) {
      out_ << instructions;
    } else if (is_word(line, "moves")) {
      out_ << session_.shown(join(match_.legal_moves(), "\n", std::identity())) << '\n';
    } else if (is_word(line, "hint")) {
      hint();
    } else {
      return move(line);
    }
    return false;
  }

  bool undo() {
    if (match_.moves_played() < 2) {
      out_ << "You have no move to take back.\n";
      return false;
    }
    match_.undo();
    match_.undo();
    return true;
  }

  void hint() {
    const auto [result, move] = match_.advice();
    clear_progress();
    out_ << (result == Result::win    ? "Hint: you can win: "
             : result == Result::draw ? "Hint: you can hold a draw: "
                                      : "Hint: every move loses against best play; try: ")
         << session_.shown(move) << '\n';
  }

  bool move(std::string_view line) {
    try {
      const std::string played = match_.play(line);
      out_ << "You: " << session_.shown(played) << '\n';
      return true;
    } catch (const InputError& error) {
      out_ << "Illegal move: " << error.what() << ".\n";
      return false;
    }
  }

  Session& session_;
  Output& out_;
  LineReader lines_;
  std::optional<Prompt> prompt_;
  Match match_;
  Player user_;
};

class PlayCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"EXPR", "A game or a sum of games", &expression_},
        {"--side", "The side that you play; by default left", &side_, {}, {"left", "right"}},
        {"--first", "The side that starts; by default yours", &first_, {}, {"left", "right"}},
        {"--second", "Let Grundy start", &second_},
        {"--misere", "Make the last mover lose", &misere_},
    };
  }

  Status run(Session& session) override {
    if (session.json()) throw InputError("play is for people; programs can use `solve --json`");
    if (first_ && second_) throw InputError("--first and --second both say who starts; give one");
    const Player user = side_ == "right" ? Player::right : Player::left;
    Player first = second_ ? opponent(user) : user;
    if (first_) first = first_ == "left" ? Player::left : Player::right;
    Match match(session.context(), session.interpreter().position(expression_), first,
                misere_ ? Play::misere : Play::normal);
    return Conversation(session, std::move(match), user).play();
  }

 private:
  std::string expression_;
  std::optional<std::string> side_;
  std::optional<std::string> first_;
  bool second_ = false;
  bool misere_ = false;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace grundy::cli
