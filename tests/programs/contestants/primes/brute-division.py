for _ in range(int(input())):
    l, r = map(int, input().split())
    print(sum(x > 1 and all(x % d for d in range(2, x)) for x in range(l, r + 1)))
