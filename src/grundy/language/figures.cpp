#include <algorithm>
#include <map>
#include <optional>

#include <grundy/language/figures.hpp>
#include <grundy/language/graph_argument.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/parser.hpp>
#include <grundy/solve/part.hpp>

namespace grundy {
namespace {

using draw::Figure;
using draw::GraphFigure;
using Role = GraphFigure::Role;

// Nothing if the position is too large to draw.
using MakeFigure = std::optional<Figure> (*)(const Call&);

// The numbers among the arguments from `first` on, with lists opened.
std::vector<Integer> numbers_from(const Call& call, std::size_t first, std::size_t end) {
  std::vector<Integer> numbers;
  for (std::size_t i = first; i < end; ++i) {
    if (!call[i].as<List>()) numbers.push_back(call.integer(i));
    for (std::size_t j = 0; call[i].as<List>() && j < call.list(i).size(); ++j) {
      numbers.push_back(*call.list(i)[j].as<Integer>());
    }
  }
  return numbers;
}

template <class Kind>
std::optional<Figure> if_few(std::vector<Integer> numbers) {
  if (numbers.empty() || numbers.size() > draw::max_figure_items) return std::nullopt;
  return Kind{std::move(numbers)};
}

std::optional<Figure> all_heaps(const Call& call) {
  return if_few<draw::HeapsFigure>(numbers_from(call, 0, call.size()));
}

std::optional<Figure> second_heaps(const Call& call) {
  return if_few<draw::HeapsFigure>(numbers_from(call, 1, 2));
}

std::optional<Figure> ends(const Call& call) {
  return if_few<draw::RowFigure>(numbers_from(call, 0, 1));
}

std::optional<Figure> pool(const Call& call) {
  std::vector<Integer> numbers = numbers_from(call, 2, 3);
  std::erase_if(numbers, [&](const Integer& number) { return number <= call.integer(3); });
  return if_few<draw::RowFigure>(std::move(numbers));
}

std::optional<Figure> board(const Call& call) {
  if (call[0].as<std::string>()) return draw::BoardFigure{Diagram::read(call.string(0), "xotf.#")};
  return draw::BoardFigure{Diagram::empty(call.word(0), call.word(1))};
}

std::optional<Figure> coin_row(const Call& call) {
  Diagram row = Diagram::read(call.string(1), "ht");
  std::ranges::replace(row.cells, 't', '.');
  return draw::BoardFigure{row};
}

std::optional<Figure> connect4_board(const Call& call) {
  Diagram grid =
      call.size() == 1 ? Diagram::empty(6, 7) : Diagram::empty(call.word(2), call.word(1));
  std::vector<std::int64_t> played =
      call[0].as<List>() ? call.words(0) : std::vector<std::int64_t>();
  if (const auto* digits = call[0].as<std::string>()) {
    for (const char digit : *digits) played.push_back(digit - '0');
  }
  std::vector<int> free_rows(grid.columns, grid.rows);
  for (std::size_t i = 0; i < played.size(); ++i) {
    grid.cells[--free_rows[played[i] - 1] * grid.columns + played[i] - 1] = i % 2 == 0 ? 'x' : 'o';
  }
  return draw::BoardFigure{grid, false};
}

// The graph in the first argument. Argument i + 1 gives a vertex, or a list of them, roles[i]; the
// last role serves any further arguments.
std::optional<Figure> graph(const Call& call, std::vector<Role> roles, bool directed = false) {
  if (call.list(0).size() > draw::max_figure_edges) return std::nullopt;
  Graph source = graph_argument(call, 0, Colours::allowed);
  GraphFigure figure{{}, {}, directed};
  std::map<Vertex, Vertex> nodes;
  const auto node = [&](Vertex vertex) {
    const auto [entry, is_new] = nodes.try_emplace(vertex, nodes.size());
    const auto label = source.labels.label(vertex);
    const auto* name = std::get_if<std::string>(&label);
    if (is_new) figure.nodes.push_back({name ? *name : source.labels.text(vertex)});
    return entry->second;
  };
  const bool stands = roles[0] == Role::ground;
  constexpr std::string_view colours[] = {draw::colour::green, draw::colour::left,
                                          draw::colour::right};
  for (std::size_t i = 0; i < source.edges.size(); ++i) {
    figure.links.push_back(
        {{node(source.edges[i].a), node(source.edges[i].b)},
         stands ? colours[static_cast<int>(source.colour(i))] : draw::colour::ink});
  }
  const auto cast = [&](const Value& label, Role role) {
    const Vertex vertex = node(vertex_argument(call, 0, label, source));
    figure.nodes[vertex].role = role;
  };
  if (stands && call.size() == 1) cast(Integer(1), Role::ground);
  for (std::size_t i = 1; i < call.size(); ++i) {
    const Role role = roles[std::min(i, roles.size()) - 1];
    if (!call[i].as<List>()) cast(call[i], role);
    for (std::size_t j = 0; call[i].as<List>() && j < call.list(i).size(); ++j)
      cast(call.list(i)[j], role);
  }
  if (figure.nodes.size() > draw::max_figure_edges) return std::nullopt;
  return figure;
}

std::optional<Figure> board_or_graph(const Call& call) {
  return call[0].as<List>() ? graph(call, {Role::left, Role::right}) : board(call);
}

constexpr std::pair<std::string_view, MakeFigure> makers[] = {
    {"nim staircase wythoff euclid redistribute kayles dawsons_kayles grundys_game lasker",
     all_heaps},
    {"moore dynamic_subtraction subtraction octal", second_heaps},
    {"take_ends", ends},
    {"climb", pool},
    {"domineering cram clobber nogo amazons konane toads_and_frogs cutcake mnk", board},
    {"col snort", board_or_graph},
    {"coins", coin_row},
    {"connect4", connect4_board},
    {"hackenbush", [](const Call& call) { return graph(call, {Role::ground}); }},
    {"geography", [](const Call& call) { return graph(call, {Role::token}); }},
    {"digraph", [](const Call& call) { return graph(call, {Role::token}, true); }},
};

std::optional<Figure> figure_of(Interpreter& interpreter, const Expression& game) {
  if (game.kind != Expression::Kind::call) return std::nullopt;
  if (game.entry->name == "impartial") return figure_of(interpreter, game.operands[0]);
  for (const auto& [names, make] : makers) {
    if (format(" {} ", names).find(format(" {} ", game.entry->name)) == std::string::npos) continue;
    std::vector<Value> arguments;
    arguments.reserve(game.operands.size());
    for (const Expression& operand : game.operands) {
      arguments.push_back(
          evaluate(interpreter.context(), interpreter.catalogue(), Scope(), operand));
    }
    return make(Call(interpreter.context(), *game.entry, arguments));
  }
  return std::nullopt;
}

Figure figure_of(Interpreter& interpreter, const Part& part) {
  std::string text = part.expression();
  try {
    if (name_length(text) > 0) {
      const Expression tree = parse(text, interpreter.catalogue(), interpreter.context().limits());
      if (auto figure = figure_of(interpreter, tree)) return std::move(*figure);
    }
  } catch (const Error&) {  // a board past the limit, or a game that the catalogue lacks
    interpreter.context().limits().check();
  }
  return draw::TextFigure{std::move(text)};
}

}  // namespace

std::vector<Figure> figures_of(Interpreter& interpreter, const Position& position) {
  std::vector<Figure> figures;
  for (const auto& part : position.parts()) figures.push_back(figure_of(interpreter, *part));
  return figures;
}

}  // namespace grundy
