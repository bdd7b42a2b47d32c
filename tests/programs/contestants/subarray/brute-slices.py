n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[l:r]) for l in range(n) for r in range(l + 1, n + 1)))
