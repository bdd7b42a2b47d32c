n, W = map(int, input().split())
assert n <= 8
subsets = [(0, 0)]
for _ in range(n):
    w, v = map(int, input().split())
    subsets += [(a + w, b + v) for a, b in subsets]
print(max(b for a, b in subsets if a <= W))
