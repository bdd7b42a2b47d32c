#include "runner/process.hpp"

#include "program/descriptors.hpp"
#include "runner/child.hpp"
#include "runner/ending.hpp"
#include "runner/method.hpp"

namespace refute {
namespace {

class PlainProcess : public Method {
 public:
  explicit PlainProcess(const Runnable& runnable) : runnable_(runnable) {}

  std::string_view name() const override { return "process"; }

  std::size_t run(std::span<const std::string_view> inputs, const Limits& limits,
                  double /*budget_seconds*/, std::span<Outcome> outcomes) override {
    outcomes[0] = run_process(runnable_, inputs[0], limits);
    return 1;
  }

 private:
  const Runnable& runnable_;
};

}  // namespace

Outcome run_process(const Runnable& runnable, std::string_view input, const Limits& limits,
                    std::span<const std::string> arguments) {
  const Descriptor in = sealed_file(input);
  const Descriptor out = memory_file();
  Launch launch = launch_of(runnable, limits, arguments);
  launch.descriptors = {in.get(), out.get()};
  Outcome outcome = Child(launch, limits, runnable.build).wait();
  outcome.output = contents_of(out.get(), bytes_to_keep(outcome.ending));
  return outcome;
}

std::unique_ptr<Method> plain_process(const Runnable& runnable) {
  return std::make_unique<PlainProcess>(runnable);
}

}  // namespace refute
