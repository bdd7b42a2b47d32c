// Correct in every habit. The input is "HABIT N", and each habit prints N + 1 in its own way; one
// that sees a trace of an earlier run prints something else.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

char habit[32];
int number = 0;
int early_runs = 0;
int initialised[5000] = {7};
int huge[100'000'000];
thread_local int per_thread = 3;
long allocations = 0;

void* operator new(std::size_t bytes) {
  ++allocations;
  return std::malloc(bytes);
}
void operator delete(void* block) noexcept {
  std::free(block);
}
void operator delete(void* block, std::size_t) noexcept {
  std::free(block);
}

bool is(const char* name) {
  return std::strcmp(habit, name) == 0;
}
void answer(bool clean = true) {
  std::printf("%d\n", clean ? number + 1 : -1);
}

int number_in(const char* text) {
  int value = -9;
  std::sscanf(text, "%*s %d", &value);
  return value;
}

__attribute__((constructor(101))) void read_early() {
  char text[64] = {};
  ++early_runs;
  if (pread(0, text, sizeof text - 1, 0) > 0) std::sscanf(text, "%31s %d", habit, &number);
}

__attribute__((destructor)) void write_late() {
  if (is("finalizer")) answer();
}

struct Bookends {
  Bookends() {
    std::string word;
    if (is("constructor")) std::cin >> word >> read;
  }
  ~Bookends() {
    if (is("destructor")) std::cout << number + 1 << '\n';
  }
  int read = 0;
} bookends;

__attribute__((noinline)) int descend(int depth) {
  volatile char frame[64];
  frame[0] = 1;
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

void use_memory() {
  if (is("globals")) {
    bool clean = early_runs == 1 && initialised[0]++ == 7 && initialised[4999]++ == 0;
    for (long step = 0; step < 20; ++step)
      clean &= huge[step * 4'999'999 + number % 3 * 1024]++ == 0;
    answer(clean);
  }
  if (is("sweep") || is("scatter")) {
    bool clean = true;
    for (long step = 0; step < 1500; ++step)
      clean &= huge[(is("sweep") ? step : step * 7919 % 20011) * 1024]++ == 0;
    answer(clean);
  }
  if (is("thread_local")) answer(per_thread++ == 3);
  if (is("calloc")) {
    bool clean = true;
    for (const int bytes : {100, 100'000, 3'000'000, 40'000'000}) {
      volatile char* block = static_cast<char*>(std::calloc(bytes, 1));
      for (int at = 0; at < bytes; at += bytes / 50) clean &= block[at] == 0, block[at] = 1;
    }
    answer(clean);
  }
  if (is("realloc")) {
    volatile char* block = static_cast<char*>(std::malloc(40'000'000));
    block[5] = 1;
    block = static_cast<char*>(std::realloc(const_cast<char*>(block), 80'000'000));
    answer(block[5] == 1);
    std::free(const_cast<char*>(block));
  }
  if (is("own_new")) {
    const long before = allocations;
    const std::string text(100, 'x');
    answer(before < 3 && allocations > before && text.size() == 100);
  }
  if (is("recursion")) answer(descend(1'000'000) == 1'000'000);
  if (is("stack_limit")) {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max;
    answer(setrlimit(RLIMIT_STACK, &limit) == 0);
  }
}

void use_streams() {
  char text[256] = {};
  std::string word;
  int value = 0;
  if (is("constructor")) answer(bookends.read == number);
  if (is("unsynced")) {
    std::ios::sync_with_stdio(false);
    std::cin >> word >> value;
    std::cout << value + 1 << '\n';
  }
  if (is("whole_input")) {
    const long count = read(0, text, sizeof text);
    answer(count == static_cast<long>(std::to_string(number).size()) + 13 &&
           number_in(text) == number);
  }
  if (is("mmap")) {
    struct stat status{};
    fstat(0, &status);
    const auto* bytes =
        static_cast<char*>(mmap(nullptr, status.st_size, PROT_READ, MAP_SHARED, 0, 0));
    answer(number_in(bytes) == number && bytes[status.st_size] == 0);
  }
  if (is("rewind")) {
    answer(std::scanf("%s", text) == 1 && std::fseek(stdin, 0, SEEK_SET) == 0 &&
           std::getchar() == 'r');
  }
  if (is("dev_stdin"))
    answer(std::fgets(text, 99, std::fopen("/dev/stdin", "r")) && number_in(text) == number);
  if (is("guarded_freopen")) {
    if (std::fopen("input.txt", "r") != nullptr && !std::freopen("input.txt", "r", stdin)) return;
    answer(std::scanf("%s %d", text, &value) == 2 && value == number && !isatty(0));
  }
  if (is("closed_streams")) {
    answer(std::scanf("%s %d", text, &value) == 2);
    std::fclose(stdin);
    std::fclose(stdout);
  }
  if (is("chatter")) {
    for (int line = 0; line < 3000; ++line)
      std::cerr << "looking at a rather long line, number " << line << '\n';
    answer();
  }
  if (is("scratch_file")) {
    const bool fresh = std::fopen("notes.txt", "r") == nullptr;
    answer(fresh && std::fopen("notes.txt", "w") != nullptr);
  }
}

void use_the_system() {
  if (is("clock")) {
    const bool fresh = std::clock() < CLOCKS_PER_SEC / 10;
    const auto start = std::clock();
    while (std::clock() < start + CLOCKS_PER_SEC / 100) {
    }
    answer(fresh);
  }
  if (is("rounding")) {
    volatile double one = 1;
    answer(std::fegetround() == FE_TONEAREST && one + 1e-30 == 1);
    std::fesetround(FE_UPWARD);
  }
  if (is("exception")) {
    try {
      throw std::runtime_error("caught");
    } catch (const std::exception&) {
      answer();
    }
  }
  if (is("seeds")) {
    const bool unseeded = std::rand() == 1804289383;
    std::srand(std::time(nullptr) + getpid() + std::random_device()());
    answer(unseeded);
  }
  if (is("qsort")) {
    std::vector<int> values(2000, number);
    std::qsort(values.data(), values.size(), sizeof(int),
               [](const void*, const void*) { return 0; });
    answer(values[9] == number);
  }
  if (is("thread")) std::thread([] { answer(descend(1'000'000) > 0); }).join();
  if (is("fork")) fork() == 0 ? answer() : static_cast<void>(wait(nullptr));
  if (is("nap")) answer(usleep(1000) == 0);
  if (is("signal")) answer(std::signal(SIGUSR1, SIG_IGN) == SIG_DFL);
}

int main() {
  use_memory();
  use_streams();
  use_the_system();
  if (is("atexit")) std::atexit([] { answer(); });
  if (is("exit")) answer(), std::exit(0);
  if (is("_exit")) answer(), std::fflush(stdout), _exit(0);
  if (is("quick_exit")) answer(), std::fflush(stdout), std::quick_exit(0);
  if (is("raw_exit")) answer(), std::fflush(stdout), syscall(SYS_exit, 0);
}
