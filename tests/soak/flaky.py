"""A program that is wrong one run in 200 is reported with a rate. The size is how many hunts."""

from rig import SUMS, Rig, main

DICE = {
    "random_device": "std::random_device()()",
    "clock": "std::chrono::steady_clock::now().time_since_epoch().count()",
    "address": "reinterpret_cast<unsigned long>(&sum)",
    "heap": "reinterpret_cast<unsigned long>(new char)",
}
PROGRAM = """#include <bits/stdc++.h>
int main() {
  long long n, x, sum = 0;
  for (std::cin >> n; std::cin >> x;) sum += x;
  std::cout << sum + (std::mt19937_64(DIE)() % 200 == 0);
}
"""


def soak(rig: Rig, size: int) -> None:
    for turn in range(size):
        name, die = list(DICE.items())[turn % len(DICE)]
        program = rig.write(f"{name}.cpp", PROGRAM.replace("DIE", die))
        run = rig.run("hunt", program, *SUMS, "--time", 60, "--shrink-time", 1, "--no-corpus")
        if rig.expect_finding(run, f"when chance comes from the {name}"):
            rate = run.report.get("flaky")
            print(f"{name}: {rate} after {run.report['search_seconds']} s", flush=True)
            rig.expect(rate and 0 < rate["failures"] < rate["runs"], f"{name} has a rate", run)


if __name__ == "__main__":
    main(soak, 20)
