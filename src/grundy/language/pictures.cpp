#include <algorithm>

#include <grundy/draw/thermograph_svg.hpp>
#include <grundy/draw/tree_svg.hpp>
#include <grundy/language/figures.hpp>
#include <grundy/language/pictures.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {
namespace {

using draw::Svg;

// The parts side by side. A move replaces one part, and shares the others with its result.
Svg sum_svg(Interpreter& interpreter, const Position& position, const Move* move) {
  const auto& parts = position.parts();
  if (parts.size() > draw::max_figure_items) {
    throw LimitError("a sum of more than {} parts is too large to draw", draw::max_figure_items);
  }
  std::size_t moved = parts.size();
  Position left;
  if (move) {
    const auto& after = move->to.parts();
    moved = std::min<std::size_t>(std::ranges::mismatch(parts, after).in1 - parts.begin(),
                                  parts.size() - 1);
    for (std::size_t i = moved; i + parts.size() < after.size() + moved + 1; ++i)
      left += Position(after[i]);
  }
  const std::vector<draw::Figure> figures = figures_of(interpreter, position);
  const std::vector<draw::Figure> left_figures = figures_of(interpreter, left);
  std::vector<Svg> drawn;
  double height = Svg::font_size;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    drawn.push_back(to_svg(figures[i], i == moved ? &left_figures : nullptr));
    height = std::max(height, drawn.back().size().y);
  }
  Svg svg;
  for (const Svg& part : drawn) {
    const bool is_first = &part == drawn.data();
    if (!is_first) svg.text({svg.size().x + 20, height / 2}, "+");
    svg.place(part, {is_first ? 0 : svg.size().x + 16, (height - part.size().y) / 2});
  }
  return svg;
}

// One panel for each player who has a winning move.
Svg position_svg(Interpreter& interpreter, const Position& position,
                 const std::optional<Request>& request) {
  if (!request) return sum_svg(interpreter, position, nullptr);
  const Solution solution = solve(interpreter.context(), position, *request);
  std::string heading = "Outcome " + solution.outcome;
  if (solution.value) heading += ", value " + excerpt(*solution.value);
  if (solution.best_play) heading += ", score " + to_string(solution.best_play->score);

  Svg svg;
  svg.text({0, 6}, heading, draw::Align::start);
  const auto add_panel = [&](const Move* move) {
    svg.place(sum_svg(interpreter, position, move), {0, svg.size().y + 16});
  };
  for (const Start& start : solution.starts) {
    if (start.moves.empty()) continue;
    add_panel(start.moves.data());
    const std::string whose =
        start.player ? format(" for {}", start.player == Player::left ? "Left" : "Right") : "";
    svg.text({0, svg.size().y + 18},
             format("{} move{}: {}", start.result == Result::win ? "Winning" : "Drawing", whose,
                    excerpt(start.moves[0].text)),
             draw::Align::start, draw::colour::mark);
  }
  if (std::ranges::all_of(solution.starts, [](const Start& start) { return start.moves.empty(); }))
    add_panel(nullptr);
  return svg;
}

Svg view_svg(Interpreter& interpreter, const Position& position, const PictureRequest& request) {
  Context& context = interpreter.context();
  if (request.view == View::thermograph) {
    return draw::to_svg(thermograph(algebra_of(context), value(context, position)));
  }
  if (request.view == View::tree || request.depth)
    return draw::tree_svg(context, position, request.depth);
  const auto is_text = [](const draw::Figure& figure) {
    return std::holds_alternative<draw::TextFigure>(figure);
  };
  if (!request.view && std::ranges::all_of(figures_of(interpreter, position), is_text)) {
    try {
      return draw::tree_svg(context, position, {});
    } catch (const LimitError&) {  // too many moves
      context.limits().check();
    }
  }
  return position_svg(interpreter, position, request.solve);
}

}  // namespace

View view_named(std::string_view name) {
  if (name == "position") return View::position;
  if (name == "tree") return View::tree;
  if (name == "thermograph") return View::thermograph;
  throw InputError("the view must be position, tree or thermograph, not {}", quote(excerpt(name)));
}

std::string picture(Interpreter& interpreter, const Position& position,
                    const PictureRequest& request) {
  return view_svg(interpreter, position, request).document(excerpt(position.expression()));
}

}  // namespace grundy
