#define INDEPENDENT  // an item has one channel, so there is no loop to vectorise
#include "../codegen/pooling.c"
