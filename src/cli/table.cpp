// grundy table: an expression over ranges of its variables.
#include <filesystem>

#include <cli/command.hpp>
#include <cli/table/table_writer.hpp>
#include <cli/terminal.hpp>
#include <grundy/base/replacement_file.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/table_cells.hpp>
#include <grundy/language/table_picture.hpp>

namespace grundy::cli {
namespace {

bool is_same_file(const std::string& a, const std::string& b) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(a)) ==
         std::filesystem::weakly_canonical(std::filesystem::absolute(b));
}

// Lets the rows of a slow table be seen as they come, and keeps them off the progress line.
class Pacer {
 public:
  Pacer(Output& out, Limits& limits) : out_(out), limits_(limits), terminal_(out.is_terminal()) {}

  template <class Write>
  void operator()(Write write) {
    if (terminal_) clear_progress();
    write();
    if (!terminal_ && limits_.seconds() < next_flush_) return;
    out_.flush();
    next_flush_ = limits_.seconds() + 0.2;
  }

 private:
  Output& out_;
  Limits& limits_;
  bool terminal_;
  double next_flush_ = 0;
};

class Table : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"EXPR", "An expression with variables", &expression_},
        {"RANGE", "An inclusive range for each variable, such as n=0..100", &ranges_},
        {"--format",
         "By default text, or what the output file's ending says",
         &format_,
         {},
         {"text", "csv", "json", "bfile", "summary"}},
        {"-o,--output", "Write to this file once the table is whole; one named .svg gets a plot",
         &path_, "FILE"},
        {"--checkpoint", "For a heap game: resume from this file, and keep it up to date",
         &checkpoint_, "FILE"},
    };
  }

  Status run(Session& session) override {
    if (ranges_.empty())
      throw InputError("a table needs a range after its expression, such as n=0..100");
    TableExpression table(session.interpreter(), expression_, parse_ranges(ranges_));
    if (!path_) {
      write(session, table, session.out());
      return Status::answered;
    }
    if (checkpoint_ && is_same_file(*path_, *checkpoint_))
      throw InputError("the output and the checkpoint must be different files");
    ReplacementFile file(*path_);
    Output out(file.descriptor(), quote(*path_));
    write(session, table, out);
    out.flush();
    file.commit();
    return Status::answered;
  }

 private:
  std::string format_name(bool json) const {
    if (format_) return *format_;
    const std::string path = lower_case(path_.value_or(""));
    if (path.ends_with(".csv")) return "csv";
    return json || path.ends_with(".json") || path.ends_with(".jsonl") ? "json" : "text";
  }

  Writer make_writer(Output& out, const Ranges& ranges, bool json) const {
    const std::string name = format_name(json);
    if (name == "summary") return summary(out, ranges, json);
    if (name == "json") return json_rows(out, ranges);
    if (name == "csv") return csv_rows(out, ranges);
    if (name == "bfile") return bfile_rows(out, ranges);
    return ranges.size() == 2 ? grid(out, ranges) : text_rows(out, ranges);
  }

  void write(Session& session, TableExpression& table, Output& out) const {
    if (!format_ && lower_case(path_.value_or("")).ends_with(".svg")) {
      out << table_picture(session.context(), table, expression_, checkpoint_);
      return;
    }
    const Writer writer = make_writer(out, table.ranges(), session.json());
    const auto finish = [&] {
      clear_progress();
      writer->finish();
    };
    try {
      fill(session.context(), table, *writer, Pacer(out, session.context().limits()));
    } catch (const Error&) {
      finish();
      throw;
    }
    finish();
  }

  void fill(Context& context, TableExpression& table, TableWriter& writer, Pacer paced) const {
    const bool as_nimbers = !table.tree().entry || table.tree().entry->name != "nim_value";
    const auto write_cell = [&](Point point, const Value& value) {
      const Cell cell = cell_of(context, value);
      paced([&] { writer.write(point, cell); });
    };
    const auto write_stretch = [&](Point first, std::span<const std::uint64_t> values) {
      paced([&] { writer.write_nim_values(first, values, as_nimbers); });
    };
    for_each_cell_or_stretch(context, table, write_cell, write_stretch, checkpoint_);
  }

  std::string expression_;
  std::vector<std::string> ranges_;
  std::optional<std::string> format_, path_, checkpoint_;
};

}  // namespace

std::unique_ptr<Command> table_command() { return std::make_unique<Table>(); }

}  // namespace grundy::cli
