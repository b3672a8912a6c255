// The partizan games on boards.
#include <grundy/games/board/board_games.hpp>
#include <grundy/language/board_argument.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

constexpr Entry entries[] = {
    {"domineering",
     "domineering(rows, columns) or domineering(board)",
     "Left places dominoes upright, Right flat",
     "A domino covers two empty cells. In a board, . is empty, # is covered and | ends a row.",
     R"(domineering("...|..#"))",
     {1, 2},
     [](const Call& call) -> Value { return domineering(board_argument(call, ".#")); }},
    {"clobber",
     "clobber(rows, columns) or clobber(board)",
     "Move a stone onto an enemy beside it",
     "The enemy stone is removed. x is Left's, o is Right's and . is empty. Rows and columns give "
     "the checkerboard with x at the top left.",
     R"(clobber("xox|oo."))",
     {1, 2},
     [](const Call& call) -> Value {
       return clobber(board_argument(call, "xo.#", Diagram::checkered));
     }},
    {"nogo",
     "nogo(rows, columns) or nogo(board)",
     "Go in which nothing may be captured",
     "Place a stone so that every group of either colour keeps a liberty. x is Left's, o is "
     "Right's, . is empty and # is a wall.",
     R"(nogo("x..|..o"))",
     {1, 2},
     [](const Call& call) -> Value { return nogo(board_argument(call, "xo.#")); }},
    {"amazons",
     "amazons(board)",
     "Move like a queen, then shoot an arrow like one",
     "The arrow leaves a wall, and nothing passes a wall or an amazon. x is Left's, o is Right's, "
     ". is empty and # is a wall.",
     R"(amazons("x..|o.."))",
     {1},
     [](const Call& call) -> Value { return amazons(board_argument(call, "xo.#")); }},
    {"konane",
     "konane(board)",
     "Jump over enemy stones and remove them",
     "A stone jumps an orthogonally adjacent enemy into an empty cell, and may go on jumping in a "
     "straight line. x is Left's, o is Right's, . is empty and # is a wall.",
     R"(konane(".xo.o.|..x..."))",
     {1},
     [](const Call& call) -> Value { return konane(board_argument(call, "xo.#")); }},
};

}  // namespace

Section board_games() { return {"Board games", Section::Holds::games, entries}; }

}  // namespace grundy::catalogue
