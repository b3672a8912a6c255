// The functions that read lists from files.
#include <grundy/language/catalogue.hpp>
#include <grundy/language/files/data_files.hpp>
#include <grundy/language/names.hpp>

namespace grundy::catalogue {
namespace {

FirstLine first_line(const Call& call, std::string_view choices) {
  if (call.size() == 1) return FirstLine::unknown;
  const std::string word = lower_case(call.string(1));
  if (word == "header") return FirstLine::header;
  if (word == "count" || word == "counts") return FirstLine::counts;
  if (word == "data" || word == "edge") return FirstLine::data;
  call.fail(1, choices);
}

constexpr Entry file_entries[] = {
    {"numbers",
     "numbers(file) or numbers(file, first_line)",
     "The integers in a file, as a list",
     R"(Spaces, tabs, commas, semicolons and line ends part the numbers. Comments and a header are )"
     R"(passed over. Where the first line is in doubt, say "count", "header" or "data".)",
     "",
     {1, 2},
     [](const Call& call) -> Value {
       return read_numbers(call.string(0), first_line(call, R"("count", "header" or "data")"),
                           call.context().limits());
     }},
    {"edges",
     "edges(file) or edges(file, first_line)",
     "The edges in a file, as a list",
     R"(Each line has two vertices, which are integers or names, and may have a colour. Comments )"
     R"(and a header are passed over. Where the first line is in doubt, say "counts", "header" )"
     R"(or "edge".)",
     "",
     {1, 2},
     [](const Call& call) -> Value {
       return read_edges(call.string(0), first_line(call, R"("counts", "header" or "edge")"),
                         call.context().limits());
     }},
};

}  // namespace

Section files() { return {"Files", Section::Holds::functions, file_entries}; }

}  // namespace grundy::catalogue
