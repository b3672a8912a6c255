// grundy draw: a position with its winning move, a game tree or a thermograph, as SVG.
#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/common_options.hpp>
#include <cli/terminal.hpp>
#include <grundy/base/replacement_file.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/pictures.hpp>
#include <grundy/language/scanner.hpp>

namespace grundy::cli {
namespace {

class Draw : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"EXPR", "A game, or thermograph(G)", &expression_},
        {"-o,--output", "The file to write; by default standard output", &path_, "FILE.svg"},
        {"--as",
         "What to draw; by default the position",
         &view_,
         {},
         {"position", "tree", "thermograph"}},
        {"--depth", "The moves to show of a tree; by default as many as fit", &depth_, "N"},
        {"--first", "Mark only this player's winning move", &first_, {}, {"left", "right"}},
        {"--misere", "Make the last mover lose", &misere_},
        {"--no-move", "Do not solve the position", &no_move_},
    };
  }

  Status run(Session& session) override {
    if (path_ && !lower_case(*path_).ends_with(".svg") && !path_->starts_with("/dev/")) {
      throw InputError("pictures are SVG, so the file's name must end in .svg");
    }
    PictureRequest request = this->request();
    // What follows the name is the game in parentheses; blanks keep the columns of errors.
    if (Scanner words(expression_, 0); same_name(words.name().value_or(""), "thermograph")) {
      request.view = View::thermograph;
      expression_.replace(0, words.offset(), words.offset(), ' ');
    }
    const std::string svg =
        picture(session.interpreter(), session.interpreter().position(expression_), request);
    clear_progress();
    if (path_) {
      ReplacementFile file(*path_);
      file.write(svg);
      file.commit();
    }
    if (session.json()) {
      session.out() << json_text(path_ ? Json{{"file", *path_}} : Json{{"svg", svg}}) << '\n';
    } else if (!path_) {
      session.out() << svg;
    }
    return Status::answered;
  }

 private:
  PictureRequest request() const {
    PictureRequest request;
    if (view_) request.view = view_named(*view_);
    if (depth_) request.depth = whole_number("--depth", *depth_, 0, 1000);
    if (first_) request.solve->first = first_ == "left" ? Player::left : Player::right;
    if (misere_) request.solve->play = Play::misere;
    if (no_move_) request.solve.reset();
    return request;
  }

  std::string expression_;
  std::optional<std::string> path_;
  std::optional<std::string> view_;
  std::optional<std::string> depth_;
  std::optional<std::string> first_;
  bool misere_ = false;
  bool no_move_ = false;
};

}  // namespace

std::unique_ptr<Command> draw_command() { return std::make_unique<Draw>(); }

}  // namespace grundy::cli
