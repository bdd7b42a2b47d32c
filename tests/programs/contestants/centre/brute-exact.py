import statistics

input()
print(statistics.pstdev(map(int, input().split())))
