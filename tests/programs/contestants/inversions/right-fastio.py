import atexit, io, os, sys

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
sys.stdout = io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))
for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    tree, count = [0] * (n + 1), 0
    for i in sorted(range(n), key=a.__getitem__)[::-1]:
        j = i
        while j:
            count += tree[j]
            j &= j - 1
        i += 1
        while i <= n:
            tree[i] += 1
            i += i & -i
    print(count)
