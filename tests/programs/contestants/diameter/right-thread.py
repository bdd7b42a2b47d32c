import sys, threading

input = sys.stdin.readline


def main():
    n = int(input())
    g = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, input().split())
        g[u].append(v)
        g[v].append(u)

    def far(u, p):
        best = (0, u)
        for v in g[u]:
            if v != p:
                d, w = far(v, u)
                best = max(best, (d + 1, w))
        return best

    print(far(far(1, 0)[1], 0)[0])


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
threading.Thread(target=main).start()
