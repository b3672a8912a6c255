// A byte that says whether to add a true checksum, and then a checkpoint of the game 0.6. With the
// checksum, any values get past the reader, and the sequence must go on from them without a fault.
#include <boost/crc.hpp>

#include <grundy/heaps/checkpoint.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  const bool is_sealed = take_choice(input, 2) == 1;
  std::string bytes(input);
  if (is_sealed) {
    boost::crc_32_type crc;
    crc.process_bytes(input.data(), input.size());
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(crc.checksum() >> shift);
  }
  Limits limits(tight_settings());
  NimSequence sequence(HeapRules::from_code("0.6"));
  load_checkpoint(file_holding(bytes), sequence, limits);
  sequence.extend(sequence.size() + 20, limits);
}

}  // namespace grundy::fuzzing
