n, W = map(int, input().split())
total = 0
for w, v in sorted(
    (tuple(map(int, input().split())) for _ in range(n)), key=lambda t: -t[1] / t[0]
):
    if w <= W:
        W -= w
        total += v
print(total)
