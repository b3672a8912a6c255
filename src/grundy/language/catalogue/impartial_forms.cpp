// Partizan games made impartial.
#include <grundy/games/board/board_games.hpp>
#include <grundy/language/board_argument.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/solve/impartial_part.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy::catalogue {
namespace {

// Cram takes the same arguments as Domineering.
std::string as_cram(const std::string& expression) {
  return "cram" + expression.substr(expression.find('('));
}

constexpr Entry impartial_form_entries[] = {
    {"cram",
     "cram(rows, columns) or cram(board)",
     "Place a domino either way",
     "A domino covers two empty cells. In a board, . is empty, # is covered and | ends a row.",
     "cram(3, 6)",
     {1, 2},
     [](const Call& call) -> Value {
       return impartial(domineering(board_argument(call, ".#")), as_cram);
     }},
    {"impartial",
     "impartial(G)",
     "G with both players allowed every move",
     "Each player may make any move that either could make in G, now and later.",
     "impartial(clobber(2, 3))",
     {1},
     [](const Call& call) -> Value {
       if (course(call.context(), call.position(0)) != Course::short_game) {
         throw InputError("a game that can cycle or be ended by a rule has no impartial form");
       }
       return impartial(call.position(0));
     }},
};

}  // namespace

Section impartial_forms() {
  return {"Impartial forms", Section::Holds::games, impartial_form_entries};
}

}  // namespace grundy::catalogue
