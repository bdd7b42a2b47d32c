from itertools import accumulate

n, *a = map(int, open(0).read().split())
print(max(accumulate(a, lambda run, x: max(run, 0) + x)))
exit()
