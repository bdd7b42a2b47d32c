n = int(input())
g = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    g[u].append(v)
    g[v].append(u)


def depth(u, p):
    return max([1 + depth(v, u) for v in g[u] if v != p], default=0)


print(max(depth(u, 0) for u in range(1, n + 1)))
