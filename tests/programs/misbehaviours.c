/* Misbehaves as the first word of its input says, or else copies the rest of its input. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <assert.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char what[32], argument[4096];
static volatile char globals[200 << 20];
static volatile int zero;

static int is(const char* name) {
  return strcmp(what, name) == 0;
}

__attribute__((noinline)) static int descend(void) {
  volatile char frame[200];
  frame[0] = 1;
  return zero ? 0 : descend() + frame[0];
}

static int spoil_runtime(struct dl_phdr_info* library, size_t size, void* byte) {
  for (int index = 0; index < library->dlpi_phnum && strstr(library->dlpi_name, "/fd/"); ++index) {
    const ElfW(Phdr)* segment = &library->dlpi_phdr[index];
    if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
    memset((char*)library->dlpi_addr + segment->p_vaddr + segment->p_filesz, *(char*)byte,
           segment->p_memsz - segment->p_filesz);
  }
  return 0;
}

static void spoil_shared_memory(void) {
  FILE* maps = fopen("/proc/self/maps", "r");
  unsigned long start, end;
  char access[8];
  while (fscanf(maps, "%lx-%lx %4s%*[^\n]", &start, &end, access) == 3) {
    if (strcmp(access, "rw-s") == 0)
      memset((void*)start, 0xEE, end - start < 1 << 20 ? end - start : 1 << 20);
  }
}

/* Starts a child that leaves the process group, and prints both ids and the scratch folder. */
static void multiply(void) {
  const int child = fork();
  if (child == 0) {
    setsid();
    sleep(60);
    _exit(0);
  }
  fclose(fopen("litter", "w"));
  printf("%d %d %s\n", getpid(), child, getcwd(argument, sizeof argument));
  fflush(stdout);
}

int main(void) {
  if (scanf("%31s ", what) != 1) return 9;
  if (is("copy")) {
    for (size_t count; (count = fread(argument, 1, sizeof argument, stdin)) > 0;)
      fwrite(argument, 1, count, stdout);
  }
  if (scanf("%4095[^\n]", argument) != 1) argument[0] = 0;
  if (is("multiply") || is("multiply_and_spin")) multiply();
  if (is("spoil") || is("spoil_and_spin")) dl_iterate_phdr(spoil_runtime, argument);
  if (is("spoil_shared")) spoil_shared_memory();
  if (is("spoil") || is("spoil_shared")) abort();
  while (is("spin") || is("multiply_and_spin") || is("spoil_and_spin")) zero = 0;
  if (is("sleep")) sleep(60);
  if (is("print_regardless")) signal(SIGXFSZ, SIG_IGN);
  while (is("print") || is("print_regardless")) puts("and so on, and so on, and so on, and so on");
  while (is("chatter")) fputs("and so on\n", stderr);
  while (is("allocate")) ((volatile char*)malloc(2000))[0] = 1;
  for (long at = 0; is("globals") && at < atol(argument) << 20; at += 4096) globals[at] = 1;
  for (long at = 0; is("overrun"); at += 1 << 20) globals[at] = 1;
  if (is("recurse")) return descend();
  if (is("abort")) abort();
  assert(!is("assert"));
  if (is("null")) *(volatile int*)(long)zero = 1;
  if (is("divide")) return 7 / zero;
  if (is("trap")) __builtin_trap();
  if (is("lose_output")) printf("unflushed"), _exit(0);
  if (is("write")) return fopen(argument, "w") == NULL;
  if (is("connect")) {
    struct sockaddr_in server = {AF_INET, htons(atoi(argument)), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&server, sizeof server) != 0;
  }
  return is("status") ? 3 : 0;
}
