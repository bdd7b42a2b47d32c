#include <bits/stdc++.h>
using namespace std;
static char pool[200 << 20];
void* operator new(size_t s) {
  static size_t i = sizeof pool;
  return pool + (i -= s);
}
void operator delete(void*) noexcept {}
void operator delete(void*, size_t) noexcept {}
mt19937 rng(random_device{}());
struct Node {
  int key, size = 1;
  unsigned rank = rng();
  Node *l = 0, *r = 0;
};
int sz(Node* t) {
  return t ? t->size : 0;
}
Node* pull(Node* t) {
  t->size = 1 + sz(t->l) + sz(t->r);
  return t;
}
void split(Node* t, int key, Node*& a, Node*& b) {
  if (!t)
    a = b = 0;
  else if (t->key <= key)
    split(t->r, key, t->r, b), a = pull(t);
  else
    split(t->l, key, a, t->l), b = pull(t);
}
Node* join(Node* a, Node* b) {
  if (!a || !b) return a ?: b;
  return a->rank > b->rank ? (a->r = join(a->r, b), pull(a)) : (b->l = join(a, b->l), pull(b));
}
int main() {
  int t, n, x;
  for (cin >> t; t--;) {
    Node *root = 0, *a, *b;
    long long c = 0;
    for (scanf("%d", &n); n--; root = join(join(a, new Node{x}), b))
      scanf("%d", &x), split(root, x, a, b), c += sz(b);
    cout << c << '\n';
  }
}
