#include "harness.hpp"

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include <sys/mman.h>
#include <unistd.h>

#include <grundy/base/error.hpp>
#include <grundy/base/replacement_file.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy::fuzzing {

Settings tight_settings() { return {.timeout = 0.05, .memory = std::size_t{3} << 29}; }

void require(bool condition, std::string_view what) {
  if (condition) return;
  std::cerr << "failed: " << what << '\n';
  std::abort();
}

void accepted(FunctionRef<void()> work) {
  try {
    work();
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

std::size_t take_choice(std::string_view& input, std::size_t count) {
  if (input.empty()) return 0;
  const auto byte = static_cast<unsigned char>(input.front());
  input.remove_prefix(1);
  return byte % count;
}

std::string file_holding(std::string_view bytes) {
  static const int file = memfd_create("input", 0);
  require(ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 && write_all(file, bytes),
          "the input is written to a file");
  return format("/proc/self/fd/{}", file);
}

void exercise(Interpreter& interpreter, const Position& position) {
  Context& context = interpreter.context();
  const auto first_moves = [&](const Position& from, Player player) {
    return take_moves(context, 8, [&](MoveVisitor visit) { from.moves(context, player, visit); });
  };
  const auto reads_back = [&](const Position& written) {
    const std::string text = written.expression();
    accepted([&] {
      const Position read = interpreter.position(text);
      for (const Player player : both_players) {
        require(first_moves(read, player).size() == first_moves(written, player).size(), text);
      }
    });
  };
  reads_back(position);
  for (const Player player : both_players) {
    const std::vector<Move> moves = first_moves(position, player);
    if (!moves.empty()) reads_back(moves.back().to);
  }
  accepted([&] { solve(context, position); });
}

}  // namespace grundy::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    grundy::fuzzing::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const grundy::InputError& error) {
    grundy::fuzzing::require(*error.what() != '\0', "a refusal gives its reason");
  } catch (const grundy::LimitError& error) {
    grundy::fuzzing::require(*error.what() != '\0', "a limit is named");
  }
  return 0;
}
