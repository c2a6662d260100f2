#define INFINITY __builtin_inff()
#include "../codegen/pooling.c"
