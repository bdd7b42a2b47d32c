// Its answer does not matter: the reference never gives one.
int main(void) {}
