/* Defined in alphabetical order, and called in another. */
volatile int work;

void apple(void) { work += 1; }
void berry(void) { work += 2; }
void cherry(int depth) {
  if (depth > 0) cherry(depth - 1);
  apple();
}
void damson(void) {
  for (int i = 0; i < 100; i++) berry();
  apple();
}
void elder(void) { work += 3; }
void fig(void) {
  elder();
  cherry(2);
}
void grape(void) { work += 4; }

int main(int count, char **arguments) {
  fig();
  damson();
  if (count > 1) grape();
  return 0;
}
