// Nimber arithmetic on each path, beside any peers: bench_nimbers [--nimber-library=PATH...]
// docs/performance.md gives the functions that a peer's library exports.
#include <filesystem>
#include <functional>
#include <iostream>
#include <random>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <dlfcn.h>

#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_array.hpp>

namespace {

using namespace grundy;
using Word = std::uint64_t;
using Function = std::function<void(Nimbers a, Nimbers b, NimbersOut out)>;

struct Task {
  std::string name;  // also the symbol in a peer
  std::vector<std::size_t> sizes;
  void (*ours)(Nimbers a, Nimbers b, NimbersOut out, Isa isa);
  bool every_path = true;
};

void chain(Nimbers a, Nimbers, NimbersOut out, Isa) {
  Word running = 1;
  for (std::size_t i = 0; i < a.size(); ++i) out[i] = running = nim_mul(running, a[i]);
}

void logarithm(Nimbers a, Nimbers b, NimbersOut out, Isa) {
  for (std::size_t i = 0; i < a.size(); ++i) out[i] = nim_log(a[i], b[i]).value_or(~Word{0});
}

std::vector<Task> tasks() {
  const std::vector<std::size_t> sizes{1024, 10'000'000};
  return {
      {"product", sizes, nim_mul},
      {"quotient", {1024}, nim_div},
      {"inverse", sizes, [](Nimbers a, Nimbers, NimbersOut out, Isa isa) { nim_inv(a, out, isa); }},
      {"root", {1024}, [](Nimbers a, Nimbers, NimbersOut out, Isa isa) { nim_sqrt(a, out, isa); }},
      {"power",
       {1024},
       [](Nimbers a, Nimbers b, NimbersOut out, Isa isa) { nim_pow(a, b[0], out, isa); }},
      {"chain", {1024}, chain, false},
      {"logarithm", {256}, logarithm, false}};
}

void measure(benchmark::State& state, const Task& task, std::size_t size, const Function& run) {
  std::mt19937_64 random(size);
  std::vector<Word> a(size), b(size), out(size), expected(size);
  for (std::size_t i = 0; i < size; ++i) a[i] = random(), b[i] = random();
  task.ours(a, b, expected, best_isa());
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(size))) {
    run(a, b, out);
    benchmark::ClobberMemory();
  }
  if (out != expected) state.SkipWithError("the results differ");
}

void add(const Task& task, std::size_t size, const std::string& who, const Function& run) {
  const std::string title = task.name + "/" + std::to_string(size) + "/" + who;
  benchmark::RegisterBenchmark(title.c_str(), measure, task, size, run);
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const Task& task : tasks()) {
    for (const std::size_t size : task.sizes) {
      for (const Isa isa : supported_isas()) {
        if (isa != best_isa() && (!task.every_path || size != task.sizes[0])) continue;
        add(task, size, std::string(name(isa)),
            [ours = task.ours, isa](Nimbers a, Nimbers b, NimbersOut out) {
              ours(a, b, out, isa);
            });
      }
      for (int i = 1; i < argc; ++i) {
        const std::string_view word = argv[i];
        const std::filesystem::path path = word.substr(word.find('=') + 1);
        void* library = dlopen(path.c_str(), RTLD_NOW);
        if (library == nullptr) {
          std::cerr << dlerror() << '\n';
          return 1;
        }
        using Peer = void(const Word*, const Word*, Word*, std::size_t);
        auto* peer = reinterpret_cast<Peer*>(dlsym(library, task.name.c_str()));
        if (peer == nullptr) continue;
        add(task, size, path.stem(), [peer](Nimbers a, Nimbers b, NimbersOut out) {
          peer(a.data(), b.data(), out.data(), a.size());
        });
      }
    }
  }
  benchmark::RunSpecifiedBenchmarks();
}
