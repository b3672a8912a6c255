#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <tuple>

#include <boost/crc.hpp>
#include <sys/stat.h>

#include <grundy/base/error.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/base/replacement_file.hpp>
#include <grundy/heaps/checkpoint.hpp>

namespace grundy {
namespace {

constexpr std::string_view title = "grundy checkpoint ", version = "1";

std::string header(const HeapRules& rules, std::size_t count, std::size_t width) {
  return format("{}{}\n{}\n{} {}\n", title, version, rules.name(), count, width);
}

std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint32_t checksum(std::string_view header, const ValueArray& values) {
  boost::crc_32_type crc;
  crc.process_bytes(header.data(), header.size());
  crc.process_bytes(values.bytes().data(), values.bytes().size());
  return crc.checksum();
}

// A heap's value is at most its number of moves. The engine sizes its sets by the largest value.
bool has_impossible_value(const HeapRules& rules, const ValueArray& values) {
  if (values.width() == 1) return false;  // too small to do harm
  const int splits = std::max(rules.most_parts() - 1, 0);
  for (std::size_t heap = 0; heap < values.size(); ++heap) {
    std::size_t most_moves = rules.takes().size();
    for (int i = 0; i < splits; ++i) most_moves *= heap + 1;
    if (most_moves > UINT32_MAX) break;
    if (values[heap] > most_moves) return true;
  }
  return false;
}

class CheckpointReader {
 public:
  CheckpointReader(const std::string& path, std::FILE* file) : path_(path), file_(file) {}

  ValueArray read(const HeapRules& rules, Limits& limits) {
    struct stat status = {};
    if (fstat(fileno(file_), &status) != 0 || !S_ISREG(status.st_mode)) refuse("is not a file");
    const std::string first = line(64);
    if (!first.starts_with(title)) refuse("is not a checkpoint");
    if (first.substr(title.size()) != version) refuse("is a checkpoint of another version");
    const std::string game = line(std::max<std::size_t>(rules.name().size() + 1, 1 << 20));
    const std::string sizes = line(64);
    const std::size_t space = std::min(sizes.find(' '), sizes.size());
    const Integer count = parse_integer(sizes.substr(0, space)).value_or(-1);
    const Integer width =
        parse_integer(sizes.substr(std::min(space + 1, sizes.size()))).value_or(0);
    std::uint32_t stored = 0;
    if ((width != 1 && width != 2 && width != 4) || count < 0 ||
        header_.size() + count * width + sizeof stored != status.st_size) {
      refuse("is damaged: its size is not what its header says");
    }

    ValueArray values;
    while (values.width() < width) values.widen(limits);
    values.reserve(static_cast<std::size_t>(count) + 1, limits);
    values.set_size(static_cast<std::size_t>(count));
    if (std::fread(values.bytes().data(), 1, values.bytes().size(), file_) !=
            values.bytes().size() ||
        std::fread(&stored, sizeof stored, 1, file_) != 1) {
      throw SystemError("cannot read {}: {}", quote(path_), std::strerror(errno));
    }
    if (stored != checksum(header_, values)) refuse("is damaged: its checksum is wrong");
    if (game != rules.name()) {
      refuse(format("is a checkpoint of the game {}, not of {}", excerpt(game),
                    excerpt(rules.name())));
    }
    if (has_impossible_value(rules, values)) refuse("is damaged: it holds an impossible value");
    return values;
  }

 private:
  std::string line(std::size_t longest) {
    std::string text;
    for (int c = 0; text.size() < longest && (c = std::fgetc(file_)) != EOF && c != '\n';)
      text += static_cast<char>(c);
    header_ += text + '\n';
    return text;
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    throw InputError("{} {}; it was left as it is", quote(path_), reason);
  }

  const std::string& path_;
  std::FILE* file_;
  std::string header_;
};

}  // namespace

void load_checkpoint(const std::string& path, NimSequence& sequence, Limits& limits) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file && errno == ENOENT) return;
  if (!file) throw InputError("cannot read {}: {}", quote(path), std::strerror(errno));
  ValueArray values = CheckpointReader(path, file.get()).read(sequence.rules(), limits);
  if (values.size() > sequence.size()) sequence.restore(std::move(values));
}

void save_checkpoint(const std::string& path, const NimSequence& sequence) {
  const ValueArray& values = sequence.values();
  const std::string start = header(sequence.rules(), values.size(), values.width());
  const std::uint32_t crc = checksum(start, values);
  ReplacementFile file(path);
  file.write(start);
  file.write(as_text(values.bytes()));
  file.write(as_text(std::as_bytes(std::span(&crc, 1))));
  file.commit();
}

void with_checkpoint(const std::optional<std::string>& path, NimSequence& sequence, Limits& limits,
                     FunctionRef<void()> work) {
  if (!path) return work();
  load_checkpoint(*path, sequence, limits);
  // A place that cannot be written to is reported now, not after the work.
  std::ignore = ReplacementFile(*path);
  std::size_t saved = sequence.size();
  double next_save = limits.seconds() + 1;
  const auto save = [&] {
    if (sequence.size() == saved) return;
    const double start = limits.seconds();
    saved = sequence.size();
    save_checkpoint(*path, sequence);
    // Saving takes at most a twentieth of the time.
    next_save = limits.seconds() + std::max(2.0, 20 * (limits.seconds() - start));
  };
  sequence.on_step([&] {
    if (limits.seconds() >= next_save) save();
  });
  try {
    work();
  } catch (...) {
    sequence.on_step({});
    save();
    throw;
  }
  sequence.on_step({});
  save();
}

}  // namespace grundy
